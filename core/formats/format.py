"""What a file format provides."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from core.card import card_name
from core.deck import Deck
from core.formats.keys import Record
from core.formats.source import Frame
from core.language import tr
from core.words import shortened


@dataclass(frozen=True)
class Format:
    """`recognises` is asked in order of `rank`. A format that `holds_all` loses nothing of a deck.

    One that holds statistics has `write_statistics` in place of `write`, and one that can only be read has neither.
    `if_unsolved` is a remark on a card from such a file that has no solution. It and `label` are translatable.
    """

    name: str
    label: str
    extensions: tuple[str, ...]
    rank: int
    recognises: Callable[[str], bool]
    read: Callable[[str, Path | None], tuple[Deck, Frame | None]]
    write: Callable[[Deck], str] | None
    holds_all: bool = False
    words_kept: tuple[str, ...] = ("title",)
    if_unsolved: str = ""
    write_statistics: Callable[[Iterable[Record]], str] | None = None


def name_in(deck: Deck, number: int) -> str:
    """A lone card may have been picked from a deck in which it had another number."""
    title = deck.cards[number - 1].title
    if len(deck.cards) > 1:
        return card_name(number, title)
    return tr('the card "{title}"', title=shortened(title)) if title else tr("the card")
