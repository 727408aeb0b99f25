"""The cards of the deck that pass the filter, as a list."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QMimeData, QModelIndex, QPersistentModelIndex, QStringListModel, Qt, Signal

from core.analysis.profile_words import tricks_sentence
from core.card import Card
from core.families import family_of
from core.formats.deck_files import cards_as_text
from core.kit import Band, band_of
from core.language import tr
from core.solving import headline
from editor.background.jobs import Job
from editor.card_views.marks import mark_title
from editor.deck.search import matching_cards, padded_word
from editor.studio.document import MANY_CARDS
from editor.studio.studio import Studio
from editor.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class DeckModel(QStringListModel):
    """`rows` holds the deck's index of each card shown.

    The base class holds a blank a row, so that Qt can count and lay out 100,000 of them without calling Python.
    """

    refreshed = Signal()  # the same rows, to be painted again; `dataChanged` would visit every one of them

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._studio, self._filtering = studio, Job(self)
        self._filter, self._is_stale = "", False
        self.rows: Sequence[int] = ()
        studio.waits.watch(self._filtering, tr("Filtering the cards"))
        self._filtering.running_changed.connect(self._catch_up, Qt.ConnectionType.QueuedConnection)
        studio.document.deck_changed.connect(self._refilter)
        studio.results.changed.connect(self._learn)
        studio.difficulties.changed.connect(self.refreshed)
        self._refilter()

    @property
    def busy(self) -> bool:
        return self._filtering.running

    def set_filter(self, text: str) -> None:
        self._filter = text.strip()
        self._studio.results.solve_all()
        self._refilter()

    def row_of(self, index: int) -> int | None:
        """The row that shows the deck's card at `index`."""
        row = bisect_left(self.rows, index)
        return row if row < len(self.rows) and self.rows[row] == index else None

    def card(self, index: Index) -> Card:
        return self._studio.document.deck.cards[self.rows[index.row()]]

    def length_words(self, card: Card) -> str:
        """The card's length, or why it has none."""
        result = self._studio.results.of(card)
        if result is None:
            return "…"
        if result.moves is not None:
            return family_of(card).length_text(result.moves)
        return tr("A large search") if result.status == "limit" else headline(card, result)

    def idea_words(self, card: Card) -> str:
        """Its tags, any padding, and its crux."""
        result, parts = self._studio.results.of(card), [", ".join(card.tags)]
        if result and result.profile and result.profile.padded and "padded" not in card.meant:
            parts.append(padded_word())
        if result and result.moves and (difficulty := self._studio.difficulties.of(card)) and difficulty.crux:
            parts.append(difficulty.crux.words)
        return " · ".join(filter(None, parts))

    def band(self, card: Card) -> Band | None:
        result = self._studio.results.of(card)
        if result is None or result.moves is None:
            return None
        return band_of(card, family_of(card).bands(self._studio.document.deck.kit), result.moves)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        card = self.card(index)
        title = card.title or tr("Untitled")
        result, summary = self._studio.results.of(card), self.length_words(card)
        if result and result.status == "solved":
            summary = headline(card, result, self._studio.document.deck.kit)
        words = f"{self.rows[index.row()] + 1}. {title}\n{summary}"
        if role == Role.DisplayRole:
            return words
        lines = [words, mark_title(card.mark) if card.mark else "", ", ".join(card.tags)[:300], card.notes[:300]]
        if result and result.profile:
            lines.append(tricks_sentence(result.profile))
        if result and result.moves and (difficulty := self._studio.difficulties.of(card)):
            lines += difficulty.sentences
        return tooltip("\n".join(filter(None, lines)))

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag = Qt.ItemFlag
        return (
            flag.ItemIsEnabled | flag.ItemIsSelectable | flag.ItemIsDragEnabled
            if index.isValid()
            else flag.ItemIsDropEnabled
        )

    def mimeTypes(self) -> list[str]:
        return ["text/plain"]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setText(cards_as_text(self._studio.document.deck, sorted(self.rows[index.row()] for index in indexes)))
        return data

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.CopyAction | Qt.DropAction.MoveAction

    def _learn(self) -> None:
        """Show new results. A running filter is not restarted, or on a huge deck it would never finish."""
        self.refreshed.emit()
        self._is_stale = True
        self._catch_up()

    def _catch_up(self) -> None:
        if self._is_stale and self._filter and not self._filtering.running:
            self._refilter()

    def _refilter(self) -> None:
        deck, self._is_stale = self._studio.document.deck, False
        find = partial(matching_cards, self._filter, deck.cards, deck.kit, self._studio.kinds, self._studio.results.of)
        self._filtering.cancel()
        if not self._filter:
            self._show(range(len(deck.cards)))
        elif len(deck.cards) <= MANY_CARDS:
            self._show(find())
        else:
            # Until the answer comes, each row shows whatever card now has its index.
            self._show(self.rows[: bisect_left(self.rows, len(deck.cards))])
            self._filtering.compute(lambda budget: find(), self._show)

    def _show(self, rows: Sequence[int]) -> None:
        before, self.rows = self.rows, rows
        if rows == before:
            self.refreshed.emit()
        elif before and isinstance(rows, list) and rows[: len(before)] == before:
            self.insertRows(len(before), len(rows) - len(before))  # keeps the selection, and the place in the list
        else:
            self.setStringList([""] * len(rows))
