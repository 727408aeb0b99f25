"""Build a Way In, changes that keep My Solution, and what is shown of shortcuts and ferry proposals."""

from dataclasses import replace

from PySide6.QtTest import QTest

import rivercross
from core.ferry.card import classic_card
from core.planks import edits
from editor.design.own_solution import ShortcutDialog
from editor.ferry.traditional_dialog import TraditionalDialog
from editor.planks.way_in_dialog import WayInDialog
from tests.editor.driver import LEFT
from tests.support import CROSSING, SAMPLES

NO_FIX = rivercross.load(SAMPLES / "no-fix-found.toml").cards[0]
MINE = replace(CROSSING, own_solution="2F-FH FH-HP")


def improve_tab(ui):
    ui.verdict()
    ui.keys("F6")
    ui.window.assistant.open_tab("improve")
    return ui.window.assistant.tab("improve")


def test_a_way_in_is_built_for_the_moves_that_are_dragged_over(editor):
    ui = editor(replace(NO_FIX, own_solution=""), kit="classic")
    tab = improve_tab(ui)
    ui.press("Build a Way In")
    dialog = ui.window.findChild(WayInDialog)
    assert (dialog.stretch(), dialog.wish()) == ((1, 6), (12, 12))
    strip = dialog.strip
    fifth, sixth = (strip.visualItemRect(strip.item(row)).center() for row in (4, 5))
    QTest.mousePress(strip.viewport(), LEFT, pos=fifth)
    QTest.mouseMove(strip.viewport(), sixth)
    QTest.mouseRelease(strip.viewport(), LEFT, pos=sixth)
    assert dialog.stretch() == (5, 6)
    dialog.lengths.fewest.setValue(9)
    ui.press("Build a Way In", dialog)
    ui.until(tab.offers.gallery.count)
    ui.press("Use This", tab)
    assert ui.verdict().startswith("Solvable in 9 moves")
    assert "WZ-7H RW-67" in ui.card.own_solution
    assert not rivercross.keep_solution(ui.card).shortcut


def test_harder_takes_my_solution_along(editor):
    ui = editor(MINE)
    tab = improve_tab(ui)
    ui.press("Harder")
    ui.until(lambda: "Each keeps My Solution" in tab.offers.message.text())
    ui.press("Use This", tab)
    assert "our solution" not in ui.verdict()
    assert "2F-FH FH-HP" in ui.card.own_solution != MINE.own_solution


def test_repair_is_offered_where_only_my_solution_is_broken(editor):
    ui = editor(edits.with_plank(MINE, ((1, 1), (1, 3))))
    assert "no longer works" in ui.verdict()
    tab = improve_tab(ui)
    ui.press("Repair")
    ui.until(tab.offers.gallery.count)
    ui.press("Use This", tab)
    assert ui.card.bare() == MINE.bare()


def test_a_shortcut_that_nothing_closes_shows_its_gaps(editor):
    ui = editor(NO_FIX, kit="classic")
    ui.verdict()
    ui.press("Close the Shortcut")
    dialog = ui.window.findChild(ShortcutDialog)
    ui.until(lambda: not dialog.job.running)
    assert "between 6 and 7. Nothing can close such a gap" in dialog.message.text()
    assert dialog.gap_picture.isVisible() and not dialog.gallery.isVisible()


def test_ferry_proposals_have_different_pictures(editor):
    ui = editor(classic_card())
    tab = improve_tab(ui)
    ui.press("Easier")
    ui.until(lambda: tab.offers.gallery.count() and not tab.offers.job.running)
    gallery = tab.offers.gallery
    pictures = [gallery.item(row).icon().pixmap(gallery.iconSize()).toImage() for row in range(gallery.count())]
    assert len(pictures) > 2 and all(pictures.count(picture) == 1 for picture in pictures)


def test_a_traditional_puzzle_is_found_by_its_usual_name(editor):
    ui = editor(classic_card())

    def search(dialog):
        QTest.keyClicks(dialog.search, "no such")
        assert not any(not dialog.titles.isRowHidden(row) for row in range(dialog.titles.count()))
        dialog.search.clear()
        QTest.keyClicks(dialog.search, "Jealous husbands")
        ui.press("OK", dialog)

    ui.in_next_dialog(search, TraditionalDialog)
    ui.menu("Traditional Ferry Puzzle")
    assert ui.card.title == "Three Shy Squires"
