from dataclasses import replace

from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

import rivercross
from tests.support import CROSSING, RESCUE


def playing(editor, *cards):
    ui = editor(*cards)
    ui.verdict()
    ui.keys("F5")
    return ui


def test_illegal_moves_change_nothing_and_play_never_changes_the_design(editor):
    ui = playing(editor, CROSSING)
    ui.click("8P")
    assert "0 moves so far; the shortest is 2. The hiker can't walk to the plank" in ui.banner
    ui.drag("2F", "H", "HP")
    assert "0 moves so far; the shortest is 2. The hiker can't walk to H or P" in ui.banner
    ui.click("2F", "FH")
    ui.keys("Ctrl+Z")
    assert ui.banner.startswith("0 moves")
    ui.keys("Ctrl+Y")
    assert ui.banner.startswith("1 move")
    ui.keys("R")
    assert ui.banner.startswith("0 moves") and not ui.document.modified


def test_a_hint_from_any_position_an_attempt_kept_and_the_next_card(editor):
    ui = playing(editor, CROSSING, RESCUE)
    ui.click("2F", "FH")
    ui.keys("T")
    ui.until(lambda: "(FH-HP)" in ui.banner)
    ui.click("FH", "2F", "2F", "FH", "FH", "HP")
    assert "4 moves. It can be done in 2. With 1 hint." in ui.wins()
    ui.press("Copy My Moves")
    assert QGuiApplication.clipboard().text() == "2F-FH FH-2F 2F-FH FH-HP"
    ui.press("Keep Attempt")
    (attempt,) = ui.card.attempts
    assert (attempt.moves, attempt.hints, attempt.won) == (4, 1, True)
    ui.press("Next Card")
    assert ui.card == RESCUE and ui.banner.startswith("0 moves") and ui.board.hasFocus()


def test_watching_the_solution_and_stepping_through_a_pasted_code(editor):
    ui = playing(editor, RESCUE)
    ui.press("Watch")
    assert ui.wins().startswith("The cat is home!")

    def correct_it(dialog):
        assert "Move 1" in dialog.message.text()
        QTest.keyClicks(dialog.code, "24-fh")
        ui.press("OK", dialog)

    QGuiApplication.clipboard().setText("24-HP")
    ui.in_next_dialog(correct_it, QDialog)
    ui.press("Replay a Solution Code")
    ui.press("Forward")
    ui.press("Make This the Card's Start")
    assert rivercross.solve(ui.card).solution == ("(cat) H-2",)
    assert ui.card.title == RESCUE.title


def test_a_draft_says_why_it_cannot_be_played(editor):
    assert "needs a goal" in playing(editor, replace(CROSSING, goal=None)).banner


def test_the_classic_ferry_card_by_its_buttons(editor):
    ui = editor(CROSSING)
    ui.menu("Wolf, Goat and Cabbage")
    assert "Solvable in 7 crossings, Beginner. 2 shortest solutions" in ui.verdict()
    ui.keys("F5")
    ui.press("Take Wolf")
    assert "0 crossings so far; the shortest is 7. Goat and Cabbage would be together on the near bank" in ui.banner
    ui.press("Take Goat")
    assert [button.text() for button in ui.board.buttons.values() if button.isEnabled()] == [
        "Cross alone",
        "Take Goat",
    ]
    for text in ("Cross alone", "Take Wolf", "Take Goat", "Take Cabbage", "Cross alone", "Take Goat"):
        ui.press(text)
    assert ui.wins() == "Everyone is across! 7 crossings: the shortest there is."
