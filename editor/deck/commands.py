"""Changes to the deck as a whole. Each is one undo step."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from core.analysis.effort import effort_of
from core.card import Card
from core.deck import Deck
from core.formats.deck_files import deck_bytes
from core.formats.table import format_named
from core.language import tr, tr_count
from core.search.outcome import Budget
from core.solving import solve_card
from editor.art.families import KINDS
from editor.document import Document


def cards_as_text(deck: Deck, indexes: Sequence[int]) -> str:
    cards = tuple(replace(deck.cards[index], origin=None) for index in indexes)
    return deck_bytes(Deck(cards, kit=deck.kit), format_named("toml")).decode()


def duplicate(document: Document, indexes: Sequence[int]) -> None:
    cards = document.deck.cards
    copies = [replace(cards[at], title=_title_of_copy(cards[at]), attempts=(), origin=None) for at in indexes]
    if copies:
        document.insert(tr("Duplicate"), copies, max(indexes) + 1)


def _title_of_copy(card: Card) -> str:
    return tr("{title} (copy)", title=card.title) if card.title else ""


def delete(document: Document, indexes: Sequence[int]) -> None:
    doomed = set(indexes)
    if doomed:
        kept = [card for at, card in enumerate(document.deck.cards) if at not in doomed]
        document.edit_cards(tr_count("Delete {count} Card", "Delete {count} Cards", len(doomed)), kept, min(doomed))


def move(document: Document, indexes: Sequence[int], before: int) -> None:
    """Put cards in front of the one that is now at `before`."""
    cards, moving = document.deck.cards, set(indexes)
    head = [card for at, card in enumerate(cards[:before]) if at not in moving]
    tail = [card for at, card in enumerate(cards[before:], before) if at not in moving]
    document.edit_cards(tr("Reorder"), [*head, *(cards[at] for at in sorted(moving)), *tail], len(head))


def by_difficulty(deck: Deck, budget: Budget) -> list[int]:
    """The cards' indexes by kind, then length, then simulated effort. Those without a length come last."""
    grades = [(KINDS.index(card.kind), solve_card(card, deck.kit, budget).moves) for card in deck.cards]
    sharing = Counter(grades)

    def key(index: int) -> tuple[float, ...]:
        kind, moves = grades[index]
        if moves is None:
            return kind, math.inf
        return kind, moves, effort_of(deck.cards[index], budget) if sharing[grades[index]] > 1 else 0

    return sorted(range(len(deck.cards)), key=key)
