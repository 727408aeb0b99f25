from dataclasses import replace

from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QLabel

import rivercross
from editor.background.readiness import Readiness
from tests.editor.driver import RIGHT
from tests.support import CROSSING, HUGE, RESCUE

JUNIOR = rivercross.bundled_deck("junior")


def test_draw_play_and_save_a_crossing(editor, tmp_path):
    ui = editor()
    ui.keys("Ctrl+1")
    assert "needs a hiker" in ui.verdict()
    ui.keys("S")
    ui.click("F", "H", "P")
    ui.keys("H")
    ui.click("2")
    ui.keys("G")
    ui.click("8")
    ui.keys("P")
    ui.drag("2", "F")
    assert "Unsolvable. The hiker can reach 4 of the 5 stumps" in ui.verdict()
    ui.click("8", "P")
    assert "Solvable in 2 moves, Beginner. 1 shortest solution. A good card" in ui.verdict()
    ui.keys("F5")
    ui.click("2F", "FH")
    ui.drag("FH", "H", "HP")
    assert ui.wins() == "You made it across! 2 moves: the shortest there is."
    assert ui.save_as(tmp_path / "mine.toml").cards == (CROSSING.bare(),)
    assert not ui.window.isWindowModified()


def test_draw_play_and_save_a_rescue(editor, tmp_path):
    ui = editor()
    ui.keys("Ctrl+2")
    for tool, holes in (("C", "H"), ("G", "2"), ("H", "2"), ("S", "F4"), ("P", "2F24")):
        ui.keys(tool)
        ui.click(*holes)
    assert "Solvable in 2 moves" in ui.verdict()
    ui.keys("F5")
    ui.click("2")
    assert "No planks lead from the cat" in ui.banner
    ui.drag("24", "F", "FH")
    ui.click("2")
    assert ui.wins().startswith("The cat is home!")
    assert ui.save_as(tmp_path / "mine.json").cards == (RESCUE.bare(),)


def test_a_card_can_be_drawn_and_played_by_keyboard_alone(editor):
    ui = editor()
    ui.keys("Ctrl+1", "H", "Space", "S", "Up", "Up", "Space", "G", "Up", "Up", "Space")
    ui.keys("P", "Down", "Down", "Space", "Down", "Down", "Space")
    assert "Solvable in 1 move" in ui.verdict()
    ui.keys("F5", "Shift+Up", "Space", "Up", "Up", "Shift+Up", "Space")
    assert ui.wins().startswith("You made it across!")
    ui.keys("F5", "Shift+Up", "Delete")
    assert (ui.card.planks, len(ui.card.stumps)) == ((), 3)


def test_a_drag_paints_and_is_one_undo_step_and_right_click_erases(editor):
    ui = editor(CROSSING)
    ui.keys("O")
    ui.drag("A", "D")
    assert len(ui.card.hollow) == 4
    assert (0, "1 too many!", True) in ui.designer.tray.rows
    ui.click("2", "2F", "B", button=RIGHT)
    assert (ui.card.start, len(ui.card.planks), len(ui.card.hollow)) == (None, 1, 3)
    ui.keys(*["Ctrl+Z"] * 4)
    assert ui.card == CROSSING and not ui.document.modified
    ui.keys("Ctrl+Y")
    assert len(ui.card.hollow) == 4


def test_moving_pieces_drops_the_stored_length(editor):
    ui = editor(replace(CROSSING, moves=2, band="beginner"))
    ui.drag("2F", "FH", "G", "FH")
    assert (ui.card.planks[0], ui.card.moves, ui.card.band) == (((1, 1), (1, 3)), None, None)
    ui.keys("Ctrl+Z")
    ui.drag("H", "L", "H")
    assert ui.card.moves == 2 and not ui.document.modified
    ui.drag("8", "P")
    assert ui.card == replace(CROSSING, goal=(3, 1))


def test_an_illegal_plank_is_refused_with_its_reason(editor):
    ui = editor(CROSSING)
    ui.keys("P")
    ui.drag("2", "H")
    assert (ui.card, ui.window.status.text()) == (CROSSING, "The stump at F is in the way.")


def test_board_and_words(editor):
    ui = editor(CROSSING)
    ui.keys("Alt+Right")
    assert ui.card == CROSSING
    ui.keys("Ctrl+M", "Alt+Right")
    assert (ui.card.start, ui.card.goal) == ((3, 5), (1, 0))
    ui.designer.board_width.setFocus()
    ui.keys("Up")
    ui.designer.kind.setFocus()
    ui.keys("Down")
    assert (ui.card.width, ui.card.kind) == (5, "rescue")
    ui.window.design.panel.author.setFocus()
    ui.type("Class 3 spoke")
    assert ui.card.author == "Class 3 spoke"
    assert ui.document.undo_stack.count() == 5


def test_the_verdict_is_never_stale_and_a_huge_search_blocks_nothing(editor):
    ui = editor(HUGE, CROSSING, kit=None)
    assert ui.banner.startswith("Checking")
    ui.keys("PgDown")
    assert "Solvable in 2 moves" in ui.verdict()
    ui.keys("PgUp")
    assert ui.banner.startswith("Checking")
    assert ui.verdict().startswith("Search gave up")


def test_a_verdict_comes_before_the_kernel_is_ready(editor):
    ui = editor(CROSSING, readiness=Readiness())
    ui.until(lambda: "Solvable in 2 moves" in ui.banner)
    assert not ui.window.studio.readiness.solver_ready


def titles(ui):
    return [card.title for card in ui.document.deck.cards]


def test_deck_commands_and_their_undo(editor):
    ui = editor(*JUNIOR.cards[12::-4])
    panel, before = ui.window.deck_panel, titles(ui)
    ui.menu("Sort by Difficulty")
    ui.until(lambda: titles(ui) == before[::-1])
    ui.pick_row(panel.list, 0)
    ui.keys("Ctrl+D", "Ctrl+Shift+Down")
    assert titles(ui)[2] == f"{before[-1]} (copy)"
    ui.pick_row(panel.list, 0, Qt.KeyboardModifier.ControlModifier)
    ui.keys("Delete")
    assert titles(ui) == before[2::-1]
    ui.keys(*["Ctrl+Z"] * 4)
    assert titles(ui) == before


def test_dropping_cards_in_the_list_reorders_them(editor):
    ui = editor(*JUNIOR.cards[:3])
    view, before, data = ui.window.deck_panel.list, titles(ui), QMimeData()

    class OwnDrop(QDropEvent):
        def source(self):
            return view

    below_last = QPointF(view.visualRect(view.model().index(2)).bottomLeft())
    view.dropEvent(
        OwnDrop(
            below_last,
            Qt.DropAction.MoveAction,
            data,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
    )
    assert titles(ui) == [*before[1:], before[0]]


def test_the_filter(editor):
    ui = editor(*JUNIOR.cards)
    ui.until(lambda: not ui.window.studio.results.busy)
    ui.window.deck_panel.filter.setFocus()
    ui.type("rescue expert")
    ui.pick_row(ui.window.deck_panel.list, 0)
    assert (ui.window.deck_panel.model.rowCount(), ui.document.index) == (5, 35)


def test_copy_and_paste_between_windows_and_from_other_tools(editor):
    first = editor(RESCUE)
    first.keys("Ctrl+X", "Ctrl+C")
    assert first.card == RESCUE
    second = editor()
    second.keys("Ctrl+V")
    QGuiApplication.clipboard().setText('Planks format 1\nPositions = "3200210010"\nNodes = "301212"')
    second.keys("Ctrl+V")
    assert [card.width for card in second.document.deck.cards] == [4, 3]
    QGuiApplication.clipboard().setText("a shopping list")
    second.will_answer("OK")
    second.keys("Ctrl+V")
    assert "not a deck" in second.questions[0] and len(second.document.deck.cards) == 2


def test_a_designers_text_stays_text(editor):
    ui = editor(replace(CROSSING, title="<b>bold</b>"))
    model = ui.window.deck_panel.model
    assert "&lt;b&gt;bold" in model.data(model.index(0), Qt.ItemDataRole.ToolTipRole)
    for label in (ui.window.status, *ui.window.design.banner.findChildren(QLabel)[1:]):
        assert label.textFormat() == Qt.TextFormat.PlainText or label.pixmap()
