"""What a file format provides."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from core.card import card_name
from core.deck import Deck
from core.errors import BadInput
from core.formats.source import Frame
from core.planks.card import PlankCard
from core.words import shortened


@dataclass(frozen=True)
class Format:
    """`recognises` is asked in order of `rank`. A format that `holds_all` loses nothing of a deck."""

    name: str
    label: str
    extensions: tuple[str, ...]
    rank: int
    recognises: Callable[[str], bool]
    read: Callable[[str, Path | None], tuple[Deck, Frame | None]]
    write: Callable[[Deck], str]
    holds_all: bool = False
    words_kept: tuple[str, ...] = ("title",)


def name_in(deck: Deck, number: int) -> str:
    """A lone card may have been picked from a deck in which it had another number."""
    title = deck.cards[number - 1].title
    return (
        card_name(number, title) if len(deck.cards) > 1 else f'the card "{shortened(title)}"' if title else "the card"
    )


def plain_crossings(deck: Deck, label: str, most: int | None = None) -> list[PlankCard]:
    """The cards of a deck for a format that knows only crossings, or the reason why it can't hold them."""
    if most is not None and len(deck.cards) > most:
        raise BadInput(f"{label} holds one card, and there are {len(deck.cards):,}; choose one, or write a web page")
    if not deck.cards:
        raise BadInput("there is no card to write")
    cards = []
    for number, card in enumerate(deck.cards, 1):
        if not isinstance(card, PlankCard):
            lost = "a ferry puzzle"
        elif card.is_rescue or card.cat:
            lost = "a cat"
        elif card.hollow:
            lost = "hollow stumps"
        else:
            cards.append(card)
            continue
        raise BadInput(f"{name_in(deck, number)}: {label} can't hold {lost}")
    return cards
