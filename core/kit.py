"""Kits: a board, a box of pieces and a table of bands."""

from dataclasses import dataclass, field
from typing import Self

from core.card import Card, Point
from core.errors import BadInput
from core.language import tr, translatable
from core.planks.board import Board, board_of
from core.planks.grids import GRIDS
from core.words import check_choice, suggestion

_USUAL_BANDS = {
    "beginner": translatable("Beginner"),
    "intermediate": translatable("Intermediate"),
    "advanced": translatable("Advanced"),
    "expert": translatable("Expert"),
}
_USUAL_KITS = {"junior": translatable("Junior"), "classic": translatable("Classic"), "hex": translatable("Hex")}


@dataclass(frozen=True)
class Band:
    """A grade of difficulty, and the lengths that it covers. `spelling` keeps capitals such as those of "KS2"."""

    name: str
    low: int
    high: int
    spelling: str = ""

    @classmethod
    def typed(cls, text: str, low: int, high: int) -> Self:
        text = text.strip()
        name = text.lower()
        return cls(name, low, high, "" if text in (name, name.capitalize()) else text)

    @property
    def label(self) -> str:
        return self.spelling or usual_label(self.name)


def usual_label(name: str) -> str:
    """A band's name in the reader's language, if it is one of ours."""
    return tr(_USUAL_BANDS[name]) if name in _USUAL_BANDS else name[:1].upper() + name[1:]


def band_word(name: str) -> str:
    """A band's name for the middle of a sentence."""
    return _word_for(name, _USUAL_BANDS)


def _word_for(name: str, usual: dict[str, str]) -> str:
    """English has it as it is typed, in small letters."""
    label = tr(usual.get(name, ""))
    return label if label and label != usual[name] else name


Bands = tuple[Band, ...]


@dataclass(frozen=True)
class Kit:
    """`stumps` counts all stumps, of which up to `hollow` may be hollow. `planks` lists lengths.

    `grid` is "square" or "hex". The board has no hole at the points that are `missing`, and so may have any outline.
    """

    name: str
    width: int
    height: int
    stumps: int
    hollow: int
    planks: tuple[int, ...]
    bands: Bands
    from_file: bool = field(default=False, compare=False, repr=False)
    grid: str = "square"
    missing: frozenset[Point] = frozenset()

    def __post_init__(self) -> None:
        check_choice(self.grid, GRIDS)
        object.__setattr__(self, "missing", frozenset((x, y) for x, y in self.missing))

    @property
    def board(self) -> Board:
        return board_of(self.width, self.height, self.grid, self.missing)

    @property
    def word(self) -> str:
        """Its name for the middle of a sentence, in the reader's language if it is one of ours."""
        return _word_for(self.name, _USUAL_KITS)


def grade(bands: Bands, moves: int) -> Band:
    """The band of a length. Lengths off either end of the table take the nearest band."""
    return next((band for band in bands if moves <= band.high), bands[-1])


def band_of(card: Card, bands: Bands, moves: int) -> Band:
    """The band in which the designer has placed a card of this length, or else the band of the length."""
    return next((band for band in bands if card.placed and band.name == card.band), grade(bands, moves))


def band_label(bands: Bands, name: str | None) -> str:
    """How a band is shown to a reader."""
    return next((band.label for band in bands if band.name == name), usual_label(name or ""))


def band_named(bands: Bands, name: str) -> Band:
    for band in bands:
        if band.name == name.strip().lower():
            return band
    advice = suggestion(name, (band.name for band in bands))
    raise BadInput(tr('there is no band "{name}"; {advice}', name=name, advice=advice))


def solutions_allowed(bands: Bands, moves: int) -> int:
    """The most shortest solutions that a good card of this length has."""
    return 12 if grade(bands, moves) == bands[-1] else 3
