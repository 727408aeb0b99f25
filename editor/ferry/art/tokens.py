"""The lettered pawn of a traveller who has no figure. No two kinds of traveller on a card get the same."""

import functools
import zlib
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from core.ferry.groups import stem_of
from editor.art.pen import INK, WHITE, Pen

_COLOURS = ("band-1", "band-2", "band-3", "band-4", "band-5", "band-6", "band-7", "band-8")


class Token(NamedTuple):
    letters: str
    colour: str


def initial_of(name: str) -> str:
    """A name of one letter keeps its case: the literature pairs A with a."""
    first = _letters_in(name)[0]
    return first if len(stem_of(name)) == 1 else first.upper()


def _letters_in(name: str) -> list[str]:
    return [letter for letter in name if letter.isalnum()] or list(name.strip()) or ["?"]


@functools.lru_cache(maxsize=256)
def tokens_for(stems: tuple[str, ...]) -> dict[str, Token]:
    """The letters always differ, and the colours while they last. A name keeps its usual colour if it can."""
    tokens: dict[str, Token] = {}
    for stem in sorted(set(stems)):
        rivals = [other for other in stems if other != stem and initial_of(other) == initial_of(stem)]
        taken = {token.letters for token in tokens.values()}
        letters = next(pair for pair in _pairs(stem, rivals) if pair not in taken) if rivals else initial_of(stem)
        usual = zlib.crc32(stem.casefold().encode(errors="replace")) % len(_COLOURS)
        used = [token.colour for token in tokens.values()]
        tokens[stem] = Token(letters, min(_COLOURS[usual:] + _COLOURS[:usual], key=used.count))
    return tokens


def _pairs(stem: str, rivals: list[str]) -> Iterator[str]:
    """The initial with a second sign, the most telling first: a letter that no rival has in that place."""
    initial, letters = initial_of(stem), _letters_in(stem)
    others = [_letters_in(rival) for rival in rivals]
    for place, letter in enumerate(letters[1:], 1):
        if not any(other[place : place + 1] == [letter] for other in others):
            yield initial + letter
    yield from (initial + letter for letter in letters[1:])
    yield initial
    yield from (f"{initial}{number}" for number in count(2))


def draw_token(pen: Pen, token: Token, x: float, y: float, size: float) -> None:
    with pen.at(x, y, size):
        body = "M -0.15 0.05 Q -0.16 0.32 -0.3 0.42 Q 0 0.54 0.3 0.42 Q 0.16 0.32 0.15 0.05 Z"
        pen.shape(body, token.colour, INK, 0.024)
        pen.disc(0, -0.14, 0.32, token.colour, INK, 0.024)
        pen.disc(0, -0.14, 0.235, WHITE)
        pen.label(0, -0.14, token.letters, 0.34 if len(token.letters) == 1 else 0.28, width=0.56)
