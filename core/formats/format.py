"""What a file format provides, and finding one. There is one for each module in `codecs`."""

import functools
import importlib
import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from core.card import card_name
from core.deck import Deck
from core.errors import BadInput
from core.formats import codecs
from core.formats.keys import Record
from core.formats.source import DeckText
from core.language import tr
from core.words import listed_or, shortened, suggestion


@dataclass(frozen=True)
class Format:
    """`recognises` is asked in order of `rank`. A format that `holds_all` loses nothing of a deck.

    One that holds statistics has `write_statistics` in place of `write`, and one that can only be read has neither.
    `if_unsolved` is a remark on a card from such a file that has no solution. It and `label` are translatable.
    `card_spacing` is what stands before and after a card that has no comments. A format whose files don't say which
    grid they are for is read as square, and has `as_hex` to turn that reading into the other.
    """

    name: str
    label: str
    extensions: tuple[str, ...]
    rank: int
    recognises: Callable[[str], bool]
    read: Callable[[str, Path | None], tuple[Deck, DeckText | None]]
    write: Callable[[Deck], str] | None
    holds_all: bool = False
    card_spacing: tuple[str, str] = ("", "")
    words_kept: tuple[str, ...] = ("title",)
    if_unsolved: str = ""
    write_statistics: Callable[[Iterable[Record]], str] | None = None
    as_hex: Callable[[Deck], Deck] | None = None


def name_in(deck: Deck, number: int) -> str:
    """How a message names a card. A lone one gets no number, since it may have been picked from a larger deck."""
    title = deck.cards[number - 1].title
    if len(deck.cards) > 1:
        return card_name(number, title)
    return tr('the card "{title}"', title=shortened(title)) if title else tr("the card")


@functools.cache
def all_formats() -> tuple[Format, ...]:
    """In the order in which they are asked whether a file is theirs."""
    names = (f"{codecs.__name__}.{found.name}" for found in pkgutil.iter_modules(codecs.__path__))
    return tuple(sorted((importlib.import_module(name).FORMAT for name in names), key=lambda format: format.rank))


def formats() -> tuple[Format, ...]:
    """Those that can be written."""
    return tuple(format for format in all_formats() if format.write or format.write_statistics)


def format_named(name: str) -> Format:
    for format in all_formats():
        if format.name == name.strip().lower():
            return format
    advice = suggestion(name, (format.name for format in formats()))
    raise BadInput(tr('there is no format "{name}"; {advice}', name=name, advice=advice))


def format_by_extension(path: Path) -> Format | None:
    return next((format for format in formats() if path.suffix.lower() in format.extensions), None)


def format_for(path: Path, name: str | None = None) -> Format:
    """The format in which to write a file: the one named, or else the one of its extension."""
    format = format_named(name) if name else format_by_extension(path)
    if format is None:
        endings = listed_or(format.extensions[0] for format in formats())
        raise BadInput(
            tr("{path}: can't tell the format from this name; end it in {endings}", path=path, endings=endings)
        )
    return format
