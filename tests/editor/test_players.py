"""Share, Player Mode and Players' Results."""

import csv
import shutil
from dataclasses import replace

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from core.planks.labels import labels_of
from editor.player_mode.lesson_dialog import LessonDialog
from editor.player_mode.player_mode import PlayerMode
from editor.publish_dialogs.share_dialog import ShareDialog
from editor.results.replay import ReplayDialog
from editor.results.results_dialog import ResultsDialog
from tests.editor.driver import LEFT
from tests.editor.test_recovery import recovered
from tests.results import attempt, results_text
from tests.support import CROSSING, DETOUR, RESCUE

WIN = ["2F-FH", "FH-HP"]
RESULTS = results_text(
    (
        CROSSING,
        attempt(CROSSING, ["2F-FH", "hint", "undo", *WIN], pace=30, comment="<b>Tricky</b>"),
        attempt(CROSSING, WIN[:1], player="ben", seconds=90),
    ),
    (DETOUR, attempt(DETOUR, ["13-3J", "3J-JL"])),
)


def opened(ui, kind):
    ui.until(lambda: (dialog := ui.window.findChild(kind)) and dialog.isVisible())
    return ui.window.findChild(kind)


def drop(widget, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    widget.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier))


def player_mode(ui):
    ui.keys("Shift+F5")
    mode = opened(ui, PlayerMode)
    mode.activateWindow()
    ui.until(mode.isActiveWindow)
    return mode


def click(area, *names):
    for name in names:
        xs, ys = zip(*(labels_of(area.playtest.card).points[letter] for letter in name), strict=True)
        QTest.mouseClick(area.table, LEFT, pos=area.table.to_widget((sum(xs) / len(xs), sum(ys) / len(ys))))


def test_share_writes_the_page_and_names_a_draft(editor, tmp_path):
    ui = editor(CROSSING, replace(RESCUE, cat=None))
    ui.press("Share")
    dialog = opened(ui, ShareDialog)
    ui.press("Hide lengths", dialog)
    ui.will_choose(tmp_path / "play")
    ui.press("Save Page", dialog)
    ui.until(dialog.news.text)
    assert "Wrote 1 card" in dialog.news.text() and "This draft is left out" in dialog.news.text()
    page = (tmp_path / "play.html").read_text("utf-8")
    assert '"title":"Two steps"' in page and '"best"' not in page


def test_dropped_results_are_shown_replayed_sorted_and_exported(editor, tmp_path):
    ui = editor(CROSSING, DETOUR)
    good, bad = tmp_path / "ann.json", tmp_path / "cut.json"
    good.write_text(RESULTS, "utf-8")
    bad.write_text(RESULTS[:99], "utf-8")
    ui.will_answer("OK")
    drop(ui.window, bad, good)
    dialog = opened(ui, ResultsDialog)
    ui.until(lambda: dialog.cards and ui.questions)
    assert "cut.json: the results are damaged" in ui.questions[0] and dialog.news.text() == "Added 3 attempts."
    assert dialog.focusWidget() is dialog.table, "the arrow keys go from card to card"
    first = dialog.table.topLevelItem(0)
    assert [first.text(column) for column in (0, 1, 3, 4)] == ["1  Two steps", "Beginner", "1 of 2", "2:30"]
    assert dialog.misplaced.item(0).text().endswith("Harder than the cards after it, going by only 1 player.")
    assert dialog.card.summary.text() == "1 of 2 players solved it. That took 2:30 and 3 moves."
    assert dialog.card.captions[0].text() == "2 players, 2:55 in all\n1 hint\ngiven up 1 time"
    assert dialog.card.attempts.item(0).text() == "Ann: Won in 2 moves, 2:30, 1 hint, 1 undo\n“<b>Tricky</b>”"

    ui.press("Replay", dialog)
    replay = opened(ui, ReplayDialog)
    assert replay.steps.item(3).text() == "1:30   Took a move back"
    for row, moves in ((5, 2), (3, 0), (2, 1)):
        ui.pick_row(replay.steps, row)
        assert replay.playtest.step == moves
    ui.press("Close", replay)

    ui.press("Sort the Deck", dialog)
    assert [card.title for card in ui.document.deck.cards] == ["Detour", "Two steps"]
    ui.until(lambda: dialog.misplaced.count() == 0)
    ui.will_choose(tmp_path / "figures.csv")
    ui.press("Save as CSV", dialog)
    with (tmp_path / "figures.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [(row["title"], row["players"]) for row in csv.DictReader(file)] == [("Detour", "1"), ("Two steps", "2")]


def test_pasted_results_are_added_once_and_undone_in_one_step(editor):
    ui = editor(DETOUR, CROSSING)
    QGuiApplication.clipboard().setText(f"Here you are:\n{RESULTS}")
    ui.keys("Ctrl+V")
    dialog = opened(ui, ResultsDialog)
    ui.press("Paste", dialog)
    ui.until(lambda: dialog.news.text() == "3 attempts were already there.")
    ui.press("Close", dialog)
    assert [len(card.attempts) for card in ui.document.deck.cards] == [1, 2]
    ui.command("edit.undo")
    assert not ui.document.modified


def test_player_mode_records_attempts_and_neither_edits_nor_tells_the_answer(editor):
    ui = editor(CROSSING, replace(DETOUR, goal=None), RESCUE)
    mode = player_mode(ui)
    area = mode.area
    assert mode.isFullScreen()
    ui.type("Otter")
    ui.keys("Return", "Escape", "F5", "Ctrl+D", "Delete", "K")
    buttons = [one.text() for one in mode.findChildren(QAbstractButton) if one.isVisible()]
    assert sorted(buttons) == ["Hint", "How to play", "Leave…", "New Player", "Restart", "Undo"]
    assert area.banner.headline.text() == "Two steps · 0 moves" and not ui.document.modified
    ui.press("How to play", mode)
    lesson = opened(ui, LessonDialog)
    assert "Crossings" in [label.text() for label in lesson.findChildren(QLabel)]
    ui.press("Let's go", lesson)
    for words in ("The last plank", "Pick up", "Pick up"):
        ui.press("Hint", mode)
        ui.until(lambda words=words: words in area.banner.detail.text())
    assert area.table.hinted.place is None and "From here" not in area.banner.detail.text()
    click(area, "2F", "FH")
    ui.press("Restart", mode)
    assert area.playtest.step == 0
    ui.press("Undo", mode)
    click(area, "FH", "HP")
    ui.until(area.win.isVisible)
    ui.press("I loved it", mode)
    QTest.keyClicks(area.comment, "More!")
    ui.press("Next Card", mode)
    assert area.playtest.card == RESCUE, "the draft is passed over"
    ui.will_answer("Leave")
    ui.press("Leave", mode)
    (won,) = ui.card.attempts
    assert (won.log, won.hints, area.stars[0]) == (("hint 1", "hint 2", "2F-FH", "undo", *WIN), 1, 2)
    assert (won.nickname, won.rating, won.comment) == ("Otter", 5, "More!")
    assert won.player != "" and ui.document.undo_stack.count() == 1
    assert [card.bare() for card in ui.document.deck.cards[::2]] == [CROSSING.bare(), RESCUE.bare()]


def test_player_mode_keeps_each_move_and_letter_and_a_player_goes_on_after_a_crash(editor):
    ui = editor(CROSSING, RESCUE)
    mode = player_mode(ui)
    ui.type("Otter")
    ui.keys("Return")
    click(mode.area, "2F", "FH", "FH", "HP")
    ui.until(mode.area.win.isVisible)
    QTest.keyClicks(mode.area.comment, "Half a th")
    assert ui.card.attempts[0].comment == "Half a th"
    ui.press("Next Card", mode)
    click(mode.area, "4", "24", "FH")
    ui.press("Hint", mode)
    ui.until(lambda: ui.document.deck.cards[1].attempts[0].hints)
    work = ui.window.files.autosave
    assert work.save_now()  # as at a log-off
    shutil.copy(work.files.note, work.files.note.with_name("kept.json"))
    mode.accept()

    ui = recovered(editor)
    mode = player_mode(ui)
    assert mode.returning.itemText(1) == "Otter"
    QTest.keyClick(mode.returning, Qt.Key.Key_Down)
    ui.until(lambda: mode.area.stars.get(0) == 3)
    click(mode.area, "H", "2")
    ui.until(mode.area.win.isVisible)
    mode.accept()
    (first,), (second,) = (card.attempts for card in ui.document.deck.cards)
    assert (first.comment, second.log, second.player) == ("Half a th", ("24-FH", "hint 1", "(cat) H-2"), first.player)
