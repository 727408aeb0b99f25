"""The crux on show, and the designer's last word on bands and order."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import rivercross
from core.analysis.crux import difficulty_of
from core.playtests.versions import fingerprint
from editor.results.results_dialog import ResultsDialog
from rivercross import Attempt
from tests.editor.test_assistant import assistant
from tests.support import CROSSING

JUNIOR = rivercross.bundled_deck("junior").cards


def test_a_card_is_placed_in_a_band_and_stays_there_through_an_edit(editor):
    ui = editor(CROSSING)
    assert "2 moves, Beginner" in ui.verdict()
    QTest.keyClick(ui.window.design.panel.band, Qt.Key.Key_End)
    assert "2 moves, Expert" in ui.verdict()
    ui.command("tool.stump")
    ui.click("M")
    assert len(ui.card.stumps) == len(CROSSING.stumps) + 1 and "2 moves, Expert" in ui.verdict()
    QTest.keyClick(ui.window.design.panel.band, Qt.Key.Key_Home)
    assert "2 moves, Beginner" in ui.verdict() and not ui.card.placed


def test_an_order_of_ones_own_is_not_nagged(editor):
    ui = editor(JUNIOR[4], JUNIOR[0])
    tab = assistant(ui, "deck")
    ui.until(lambda: tab.report and not ui.window.studio.difficulties.busy)
    assert [finding.code for finding in tab.report.findings] == ["order"]
    with_the_fall = tab.curve.grab().toImage()
    ui.press("The order is my own")
    ui.until(lambda: tab.report)
    assert ui.document.deck.own_order and tab.report.findings == ()
    assert tab.curve.grab().toImage() != with_the_fall


def test_the_crux_is_in_the_row_the_pictures_and_the_hints(editor):
    card, crux = next((card, crux) for card in JUNIOR[10:] if 2 <= (crux := difficulty_of(card).crux).number <= 6)
    ui = editor(card)
    ui.verdict()
    ui.command("overlay.solution")
    ui.until(lambda: ui.window.design.strip.crux_number == crux.number)
    ui.until(lambda: ui.window.deck_panel.model.idea_words(ui.card) == f"Move {crux.number}: {crux.name}")
    assert f"The crux is move {crux.number}: {crux.name}." in ui.window.design.panel.statistics.text()
    ui.keys("F5")
    ui.until(lambda: not ui.window.studio.difficulties.busy)
    ui.command("play.hint")
    ui.until(lambda: "Hint:" in ui.banner)
    assert f"Look {crux.number} moves ahead, to the hardest." in ui.banner


def test_players_results_propose_a_band_and_one_click_takes_it(editor):
    def played(card, seconds):
        attempts = (Attempt(seconds=seconds, player=player, puzzle=fingerprint(card)) for player in "ab")
        return replace(card, attempts=tuple(attempts))

    ui = editor(*map(played, JUNIOR[2:7], (90, 20, 20, 60, 60)))
    ui.command("players.results")
    dialog = ui.window.findChild(ResultsDialog)
    ui.until(lambda: dialog.cards)
    assert dialog.misplaced.item(0).text().endswith("Its 2 players found it like the cards of the band Intermediate.")
    ui.press("Place Card 1 in Intermediate", dialog)
    assert (ui.card.band, ui.card.placed) == ("intermediate", True)
    ui.until(lambda: not dialog.place_button.isVisible())
