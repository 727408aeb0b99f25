"""Nothing changes unless the designer changes it, and what they type counts at once."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

import rivercross
from core.ferry.card import classic_card
from core.formats.deck_files import cards_as_text
from editor.deck.settings_dialog import DeckSettings
from editor.ferry.travellers import Column
from editor.generate.dialog import GenerateDialog
from editor.widgets import DecimalField, NotesField, choose, number
from tests.support import CROSSING

CLASSIC = rivercross.bundled_deck("classic")


@pytest.fixture
def locale():
    yield lambda name: QLocale.setDefault(QLocale(name))
    QLocale.setDefault(QLocale.system())


def typed(qtbot, field, text):
    qtbot.addWidget(field)
    field.selectAll()
    QTest.keyClicks(field, text + "\r")
    return field.value()


@pytest.mark.parametrize(
    ("system", "text", "value"),
    [
        ("en_GB", "2,5", 2.5),
        ("de_DE", "2.5", 2.5),
        ("de_DE", "0,125", 0.125),
        ("en_GB", "1.125", 1.125),
        ("en_GB", "1,125", 7),  # a thousand and more, or just over one
        ("de_DE", "1.125", 7),
        ("en_GB", "1,2,5", 7),
        ("en_GB", "-1", 7),
        ("en_GB", "", 7),
    ],
)
def test_either_decimal_mark_is_read_and_nothing_is_guessed(qtbot, locale, system, text, value):
    locale(system)
    assert typed(qtbot, DecimalField(0, 10_000, 7), text or " ") == value


@pytest.mark.parametrize(
    ("text", "value"), [("12", 12), ("1,500", 1500), ("2,5", 7), ("2.5", 7), ("2500", 7), ("1x2", 7)]
)
def test_a_whole_number_is_taken_as_typed_or_not_at_all(qtbot, text, value):
    assert typed(qtbot, number(1, 2000, 7), text) == value


def test_notes_keep_their_spaces_and_line_ends(qtbot):
    field = NotesField("10\u00a0kg\r\nin all")
    qtbot.addWidget(field)
    assert field.text() == "10\u00a0kg\r\nin all"
    QTest.keyClicks(field, "1")
    assert field.text() == "110\u00a0kg\nin all"


def test_deck_settings_that_are_opened_and_accepted_change_nothing(editor):
    ui = editor()
    ui.document.open(replace(CLASSIC, title="Two\nlines\tand a tab", notes="10\u00a0kg\r\n"), None)
    ui.command("deck.settings")
    ui.press("OK", ui.window.findChild(DeckSettings))
    assert not ui.document.modified


@pytest.mark.parametrize("key", ["Ctrl+D", "F5", "Ctrl+1", "Ctrl+P"])
def test_a_command_sees_what_has_just_been_typed(editor, key):
    ui = editor(classic_card())
    for field, text in ((ui.designer.settings.load_limit, "2,5"), (ui.designer.settings.seats, "3")):
        field.setFocus()
        field.selectAll()
        ui.type(text)
    seen = []
    ui.document.deck_changed.connect(lambda: seen.append(len(ui.window.findChildren(QDialog))))
    ui.keys(key)
    assert seen[0] == 0, "the change came only after the command"
    assert {(card.capacity, card.load_limit) for card in ui.document.deck.cards if card.kind == "ferry"} == {(3, 2.5)}


def test_a_save_sees_what_is_being_typed_in_a_cell(editor, tmp_path):
    ui = editor(replace(classic_card(), load_limit=9))
    table = ui.designer.table
    for column, text in ((Column.NAME, "Sheep"), (Column.WEIGHT, "0,25")):
        table.setFocus()
        table.setCurrentIndex(table.model().index(2, column))
        ui.keys("F2")
        ui.type(text)
        (saved,) = ui.save_as(tmp_path / "ferry.toml").cards
        ui.activate()
    assert (saved.travellers[2].name, saved.travellers[2].weight, saved.conflicts[0].pair) == (
        "Sheep",
        0.25,
        ("Wolf", "Sheep"),
    )


def paste_classic_card(ui):
    QGuiApplication.clipboard().setText(cards_as_text(CLASSIC, [12]))
    ui.keys("Ctrl+V")
    return ui.document.deck


def test_a_new_deck_gives_up_its_blank_card_and_takes_the_kit_of_the_first_cards(editor):
    ui = editor()
    ui.keys("Ctrl+N")
    deck = paste_classic_card(ui)
    assert (deck.cards, deck.kit.name) == ((CLASSIC.cards[12],), "classic")
    ui.keys("Ctrl+Z")
    assert (ui.card.stumps, ui.document.deck.kit.name) == (frozenset(), "junior")


def test_cards_generated_for_any_size_pass_the_check_in_what_was_a_new_junior_deck(editor):
    ui = editor()
    ui.keys("Ctrl+N", "Ctrl+G")
    dialog = ui.window.findChild(GenerateDialog)
    kits = dialog.form.wishes.kit.box
    kits.setCurrentIndex(kits.findText("Any size", Qt.MatchFlag.MatchStartsWith))
    choose(dialog.form.difficulty, "beginner")
    dialog.form.count.setValue(1)
    ui.press("Generate", dialog)
    ui.until(lambda: not dialog.job.running)
    ui.press("Add 1 Card", dialog)
    deck = ui.document.deck
    assert (len(deck.cards), deck.kit, deck.cards[0].width) == (1, None, 6) and rivercross.check(deck).ok


@pytest.mark.parametrize(
    ("answer", "cards", "keeps_kit"), [("Change", 2, False), ("Leave", 2, True), ("Cancel", 1, True)]
)
def test_cards_for_another_kit_make_a_deck_ask(editor, answer, cards, keeps_kit):
    ui = editor(replace(CROSSING, band="beginner", moves=2))
    kit = ui.document.deck.kit
    ui.will_answer(answer)
    deck = paste_classic_card(ui)
    assert "another kit" in ui.questions[0] and (len(deck.cards), deck.kit == kit) == (cards, keeps_kit)
    if answer == "Change":
        assert rivercross.check(deck).ok
