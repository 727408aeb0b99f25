"""A plank card on a page of its own: the board, lines for the moves, and planks that fit it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from core.language import tr
from core.planks.card import PlankCard
from editor.art.blocks import Block, Column
from editor.art.family import Exercise
from editor.art.pen import RIGHT, Pen, cut_left, cut_top, fitted
from editor.planks.art import words
from editor.planks.art.board import board_rect, draw_board
from editor.planks.art.pieces import plank_pieces

_LARGEST_PITCH, _SMALLEST_PITCH = 25.0, 11.0
_SPARE_LINES = 2
# In sizes of the text.
_LINE_WIDTH, _LINE_HEIGHT, _GAP = 9.5, 2.2, 1.2


def exercise(card: PlankCard, exercise: Exercise) -> list[Block]:
    column, moves = exercise.column, exercise.result.moves or 0
    task = f"{words.task(card)} {words.aim(card, moves)}" if moves else words.task(card)
    head = [column.paragraph(task, 1.1, bold=True)]
    if exercise.cut_outs:
        example = tr("Write each move as two pairs of stumps: where the plank was, and where it goes, like 2F-FH.")
        head.append(column.paragraph(f"{words.reminder(card)} {example}", 0.85))
    head.append(column.space(0.4 * column.text))
    room = column.below(head)
    ways = _arrangements(card, replace(exercise, column=room), moves + _SPARE_LINES)
    return head + next(blocks for blocks, fits in ways if fits)


def _arrangements(card: PlankCard, exercise: Exercise, lines: int) -> Iterator[tuple[list[Block], bool]]:
    """Ways to set the page, best first, and whether each will do. The last runs on to further pages."""
    column, board = exercise.column, board_rect(card)
    largest = min(_LARGEST_PITCH, column.width / board.width(), column.height / board.height())
    for step in range(math.floor(2 * (largest - _SMALLEST_PITCH)) + 1):
        pitch = largest - step / 2
        pieces = _pieces(card, exercise, pitch)
        for blocks in (_beside(card, exercise, pitch, lines), _above(card, exercise, pitch, lines)):
            yield blocks + pieces, bool(blocks) and column.height_of(blocks + pieces) <= column.height
    yield _above(card, exercise, largest, lines) + _pieces(card, exercise, largest), True


def _beside(card: PlankCard, exercise: Exercise, pitch: float, lines: int) -> list[Block]:
    """The lines to the right of the board; nothing if there is no room there."""
    column, size = exercise.column, board_rect(card).size() * pitch
    rows = max(1, int(size.height() / (_LINE_HEIGHT * column.text)))
    columns = math.ceil(lines / rows)
    if size.width() + (_GAP + columns * _LINE_WIDTH) * column.text > column.width:
        return []
    rows = math.ceil(lines / columns)

    def draw(pen: Pen, rect: QRectF) -> None:
        left, right = cut_left(rect, size.width(), _GAP * column.text)
        _draw_board(card, exercise, size.height(), pen, left)
        width, height = right.width() / columns, min(right.height() / rows, 1.4 * _LINE_HEIGHT * column.text)
        for index in range(lines):
            across, down = divmod(index, rows)
            line = QRectF(right.left() + across * width, right.top() + down * height, width, height)
            _draw_line(column, index + 1, pen, line)

    return [Block(column.width, size.height(), draw)]


def _above(card: PlankCard, exercise: Exercise, pitch: float, lines: int) -> list[Block]:
    column, height = exercise.column, board_rect(card).height() * pitch
    columns = max(1, int(column.width / (_LINE_WIDTH * column.text)))
    numbers = range(1, math.ceil(lines / columns) * columns + 1)
    size = column.width / columns, _LINE_HEIGHT * column.text
    board = Block(column.width, height, partial(_draw_board, card, exercise, height))
    return [board, *(Block(*size, partial(_draw_line, column, number)) for number in numbers)]


def _pieces(card: PlankCard, exercise: Exercise, pitch: float) -> list[Block]:
    if not exercise.cut_outs:
        return []
    column = exercise.column
    heading = column.heading(tr("Cut these out, and lay them on the board."), 0.85)
    return [column.space(column.text), heading, *plank_pieces([card], pitch, [exercise.look.hiker])]


def _draw_board(card: PlankCard, exercise: Exercise, height: float, pen: Pen, rect: QRectF) -> None:
    board = board_rect(card)
    with pen.at(*fitted(board, cut_top(rect, height)[0])):
        with pen.clipped(board, 0.2):
            draw_board(pen, card, exercise.look)
        pen.box(board, 0.2, None, "sand-edge", 0.015)


def _draw_line(column: Column, number: int, pen: Pen, rect: QRectF) -> None:
    """A number, and two blanks with a dash between them."""
    text = column.text
    label, blank = cut_left(rect, 1.9 * text, 0.3 * text)
    y, middle = rect.bottom() - 0.1 * text, blank.center().x()
    pen.text(
        QRectF(label.left(), y - 1.15 * text, label.width(), 1.3 * text),
        f"{number}.",
        0.85 * text,
        "soft-ink",
        align=RIGHT,
    )
    pen.line(blank.left(), y, middle - 0.5 * text, y, "rule-line", 0.15)
    pen.line(middle - 0.2 * text, y - 0.5 * text, middle + 0.2 * text, y - 0.5 * text, "soft-ink", 0.25)
    pen.line(middle + 0.5 * text, y, blank.right(), y, "rule-line", 0.15)
