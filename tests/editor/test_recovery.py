"""Unsaved work outlives the editor."""

import errno
import os
import shutil
import signal
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

import rivercross
from editor.files import recovery, recovery_files
from editor.files.recovery_files import abandoned_files
from editor.main import Editor
from tests.support import CROSSING, RESCUE, SAMPLES, environment

BOX = """width = 4\nheight = 6\nstumps = 9\nplanks = [1, 2]\n[bands]\neasy = [1, 9]\n"""
DECK = """# For class 3.
kit = "box.toml"  # the wooden one

# Warming up.
[[cards]]
title = "First"  # to be renamed
capacity = 1
travellers = [{name = "Ann", rows = true}]

# The hard part.

[[cards]]
title   =   "Second"
capacity = 1
travellers = [{name = "Ben", rows = true}]
"""
EDITOR_THAT_IS_ENDED = """
import os, signal, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from editor import main
from editor.files import open_and_save

def work(self, abandoned):
    self._studio.commands["deck.duplicate"].trigger()
    if sys.argv[2] != "kill":
        signal.raise_signal(getattr(signal, sys.argv[2]))
    while not self.autosave.files.note.exists():
        QApplication.processEvents()
    os._exit(9)

if sys.argv[2] != "kill":
    signal.signal(getattr(signal, sys.argv[2]), signal.SIG_DFL)
open_and_save.Files.offer_recovery = work
main.Readiness.start = lambda self: None
main.run_editor(Path(sys.argv[1]))
"""


def crashed(ui):
    """Leave the window's recovery files as a crash would."""
    files = ui.window.files.autosave.files
    ui.until(files.note.exists)
    (copy,) = files.note.parent.glob(f"{files.note.stem}.*.copy")
    shutil.copy(copy, copy.with_name("kept.copy"))
    files.note.with_name("kept.json").write_text(files.note.read_text().replace(copy.name, "kept.copy"))


def recovered(editor):
    ui = editor()
    ui.will_answer("Recover")
    ui.window.files.offer_recovery()
    return ui


@pytest.fixture
def deck_file(tmp_path, monkeypatch):
    monkeypatch.setattr(recovery, "AUTOSAVE_MILLISECONDS", 10)
    (tmp_path / "box.toml").write_text(BOX)
    (tmp_path / "deck.toml").write_text(DECK)
    return tmp_path / "deck.toml"


def renamed_first(editor, path):
    ui = editor()
    ui.window.files.open(path)
    ui.document.edit_card("Rename", replace(ui.card, title="Renamed"))
    return ui


@pytest.mark.parametrize("ending", ["kill", "SIGHUP" if hasattr(signal, "SIGHUP") else "SIGBREAK"])
def test_work_is_offered_back_after_the_editor_is_ended(editor, tmp_path, ending):
    path = tmp_path / "deck.toml"
    rivercross.save(rivercross.Deck((CROSSING,)), path)
    command = [sys.executable, "-c", EDITOR_THAT_IS_ENDED, path, ending]
    ended = subprocess.run(command, env=environment(QT_QPA_PLATFORM="offscreen"), timeout=120)
    assert ended.returncode == (9 if ending == "kill" else 130) and len(rivercross.load(path).cards) == 1
    ui = recovered(editor)
    assert (len(ui.document.deck.cards), ui.document.path, ui.document.modified) == (2, path, True)
    assert abandoned_files() == []  # this window is alive, so its own recovery file is not on offer
    ui.menu("Save")
    ui.until(lambda: not list((tmp_path / "home" / "recovery").iterdir()))
    assert len(rivercross.load(path).cards) == 2


def test_recovered_work_is_saved_with_every_comment_and_its_kit_file(editor, deck_file):
    crashed(renamed_first(editor, deck_file))
    recovered(editor).menu("Save")
    assert deck_file.read_text() == DECK.replace("First", "Renamed")


def test_what_another_program_wrote_before_the_crash_is_not_overwritten_unasked(editor, deck_file):
    ui = editor()
    ui.window.files.open(deck_file)
    longer = DECK + '\n[[cards]]\ncapacity = 1\ntravellers = [{name = "Cy", rows = true}]\n'
    deck_file.write_text(longer)
    ui.keys("Ctrl+D")
    crashed(ui)
    ui = recovered(editor)
    ui.will_answer("Cancel")
    ui.menu("Save")
    assert "has changed on disk" in ui.questions[1] and deck_file.read_text() == longer


def test_work_is_recovered_though_the_deck_and_its_kit_file_are_gone(editor, deck_file):
    before = renamed_first(editor, deck_file)
    crashed(before)
    deck_file.unlink()
    deck_file.with_name("box.toml").unlink()
    assert recovered(editor).document.deck == before.document.deck


def test_a_damaged_recovery_file_is_named_and_kept(editor, deck_file, tmp_path):
    crashed(renamed_first(editor, deck_file))
    note = tmp_path / "home" / "recovery" / "kept.json"
    note.write_text(note.read_text()[:-5])
    ui = editor()
    ui.in_next_dialog(lambda box: (ui.press("Recover", box), ui.will_answer("OK")))
    ui.window.files.offer_recovery()
    assert ui.questions == [f"{note}: this recovery file is damaged"] and note.exists()


def test_an_autosave_writes_only_the_cards_that_changed_and_is_never_overtaken(editor, tmp_path, monkeypatch):
    monkeypatch.setattr(recovery, "AUTOSAVE_MILLISECONDS", 1)
    rivercross.save(rivercross.Deck((CROSSING,) * 300), tmp_path / "deck.json")
    ui, written = editor(), []
    ui.window.files.open(tmp_path / "deck.json")
    record = recovery_files.card_record
    monkeypatch.setattr(recovery_files, "card_record", lambda card: written.append(card) or record(card))

    def edit_again():
        ui.document.select(ui.document.index + 1)
        ui.document.edit_card("Change", replace(RESCUE, title=str(ui.document.index)))
        return len(written) >= 5 and ui.window.files.autosave.files.note.exists()

    ui.until(edit_again)
    ui.window.files.autosave.save_now()
    assert len(set(written)) == ui.document.undo_stack.count()
    assert ui.window.files.autosave.files.work().deck == ui.document.deck


def test_a_recovery_file_of_the_first_release_gives_up_its_work(editor, tmp_path):
    folder, path = tmp_path / "home" / "recovery", tmp_path / "deck.toml"
    folder.mkdir(parents=True)
    shutil.copy(SAMPLES / "recovery-1.toml", folder / "0f3a.toml")
    (folder / "0f3a.origin").write_text(str(path), "utf-8")
    rivercross.save(rivercross.Deck((RESCUE,)), path)
    ui = recovered(editor)
    assert [card.title for card in ui.document.deck.cards] == [
        "Two steps",
        "Two steps (copy)",
        "Wolf, goat and cabbage",
    ]
    assert not list(folder.glob("0f3a.*"))
    ui.will_answer("Overwrite")
    ui.menu("Save")
    assert "may have changed" in ui.questions[1] and "# The first one is for warming up." in path.read_text()


def test_the_work_of_several_windows_gets_a_window_each(editor, qapp, tmp_path):
    folder = tmp_path / "home" / "recovery"
    folder.mkdir(parents=True)
    for name in ("0a.toml", "0b.toml", "0c.1.copy"):
        shutil.copy(SAMPLES / "recovery-1.toml", folder / name)
    ui, app = editor(), Editor(qapp)
    ui.in_next_dialog(lambda box: (ui.press("Recover", box), ui.will_answer("Recover")))
    app.offer_recovery(ui.window)
    (second,) = app.windows
    assert [len(window.document.deck.cards) for window in (ui.window, second)] == [3, 3]
    assert not list(folder.glob("0[abc].*"))
    second.document.undo_stack.setClean()
    second.close()


def test_an_unexpected_error_shows_a_dialog_and_keeps_the_work(editor, qapp):
    ui = editor(CROSSING)
    ui.keys("Ctrl+D")
    app = Editor(qapp)
    app.windows = [ui.window]
    ui.will_answer("OK")
    app.report(KeyError, KeyError("oops"), None)
    assert "Your deck is still open" in ui.questions[0]
    assert ui.window.files.autosave.files.work().deck == ui.document.deck


@pytest.mark.parametrize("command", ["Save", "Undo"])
def test_recovery_files_go_when_nothing_is_left_unsaved(editor, deck_file, command):
    ui = renamed_first(editor, deck_file)
    autosave = ui.window.files.autosave
    assert autosave.save_now() and autosave.files.note.exists()
    ui.menu(command)
    QApplication.processEvents()
    assert list(autosave.files.note.parent.iterdir()) == []


@pytest.mark.parametrize(("answer", "kept"), [("Later", True), ("Discard", False)])
def test_work_that_is_not_taken_up_is_kept_or_discarded_as_asked(editor, tmp_path, answer, kept):
    folder = shutil.copytree(SAMPLES / "recovery-2", tmp_path / "home" / "recovery")
    ui = editor(CROSSING)
    ui.will_answer(answer)
    ui.window.files.offer_recovery()
    assert "unsaved work in a new deck" in ui.questions[0]
    assert (ui.card, bool(list(folder.iterdir()))) == (CROSSING, kept)


def test_an_autosave_that_fails_says_so_and_the_recovered_files_stay(editor, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    folder = shutil.copytree(SAMPLES / "recovery-2", tmp_path / "home" / "recovery")
    monkeypatch.setattr(os, "fsync", full)
    ui, said = recovered(editor), []
    assert ui.document.deck.title == "Recovered" and (folder / "5e1f.json").exists()
    ui.window.studio.said.connect(said.append)
    assert not ui.window.files.autosave.save_now()
    assert "Autosave failed" in said[-1] and "No space left" in said[-1]


def test_the_decks_text_is_copied_only_once(editor, deck_file):
    autosave, names = renamed_first(editor, deck_file).window.files.autosave, set()
    for _ in range(2):
        autosave.save_now()
        names.update(autosave.files.note.parent.glob("*.copy"))
    assert len(names) == 1


def test_an_autosave_that_is_overtaken_by_a_save_leaves_nothing(editor, deck_file, monkeypatch):
    autosave, note = renamed_first(editor, deck_file).window.files.autosave, recovery_files.NoteWriter.note
    monkeypatch.setattr(recovery_files.NoteWriter, "note", lambda *given: autosave.discard() or note(*given))
    autosave.save_now()
    assert not autosave.files.note.exists()
