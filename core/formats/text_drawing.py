"""Boards drawn in characters: holes on every other line and column, and planks as runs of - and |."""

import functools
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from core.card import Point
from core.errors import BadInput
from core.formats.text import unprocessed
from core.language import tr, translatable
from core.planks.board import Board, Plank
from core.puzzle import DASHES
from core.words import listed_or

T = TypeVar("T")
Cell = tuple[int, int]
"""A character's line and column, from 0."""

_INK = re.compile(r"[^ .](?:(?<=-)-+)?")  # one character, or a whole run of dashes
_IF_SEVERAL = {
    "start": translatable("there is more than one start"),
    "goal": translatable("there is more than one goal"),
    "cat": translatable("there is more than one cat"),
}


def _cell_of(hole: Point) -> Cell:
    x, y = hole
    return 2 * y, 2 * x


@functools.cache
def _holes_by_cell(board: Board) -> dict[Cell, Point]:
    return {_cell_of(hole): hole for hole in board.holes}


def draw_board(board: Board, marks: Mapping[Point, str], planks: Iterable[Plank], empty: str) -> list[str]:
    last_row, last_column = _cell_of(board.holes[-1])
    cells = [[" "] * (last_column + 1) for _ in range(last_row + 1)]
    for (row, column), hole in _holes_by_cell(board).items():
        cells[row][column] = marks.get(hole, empty)
    for one_end, other_end in planks:
        (top, left), (bottom, right) = _cell_of(one_end), _cell_of(other_end)
        for column in range(left + 1, right):
            cells[top][column] = "-"
        for row in range(top + 1, bottom):
            cells[row][left] = "|"
    return ["".join(row).rstrip() for row in cells]


def read_board(board: Board, lines: list[str], symbols: str) -> tuple[dict[Point, str], list[Plank]]:
    """The stumps with their symbols, in capitals, and the planks."""
    holes = _holes_by_cell(board)
    marks: dict[Point, str] = {}
    runs: list[tuple[Cell, Cell, Cell]] = []  # a plank's first character, and the cells just beyond its two ends
    bars: set[Cell] = set()
    for row, line in enumerate(lines):
        for match in _INK.finditer(line):
            ink, column = match[0].upper(), match.start()
            if ink in symbols and (row, column) in holes:
                marks[holes[row, column]] = ink
            elif ink == "|":
                bars.add((row, column))
            elif ink[0] == "-":
                runs.append(((row, column), (row, column - 1), (row, match.end())))
            else:
                raise _fault_at(row, column, _why_misplaced(board, match[0], (row, column), symbols))
    for row, column in sorted(bars):
        if (row - 1, column) not in bars:
            end = row
            while (end, column) in bars:
                end += 1
            runs.append(((row, column), (row - 1, column), (end, column)))
    planks = []
    for first, one_end, other_end in runs:
        if holes.get(one_end) not in marks or holes.get(other_end) not in marks:
            raise _fault_at(*first, tr("this plank must have a stump at each end"))
        planks.append((holes[one_end], holes[other_end]))
    return marks, planks


def _why_misplaced(board: Board, mark: str, cell: Cell, symbols: str) -> str:
    row, column = cell
    if mark.upper() not in symbols:
        return tr('"{mark}" means nothing here; use {marks}', mark=mark, marks=listed_or([*symbols, "-", "|"]))
    if row % 2 or column % 2:
        return tr('"{mark}" is between holes; holes are on every other line and column', mark=mark)
    return tr("outside the size {width} by {height}", width=board.width, height=board.height)


def _fault_at(row: int, column: int, complaint: str) -> BadInput:
    return BadInput(
        tr("line {line}, column {column}: {complaint}", line=row + 1, column=column + 1, complaint=complaint)
    )


def figures_in(marks: Mapping[Point, str], symbols: Mapping[str, tuple[str, ...]]) -> dict[str, Any]:
    """Where each figure stands. `symbols` has the figures that each symbol stands for."""
    figures: dict[str, Point] = {}
    for hole, mark in marks.items():
        for figure in symbols.get(mark, ()):
            if figure in figures:
                raise BadInput(tr(_IF_SEVERAL[figure]))
            figures[figure] = hole
    return figures


def read_with_any_tabs(text: str, read: Callable[[list[str]], T]) -> T:
    """Read a drawing whose tabs may be of any usual width, as long as only one reading makes sense."""
    if not text.isascii():
        text = DASHES.sub("-", unprocessed(text))
    if "\t" not in text:
        return read(list(map(str.rstrip, text.split("\n"))))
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
