"""The cards of the deck that pass the filter, as a list."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QMimeData, QModelIndex, QPersistentModelIndex, Qt, Signal

from core.card import Card
from core.families import family_of
from core.kit import Band, grade
from core.language import tr
from core.solving import headline
from editor.deck.commands import cards_as_text
from editor.families import kind_of
from editor.studio import Studio
from editor.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class DeckModel(QAbstractListModel):
    """`rows` holds the deck's index of each card shown."""

    refreshed = Signal()  # the same rows, to be painted again; `dataChanged` would visit every one of them

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._studio = studio
        self._words: list[str] = []
        self.rows: Sequence[int] = ()
        studio.document.deck_changed.connect(self._refilter)
        studio.results.changed.connect(self._refilter)
        self._refilter()

    def set_filter(self, text: str) -> None:
        self._words = text.casefold().split()
        self._refilter()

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

    def band(self, card: Card) -> Band | None:
        result = self._studio.results.of(card)
        if result is None or result.moves is None:
            return None
        return grade(family_of(card).bands(self._studio.document.deck.kit), result.moves)

    def summary(self, card: Card) -> str:
        result = self._studio.results.of(card)
        if result and result.status == "solved":
            return headline(card, result, self._studio.document.deck.kit)
        return self.length_words(card)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        card = self.card(index)
        title = card.title or tr("Untitled")
        words = f"{self.rows[index.row()] + 1}. {title}\n{self.summary(card)}"
        return words if role == Role.DisplayRole else tooltip(f"{words}\n{card.notes[:300]}".strip())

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

    def _matches(self, index: int, card: Card) -> bool:
        result = self._studio.results.of(card)
        own_words = f"{card.title} {card.author} {card.notes}"
        codes = f"{card.kind} {result.band or ''}" if result else card.kind
        words = f"{own_words} {codes} {tr(kind_of(card).name)} {self.summary(card)}".casefold()
        # A number means that card, or that length; not every number that contains it.
        numbers = {str(index + 1), str(result.moves) if result else "", *own_words.split()}
        return all(word in (numbers if word.isdigit() else words) for word in self._words)

    def _refilter(self) -> None:
        cards = self._studio.document.deck.cards
        rows = [at for at, card in enumerate(cards) if self._matches(at, card)] if self._words else range(len(cards))
        if rows != self.rows:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()
        else:
            self.refreshed.emit()
