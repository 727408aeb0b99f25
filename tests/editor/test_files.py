"""Nothing is lost."""

import errno
import os
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog

import levels
import rivercross
from core.language import speaking
from editor.assistant.offers import Offer
from editor.deck.settings_dialog import DeckSettings
from editor.main import Editor
from tests.support import CROSSING, RESCUE, SAMPLES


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
    assert "classic.toml is among the decks that come with rivercross" in ui.questions[0]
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
    ui.will_answer("Don't Turn")
    drop("good.txt", "size 2 1\nmap\nS-T")
    ui.until(lambda: ui.card.width == 2)
    assert ui.document.path is None


def test_a_card_that_runs_sideways_is_offered_a_quarter_turn(editor, tmp_path):
    path = tmp_path / "sideways.txt"
    path.write_text("Dims = (4,2)\nlayout = <<EOF\nX X \n   G\nEOF\nPlanks = [ ((0,0) -> (2,0)) ]\n")
    ui = editor()

    def will_say_square_and(answer):
        ui.in_next_dialog(lambda is_it_hex: (is_it_hex.escapeButton().click(), ui.will_answer(answer)))

    will_say_square_and("Turn")
    ui.window.files.open(path)
    assert (ui.card.width, ui.card.start, ui.card.goal) == (2, (0, 3), (1, 0))
    assert ui.verdict().startswith("Unsolvable") and "hexagonal" in ui.banner
    ui.will_choose(path)
    turned = ui.card
    ui.keys("Ctrl+N")
    will_say_square_and("Don't Turn")
    ui.menu("Import Cards")
    assert ui.card.width == 4
    ui.menu("Turn Upright")
    assert ui.card == turned


def test_save_as_with_a_bare_name_keeps_to_json(editor, tmp_path):
    rivercross.save(rivercross.Deck((CROSSING,)), tmp_path / "deck.json")
    ui = opened(editor, tmp_path / "deck.json")
    ui.will_choose(tmp_path / "copy")
    ui.keys("Ctrl+Shift+S")
    assert (tmp_path / "copy.json").read_text().startswith("{")


def test_the_last_file_is_opened_again_if_it_is_still_there(editor, qapp, tmp_path):
    editor(CROSSING).save_as(tmp_path / "deck.toml")
    assert Editor(qapp).last_file() == tmp_path / "deck.toml"
    (tmp_path / "deck.toml").unlink()
    assert Editor(qapp).last_file() is None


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
    elsewhere = editor(RESCUE)
    elsewhere.menu("Import Cards")
    assert elsewhere.document.deck.cards == (RESCUE, CROSSING)
    ui.activate()
    ui.document.select(1)
    ui.will_answer("OK")
    ui.menu("Selection: Text map")
    ui.until(lambda: ui.questions)
    assert "can't hold a cat" in ui.questions[0]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deck.toml", "# top\n\n# above\n[[cards]]\nwidth = 3 # why\nheight = 3\n\n[[cards]]\nwidth = 4\nheight = 3\n"),
        (
            "deck.json",
            '// top\n{"cards": [\n// above\n{"width":3, /* why */ "height":3},\n{"width":4, "height":3}]}',
        ),
    ],
)
def test_a_card_keeps_its_comments_when_it_is_cut_and_pasted_or_imported(editor, tmp_path, name, text):
    path = tmp_path / name
    path.write_text(text)
    ui = editor()
    ui.window.files.open(path)
    ui.pick_row(ui.window.deck_panel.list, 0)
    ui.keys("Ctrl+X", "Ctrl+V", "Ctrl+S")
    assert [card.width for card in rivercross.load(path).cards] == [4, 3]
    assert [path.read_text().count(word) for word in ("top", "above", "why")] == [1, 1, 1]
    other = path.with_stem("other")
    with_a_stump = '"stumps":[[0,0]], "height"' if name.endswith("json") else "stumps = [[0, 0]]\nheight"
    other.write_text(text.replace('"height"' if name.endswith("json") else "height", with_a_stump))
    ui.will_choose(other)
    ui.menu("Import Cards")
    ui.keys("Ctrl+S")
    assert len(rivercross.load(path).cards) == 4
    assert [path.read_text().count(word) for word in ("top", "why")] == [1, 2]


def test_a_proposal_that_is_used_keeps_what_was_written_on_the_card(editor):
    written = {"notes": "n", "tags": ("t",), "meant": frozenset({"padded"}), "own_solution": "2F-FH FH-HP"}
    ui = editor(replace(CROSSING, attempts=(rivercross.Attempt(2, 30, nickname="Otter"),), **written))
    ui.command("panel.assistant")
    ui.verdict()
    offers = ui.window.assistant.tab("sketch").offers
    offers.look_for("Sketch", lambda budget, post: post(Offer(RESCUE.bare(), ("made afresh",))))
    ui.until(offers.use_button.isEnabled)
    offers.use_button.click()
    assert (ui.card.cat, {key: getattr(ui.card, key) for key in written}) == (RESCUE.cat, written)
    assert [(attempt.nickname, bool(attempt.puzzle)) for attempt in ui.card.attempts] == [("Otter", True)]


def test_a_bundled_deck_opens_in_the_editors_language(editor):
    with speaking("de"):
        deck = opened(editor, levels.DECKS / "ferry.toml").document.deck
    assert (deck.title, deck.cards[0].title) == ("Fährrätsel", "Wolf, Ziege und Kohl")
    assert deck.cards[0].names == ("Bauer", "Wolf", "Ziege", "Kohl")


def test_a_first_file_is_offered_a_place_among_the_documents(editor, tmp_path, monkeypatch):
    offered = []
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _, title, path, *more: offered.append(path) or ("", ""))
    editor(CROSSING).keys("Ctrl+S")
    assert [os.path.dirname(path) for path in offered] == [str(tmp_path)]


def test_blank_cards_take_the_board_of_another_kit(editor):
    ui = editor()
    ui.keys("Ctrl+N")
    ui.document.edit_card("Rename", replace(ui.card, title="To do"))
    ui.document.insert("Add", [CROSSING])
    ui.command("deck.settings")
    settings = ui.window.findChild(DeckSettings)
    ui.qtbot.keyClick(settings.kit.box, Qt.Key.Key_Down)
    ui.press("OK", settings)
    blank, drawn = ui.document.deck.cards
    assert (ui.document.deck.kit.name, blank.width, blank.height, blank.title) == ("classic", 5, 7, "To do")
    assert drawn == CROSSING


@pytest.mark.filterwarnings("ignore::UnicodeWarning")
def test_opening_says_when_letters_may_be_wrong(editor, tmp_path):
    (tmp_path / "deck.toml").write_text("format = 1\ntitle = 'Łąka'\n", "cp1250")
    ui, said = editor(), []
    ui.window.studio.said.connect(said.append)
    ui.window.files.open(tmp_path / "deck.toml")
    assert said[-1].startswith("deck.toml: it was read as Western European text")
    said.clear()
    ui.will_choose(tmp_path / "deck.toml")
    ui.menu("Import Cards")
    assert said[-1].startswith("deck.toml: it was read as Western European text")


def test_opening_the_open_file_again_shows_what_was_just_saved(editor, tmp_path):
    ui, path = edited(editor, tmp_path)
    ui.will_answer("Save")
    assert ui.window.files.open(path)
    assert ui.card.start == (2, 5)


def test_a_deck_keeps_its_format_whatever_its_file_is_called(editor, tmp_path):
    path = tmp_path / "deck.map"
    rivercross.save(rivercross.Deck((CROSSING,)), path, format="toml")
    opened(editor, path).keys("Ctrl+M", "Ctrl+S")
    assert "[[cards]]" in path.read_text() and rivercross.load(path).cards[0].start == (2, 5)


def test_both_versions_are_kept_by_saving_under_another_name(editor, tmp_path):
    ui, path = edited(editor, tmp_path)
    other = tmp_path / "mine.toml"
    for file in (path, other):
        rivercross.save(rivercross.Deck((RESCUE,)), file)
    ui.will_choose(other)
    ui.will_answer("Save As")
    ui.keys("Ctrl+S")
    assert (rivercross.load(path).cards, rivercross.load(other).cards) == ((RESCUE,), (ui.card,))
    assert (ui.document.path, len(ui.questions)) == (other, 1)


def test_save_as_onto_the_open_file_also_notices_that_it_has_changed(editor, tmp_path):
    ui, path = edited(editor, tmp_path)
    rivercross.save(rivercross.Deck((RESCUE,)), path)
    ui.will_answer("Cancel")
    assert ui.save_as(path).cards == (RESCUE,) and ui.document.modified


def test_a_new_file_is_named_after_the_deck(editor):
    ui = editor(CROSSING)
    ui.document.edit("Rename", replace(ui.document.deck, title="Year 3: mid-term?"))
    assert ui.window.files.suggestion(".toml").name == "Year 3 mid-term.toml"
