"""Kits: a board, a box of pieces and a table of bands."""

from dataclasses import dataclass, field

from core.errors import BadInput
from core.words import suggestion


@dataclass(frozen=True)
class Band:
    """A grade of difficulty, and the lengths that it covers."""

    name: str
    low: int
    high: int

    @property
    def label(self) -> str:
        return self.name.capitalize()


Bands = tuple[Band, ...]


@dataclass(frozen=True)
class Kit:
    """`stumps` counts all stumps, of which up to `hollow` may be hollow. `planks` lists lengths."""

    name: str
    width: int
    height: int
    stumps: int
    hollow: int
    planks: tuple[int, ...]
    bands: Bands
    from_file: bool = field(default=False, compare=False, repr=False)


def grade(bands: Bands, moves: int) -> Band:
    """The band of a length. Lengths off either end of the table take the nearest band."""
    return next((band for band in bands if moves <= band.high), bands[-1])


def band_named(bands: Bands, name: str) -> Band:
    for band in bands:
        if band.name == name.strip().lower():
            return band
    raise BadInput(f'there is no band "{name}"; {suggestion(name, (band.name for band in bands))}')


def solutions_allowed(bands: Bands, moves: int) -> int:
    """The most shortest solutions that a good card of this length has."""
    return 12 if grade(bands, moves) == bands[-1] else 3
