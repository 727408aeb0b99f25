"""The patterns in which a board's holes can lie. Only `board.py` does sums with them."""

from collections.abc import Callable
from dataclasses import dataclass

from core.card import Point

Vector = tuple[int, int]
"""A hole, or a step between holes, in a grid's even coordinates: those in which a step is the same sum everywhere."""


@dataclass(frozen=True, eq=False)
class Grid:
    """`axes` has one step along each kind of line, to a hole that is later in reading order. The first is along a row.

    `steps_in` is the fewest steps that add up to a vector. `unit` is the drawn size of (1, 1), where a step is 1 long.
    """

    name: str
    axes: tuple[Vector, ...]
    to_vector: Callable[[Point], Vector]
    to_point: Callable[[Vector], Point]
    steps_in: Callable[[Vector], int]
    unit: tuple[float, float]


SQUARE = Grid(
    name="square",
    axes=((1, 0), (0, 1)),
    to_vector=lambda point: point,
    to_point=lambda vector: vector,
    steps_in=lambda vector: abs(vector[0]) + abs(vector[1]),
    unit=(1, 1),
)

GRIDS = {grid.name: grid for grid in (SQUARE,)}
