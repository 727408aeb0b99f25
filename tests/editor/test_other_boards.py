"""Rocks, hex boards, outlines and the friend who moves, with the mouse and the keys."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

import rivercross
from editor.deck.kit_dialog import KitDialog
from editor.deck.settings_dialog import DeckSettings
from editor.generate.dialog import GenerateDialog
from editor.player_mode.lesson_dialog import LessonDialog
from editor.widgets import choose
from rivercross import PlankCard
from tests.editor.driver import LEFT, RIGHT
from tests.editor.test_assistant import assistant
from tests.editor.test_play import playing
from tests.editor.test_players import click, opened, player_mode
from tests.other_boards import MEETING, MIDSTREAM, MIDSTREAM_CLICKS, ROCKY, TWO_GAPS

BLANK = PlankCard(width=4, height=6)


def said(ui):
    words = []
    ui.window.studio.said.connect(words.append)
    return words


def test_rocks_are_painted_moved_and_erased(editor):
    ui = editor(BLANK)
    words = said(ui)
    ui.keys("B")
    ui.drag("B", "J")
    assert ui.card.rocks == {(0, 3), (1, 3), (2, 3)}
    ui.click("2")
    assert words[-1] == "A rock lies in the water, not on a shore." and len(ui.card.rocks) == 3
    ui.click("F", button=RIGHT)
    ui.keys("V")
    ui.drag("J", "K", "L")
    assert ui.card.rocks == {(0, 3), (2, 1)}
    ui.keys("Alt+Up")
    assert words[-1] == "That would push a rock out of the water." and ui.card.rocks == {(0, 3), (2, 1)}
    ui.keys("Ctrl+M")
    assert ui.card.rocks == {(3, 3), (1, 1)}
    ui.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert ui.card == BLANK


def test_rocks_by_keys_and_no_plank_over_one(editor):
    ui = editor(BLANK)
    words = said(ui)
    ui.keys("S", "Space", "Up", "B", "Space", "Up", "S", "Space", "P", "Space", "Down", "Down", "Space")
    assert (ui.card.rocks, ui.card.planks, words[-1]) == ({(0, 4)}, (), "The rock at A is in the way.")
    ui.keys("Up", "Delete")
    assert ui.card.rocks == set()


def test_what_if_tries_rocks_with_the_rock_tool(editor):
    ui = editor(replace(ROCKY, rocks=frozenset()))
    ui.verdict()
    ui.keys("B", "I")
    ui.until(lambda: ui.board.what_if.changes)
    lengths = {change.hole: change.length for change in ui.board.what_if.changes}
    assert (lengths[1, 2], lengths[0, 2]) == (3, 1)
    ui.click("G")
    assert ui.card.rocks == {(1, 2)} and ui.verdict().startswith("Solvable in 3 moves")


def test_a_hex_card_is_drawn_and_played_with_the_mouse(editor):
    ui = editor(kit="hex")
    words = said(ui)
    ui.keys("Ctrl+1", "S")
    ui.click("a1", "a2", "d7")
    assert (ui.card.grid, ui.card.stumps) == ("hex", {(0, 8), (0, 7), (3, 2)})
    ui.click("b3", "b4", "c5", "c6")
    ui.keys("P")
    ui.drag("a1", "a2")
    ui.drag("b3", "c6")
    assert words[-1] == "The stump at c5 is in the way."
    ui.keys("H")
    ui.click("a1")
    ui.keys("G")
    ui.click("b3")
    ui.verdict()
    ui.keys("F5")
    ui.click("a1a2", "a2b3")
    assert ui.wins().startswith("You made it across!")


def test_the_cursor_keeps_its_column_on_a_hex_board(editor):
    ui = editor(PlankCard(width=3, height=5, grid="hex"), kit=None)
    ui.keys("S", "Right", "Up", "Up", "Up", "Up", "Space", "Down", "Space")
    assert ui.card.stumps == {(1, 0), (1, 1)}


def test_no_piece_goes_where_there_is_no_hole(editor):
    ui = editor(replace(BLANK, missing={(1, 3)}), kit=None)
    words = said(ui)
    for tool in "SRHC":
        ui.keys(tool)
        ui.click("F")
        assert (ui.card.stumps, ui.card.rocks, words[-1]) == (set(), set(), "The board has no hole there.")


def test_a_junior_deck_shows_one_check_box_and_no_grid(editor):
    ui = editor(replace(MEETING, friend_moves=False))
    assert ui.verdict().startswith("Unsolvable") and not ui.designer.grid.isVisible()
    ui.press("The friend moves too")
    assert ui.card.friend_moves and ui.verdict().startswith("Solvable in 2 moves")
    ui.keys("C")
    ui.click("O")
    assert not ui.card.friend_moves and not ui.designer.friend_moves.isVisible()


def test_each_of_the_two_walks_and_carries(editor):
    ui = editor(MEETING)
    ui.verdict()
    ui.keys("F5")
    ui.click("7")
    assert ui.board.standing == {"hiker": (1, 5), "friend": (2, 0)}
    ui.click("67", "6H")
    assert ui.board.standing == {"hiker": (1, 5), "friend": (1, 0)}
    ui.click("H")
    assert ui.board.standing["friend"] == (1, 1)
    ui.keys("Ctrl+Z")
    assert ui.board.standing == {"hiker": (1, 5), "friend": (1, 0)}
    ui.drag("2F", "FH")
    assert ui.board.standing["hiker"] == (1, 3)
    ui.drag("67", "6H")
    assert ui.wins().startswith("Together at last!")
    assert ui.board.standing == {"hiker": (1, 3), "friend": (1, 3)}


@pytest.fixture
def kit_form(editor):
    ui = editor(BLANK)
    dialog = KitDialog(ui.window, rivercross.load_kit("junior"), ui.window.studio.arts.kit)
    dialog.show()
    yield dialog
    dialog.reject()


def test_an_outline_is_drawn_in_the_kit_form(kit_form):
    view = kit_form.preview

    def click(*points):
        for point in points:
            QTest.mouseClick(view, LEFT, pos=view.place_of(point).toPoint())

    choose(kit_form.grid, "hex")
    click((3, 1), (3, 3), (0, 0), (3, 3))
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Space):
        QTest.keyClick(view, key)
    assert (kit_form.kit.grid, kit_form.kit.missing) == ("hex", {(3, 1), (0, 0), (0, 2)})
    click((1, 0), (2, 0), (3, 0))
    assert "at least one hole on each shore" in kit_form.message.text()
    click((2, 0))
    kit_form.across.setValue(3)
    assert kit_form.kit.missing == {(0, 0), (1, 0), (0, 2)}


def test_cards_take_the_outline_of_a_new_kit(editor):
    ui = editor(BLANK, ROCKY)
    settings = DeckSettings(ui.window, ui.window.studio)
    settings.kit._kits[settings.kit.box.currentIndex()] = replace(ui.document.deck.kit, missing={(0, 2)})
    assert [card.missing for card in settings.deck().cards] == [{(0, 2)}, {(0, 2)}]


def test_generate_asks_for_rocks_and_a_friend_who_moves(editor):
    ui = editor(BLANK, kit="hex")
    ui.window.generate()
    form = ui.window.findChild(GenerateDialog).form
    choose(form.kind, "crossing")
    ui.press("The friend moves too", form)
    ui.press("More wishes", form)
    form.wishes.rocks.setValue(2)
    request = form.request()
    assert (request.board.grid, request.rocks, request.friend_moves) == ("hex", 2, True)
    choose(form.kind, "rescue")
    assert not form.request().friend_moves
    form.window().done(0)


LM_SOLVE_HEX = "Dims = (3,3)\nlayout = <<EOF\nX\nX\n G\nEOF\nPlanks = [ ((0,0) -> (0,1)) ]\n"


@pytest.mark.parametrize(
    ("answer", "grid", "verdict"), [("Read as Hex", "hex", "Solvable"), ("Read as Square", "square", "Unsolvable")]
)
def test_an_lm_solve_file_with_no_square_solution_may_be_hex(editor, tmp_path, answer, grid, verdict):
    ui, path = editor(), tmp_path / "swamp.txt"
    path.write_text(LM_SOLVE_HEX, "utf-8")
    ui.will_choose(path)
    ui.will_answer(answer)
    ui.keys("Ctrl+O")
    assert ui.questions[0].endswith("On a square one, it has no solution. On a hex one, it takes 1 move.")
    assert ui.card.grid == grid and ui.verdict().startswith(verdict)


def test_an_lm_solve_file_with_a_square_solution_opens_unasked(editor, tmp_path):
    ui, path = editor(), tmp_path / "swamp.txt"
    path.write_text(LM_SOLVE_HEX.replace(" G", "G"), "utf-8")
    ui.will_choose(path)
    ui.keys("Ctrl+O")
    assert ui.card.grid == "square" and ui.verdict().startswith("Solvable")


def test_a_sketch_is_finished_with_its_grid_its_rock_and_its_friend(editor):
    sketch = PlankCard(width=4, height=5, grid="hex", rocks={(1, 2)}, friend_moves=True)
    ui = editor(sketch, kit=None)
    tab = assistant(ui, "sketch")
    choose(tab.length, "beginner")
    ui.press("Finish My Sketch")
    ui.until(lambda: not tab.offers.job.running)
    QTest.mouseClick(tab.offers.use_button, LEFT)
    assert (ui.card.grid, ui.card.rocks, ui.card.friend_moves) == ("hex", {(1, 2)}, True)
    assert ui.verdict().startswith("Solvable")


def test_player_mode_teaches_a_meeting_and_keeps_its_moves(editor):
    ui = editor(MEETING)
    mode = player_mode(ui)
    ui.keys("Return")
    ui.press("How to play", mode)
    lesson = opened(ui, LessonDialog)
    assert any("Either may make any move" in label.text() for label in lesson.findChildren(QLabel))
    lesson.accept()
    click(mode.area, "67", "6H", "2F", "FH")
    ui.until(mode.area.win.isVisible)
    assert mode.area.win.headline.text() == "Together at last!"
    mode.accept()
    assert [attempt.won for attempt in ui.card.attempts] == [True]


def test_a_crossed_gap_is_named_and_the_win_leaves_the_two_in_sight(editor):
    ui = playing(editor, MIDSTREAM)
    table, win = ui.window.play.table, ui.window.play.win
    ui.click("1C", "CR", "9R", "1C", "8N", "NX", "XZ", "DN", "CR")
    assert ui.banner.endswith("This plank fits another gap, but a plank lies across it.")
    ui.press("Restart")
    ui.click(*MIDSTREAM_CLICKS)
    ui.until(win.isVisible)
    assert ui.banner == "8 moves. Well done!"
    meeting = table.mapTo(ui.window.play, table.to_widget(MIDSTREAM.board.centre(table.standing["hiker"])))
    assert not win.geometry().adjusted(-25, -25, 25, 25).contains(meeting)


def test_a_stump_that_ends_two_lit_gaps_asks_which(editor):
    ui = playing(editor, TWO_GAPS)
    ui.click("12", "E")
    assert ui.banner.endswith("More than one glowing gap ends there. Pick the gap itself.")
    ui.click("AE")
    assert ui.banner.startswith("1 move")
