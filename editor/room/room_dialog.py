"""Play in This Room. While it is open the deck can't be edited, and nothing listens until the room is opened."""

import gc
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from core.errors import RivercrossError
from core.language import tr
from core.playtests.grid import Grid, grid_csv
from core.playtests.names import names_in
from core.room.addresses import LOOPBACK, own_networks
from core.room.journal import Journal
from core.room.keeper import Keeper
from core.room.room import Room
from core.room.server import RoomServer
from core.search.outcome import Budget
from editor.background.jobs import Job
from editor.background.waits import wait_for
from editor.publish.web.page import WebPage, web_page
from editor.results.players_grid import save_csv
from editor.room.keeping import RoomKeeping
from editor.room.live_view import LiveView
from editor.studio.studio import Studio
from editor.widgets import (
    Answer,
    NotesField,
    ask,
    button,
    choice,
    column,
    error_in,
    fit_to_screen,
    form,
    holding,
    plain_label,
    progress_bar,
    row,
)

_SECONDS_BETWEEN_SAVES = 0.1
_MOST_NOTES = 2


class RoomDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        studio: Studio,
        keeping: RoomKeeping,
        suggestion: Callable[[str], Path],
        offer_file: Callable[[QWidget], object],
        blind: bool,
        language: str,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Play in This Room"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._studio, self._keeping, self._suggestion = studio, keeping, suggestion
        self._blind, self._language = blind, language
        self._job = Job(self)
        self._open_room: tuple[RoomServer, Journal] | None = None
        self.names = NotesField(studio.preferences.get("room_names"))
        networks = [(f"{network.name} ({network.address})", network.address) for network in own_networks()]
        self.network = choice([*networks, (tr("This computer only"), LOOPBACK)])
        self.live, self.news, busy = LiveView(self, studio, lambda: offer_file(self)), plain_label(), progress_bar()
        if not networks:
            self.news.setText(tr("This computer is on no network. Join the players' Wi-Fi, and try again."))
        self._pages = QStackedWidget()
        self._pages.addWidget(self._set_up())
        self._open = button(tr("Open the Room"), self._prepare, primary=True)
        self._csv, self._close = button(tr("Save as CSV…"), self._save_csv), button(tr("Close"), self.reject)
        for later in (busy, self._csv, self.live):
            later.hide()
        buttons = row(self.news, self._csv, self._close, self._open, grow={self.news: 1})
        self.setLayout(column(self._pages, busy, buttons, margin=14, grow={self._pages: 1}))
        self._job.running_changed.connect(busy.setVisible)
        self._job.running_changed.connect(self._open.setDisabled)
        self.finished.connect(self._job.cancel)
        fit_to_screen(self, 560, 440)

    def _set_up(self) -> QWidget:
        about = tr(
            "Phones, tablets and computers on this network open a link, and their attempts come straight into the "
            "deck. If the firewall asks, allow it."
        )
        caution = tr("Anyone with the link can play, under any name. What they send is not encrypted.")
        self.names.setPlaceholderText(tr("Paste a list, one name to a line. Without one, players type their names."))
        network = form((tr("Network"), self.network))
        names = plain_label(tr("Players"), "heading")
        return holding(column(plain_label(about), names, self.names, network, plain_label(caution, "quiet")))

    def _prepare(self) -> None:
        deck, typed = self._studio.document.deck, self.names.text()

        def work(budget: Budget) -> tuple[WebPage, Room, Grid]:
            names = names_in(typed)
            self._studio.readiness.wait_for_solver(budget)
            page = web_page(self._studio.arts, deck, self._blind, self._language, budget, names)
            return page, Room(deck, page.indexes, names), Grid(deck)

        self._studio.preferences.store.setValue("room_names", typed)
        self.news.clear()
        self._job.compute(work, lambda prepared: self._serve(*prepared), error_in(self.news))

    def _serve(self, page: WebPage, room: Room, grid: Grid) -> None:
        journal = None
        try:
            journal = Journal(self._keeping.file(".journal"))
            keeper = Keeper(journal.keep, _SECONDS_BETWEEN_SAVES)
            server = RoomServer(room, page.data, keeper, self._keeping.file(".link"), self._language)
            server.open(self.network.currentData())
        except RivercrossError as error:
            if journal:
                journal.close()
            error_in(self.news)(error)
            return
        self._open_room = server, journal
        gc.freeze()  # or a collection, going through all that the libraries hold, would stop the window
        self.live.follow(server, grid, page.indexes)
        self._pages.setCurrentIndex(self._pages.addWidget(self.live))
        self.news.setText("\n".join(page.notes[:_MOST_NOTES]))
        self._open.hide()
        self._csv.show()
        self._close.setText(tr("Close the Room"))
        middle = self.geometry().center()
        fit_to_screen(self, 1180, 700)
        self.move(self.pos() + middle - self.geometry().center())

    def _save_csv(self) -> None:
        table = self.live.table
        self.news.setText(save_csv(self, self._suggestion("-players.csv"), grid_csv(table.grid, table.indexes)))

    def reject(self) -> None:
        words = tr("Close the room? Its link then stops working, and the attempts go into the deck.")
        title = tr("Play in This Room")
        if not self.live.last_heard or ask(self, title, words, yes=tr("Close the Room")) is Answer.YES:
            super().reject()

    def done(self, result: int) -> None:
        if self._open_room:
            (server, journal), self._open_room = self._open_room, None
            wait_for(self, tr("Close the Room"), server.close, can_cancel=False)
            self.hide()
            self._keeping.take_in(journal)
            gc.unfreeze()
        super().done(result)
