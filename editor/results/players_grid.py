"""A row for each player and a column for each card. A click replays an attempt."""

import time
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from core.card import card_name
from core.deck import Deck
from core.errors import RivercrossError
from core.formats.atomic import write_atomically
from core.language import tr, tr_count
from core.playtests.grid import Cell, Grid
from core.playtests.names import name_key
from core.playtests.report import clock_text
from core.words import shortened
from editor.art.palette import PALETTE
from editor.results.replay import ReplayDialog, replayable_log
from editor.studio.studio import Studio
from editor.widgets import ask_save_path, complain, open_dialog, tooltip

_MARKS = {"won": "✓ ", "playing": "▶ ", "stuck": "! ", "unfinished": ""}
_COLOURS = {"won": "grass", "playing": "shallows", "stuck": "band-2", "unfinished": "pale-sand"}
_SECONDS_OF_FILLING = 0.015


def grid_legend() -> str:
    return tr("✓ won in that time.  ▶ playing.  ! stuck: no new move for that long.  A click replays the attempt.")


class PlayersGrid(QTableWidget):
    """Qt holds every cell itself, so that painting never waits for Python's lock while the room's server has it."""

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._filling = QTimer(self, singleShot=True, interval=5)
        self._filling.timeout.connect(self._fill_some)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setDefaultSectionSize(self.fontMetrics().horizontalAdvance("▶ 00:00") + 12)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        self.cellClicked.connect(self._replay)
        self.show_grid(Grid(Deck()), ())

    def show_grid(self, grid: Grid, indexes: Sequence[int]) -> None:
        """With a column for each of these cards."""
        self.grid, self.indexes = grid, indexes
        self._columns = {index: column for column, index in enumerate(indexes)}
        self._players: list[str] = []
        self._sort_keys: list[str] = []
        self._stale: dict[tuple[str, int], None] = {}
        self.setRowCount(0)
        self.setColumnCount(len(indexes))
        for column, index in enumerate(indexes):
            heading = QTableWidgetItem(str(index + 1))
            heading.setToolTip(tooltip(grid.deck.cards[index].title or tr("Card {number}", number=index + 1)))
            self.setHorizontalHeaderItem(column, heading)
        for player in grid.nicknames:
            self.refresh(player, grid.cards_of(player))

    def refresh(self, player: str, indexes: Iterable[int]) -> None:
        """Show these cells as the grid now has them. A new player gets a row, in the order of the names."""
        if player not in self._players:
            name = self.grid.name(player)
            row = bisect_right(self._sort_keys, name_key(name))
            self._players.insert(row, player)
            self._sort_keys.insert(row, name_key(name))
            self.insertRow(row)
            heading = QTableWidgetItem(shortened(name, 24))
            heading.setToolTip(tooltip(name))
            self.setVerticalHeaderItem(row, heading)
        self._stale |= {(player, index): None for index in indexes if index in self._columns}
        if not self._filling.isActive():
            self._filling.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.currentRow() >= 0:
            self._replay(self.currentRow(), self.currentColumn())
        else:
            super().keyPressEvent(event)

    def _fill_some(self) -> None:
        """The latest news first."""
        enough = time.monotonic() + _SECONDS_OF_FILLING
        while self._stale and time.monotonic() < enough:
            (player, index), _ = self._stale.popitem()
            row, column = self._players.index(player), self._columns[index]
            if cell := self.grid.cell(player, index):
                self.setItem(row, column, self._item(player, index, cell))
            else:
                self.takeItem(row, column)
        if self._stale:
            self._filling.start()

    def _item(self, player: str, index: int, cell: Cell) -> QTableWidgetItem:
        item = QTableWidgetItem(_MARKS[cell.state] + clock_text(cell.stuck_for or cell.seconds))
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        item.setBackground(QColor(PALETTE[_COLOURS[cell.state]]))
        item.setForeground(QColor(PALETTE["ink"]))
        words = f"{self.grid.name(player)}, {card_name(index + 1, self.grid.deck.cards[index].title)}\n{_told(cell)}"
        item.setToolTip(tooltip(words))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, words)
        return item

    def _replay(self, row: int, column: int) -> None:
        player, index = self._players[row], self.indexes[column]
        card, cell = self.grid.deck.cards[index], self.grid.cell(player, index)
        if cell and cell.attempt and (log := replayable_log(card, cell.attempt)):
            open_dialog(
                ReplayDialog(self, self._studio, card, cell.attempt, log, self.grid.playing.get(player) == index)
            )


def _told(cell: Cell) -> str:
    states = {
        "won": tr("Won"),
        "playing": tr("Playing"),
        "stuck": tr("Stuck for {time}", time=clock_text(cell.stuck_for)),
        "unfinished": tr("Not finished"),
    }
    moves = tr_count("{count} move", "{count} moves", cell.moves)
    hints = tr_count("{count} hint", "{count} hints", cell.hints)
    return f"{states[cell.state]}: {clock_text(cell.seconds)}, {moves}, {hints}"


def save_csv(parent: QWidget, suggestion: Path, text: str) -> str:
    """Asks where. Says what was written, if anything was."""
    path = ask_save_path(parent, tr("Export"), suggestion, {tr("Figures for a spreadsheet"): ".csv"})
    if path is None:
        return ""
    try:
        write_atomically(path, text.encode())
    except RivercrossError as error:
        complain(parent, tr("The file was not saved"), str(error))
        return ""
    return tr("Wrote {path}.", path=path)
