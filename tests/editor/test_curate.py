"""Choosing among cards: the filter, marks and tags, the grid, candidates and comparing."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMenu

import rivercross
from core.ferry.card import classic_card
from core.planks.labels import labels_of
from editor.curate.candidates import CandidateDialog
from editor.curate.compare import CompareDialog
from editor.curate.compose import ComposeDialog
from editor.deck.marking import TagDialog
from editor.deck.settings_dialog import DeckSettings
from tests.editor.driver import LEFT
from tests.support import CROSSING, DETOUR, LADDER, RESCUE

CTRL = Qt.KeyboardModifier.ControlModifier


def shown(ui, words):
    panel = ui.window.deck_panel
    panel.filter.setFocus()
    panel.filter.clear()
    ui.type(words)
    ui.until(lambda: not (ui.window.studio.results.busy or panel.model.busy))
    return list(panel.model.rows)


def test_the_filter_finds_tricks_padding_tags_and_marks(editor):
    ui = editor(replace(CROSSING, tags=("Spring",)), replace(RESCUE, mark="maybe"), LADDER, classic_card())
    for words, rows in {
        "carry": [1],
        "padded": [2],
        "spring": [0],
        "maybe": [1],
        "crossing -padded -ferry": [0],
    }.items():
        assert shown(ui, words) == rows, words
    shown(ui, "")
    ui.window.deck_panel.filter.actions()[-1].trigger()
    menu = ui.window.deck_panel.filter.findChild(QMenu)
    next(entry for entry in menu.actions() if entry.text() == "Needs Carry").trigger()
    menu.close()
    assert list(ui.window.deck_panel.model.rows) == [1]


def test_marks_and_tags_go_on_every_selected_card_and_are_saved(editor, tmp_path):
    ui = editor(replace(CROSSING, tags=("mine", "old")), RESCUE, replace(LADDER, tags=("old",)))
    ui.pick_row(ui.window.deck_panel.list, 0)
    ui.pick_row(ui.window.deck_panel.list, 2, CTRL)
    ui.keys("Ctrl+K")

    def retag(dialog):
        assert dialog.tags.text() == "old"
        dialog.tags.selectAll()
        QTest.keyClicks(dialog.tags, "new, <b>, NEW")
        ui.press("OK", dialog)

    ui.in_next_dialog(retag, TagDialog)
    ui.keys("Ctrl+T")
    ui.activate()
    saved = ui.save_as(tmp_path / "deck.toml").cards
    assert [(card.mark, card.tags) for card in saved] == [
        ("keep", ("mine", "new", "<b>")),
        ("", ()),
        ("keep", ("new", "<b>")),
    ]
    ui.keys("Ctrl+K")
    assert [card.mark for card in ui.document.deck.cards] == ["", "", ""]


def test_the_list_becomes_a_grid_when_it_is_widened(editor):
    ui = editor(*rivercross.bundled_deck("junior").cards[:9])
    cards = ui.window.deck_panel.list

    def tops():
        return [cards.visualRect(cards.model().index(row)).top() for row in range(4)]

    assert len(set(tops())) == 4
    ui.window.resizeDocks([ui.window.deck_dock], [470], Qt.Orientation.Horizontal)
    ui.until(lambda: cards.is_grid)
    assert tops()[0] == tops()[2] < tops()[3]
    ui.pick_row(cards, 4)
    assert ui.document.index == 4


def test_a_proposal_is_enlarged_and_played_without_touching_the_deck(editor):
    ui = editor(DETOUR)
    ui.verdict()
    ui.keys("F6")
    ui.press("Harder")
    offers = ui.window.assistant.tab("improve").offers
    ui.until(lambda: offers.gallery.count() > 1 and not offers.job.running)
    QTest.mouseClick(offers.gallery.viewport(), LEFT, pos=offers.gallery.glass_at(1))
    dialog, card = ui.window.findChild(CandidateDialog), offers.gallery.cards[1]
    ui.until(lambda: "real choice" in dialog.about.text())
    board, points = dialog.play.table, labels_of(card).points
    for move in rivercross.solve(card).solution:
        for gap in move.split("-"):
            middle = tuple(sum(axis) / 2 for axis in zip(*(points[hole] for hole in gap), strict=True))
            QTest.mouseClick(board, LEFT, pos=board.to_widget(middle))
    ui.until(dialog.play.win.isVisible)
    ui.press("Choose this card", dialog)
    ui.press("Close", dialog)
    assert offers.gallery.chosen() == [card]
    assert not ui.document.modified


def test_two_cards_side_by_side(editor):
    ui = editor(CROSSING, RESCUE, LADDER)
    ui.pick_row(ui.window.deck_panel.list, 2, CTRL)
    ui.menu("Compare Two Cards")
    left, right = ui.window.findChild(CompareDialog).sides
    ui.until(lambda: "padded" in right.about.text() and "2 moves" in left.about.text())
    QTest.keyClick(left.number, Qt.Key.Key_Up)
    ui.until(lambda: "Needs: Carry." in left.about.text())
    QTest.keyClick(left.mark, Qt.Key.Key_Down)
    assert [card.mark for card in ui.document.deck.cards] == ["", "keep", ""]
    ui.press("Close", ui.window.findChild(CompareDialog))


def test_composing_the_best_few_keeps_the_marked_cards_and_those_outside_the_filter(editor):
    crossings = list(rivercross.bundled_deck("junior").cards[11::-1])
    crossings[3] = kept = replace(crossings[3], mark="keep")
    ui = editor(RESCUE, *crossings)
    assert len(shown(ui, "crossing")) == 12
    ui.menu("Compose from My Cards")
    dialog = ui.window.findChild(ComposeDialog)
    assert (dialog.pool.currentText(), dialog.keep.text()) == (
        "The 12 cards in the filter",
        "With the 1 card marked Keep",
    )
    ui.until(dialog.isActiveWindow)
    dialog.count.setFocus()
    dialog.count.selectAll()
    QTest.keyClicks(dialog.count, "4")
    ui.press("Compose", dialog)
    ui.until(dialog.only_button.isEnabled)
    ui.press("Remove the Others", dialog)
    first, *course = ui.document.deck.cards
    lengths = [card.moves for card in course]
    assert (first, len(course), kept in course, lengths) == (RESCUE, 4, True, sorted(lengths))
    ui.command("edit.undo")
    assert len(ui.document.deck.cards) == 13


def test_the_deck_says_how_many_cards_it_wants(editor):
    ui = editor(CROSSING, RESCUE)
    ui.command("deck.settings")
    dialog = ui.window.findChild(DeckSettings)
    dialog.wanted.selectAll()
    QTest.keyClicks(dialog.wanted, "24")
    ui.press("OK", dialog)
    assert ui.document.deck.wanted == 24
    assert "2 cards, 24 wanted" in [label.text() for label in ui.window.deck_panel.findChildren(QLabel)]
