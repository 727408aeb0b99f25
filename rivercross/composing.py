"""Composing a set from the designer's own cards, for the public Python API."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from threading import Event

from core.deck import Deck
from core.search.outcome import Budget


def compose(
    deck: Deck,
    count: int,
    *,
    keep: Iterable[int] | None = None,
    on_note: Callable[[str], None] | None = None,
    cancel: Event | None = None,
) -> Deck:
    """The deck with only its best `count` cards, in order as a course.

    `keep` has the indexes of cards that must be among them; by default, those that are marked "keep".
    `on_note` is told of each standard that is missed. It names cards by their numbers in the deck that was given.
    """
    from generator.compose.own_cards import compose_from

    if keep is None:
        keep = [index for index, card in enumerate(deck.cards) if card.mark == "keep"]
    composed = compose_from(deck.cards, count, set(keep), deck.kit, Budget(cancel=cancel))
    if on_note:
        for note in composed.notes:
            on_note(note)
    return replace(deck, cards=tuple(deck.cards[index] for index in composed.indexes))
