"""The Generate dialog and the assistant."""

from dataclasses import replace

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

import rivercross
from core.planks import edits
from editor.generate.dialog import GenerateDialog
from editor.widgets import choose
from tests.editor.driver import LEFT
from tests.support import CROSSING

JUNIOR = rivercross.bundled_deck("junior")


def assistant(ui, name):
    ui.keys("F6")
    panel = ui.window.assistant
    tab = panel.tab(name)
    QTest.mouseClick(panel.tabBar(), LEFT, pos=panel.tabBar().tabRect(panel.index_of(name)).center())
    ui.verdict()
    return tab


def generate_dialog(ui):
    ui.keys("Ctrl+G")
    return ui.window.findChild(GenerateDialog)


def test_generating_and_keeping_some_cards_is_one_undo_step(editor):
    ui = editor(CROSSING)
    dialog = generate_dialog(ui)
    choose(dialog.form.difficulty, "intermediate")
    ui.press("Generate", dialog)
    ui.until(lambda: not dialog.job.running)
    ui.pick_row(dialog.gallery, 0)
    ui.press("Add 4 Cards", dialog)
    assert [rivercross.solve(card, "junior").band for card in ui.document.deck.cards[1:]] == ["intermediate"] * 4
    ui.press("Undo")
    assert ui.document.deck.cards == (CROSSING,)


def test_generating_can_be_cancelled_and_says_what_clashes(editor):
    ui = editor(CROSSING)
    dialog = generate_dialog(ui)
    dialog.form.count.setValue(2000)
    ui.press("Generate", dialog)
    ui.until(dialog.gallery.count)
    ui.press("Cancel", dialog)
    assert not dialog.job.running and dialog.gallery.count() < 2000
    ui.press("More wishes", dialog)
    dialog.form.wishes.fewest_stumps.setValue(20)
    ui.press("Generate", dialog)
    ui.until(lambda: "These wishes clash" in dialog.message.text())
    ui.will_answer("Discard")
    ui.press("Close", dialog)
    assert "would be lost" in ui.questions[0] and not ui.document.modified


def test_what_if_follows_edits_and_a_click_applies_a_change(editor):
    ui = editor(CROSSING)
    overlay = ui.board.what_if

    def lengths():
        ui.until(lambda: overlay.changes)
        return {change.hole or change.place: change.length for change in overlay.changes}

    ui.keys("I")
    assert (lengths()[1, 2], lengths()[3, 3]) == ("unsolvable", 2)
    ui.click("N")
    assert (3, 3) in ui.card.stumps
    ui.click("2F")
    assert lengths()[(1, 3), (3, 3)] == "unsolvable"


def test_a_one_click_change_is_previewed_then_undoable(editor):
    ui = editor(JUNIOR.cards[6])
    offers = assistant(ui, "improve").offers
    ui.press("Harder")
    ui.until(lambda: not offers.job.running)
    assert offers.gallery.count() and not ui.document.modified
    moves = rivercross.solve(offers.gallery.chosen()[0]).moves
    assert ui.banner.startswith(f"Preview: {moves} moves")
    ui.press("Use This")
    assert rivercross.solve(ui.card).moves == moves > JUNIOR.cards[6].moves
    assert ui.verdict().startswith(f"Solvable in {moves} moves")
    ui.press("Undo")
    assert ui.card == JUNIOR.cards[6]


def test_finish_my_sketch(editor, tmp_path):
    ui = editor(CROSSING)
    tab = assistant(ui, "sketch")
    ui.press("Pin")
    ui.click("2", "2F", "8")
    ui.press("Water")
    ui.drag("A", "B")
    pins = ui.card.pins
    ui.press("Finish My Sketch")
    ui.until(lambda: not tab.offers.job.running)
    assert len({card.stumps for card in tab.offers.gallery.cards}) == 6
    ui.pick_row(tab.offers.gallery, 1)
    ui.press("Use This")
    (card,) = ui.save_as(tmp_path / "done.toml").cards
    assert (card.start, card.goal, card.title, card.pins) == (
        CROSSING.start,
        CROSSING.goal,
        CROSSING.title,
        pins,
    )
    assert CROSSING.planks[0] in card.planks and card.stumps.isdisjoint({(0, 4), (0, 3)})
    assert rivercross.solve(card, "junior").band == "advanced"
    ui.press("Undo")
    assert ui.card == replace(CROSSING, pins=pins)


def test_a_sketch_can_ask_for_bare_shores(editor):
    ui = editor(CROSSING)
    tab = assistant(ui, "sketch")
    ui.press("Pin")
    ui.click("2", "2F", "8")
    ui.press("More wishes")
    ui.press("No extra stumps on the shores")
    ui.press("Finish My Sketch")
    ui.until(lambda: not tab.offers.job.running)
    on_shores = [{stump for stump in card.stumps if stump[1] in (0, 5)} for card in tab.offers.gallery.cards]
    assert on_shores == [{(1, 5), (3, 0)}] * 6


def test_pins_that_clash_are_named_and_marked(editor):
    ui = editor(edits.with_figure(CROSSING, "goal", (1, 3)))
    tab = assistant(ui, "sketch")
    unmarked = ui.board.grab().toImage()
    ui.press("Finish My Sketch")
    ui.until(lambda: not tab.offers.job.running)
    assert tab.offers.message.text() == (
        "These wishes clash: the plank between 2 and F, the hiker at 2, the goal at F and 8 to 11 moves."
    )
    assert ui.board.grab().toImage() != unmarked


def test_why_is_it_hard_shows_a_clicked_position_and_follows_the_playtest(editor):
    ui = editor(CROSSING)
    tab = assistant(ui, "insight")
    ui.until(lambda: tab.insight)
    assert tab.difficulty.text() == "Effort: a simulated player needs 2 moves."
    QTest.mouseClick(tab.map, LEFT, pos=QPoint(*map(int, tab.map.point_of(tab.insight.path[1]))))
    assert tab.message.text() == "This position is 1 move from the goal."
    ui.keys("F5")
    at_start = tab.map.grab().toImage()
    ui.click("2F", "FH")
    assert tab.map.grab().toImage() != at_start


def test_the_deck_report_leads_to_cards_and_generates_what_is_missing(editor):
    cards = JUNIOR.cards[:20]
    ui = editor(*cards[:7], *cards[9:15], edits.mirrored(cards[14]), *cards[16:])
    tab = assistant(ui, "deck")
    ui.until(lambda: tab.report)
    assert [finding.code for finding in tab.report.findings if finding.fails] == ["duplicate"]
    assert len(tab.report.gaps) == 2
    ui.pick_row(tab.findings, 0)
    assert ui.document.index == 13
    for step, button in enumerate(("Replace This Card", "Fill the Gaps"), 1):
        ui.press(button)
        ui.until(lambda step=step: ui.document.undo_stack.count() == step and tab.report)
    assert tab.report.ok and not tab.report.gaps
    lengths = [card.moves for card in ui.document.deck.cards]
    assert lengths == sorted(lengths) and len(lengths) == 21


def test_the_water_tool_is_put_down_with_its_tab(editor):
    ui = editor(CROSSING)
    ui.press("Water", assistant(ui, "sketch"))
    ui.click("A")
    ui.window.card_dock.raise_()
    ui.click("B")
    assert ui.card.pins.water == {(0, 4)}
    assert ui.window.studio.commands["tool.select"].isChecked()
