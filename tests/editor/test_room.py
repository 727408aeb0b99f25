"""Play in This Room, and the grid. The computer is given no network, so every room is on the loopback address."""

import pytest
import segno
from PySide6.QtTest import QTest

import rivercross
from core.room import server
from editor.publish_dialogs.share_dialog import ShareDialog
from editor.results.replay import ReplayDialog
from editor.results.results_dialog import ResultsDialog
from editor.room import live_view
from editor.room.room_dialog import RoomDialog
from tests.editor.driver import LEFT
from tests.editor.test_players import RESULTS, opened
from tests.room.visitor import WIN, Visitor, request
from tests.support import CROSSING, DETOUR


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", 0)


def open_room(ui, names=""):
    ui.press("Share")
    ui.press("Play in This Room", opened(ui, ShareDialog))
    dialog = opened(ui, RoomDialog)
    assert dialog.network.currentData() == "127.0.0.1"
    dialog.names.setPlainText(names)
    ui.press("Open the Room", dialog)
    ui.until(lambda: dialog.live.link.text() or dialog.news.text())
    return dialog, dialog.live.link.text()


def shown(table):
    def text(row, column):
        return item.text() if (item := table.item(row, column)) else ""

    return [
        [table.verticalHeaderItem(row).text(), *(text(row, column) for column in range(table.columnCount()))]
        for row in range(table.rowCount())
    ]


def click_cell(table, row, column):
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualItemRect(table.item(row, column)).center())


def test_the_grid_follows_the_players_and_the_deck_gets_each_attempt_once(editor, tmp_path, monkeypatch):
    ui = editor(CROSSING, DETOUR)
    dialog, link = open_room(ui, "Zoë\n<b>Ann</b>")
    live, zoe, ann = dialog.live, Visitor(link, "zoë"), Visitor(link, "<b>Ann</b>")
    zoe.play(CROSSING, WIN[:1])
    ui.until(lambda: shown(live.table) == [["Zoë", "▶ 0:05", ""]])
    zoe.play(CROSSING, WIN)
    zoe.play(DETOUR, ["13-3J"], seconds=135)
    ann.play(CROSSING, WIN[:1])
    ui.until(lambda: shown(live.table) == [["<b>Ann</b>", "▶ 0:05", ""], ["Zoë", "✓ 0:10", "! 2:10"]])
    assert "&lt;b&gt;Ann" in live.table.item(0, 0).toolTip()
    ui.until(lambda: live.summary.text() == "2 players are here. Stuck: Zoë (card 2, 2:10)")
    click_cell(live.table, 1, 0)
    replay = opened(ui, ReplayDialog)
    assert replay.steps.count() == 3
    ui.press("Close", replay)
    monkeypatch.setattr(live_view, "SECONDS_UNTIL_AWAY", 0)
    ui.until(lambda: shown(live.table)[0] == ["<b>Ann</b>", "0:05", ""])
    ui.will_choose(tmp_path / "grid.csv")
    ui.press("Save as CSV", dialog)
    assert "Zoë,1,won,10,0,0,stuck,135,0,130" in (tmp_path / "grid.csv").read_text("utf-8")

    ui.will_answer("Close the Room")
    ui.press("Close the Room", dialog)
    with pytest.raises(ConnectionError):
        request(link)
    results = opened(ui, ResultsDialog)
    assert results.news.text() == "Added 3 attempts. Save the deck to keep them."
    ui.until(lambda: results.players.isVisible() and shown(results.players)[1:] == [["Zoë", "✓ 0:10", "! 2:10"]])
    ui.press("Close", results)
    saved = ui.save_as(tmp_path / "deck.toml")
    assert [[one.nickname for one in card.attempts] for card in saved.cards] == [["Zoë", "<b>Ann</b>"], ["Zoë"]]
    assert not list((tmp_path / "home" / "rooms").iterdir())


def test_the_code_is_the_links_and_with_nobody_there_the_file_is_offered(editor, monkeypatch):
    monkeypatch.setattr(live_view, "SECONDS_BEFORE_ADVICE", 0)
    ui = editor(CROSSING)
    dialog, link = open_room(ui)
    ui.until(dialog.live.advice.isVisible)
    ui.press("Show the players", dialog)
    code = dialog.live.code
    ui.until(lambda: code.width() > 0.9 * dialog.width())
    wanted = [list(map(bool, row)) for row in segno.make_qr(link, error="m").matrix_iter()]
    picture, count = code.grab().toImage(), len(wanted)
    square = code.height() // count
    xs, ys = (
        range((whole - square * count) // 2, whole, square)[:count] for whole in (picture.width(), picture.height())
    )
    assert square >= 8 and [[picture.pixelColor(x, y).black() == 255 for x in xs] for y in ys] == wanted
    ui.press("Share a File", dialog)
    ui.press("Close", dialog.findChild(ShareDialog))
    request(link)
    ui.until(dialog.live.advice.isHidden)
    ui.press("Close the Room", dialog)
    assert not ui.document.modified


def test_a_list_with_one_name_twice_opens_no_room(editor):
    dialog, link = open_room(editor(CROSSING), "Ann\nAnn")
    assert not link and "is on the list twice" in dialog.news.text()
    dialog.reject()


def test_what_was_acknowledged_before_a_crash_is_added_when_the_deck_is_opened(editor, tmp_path):
    ui = editor(CROSSING)
    ui.save_as(tmp_path / "deck.toml")
    dialog, link = open_room(ui)
    assert Visitor(link, "Ann").play(CROSSING, WIN)[0] == 200
    rooms = tmp_path / "home" / "rooms"
    left_behind = {path: path.read_bytes() for path in rooms.iterdir()}
    dialog.done(0)
    opened(ui, ResultsDialog).reject()
    for path, data in left_behind.items():
        path.write_bytes(data)

    ui = editor(DETOUR)
    ui.window.files.open(tmp_path / "deck.toml")
    results = opened(ui, ResultsDialog)
    assert results.news.text().startswith("rivercross stopped while a room was open. Added 1 attempt.")
    assert [(one.nickname, one.won) for one in ui.card.attempts] == [("Ann", True)]


def test_results_from_files_are_in_the_same_grid_and_their_names_can_be_taken_out(editor, tmp_path):
    ui = editor(*rivercross.add_results(rivercross.Deck((CROSSING, DETOUR)), text=RESULTS).deck.cards)
    results = ui.window.players.show_results()
    results.show_players()
    ui.until(lambda: results.cards and shown(results.players) == [["Ann", "✓ 2:30", "✓ 0:10"], ["Ben", "! 1:25", ""]])
    ui.will_answer("Names Only")
    ui.press("Take Names Out", results)
    ui.until(lambda: [row[0] for row in shown(results.players)] == ["Player ann", "Player ben"])
    assert [(one.nickname, one.comment) for one in ui.card.attempts] == [("", "<b>Tricky</b>"), ("", "")]
