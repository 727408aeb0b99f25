"""Boards drawn in characters: holes on every other line, and planks as runs of - and |, or of - and slashes."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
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

ROCK, NO_HOLE = "#", "~"
_SLANTS = {"|": 0, "/": -1, "\\": 1}  # how far right each goes, a line down
_STROKES = {(0, 1): "-"} | {(1, across): stroke for stroke, across in _SLANTS.items()}
_INK = re.compile(r"[^ .](?:(?<=-)-+)?")  # one character, or a whole run of dashes
_IF_SEVERAL = {
    "start": translatable("there is more than one start"),
    "goal": translatable("there is more than one goal"),
    "cat": translatable("there is more than one cat"),
}


@functools.cache
def _holes_by_cell(board: Board) -> dict[Cell, Point]:
    return {board.cell(hole): hole for hole in board.holes}


def _strokes_of(board: Board) -> str:
    return "-/\\" if board.is_hex else "-|"


def draw_board(board: Board, marks: Mapping[Point, str], planks: Iterable[Plank], empty: str) -> list[str]:
    holes = _holes_by_cell(board)
    last_row, last_column = max(holes)[0], max(board.cell(row[-1])[1] for row in board.rows[:2])
    cells = [[" "] * (last_column + 1) for _ in range(last_row + 1)]
    for (row, column), hole in holes.items():
        cells[row][column] = marks.get(hole, empty)
    for plank in planks:
        (top, left), (bottom, right) = sorted(map(board.cell, plank))
        steps = max(bottom - top, abs(right - left))
        down, across = (bottom - top) // steps, (right - left) // steps
        for step in range(1, steps):
            cells[top + step * down][left + step * across] = _STROKES[down, across]
    return ["".join(row).rstrip() for row in cells]


def read_board(board: Board, lines: list[str], stumps: str, others: str = "") -> tuple[dict[Point, str], list[Plank]]:
    """The holes that have a symbol, in capitals, and the planks. Of the symbols, only `stumps` can hold a plank."""
    holes, symbols, allowed = _holes_by_cell(board), stumps + others, _strokes_of(board)
    marks: dict[Point, str] = {}
    runs: list[tuple[Cell, Cell, Cell]] = []  # a plank's first character, and the cells just beyond its two ends
    strokes: dict[Cell, str] = {}
    for row, line in enumerate(lines):
        for match in _INK.finditer(line):
            ink, column = match[0].upper(), match.start()
            if ink in symbols and (row, column) in holes:
                marks[holes[row, column]] = ink
            elif ink[0] == "-":
                runs.append(((row, column), (row, column - 1), (row, match.end())))
            elif ink in allowed:
                strokes[row, column] = ink
            else:
                raise _fault_at(row, column, _why_misplaced(board, match[0], (row, column), symbols))
    planks = []
    for first, one_end, other_end in [*runs, *_runs_down(strokes)]:
        if not all(end in holes and marks.get(holes[end], " ") in stumps for end in (one_end, other_end)):
            raise _fault_at(
                *first, _why_unheld([marks.get(holes[end]) for end in (one_end, other_end) if end in holes])
            )
        planks.append((holes[one_end], holes[other_end]))
    return marks, planks


def _runs_down(strokes: Mapping[Cell, str]) -> Iterator[tuple[Cell, Cell, Cell]]:
    for (row, column), stroke in strokes.items():
        across = _SLANTS[stroke]
        before = row - 1, column - across
        if strokes.get(before) != stroke:
            beyond = row, column
            while strokes.get(beyond) == stroke:
                beyond = beyond[0] + 1, beyond[1] + across
            yield (row, column), before, beyond


def _why_unheld(at_its_ends: list[str | None]) -> str:
    if ROCK in at_its_ends:
        return tr("this plank runs into a rock; no plank passes over one")
    if NO_HOLE in at_its_ends:
        return tr("this plank must have a stump at each end; draw it right over a place that has no hole")
    return tr("this plank must have a stump at each end")


def _why_misplaced(board: Board, mark: str, cell: Cell, symbols: str) -> str:
    row, column = cell
    if mark.upper() not in symbols:
        return tr('"{mark}" means nothing here; use {marks}', mark=mark, marks=listed_or(symbols + _strokes_of(board)))
    if board.is_hex:
        return tr('"{mark}" is between holes; on a hex map they are four columns apart', mark=mark)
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
