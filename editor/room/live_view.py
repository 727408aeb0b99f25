"""An open room: its link for the projector, and the grid as the attempts arrive."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QWidget

from core.language import tr, tr_count
from core.playtests.grid import Grid
from core.playtests.report import clock_text
from core.room.room import Report
from core.room.server import SECONDS_BEFORE_ADVICE, RoomServer, nobody_connects
from editor.results.players_grid import PlayersGrid, grid_legend
from editor.room.sign import LinkLabel, QrCode
from editor.studio.studio import Studio
from editor.widgets import STRETCH, button, column, holding, plain_label, row

SECONDS_UNTIL_AWAY = 15  # a page speaks every five
_MOST_NAMED = 4


class LiveView(QWidget):
    def __init__(self, parent: QWidget, studio: Studio, offer_file: Callable[[], object]) -> None:
        super().__init__(parent)
        self._server: RoomServer
        self._opened = 0.0
        self.last_heard: dict[str, float] = {}
        self.link, self.code, self.table = LinkLabel(), QrCode(), PlayersGrid(studio)
        self.summary, self.trouble = plain_label(role="heading"), plain_label(role="heading")
        advice = plain_label(nobody_connects())
        self.advice = holding(row(advice, button(tr("Share a File…"), offer_file), grow={advice: 1}))
        players = holding(column(self.table, plain_label(grid_legend(), "quiet")))
        self.show_players = QCheckBox(tr("Show the players"))
        self.show_players.setChecked(True)
        self.show_players.toggled.connect(players.setVisible)
        middle = row(self.code, players, grow={self.code: 1, players: 2})
        status = row(self.summary, STRETCH, self.show_players, grow={self.summary: 100})
        self.setLayout(column(self.link, middle, self.advice, self.trouble, status, grow={middle: 1}))
        self._news, self._clock = QTimer(self, interval=100), QTimer(self, interval=1000)
        self._news.timeout.connect(self._take_reports)
        self._clock.timeout.connect(self._sum_up)

    def follow(self, server: RoomServer, grid: Grid, indexes: Sequence[int]) -> None:
        self._server, self._opened = server, time.monotonic()
        self.link.setText(str(server.link))
        self.code.show_link(str(server.link))
        self.table.show_grid(grid, indexes)
        self._sum_up()
        self._news.start()
        self._clock.start()

    def _take_reports(self) -> None:
        for _ in range(len(self._server.reports)):
            self._take(self._server.reports.popleft())

    def _take(self, report: Report) -> None:
        grid, player = self.table.grid, report.player
        if player not in self.last_heard:
            grid.add_player(player, report.name)
        self.last_heard[player] = time.monotonic()
        changed = {grid.playing.pop(player, None), report.playing}
        if report.playing is not None:
            grid.playing[player] = report.playing
        if played := report.played:
            grid.add(played.number - 1, played.card.attempts[0])
            changed.add(played.number - 1)
        self.table.refresh(player, [index for index in changed if index is not None])

    def _sum_up(self) -> None:
        grid, now = self.table.grid, time.monotonic()
        here = {player for player, heard in self.last_heard.items() if now - heard < SECONDS_UNTIL_AWAY}
        for player in grid.playing.keys() - here:
            self.table.refresh(player, [grid.playing.pop(player)])
        count = tr_count("{count} player is here.", "{count} players are here.", len(here))
        self.summary.setText(f"{count} {self._stuck() if self.show_players.isChecked() else ''}".strip())
        self.advice.setVisible(not self._server.reached and now - self._opened > SECONDS_BEFORE_ADVICE)
        self.trouble.setText(self._server.keeper.trouble)
        self.trouble.setVisible(bool(self.trouble.text()))

    def _stuck(self) -> str:
        """Those who most need help, since their rows may be out of sight."""
        grid = self.table.grid
        cells = ((player, index, grid.cell(player, index)) for player, index in grid.playing.items())
        stuck = sorted((cell.stuck_for, player, index) for player, index, cell in cells if cell and cell.stuck_for)
        names = [
            tr("{name} (card {number}, {time})", name=grid.name(player), number=index + 1, time=clock_text(seconds))
            for seconds, player, index in reversed(stuck[-_MOST_NAMED:])
        ]
        more = ["…"] if len(stuck) > _MOST_NAMED else []
        return tr("Stuck: {players}", players=", ".join(names + more)) if names else ""
