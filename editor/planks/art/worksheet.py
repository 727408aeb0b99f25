"""A plank card on a page of its own: the board, lines for the moves, and planks that fit it."""

import math
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF

from core.language import tr
from core.planks.card import PlankCard
from editor.art.blocks import Block, Column
from editor.art.family import Exercise
from editor.art.pen import RIGHT, Pen, cut_left
from editor.planks.art import words
from editor.planks.art.board import board_rect, draw_framed_board
from editor.planks.art.pieces import plank_pieces

_LARGEST_PITCH, _SMALLEST_PITCH = 25.0, 11.0
_SPARE_LINES = 2
_GAP, _TALLEST_LINE = 1.2, 3.2  # sizes of text


@dataclass(frozen=True)
class _Lines:
    """For the answer. Their least `width` and `height` are in sizes of the text."""

    count: int
    width: float
    height: float


def exercise(card: PlankCard, exercise: Exercise) -> list[Block]:
    column, moves = exercise.column, exercise.result.moves
    head = [
        column.challenge(words.goal(card), words.aim(moves)),
        column.paragraph("\n".join(f"• {rule}" for rule in words.worksheet_rules(card)), 0.8),
        column.space(0.4 * column.text),
    ]
    exercise, count = replace(exercise, column=column.below(head)), (moves or 0) + _SPARE_LINES
    roomy, tight = _Lines(count, 9.5, 2.2), _Lines(count, 7.6, 1.7)
    if blocks := _on_one_page(card, exercise, roomy) or _on_one_page(card, exercise, tight):
        return head + blocks
    pitch = _largest_pitch(card, exercise.column)
    return head + _above(card, exercise, pitch, tight) + _pieces(card, exercise, pitch)


def _largest_pitch(card: PlankCard, column: Column) -> float:
    whole = board_rect(card.board)
    return min(_LARGEST_PITCH, column.width / whole.width(), column.height / whole.height())


def _on_one_page(card: PlankCard, exercise: Exercise, lines: _Lines) -> list[Block]:
    """With the board as large as it can be; nothing if that would be too small to play on."""
    column, pitch = exercise.column, _largest_pitch(card, exercise.column)
    smallest = min(pitch, _SMALLEST_PITCH)
    while pitch >= smallest:
        pieces = _pieces(card, exercise, pitch)
        for blocks in (_beside(card, exercise, pitch, lines), _above(card, exercise, pitch, lines)):
            if blocks and column.height_of(blocks + pieces) <= column.height:
                return column.with_foot(blocks, pieces)
        pitch -= 0.5
    return []


def _beside(card: PlankCard, exercise: Exercise, pitch: float, lines: _Lines) -> list[Block]:
    """The lines to the right of the board; nothing if there is no room there."""
    column, size = exercise.column, board_rect(card.board).size() * pitch
    columns = math.ceil(lines.count / max(1, int(size.height() / (lines.height * column.text))))
    if size.width() + (_GAP + columns * lines.width) * column.text > column.width:
        return []
    rows = math.ceil(lines.count / columns)

    def draw(pen: Pen, rect: QRectF) -> None:
        left, right = cut_left(rect, size.width(), _GAP * column.text)
        _draw_board(card, exercise, pen, left)
        width, height = right.width() / columns, min(right.height() / rows, _TALLEST_LINE * column.text)
        for index in range(lines.count):
            across, down = divmod(index, rows)
            line = QRectF(right.left() + across * width, right.top() + down * height, width, height)
            _draw_line(column, index + 1, pen, line)

    return [Block(column.width, size.height(), draw)]


def _above(card: PlankCard, exercise: Exercise, pitch: float, lines: _Lines) -> list[Block]:
    column = exercise.column
    columns = max(1, int(column.width / (lines.width * column.text)))
    numbers = range(1, lines.count + 1)
    size = column.width / columns, lines.height * column.text
    board = Block(column.width, board_rect(card.board).height() * pitch, partial(_draw_board, card, exercise))
    return [board, *(Block(*size, partial(_draw_line, column, number)) for number in numbers)]


def _pieces(card: PlankCard, exercise: Exercise, pitch: float) -> list[Block]:
    advice = exercise.column.cutting_line(tr("Cut these out, and lay them on the board."))
    return [advice, *plank_pieces([card], pitch, [exercise.look.hiker])]


def _draw_board(card: PlankCard, exercise: Exercise, pen: Pen, rect: QRectF) -> None:
    draw_framed_board(pen, card, exercise.look, rect, edge=0.015)


def _draw_line(column: Column, number: int, pen: Pen, rect: QRectF) -> None:
    """A number, and two blanks with a dash between them."""
    text = column.text
    label, blank = cut_left(rect, 1.9 * text, 0.3 * text)
    y, middle = rect.bottom() - 0.1 * text, blank.center().x()
    on_the_line = QRectF(label.left(), y - 1.15 * text, label.width(), 1.3 * text)
    pen.text(on_the_line, f"{number}.", 0.85 * text, "soft-ink", align=RIGHT)
    pen.line(blank.left(), y, middle - 0.5 * text, y, "rule-line", 0.15)
    pen.line(middle - 0.2 * text, y - 0.5 * text, middle + 0.2 * text, y - 0.5 * text, "soft-ink", 0.25)
    pen.line(middle + 0.5 * text, y, blank.right(), y, "rule-line", 0.15)
