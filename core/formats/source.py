"""The text that a deck was read from, so that saving changes only what was edited."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakKeyDictionary

from core.card import Card, Identity
from core.deck import Deck


@dataclass(frozen=True)
class Frame:
    """The text around the cards of a file as it was typed, and the format number in it."""

    head: str
    between: str = ""
    tail: str = ""
    version: int = 1


@dataclass(frozen=True)
class Source:
    """A file, and the deck that was in it."""

    format: str
    data: bytes
    encoding: str
    bom: bytes
    newline: str
    frame: Frame | None
    folder: Path | None
    deck: Deck


@dataclass(frozen=True)
class TypedCard:
    """One card's part of a file, and the card that it stated."""

    format: str
    text: str
    card: Card


# Not in the Source: a card keeps its comments when a script moves it to another deck.
_typed_cards: WeakKeyDictionary[Identity, TypedCard] = WeakKeyDictionary()


def remember_texts(format: str, cards: Sequence[Card], texts: Sequence[str]) -> None:
    """Give freshly read cards an identity, by which their text is found again after any edits."""
    for card, text in zip(cards, texts, strict=True):
        identity = Identity()
        _typed_cards[identity] = TypedCard(format, text, copy.copy(card))
        object.__setattr__(card, "origin", identity)


def as_typed(card: Card, format: str) -> TypedCard | None:
    """How the card, or the one that it is an edit of, stood in a file of this format."""
    typed = _typed_cards.get(card.origin) if card.origin else None
    return typed if typed and typed.format == format else None
