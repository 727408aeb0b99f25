"""Showing what a card is about, and saying what is meant by it."""

from dataclasses import replace

from PySide6.QtTest import QTest

import rivercross
from core.planks import edits
from editor.design.own_solution import ShortcutDialog
from editor.planks.art.arrows import arrows_for
from tests.editor.driver import LEFT, RIGHT
from tests.support import CROSSING, DETOUR, DETOUR_CODE, LADDER, RESCUE

CLUTTERED = replace(CROSSING, stumps=CROSSING.stumps | {(2, 4), (0, 4), (0, 0)})


def picture(ui):
    return ui.board.grab().toImage()


def test_the_verdict_names_tricks_and_padding(editor):
    ui = editor(RESCUE, LADDER)
    assert ui.verdict().endswith("Needs: Carry.")
    assert "0 repeats, 0 dry moves" in ui.window.design.panel.statistics.toolTip()
    ui.keys("PgDown")
    assert "one plank is moved four times running" in ui.verdict()


def test_the_solution_shows_as_arrows_and_pictures_and_follows_edits(editor):
    ui = editor(DETOUR)
    ui.verdict()
    strip = ui.window.design.strip
    assert not strip.isVisible()
    ui.press("Show it in pictures")
    assert [strip.item(row).text() for row in range(strip.count())] == ["1. 13-3J", "2. 3J-JL"]
    arrows = picture(ui)
    ui.pick_row(strip, 1)
    assert picture(ui) != arrows
    ui.click("J", button=RIGHT)
    ui.verdict()
    assert strip.count() == 3
    ui.keys("A")
    assert not strip.isVisible()


def test_no_two_numbers_of_the_arrows_cover_each_other():
    for card in rivercross.bundled_deck("junior").cards:
        arrows = arrows_for(card.board, rivercross.solve(card).profile.path)
        places = [complex(*arrow.number_at) for arrow in arrows]
        assert all(abs(one - other) > 0.25 for at, one in enumerate(places) for other in places[:at])


def test_a_decoy_or_a_meant_flaw_lets_the_card_pass(editor, tmp_path):
    ui = editor(CLUTTERED)
    assert "3 spare stumps" in ui.verdict()
    QTest.mouseClick(ui.window.design.panel.findings.boxes[0], LEFT)
    assert "as you mean it" in ui.verdict()
    assert rivercross.check(ui.save_as(tmp_path / "deck.toml")).ok
    ui.keys("Ctrl+Z", "D")
    ui.click("A")
    assert "The decoy at A tempts nobody" in ui.verdict()
    assert (ui.card.decoys, ui.card.meant) == ({(0, 4)}, set())
    assert rivercross.check(ui.document.deck).ok


def test_pins_and_water_marks_show_only_while_sketching(editor):
    pinned = edits.all_pinned(replace(CROSSING, pins=rivercross.Pins(water=frozenset({(1, 4), (0, 2)}))))
    ui = editor(CROSSING, pinned)
    ui.verdict()
    plain = picture(ui)
    ui.keys("PgDown")
    ui.verdict()
    assert picture(ui) == plain
    ui.keys("W")
    marked, open_water = picture(ui), ui.board.to_widget((0, 2))
    assert marked.pixel(open_water) != plain.pixel(open_water)
    near_the_end = ui.board.to_widget((1, 4.17))
    assert marked.pixel(near_the_end) == plain.pixel(near_the_end), "the plank lies over its water mark"


def test_keep_my_solution_shows_the_shortcut_and_closes_it(editor):
    ui = editor(DETOUR)
    ui.verdict()
    ui.keys("F5")
    ui.click("13", "1B", "1B", "BD", "BD", "DL")
    ui.wins()
    ui.command("play.keep-solution")
    assert ui.card.own_solution == DETOUR_CODE
    dialog = ui.window.findChild(ShortcutDialog)
    ui.until(lambda: not dialog.job.running)
    assert dialog.headline.text() == "There is a shortcut of 2 moves; yours takes 3 moves"
    assert (dialog.strip.count(), dialog.details.text()) == (2, "Take away the stump at J.")
    ui.press("Use This", dialog)
    ui.activate()
    ui.keys("F5")
    assert ui.verdict().startswith("Solvable in 3 moves")
    ui.keys("S")
    ui.click("J")
    assert "There is a shortcut" in ui.verdict()
    assert ui.window.design.panel.own_solution.close_button.isVisible()
