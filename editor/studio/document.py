"""An open deck, its undo history, and which card is being worked on."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from core.card import Card
from core.deck import Deck
from core.language import tr
from core.limits import MAX_CARDS, check_count
from core.playtests.versions import with_attempts_dated

MANY_CARDS = 3000
"""Work over a larger deck would be felt if the window's own thread did it."""


class Document(QObject):
    """Decks are frozen values, so every change is one kind of command: this deck for that one."""

    opened = Signal()
    deck_changed = Signal()
    card_changed = Signal()
    saved = Signal()

    def __init__(self, deck: Deck, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.deck, self.index = deck, 0
        self.path: Path | None = None
        self.checksum = ""  # of the file at `path`, when it was last read or written here
        self.undo_stack = QUndoStack(self)

    @property
    def card(self) -> Card | None:
        return self.deck.cards[self.index] if self.deck.cards else None

    @property
    def next_place(self) -> int:
        """Just after the present card."""
        return min(self.index + 1, len(self.deck.cards))

    @property
    def modified(self) -> bool:
        return not self.undo_stack.isClean()

    @property
    def name(self) -> str:
        return self.path.name if self.path else self.deck.title or tr("Untitled deck")

    def open(self, deck: Deck, path: Path | None, checksum: str = "", unsaved: bool = False) -> None:
        self.deck, self.path, self.checksum, self.index = deck, path, checksum, 0
        self.undo_stack.clear()
        if unsaved:
            self.undo_stack.resetClean()
        self.opened.emit()
        self.deck_changed.emit()
        self.card_changed.emit()

    def continue_from(self, other: "Document") -> None:
        """Take over another's deck, file and history."""
        history = other.undo_stack
        changes = [history.command(step) for step in range(history.count())]
        self.open(other.deck, other.path, other.checksum, unsaved=history.cleanIndex() < 0)
        with QSignalBlocker(self):
            for step, change in enumerate(changes, 1):
                assert isinstance(change, _Change)
                self.show(*change.before)
                self.undo_stack.push(_Change(self, change.text(), *change.after, gesture=None))
                if step == history.cleanIndex():
                    self.undo_stack.setClean()
            self.undo_stack.setIndex(history.index())
            self.show(other.deck, other.index)
        self.card_changed.emit()

    def mark_saved(self, path: Path, checksum: str) -> None:
        self.path, self.checksum = path, checksum
        self.undo_stack.setClean()
        self.saved.emit()

    def select(self, index: int) -> None:
        if index != self.index and 0 <= index < len(self.deck.cards):
            self.index = index
            self.card_changed.emit()

    def edit(self, text: str, deck: Deck, index: int | None = None, gesture: object = None) -> None:
        """One undo step. Edits in a row with an equal `gesture`, such as one drag, merge into one."""
        if deck != self.deck:
            check_count(len(deck.cards), MAX_CARDS, "cards")
            self.undo_stack.push(_Change(self, text, deck, self.index if index is None else index, gesture))

    def edit_cards(self, text: str, cards: Sequence[Card], index: int | None = None, gesture: object = None) -> None:
        self.edit(text, replace(self.deck, cards=tuple(cards)), index, gesture)

    def edit_card(self, text: str, card: Card, gesture: object = None) -> None:
        """Replace the present card. If its puzzle changes, its stored band and length go, and its attempts grow old."""
        old, cards = self.card, self.deck.cards
        if old is None:
            return
        if card.bare() != old.bare() and (card.band, card.moves, card.seed) == (old.band, old.moves, old.seed):
            card = card.unclaimed()
        card = with_attempts_dated(old, card)
        merge = None if gesture is None else (gesture, self.index)
        edited = list(cards)
        edited[self.index] = card
        self.edit_cards(text, edited, gesture=merge)

    def amend_card(self, text: str, gesture: object = None, **fields: Any) -> None:
        """Change some fields of the present card, if there is one."""
        if self.card:
            self.edit_card(text, replace(self.card, **fields), gesture)

    def insert(self, text: str, new: Sequence[Card], at: int | None = None) -> None:
        """Add cards, by default after the present one, and go to the first of them."""
        cards = self.deck.cards
        at = self.next_place if at is None else at
        self.edit_cards(text, (*cards[:at], *new, *cards[at:]), at)

    def show(self, deck: Deck, index: int) -> None:
        before = (self.card, self.index, self.deck.kit)
        self.deck, self.index = deck, max(0, min(index, len(deck.cards) - 1))
        self.deck_changed.emit()
        if before != (self.card, self.index, deck.kit):
            self.card_changed.emit()


class _Change(QUndoCommand):
    def __init__(self, document: Document, text: str, deck: Deck, index: int, gesture: object) -> None:
        super().__init__(text)
        self.document, self.gesture = document, gesture
        self.before, self.after = (document.deck, document.index), (deck, index)

    def redo(self) -> None:
        self.document.show(*self.after)

    def undo(self) -> None:
        self.document.show(*self.before)

    def id(self) -> int:
        return -1 if self.gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Change) or other.gesture != self.gesture:
            return False
        self.after = other.after
        self.setObsolete(self.before[0] == self.after[0])
        return True
