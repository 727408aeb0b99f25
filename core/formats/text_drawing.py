"""Boards drawn in characters: hole (x, y) at column 2x of line 2y, planks as runs of - and |."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import product
from typing import TypeVar

from core.card import Point
from core.errors import BadInput
from core.formats.text import unprocessed
from core.language import tr
from core.planks.card import Plank
from core.puzzle import DASHES
from core.words import listed_or

T = TypeVar("T")

_INK = re.compile(r"-+|[^ .]")


def draw_grid(width: int, height: int, marks: Mapping[Point, str], planks: Iterable[Plank], empty: str) -> list[str]:
    cells = [[" "] * (2 * width - 1) for _ in range(2 * height - 1)]
    for x, y in product(range(width), range(height)):
        cells[2 * y][2 * x] = empty
    for (ax, ay), (bx, by) in planks:
        for column in range(2 * ax + 1, 2 * bx):
            cells[2 * ay][column] = "-"
        for row in range(2 * ay + 1, 2 * by):
            cells[row][2 * ax] = "|"
    for (x, y), mark in marks.items():
        cells[2 * y][2 * x] = mark
    return ["".join(row).rstrip() for row in cells]


def read_grid(lines: list[str], symbols: str) -> tuple[dict[Point, str], list[Plank]]:
    """The stumps with their symbols, in capitals, and the planks."""
    marks: dict[Point, str] = {}
    across: list[tuple[int, int, int]] = []
    bars: set[tuple[int, int]] = set()
    for row, line in enumerate(lines):
        for match in _INK.finditer(line):
            ink, column = match[0].upper(), match.start()
            if ink == "|":
                bars.add((row, column))
            elif ink[0] == "-":
                across.append((row, column, match.end()))
            elif ink not in symbols:
                allowed = listed_or([*symbols, "-", "|"])
                raise fault_at(
                    row, column, tr('"{mark}" means nothing here; use {marks}', mark=match[0], marks=allowed)
                )
            elif row % 2 or column % 2:
                complaint = tr('"{mark}" is between holes; holes are on every other line and column', mark=match[0])
                raise fault_at(row, column, complaint)
            else:
                marks[column // 2, row // 2] = ink
    runs = [((row, column), (row, column - 1), (row, end)) for row, column, end in across]
    for row, column in sorted(bars):
        if (row - 1, column) not in bars:
            end = row
            while (end, column) in bars:
                end += 1
            runs.append(((row, column), (row - 1, column), (end, column)))
    planks = []
    for first, *ends in runs:
        if any(row % 2 or column % 2 or (column // 2, row // 2) not in marks for row, column in ends):
            raise fault_at(*first, tr("this plank must have a stump at each end"))
        a, b = ((column // 2, row // 2) for row, column in ends)
        planks.append((a, b))
    return marks, planks


def fault_at(row: int, column: int, complaint: str) -> BadInput:
    return BadInput(
        tr("line {line}, column {column}: {complaint}", line=row + 1, column=column + 1, complaint=complaint)
    )


def only_hole(marks: Mapping[Point, str], symbols: str, if_several: str) -> Point | None:
    points = [point for point, mark in marks.items() if mark in symbols]
    if len(points) > 1:
        raise BadInput(if_several)
    return points[0] if points else None


def read_with_any_tabs(text: str, read: Callable[[list[str]], T]) -> T:
    """Read a drawing whose tabs may be of any usual width, as long as only one reading makes sense."""
    if not text.isascii():
        text = DASHES.sub("-", unprocessed(text))
    if "\t" not in text:
        return read([line.rstrip() for line in text.split("\n")])
    readings: list[T] = []
    errors = []
    for width in (8, 4, 2, 1):
        if width == 2 and readings:
            break
        try:
            readings.append(read([line.rstrip().expandtabs(width) for line in text.split("\n")]))
        except BadInput as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    if any(reading != readings[0] for reading in readings):
        raise BadInput(tr("its tabs can be read in more than one way; use spaces"))
    return readings[0]
