"""The text that a deck was read from, so that saving changes only what was edited."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Self

from core.card import Card
from core.deck import Deck
from core.progress import counted_off


class CardText(NamedTuple):
    """A card's own lines, and the comments and spaces that touch them and move with them."""

    before: str
    text: str
    after: str


class LooseComments(NamedTuple):
    """The comments that stay at a card's place in the file: those well `above` it, and its own once it is deleted."""

    above: str
    if_deleted: str


@dataclass(frozen=True)
class DeckText:
    """The text before, after and between the cards of a file as it was typed, and the format number in it."""

    head: str
    tail: str
    version: int
    between: tuple[LooseComments, ...] = ()


@dataclass
class OwnFile:
    """The file that a deck was loaded from, and its checksum when the deck was last loaded or saved there."""

    path: Path
    checksum: str


@dataclass(frozen=True)
class Source:
    """A file, and the deck that was in it. `warning` says if its letters may have been misread."""

    format: str
    data: bytes
    newline: str
    warning: str
    deck_text: DeckText | None
    folder: Path | None
    deck: Deck
    own_file: OwnFile | None


@dataclass(frozen=True, eq=False)
class Origin:
    """One card's part of a file, and the card that it stated.

    A card keeps its origin through edits, and into another deck. No two are equal, so it tells which card is which.
    """

    format: str
    version: int
    lines: CardText
    card: Card

    def __deepcopy__(self, memo: object) -> Self:
        return self


def with_origins(deck: Deck, format: str, version: int, texts: Sequence[CardText]) -> Deck:
    """A deck that has just been read, with each card's text attached to it."""
    cards = (
        replace(card, origin=Origin(format, version, text, card))
        for card, text in zip(counted_off(deck.cards, 0.8, 1), texts, strict=True)
    )
    return replace(deck, cards=tuple(cards))


def origin_in(card: Card, format: str) -> Origin | None:
    """How the card, or the one that it is an edit of, stood in a file of this format."""
    return card.origin if card.origin and card.origin.format == format else None


def comments_between(deck: Deck, format: str) -> list[str]:
    """The loose comments, and those of deleted cards, to write above each card and then after the last."""
    comments = [""] * (len(deck.cards) + 1)
    source = deck.source
    between = source.deck_text.between if source and source.format == format and source.deck_text else ()
    if source is None or not any(loose.above or loose.if_deleted for loose in between):
        return comments
    now_at = {card.origin: index for index, card in reversed(list(enumerate(deck.cards)))}
    origins = [card.origin for card in source.deck.cards]
    unmoved = _longest_rise([now_at[origin] for origin in origins if origin in now_at])
    waiting = []
    for origin, loose in zip(origins, between, strict=True):
        waiting.append(loose.above)
        if origin not in now_at:
            waiting.append(loose.if_deleted)
        elif now_at[origin] in unmoved:
            comments[now_at[origin]], waiting = "".join(waiting), []
    comments[-1] = "".join(waiting)
    return comments


def _longest_rise(numbers: list[int]) -> set[int]:
    """A longest increasing subsequence. Of cards that were reordered, these count as not having moved."""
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
