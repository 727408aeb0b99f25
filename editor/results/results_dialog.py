"""Players' Results: the deck's observed difficulty, beside one card's attempts."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QListWidgetItem, QSplitter, QStackedWidget, QTabWidget, QWidget

from core.card import card_name
from core.language import tr
from core.playtests.band_moves import BandMove, band_moves
from core.playtests.grid import Grid, grid_csv
from core.playtests.names import without_names
from core.playtests.observed import Observed, in_observed_order, observe
from core.playtests.report import observed_csv, order_sentence
from core.search.outcome import Budget
from core.solving import Result, solve_card
from editor.background.jobs import QUICK_POSITIONS, Job, cancel_all
from editor.results.card_results import CardResults
from editor.results.deck_table import DeckTable
from editor.results.intake import Intake
from editor.results.players_grid import PlayersGrid, grid_legend, save_csv
from editor.widgets import (
    STRETCH,
    Answer,
    ask,
    button,
    column,
    fit_to_screen,
    holding,
    plain_label,
    row,
    scrolling,
    wrapping_list,
)

_PLAYERS = 1


class ResultsDialog(QDialog):
    def __init__(self, parent: QWidget, intake: Intake, suggestion: Callable[[str], Path]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Players' Results"))
        self._suggestion = suggestion
        self._intake, self._studio, self._job = intake, intake.studio, Job(self, QUICK_POSITIONS)
        self._grid_job = Job(self)
        self.cards: list[tuple[Observed, Result]] = []
        self.table, self.card, self.news = DeckTable(), CardResults(self._studio), plain_label()
        self.misplaced, self._misplaced_heading = wrapping_list(), plain_label(tr("Out of order"), "heading")
        self.misplaced.setMaximumHeight(6 * self.fontMetrics().lineSpacing())
        self.tabs, self.players = QTabWidget(), PlayersGrid(self._studio)
        self._band_moves: dict[int, BandMove] = {}  # by the card's number
        self.place_button = button("", self._place_chosen)
        self._pages = self._make_pages()
        self._sort = button(tr("Sort the Deck by This"), self._sort_deck, tr("Cards that nobody played stay in place."))
        self._save = button(tr("Save as CSV…"), self._save_csv)
        adding = button(tr("Add Results…"), intake.ask_for_files), button(tr("Paste"), intake.paste)
        buttons = row(*adding, STRETCH, self._sort, self._save, button(tr("Close"), self.reject))
        layout = column(self._pages, self.news, buttons, margin=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setAcceptDrops(True)
        QShortcut(QKeySequence.StandardKey.Paste, self, intake.paste)
        intake.merged.connect(self.news.setText)
        self.table.currentItemChanged.connect(self._show_chosen)
        self.misplaced.itemClicked.connect(lambda item: self.table.choose(item.data(Qt.ItemDataRole.UserRole)))
        self._studio.document.deck_changed.connect(self._follow)
        self.finished.connect(lambda: cancel_all(self))
        fit_to_screen(self, 1100, 680)
        self._show([])
        self._follow()

    def _make_pages(self) -> QStackedWidget:
        nothing = plain_label(
            tr(
                "No results yet. Share the deck as a web page, then drop the files that players save here, or paste "
                "the text that they copy. Attempts in a room or in Player Mode show here too."
            ),
            "quiet",
        )
        nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        nothing.setMargin(60)
        placing = row(self.place_button, STRETCH)
        halves = QSplitter(childrenCollapsible=False)
        halves.addWidget(holding(column(self.table, self._misplaced_heading, self.misplaced, placing)))
        halves.addWidget(scrolling(self.card))
        halves.setSizes([600, 480])
        legend = plain_label(grid_legend(), "quiet")
        nameless = button(tr("Take Names Out…"), self._take_names_out, tr("Before you pass the deck on."))
        self.tabs.addTab(halves, tr("Cards"))
        self.tabs.addTab(
            holding(column(self.players, row(legend, nameless, grow={legend: 1}), margin=4)), tr("Players")
        )
        pages = QStackedWidget()
        pages.addWidget(nothing)
        pages.addWidget(self.tabs)
        return pages

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._intake.add_dropped(event.mimeData())
        event.acceptProposedAction()

    def _follow(self) -> None:
        deck = self._studio.document.deck

        def work(budget: Budget) -> list[tuple[Observed, Result]]:
            played = [one for one in observe(deck) if one.card.attempts]
            if played:
                self._studio.readiness.wait_for_solver(budget)
            return [(one, solve_card(one.card, deck.kit, budget)) for one in played]

        self._job.compute(work, self._show)
        self._grid_job.compute(lambda _: Grid(deck), lambda grid: self.players.show_grid(grid, grid.played_cards()))

    def _show(self, cards: list[tuple[Observed, Result]]) -> None:
        document = self._studio.document
        had_none, self.cards = not self.cards, cards
        self._band_moves = {move.number: move for move in band_moves(cards, document.deck.kit)}
        self._pages.setCurrentIndex(bool(cards))
        with QSignalBlocker(self.table):
            self.table.show_cards(cards, document.deck.kit, self.table.chosen_number() or document.index + 1)
        self._show_chosen()
        if cards and had_none:
            self.table.setFocus()
        self.misplaced.clear()
        for one, _ in cards:
            move = self._band_moves.get(one.number)
            if remark := move.sentence if move else order_sentence(one):
                item = QListWidgetItem(f"{card_name(one.number, one.card.title)}: {remark}", self.misplaced)
                item.setData(Qt.ItemDataRole.UserRole, one.number)
        for widget in (self.misplaced, self._misplaced_heading):
            widget.setVisible(self.misplaced.count() > 0)
        self._sort.setEnabled(sum(one.players > 0 for one, _ in cards) > 1)
        self._save.setEnabled(bool(cards))

    def _show_chosen(self) -> None:
        for one, _ in self.cards:
            if one.number == self.table.chosen_number():
                self.card.show_card(one)
        move = self._band_moves.get(self.table.chosen_number() or 0)
        self.place_button.setVisible(move is not None)
        if move:
            words = tr("Place Card {number} in {band}", number=move.number, band=move.band.label)
            self.place_button.setText(words.replace("&", "&&"))

    def _place_chosen(self) -> None:
        if move := self._band_moves.pop(self.table.chosen_number() or 0, None):
            cards = list(self._studio.document.deck.cards)
            cards[move.number - 1] = cards[move.number - 1].placed_in(move.band.name)
            self._studio.document.edit_cards(tr("Change Band"), cards)

    def _sort_deck(self) -> None:
        document = self._studio.document
        document.edit(tr("Sort by Observed Difficulty"), replace(in_observed_order(document.deck), own_order=True))
        self.news.setText(tr("The played cards are in order now. Undo, in the main window, puts them back."))

    def _save_csv(self) -> None:
        if self.tabs.currentIndex() == _PLAYERS:
            ending, text = "-players.csv", grid_csv(self.players.grid, self.players.indexes)
        else:
            ending, text = "-results.csv", observed_csv(self.cards)
        self.news.setText(save_csv(self, self._suggestion(ending), text))

    def _take_names_out(self) -> None:
        document, title = self._studio.document, tr("Take Names Out")
        words = tr("The attempts and figures stay, under made-up codes. Players may have put names in comments too.")
        answer = ask(self, title, words, yes=tr("Names Only"), no=tr("Names and Comments"))
        if answer is not Answer.CANCEL:
            document.edit(title, without_names(document.deck, comments=answer is Answer.NO))
            self.news.setText(tr("The names are out. Save the deck before you pass it on."))

    def show_players(self) -> None:
        self.tabs.setCurrentIndex(_PLAYERS)
