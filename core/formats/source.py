"""The text that a deck was read from, so that saving changes only what was edited."""

import copy
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from core.card import Card, Identity
from core.deck import Deck
from core.progress import counted_off


class CardText(NamedTuple):
    """A card's own lines, and the comments and spaces that touch them and move with them."""

    before: str
    text: str
    after: str


class Slot(NamedTuple):
    """A card's place in a file: the `loose` comments above it, which stay put, and what its deletion leaves."""

    loose: str
    remains: str


@dataclass(frozen=True)
class Frame:
    """The text around the cards of a file as it was typed, and the format number in it."""

    head: str
    tail: str
    version: int
    slots: tuple[Slot, ...] = ()


@dataclass
class OwnFile:
    """The file that a deck was loaded from, and its checksum when the deck was last loaded or saved there."""

    path: Path
    checksum: str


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
    own_file: OwnFile | None


class TypedCard(NamedTuple):
    """One card's part of a file, and the card that it stated."""

    format: str
    version: int
    lines: CardText
    card: Card


# Not in the Source: a card keeps its comments when a script moves it to another deck.
_typed_cards: WeakKeyDictionary[Identity, TypedCard] = WeakKeyDictionary()


def remember_texts(format: str, version: int, cards: Sequence[Card], texts: Sequence[CardText]) -> None:
    """Give freshly read cards an identity, by which their text is found again after any edits."""
    for card, text in zip(counted_off(cards, 0.8, 1), texts, strict=True):
        identity = Identity()
        _typed_cards[identity] = TypedCard(format, version, text, copy.copy(card))
        object.__setattr__(card, "origin", identity)


def as_typed(card: Card, format: str) -> TypedCard | None:
    """How the card, or the one that it is an edit of, stood in a file of this format."""
    typed = _typed_cards.get(card.origin) if card.origin else None
    return typed if typed and typed.format == format else None


def with_own_lines(card: Card, before: str, after: str) -> Card:
    """A copy that takes along the card's text and the comments in it. Those around it stay where they are."""
    typed = _typed_cards.get(card.origin) if card.origin else None
    if typed is None:
        return card
    identity = Identity()
    _typed_cards[identity] = typed._replace(lines=CardText(before, typed.lines.text, after))
    return replace(card, origin=identity)


def comments_between(deck: Deck, format: str) -> list[str]:
    """The loose comments, and the remains of deleted cards, to write above each card and then after the last."""
    comments = [""] * (len(deck.cards) + 1)
    source = deck.source
    if not (source and source.format == format and source.frame and any(map(any, source.frame.slots))):
        return comments
    now_at = {card.origin: index for index, card in reversed(list(enumerate(deck.cards)))}
    origins = [card.origin for card in source.deck.cards]
    unmoved = _longest_rise([now_at[origin] for origin in origins if origin in now_at])
    waiting = []
    for origin, slot in zip(origins, source.frame.slots, strict=True):
        waiting.append(slot.loose)
        if origin not in now_at:
            waiting.append(slot.remains)
        elif now_at[origin] in unmoved:
            comments[now_at[origin]], waiting = "".join(waiting), []
    comments[-1] = "".join(waiting)
    return comments


def _longest_rise(numbers: list[int]) -> set[int]:
    """The most of these different numbers that are already in order."""
    lowest_ends: list[int] = []  # by the length of a run
    follows: dict[int, int] = {}
    for number in numbers:
        length = bisect_left(lowest_ends, number)
        if length:
            follows[number] = lowest_ends[length - 1]
        lowest_ends[length : length + 1] = [number]
    run = lowest_ends[-1:]
    while run and run[-1] in follows:
        run.append(follows[run[-1]])
    return set(run)
