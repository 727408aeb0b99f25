"""Nothing is lost."""

import errno
import os
import subprocess
import sys

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

import levels
import rivercross
from editor.shell.app import Editor
from editor.shell.recovery import abandoned_slots
from tests.support import CROSSING, RESCUE, SAMPLES, environment


def opened(editor, path):
    ui = editor()
    ui.will_choose(path)
    ui.keys("Ctrl+O")
    return ui


def edited(editor, tmp_path):
    path = tmp_path / "deck.toml"
    rivercross.save(rivercross.Deck((CROSSING,)), path)
    ui = opened(editor, path)
    ui.keys("Ctrl+M")
    return ui, path


def test_saving_with_no_edit_changes_no_byte(editor, tmp_path):
    ui = opened(editor, SAMPLES / "format-1.toml")
    ui.keys("PgDown", "PgDown", "PgDown")
    ui.save_as(tmp_path / "copy.toml")
    assert (tmp_path / "copy.toml").read_bytes() == (SAMPLES / "format-1.toml").read_bytes()


def test_closing_unsaved_work_asks_first(editor, tmp_path):
    ui, path = edited(editor, tmp_path)
    ui.will_answer("Cancel")
    assert not ui.window.close()
    ui.will_answer("Save")
    assert ui.window.close()
    assert rivercross.load(path).cards[0].start == (2, 5)


def test_bundled_decks_are_never_overwritten(editor):
    path = levels.DECKS / "classic.toml"
    before, ui = path.read_bytes(), opened(editor, path)
    ui.keys("Ctrl+M")
    ui.will_answer("OK")
    ui.keys("Ctrl+S")
    assert "come with rivercross" in ui.questions[0]
    assert path.read_bytes() == before and ui.document.modified


def test_a_file_changed_on_disk_is_noticed(editor, tmp_path):
    ui, path = edited(editor, tmp_path)
    rivercross.save(rivercross.Deck((RESCUE,)), path)
    ui.will_answer("Cancel")
    ui.keys("Ctrl+S")
    assert rivercross.load(path).cards == (RESCUE,)
    ui.will_answer("Overwrite")
    ui.menu("Save")
    assert rivercross.load(path).cards == (ui.card,)


def test_a_failed_save_says_so_and_keeps_both_versions(editor, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    ui, path = edited(editor, tmp_path)
    monkeypatch.setattr(os, "fsync", full)
    ui.will_answer("OK")
    ui.keys("Ctrl+S")
    assert "No space left" in ui.questions[0]
    assert rivercross.load(path).cards == (CROSSING,) and ui.document.modified


def test_a_bad_file_leaves_the_open_deck_alone_and_a_good_one_can_be_dropped(editor, tmp_path):
    ui = editor(RESCUE)

    def drop(name, text):
        (tmp_path / name).write_text(text)
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(tmp_path / name)])
        ui.window.dropEvent(
            QDropEvent(
                QPointF(),
                Qt.DropAction.CopyAction,
                data,
                Qt.MouseButton.LeftButton,
                Qt.KeyboardModifier.NoModifier,
            )
        )

    ui.will_answer("OK")
    drop("bad.toml", "format = 1\ntitel = 'x'")
    ui.until(lambda: ui.questions)
    assert 'bad.toml: unknown key "titel"' in ui.questions[0] and ui.card == RESCUE
    drop("good.txt", "size 2 1\nmap\nS-T")
    ui.until(lambda: ui.card.width == 2)
    assert ui.document.path is None


KILLED_EDITOR = """
import os, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from editor.shell.app import Editor

app = QApplication([])
window = Editor(app).open_window()
window.files.open(Path(sys.argv[1]))
window.studio.commands["deck.duplicate"].trigger()
while not window.files.autosave.slot.file.exists():
    app.processEvents()
os._exit(9)
"""


def test_work_is_offered_back_after_a_kill(editor, tmp_path):
    path = tmp_path / "deck.toml"
    rivercross.save(rivercross.Deck((CROSSING,)), path)
    killed = subprocess.run(
        [sys.executable, "-c", KILLED_EDITOR, path], env=environment(QT_QPA_PLATFORM="offscreen"), timeout=120
    )
    assert killed.returncode == 9 and len(rivercross.load(path).cards) == 1
    ui = editor()
    ui.will_answer("Recover")
    ui.window.files.offer_recovery()
    assert (len(ui.document.deck.cards), ui.document.path, ui.document.modified) == (2, path, True)
    assert abandoned_slots() == []  # this window is alive, so its own recovery file is not on offer
    ui.menu("Save")
    ui.until(lambda: not list((tmp_path / "home" / "recovery").glob("*.toml")))
    assert len(rivercross.load(path).cards) == 2


def test_an_unexpected_error_shows_a_dialog_and_keeps_the_work(editor, qapp, tmp_path):
    ui, _ = edited(editor, tmp_path)
    app = Editor(qapp)
    app.windows = [ui.window]
    ui.will_answer("OK")
    app.report(KeyError, KeyError("oops"), None)
    assert "Your deck is still open" in ui.questions[0]
    assert rivercross.load(ui.window.files.autosave.slot.file).cards == (ui.card,)


def test_settings_layout_and_recent_files_persist(editor, tmp_path):
    ui = editor(CROSSING)
    ui.save_as(tmp_path / "deck.toml")
    ui.keys("L")
    ui.menu("Boy")
    ui.window.deck_dock.close()
    ui.window.close()
    again = editor(CROSSING).window
    preferences = again.studio.preferences
    assert (preferences.look.hiker, preferences.look.labels, again.deck_dock.isVisible()) == (
        "boy",
        True,
        False,
    )
    assert preferences.recent_files == [tmp_path / "deck.toml"]


def test_export_and_import(editor, tmp_path):
    ui = editor(CROSSING, RESCUE)
    ui.will_choose(tmp_path / "one.map")
    ui.menu("Selection: Text map")
    ui.until((tmp_path / "one.map").exists)
    ui.menu("Import Cards")
    assert ui.document.deck.cards[2] == CROSSING
    ui.document.select(1)
    ui.will_answer("OK")
    ui.menu("Selection: Text map")
    ui.until(lambda: ui.questions)
    assert "can't hold a cat" in ui.questions[0]
