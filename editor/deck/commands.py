"""Changes to the deck as a whole. Each is one undo step."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from core.card import Card
from core.errors import Cancelled
from core.language import tr, tr_count
from core.progress import counted_off
from editor.background.waits import wait_for
from editor.studio.document import Document


def duplicate(parent: QWidget, document: Document, indexes: Sequence[int]) -> None:
    cards = document.deck.cards

    def work() -> list[Card]:
        chosen = (cards[at] for at in counted_off(indexes))
        return [replace(card, title=_title_of_copy(card), attempts=(), origin=None) for card in chosen]

    with suppress(Cancelled):
        if copies := wait_for(parent, tr("Duplicate"), work):
            document.insert(tr("Duplicate"), copies, max(indexes) + 1)


def _title_of_copy(card: Card) -> str:
    return tr("{title} (copy)", title=card.title) if card.title else ""


def delete(document: Document, indexes: Sequence[int]) -> None:
    undo_text = tr_count("Delete {count} Card", "Delete {count} Cards", len(indexes))
    document.edit_cards(undo_text, _without(document.deck.cards, indexes), min(indexes))


def move(document: Document, indexes: Sequence[int], before: int) -> None:
    """Put cards in front of the one that is now at `before`."""
    cards, moving = document.deck.cards, sorted(set(indexes))
    others, place = _without(cards, moving), min(before, len(cards)) - bisect_left(moving, before)
    document.edit_cards(tr("Reorder"), others[:place] + tuple(cards[at] for at in moving) + others[place:], place)


def _without(cards: Sequence[Card], indexes: Iterable[int]) -> tuple[Card, ...]:
    dropped = set(indexes)
    return tuple(card for index, card in enumerate(cards) if index not in dropped)


def change_each(
    parent: QWidget, document: Document, undo_text: str, indexes: Sequence[int], change: Callable[[Card], Card]
) -> None:
    cards = list(document.deck.cards)

    def work() -> None:
        for index in counted_off(indexes):
            cards[index] = change(cards[index])

    with suppress(Cancelled):
        wait_for(parent, undo_text, work)
        document.edit_cards(undo_text, cards)
