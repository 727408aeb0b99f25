"""The patterns in which a board's holes can lie. Only `board.py` does sums with them."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from core.card import Point

Vector = tuple[int, int]
"""A hole, or a step between holes, in a grid's even coordinates: those in which a step is the same sum everywhere."""


@dataclass(frozen=True, eq=False)
class Grid:
    """`axes` has one step along each kind of line, to a hole that is later in reading order. The first is along a row.

    `steps_in` is the fewest steps that add up to a vector. `unit` is the drawn size of (1, 1), where a step is 1 long.
    `turned` is the least clockwise turn that takes lines to lines.
    """

    name: str
    axes: tuple[Vector, ...]
    to_vector: Callable[[Point], Vector]
    to_point: Callable[[Vector], Point]
    steps_in: Callable[[Vector], int]
    unit: tuple[float, float]
    turned: Callable[[Vector], Vector]


SQUARE = Grid(
    name="square",
    axes=((1, 0), (0, 1)),
    to_vector=lambda point: point,
    to_point=lambda vector: vector,
    steps_in=lambda vector: abs(vector[0]) + abs(vector[1]),
    unit=(1, 1),
    turned=lambda vector: (-vector[1], vector[0]),
)

# Odd rows lie half a hole to the right, so a vector counts half holes across.
HEX = Grid(
    name="hex",
    axes=((2, 0), (1, 1), (-1, 1)),
    to_vector=lambda point: (2 * point[0] + point[1] % 2, point[1]),
    to_point=lambda vector: ((vector[0] - vector[1] % 2) // 2, vector[1]),
    steps_in=lambda vector: max(abs(vector[1]), (abs(vector[0]) + abs(vector[1])) // 2),
    unit=(0.5, math.sqrt(3) / 2),
    turned=lambda vector: ((vector[0] - 3 * vector[1]) // 2, (vector[0] + vector[1]) // 2),
)

GRIDS = {grid.name: grid for grid in (SQUARE, HEX)}
