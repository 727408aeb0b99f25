from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

import rivercross
from editor.planks.choreography import Scene
from tests.editor.driver import RIGHT
from tests.support import CROSSING, RESCUE, drawn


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
    for words in ("One plank in the right place", "Pick up the marked", "Lay the marked", "Lay the marked"):
        ui.keys("T")
        ui.until(lambda words=words: words in ui.banner)
    assert (ui.board.hinted.plank, ui.board.hinted.place) == (((1, 1), (1, 3)), ((1, 1), (3, 1)))
    ui.click("FH", "2F", "2F", "FH", "FH", "HP")
    assert "4 moves. It can be done in 2. With 1 hint." in ui.wins()
    ui.menu("Copy My Moves")
    assert QGuiApplication.clipboard().text() == "2F-FH FH-2F 2F-FH FH-HP"
    ui.press("Record Attempt")
    (attempt,) = ui.card.attempts
    assert (attempt.moves, attempt.hints, attempt.won) == (4, 1, True)
    assert attempt.log == ("2F-FH", "hint 1", "hint 2", "hint 3", "FH-2F", "2F-FH", "FH-HP")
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
    ui.menu("Replay a Solution Code")
    ui.press("Forward")
    ui.menu("Make This the Card's Start")
    assert rivercross.solve(ui.card).solution == ("(cat) H-2",)
    assert ui.card.title == RESCUE.title


def test_a_dragged_plank_waits_for_the_hiker_who_must_walk_over_it(editor):
    chain = drawn("G .\n\n. .\n\n* .\n|\n* .\n|\n* .\n|\nS *")
    ui = playing(editor, chain)
    ui.click("C")
    ui.drag("AB", "A", "12")
    scenes = [Scene(*frame) for _, frame in ui.board.film.frames]
    crossing = [scene for scene in scenes if scene.hiker_y <= 4][:3]
    assert [(scene.hiker_y, scene.plank_x, scene.plank_y) for scene in crossing] == [(y, 0, 3.5) for y in (2, 3, 4)]
    assert (scenes[-1].plank_x, scenes[-1].plank_y) == (0.5, 5)


def test_the_cat_is_picked_or_dragged_and_the_hiker_stays(editor):
    ui = playing(editor, RESCUE)
    ui.click("H")
    assert "The cat needs more planks" in ui.banner
    ui.click("24", "FH", "H")
    assert ui.board.standing["hiker"] == (1, 3) and ui.board.cat_picked
    ui.click("F")
    assert "The cat stops only on hollow stumps" in ui.banner
    ui.drag("H", "F", "2")
    assert ui.wins().startswith("The cat is home!")


def test_a_player_is_told_when_the_cat_may_not_rest(editor):
    ui = playing(editor, replace(RESCUE, hollow=RESCUE.hollow | {(1, 3)}, cat_rests=False))
    assert "The cat goes home in one walk." in ui.banner


def test_labels_show_on_the_holes_that_a_message_names(editor, monkeypatch):
    labelled = []
    for module in ("canvas", "play_table"):
        spy = f"editor.planks.{module}.draw_labels"
        monkeypatch.setattr(
            spy, lambda pen, card, holes=None: labelled.append(set(card.holes() if holes is None else holes))
        )

    def labels_shown():
        labelled.clear()
        ui.board.grab()
        return set().union(*labelled)

    ui = editor(replace(CROSSING, planks=CROSSING.planks[:1]), CROSSING)
    assert "no nearer to the goal than P" in ui.verdict() and (3, 1) in labels_shown() and (0, 0) not in labels_shown()
    ui.document.select(1)
    ui.keys("F5")
    ui.click("8P")
    assert "between 8 and P" in ui.banner and {(3, 0), (3, 1)} <= labels_shown()
    ui.click("2F")
    assert labels_shown() == set()


@pytest.mark.parametrize("kept", [None, rivercross.Attempt(4, 30)], ids=["now", "by the last release"])
def test_a_kept_attempt_grows_old_when_the_puzzle_is_edited(editor, kept):
    ui = playing(editor, replace(CROSSING, attempts=(kept,) if kept else ()))
    if not kept:
        ui.click("2F", "FH", "FH", "HP")
        ui.command("play.keep-attempt")
    ui.keys("F5")
    listed = ui.window.design.panel.attempts
    assert listed.text().startswith("• Won in")
    ui.click("H", button=RIGHT)
    assert ui.verdict().startswith("Unsolvable") and listed.text().startswith("• On an earlier version: Won in")
    ui.keys("Ctrl+Z")
    assert listed.text().startswith("• Won in")


def test_a_draft_says_why_it_cannot_be_played(editor):
    assert "needs a goal" in playing(editor, replace(CROSSING, goal=None)).banner


def test_the_classic_ferry_card_by_its_buttons(editor):
    ui = editor(CROSSING)
    ui.menu("Wolf, Goat and Cabbage")
    assert "Solvable in 7 crossings, Beginner. 1 distinct solution" in ui.verdict()
    ui.keys("F5")
    ui.press("Take Wolf")
    assert (
        "0 crossings so far; the shortest is 7. The goat and the cabbage would be together on the near bank"
        in ui.banner
    )
    ui.press("Take Goat")
    assert [button.text() for button in ui.board.buttons.values() if button.isEnabled()] == [
        "Cross alone",
        "Take Goat",
    ]
    for text in ("Cross alone", "Take Wolf", "Take Goat", "Take Cabbage", "Cross alone", "Take Goat"):
        ui.press(text)
    assert ui.wins() == "Everyone is across! 7 crossings: the shortest there is."


def test_the_least_time_earns_every_star_in_however_many_crossings(editor):
    times = {"Girl": 1, "Boy": 1, "Farmer": 3, "Granny": 3, "Cook": 3}
    travellers = [rivercross.Traveller(name, rows=True, time=time) for name, time in times.items()]
    ui = playing(editor, rivercross.FerryCard(capacity=3, travellers=tuple(travellers)))
    playtest, best = ui.window.play.playtest, rivercross.solve(ui.card)
    for move in playtest.puzzle.read("Girl+Boy> Girl< Farmer+Granny+Cook> Boy< Girl+Boy>"):
        assert playtest.play(move)
    assert (best.moves, best.time) == (3, 7)
    assert "7 minutes: the quickest there is." in ui.wins() and playtest.stars(best) == 3
