"""A ferry card on a page of its own: the rules, the river, a table for the crossings, and tokens that fit."""

import math
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.sentences import card_sentences, goal_sentence
from core.language import tr
from editor.art.arrows import draw_arrow
from editor.art.blocks import Block, Column
from editor.art.family import Exercise
from editor.art.pen import INK, Pen, cut_left, cut_right
from editor.ferry.art import words
from editor.ferry.art.lineup import draw_start
from editor.ferry.art.mat import LARGEST_TOKEN, SMALLEST_TOKEN, Mat, token

_SPARE_ROWS = 2
# In sizes of the text.
_TABLE_WIDTH, _ROW, _HEAD, _GAP = 14.0, 1.75, 1.2, 0.8
_LEAST_PICTURE = 10.0


def exercise(card: FerryCard, exercise: Exercise) -> list[Block]:
    column, result = exercise.column, exercise.result
    task = f"{goal_sentence(card)} {words.aim(result)}" if result.moves else goal_sentence(card)
    head = [column.paragraph(card.story, 0.9, colour="soft-ink")] if card.story else []
    head += [column.paragraph(task, 1.1, bold=True), column.bullets(card_sentences(card), 0.9)]
    table = [column.space(_GAP * column.text), *_table(card, column, (result.moves or 0) + _SPARE_ROWS)]
    room = column.below(head)
    if exercise.cut_outs and (blocks := next(_with_tokens(card, room, table), None)):
        return head + blocks
    height = room.below(table).height
    if height < max(_LEAST_PICTURE, 1.6 * len(card.travellers)) * column.text:  # the table goes overleaf
        height = max(room.height, _LEAST_PICTURE * column.text)
    return [*head, Block(column.width, min(height, 0.62 * column.width), partial(_draw_picture, card)), *table]


def _with_tokens(card: FerryCard, room: Column, table: list[Block]) -> Iterator[list[Block]]:
    """The ways that will do, best first: all on one page, or else the table on the next."""
    advice = room.heading(tr("Cut these out. Lay each traveller on their name, and move them as you write."), 0.85)
    widths = range(int(LARGEST_TOKEN), int(SMALLEST_TOKEN) - 1, -1)
    mats = [mat for width in widths if (mat := Mat.lowest(card, room.width, width))]

    def pieces(mat: Mat) -> list[Block]:
        tokens = (token(card, traveller, mat.token, room) for traveller in card.travellers)
        return [room.space(_GAP * room.text), advice, mat.boat(), *tokens]

    for mat in mats:
        if room.height_of(blocks := [mat.block(named=True), *table, *pieces(mat)]) <= room.height:
            yield blocks
    for mat in mats:
        if room.height_of(blocks := [mat.block(named=True), *pieces(mat)]) <= room.height:
            yield [*blocks, room.space(room.below(blocks).height), *table]
    for mat in reversed(mats):
        if mat.height <= room.height:
            yield [mat.block(named=True), *table, *pieces(mat)]


def _draw_picture(card: FerryCard, pen: Pen, rect: QRectF) -> None:
    with pen.clipped(rect, 3):
        draw_start(pen, card, rect)
    pen.box(rect, 3, None, "sand-edge", 0.25)


def _table(card: FerryCard, column: Column, count: int) -> list[Block]:
    """Tables side by side, and as many rows of those as it takes."""
    text = column.text
    across = max(1, int(column.width / (_TABLE_WIDTH * text)))
    rows = max(1, min(math.ceil(count / across), int((column.height / text - _HEAD - _GAP) / _ROW)))
    width = (column.width - (across - 1) * _GAP * text) / across

    def draw(first: int, pen: Pen, rect: QRectF) -> None:
        for index in range(across):
            left = rect.left() + index * (width + _GAP * text)
            _draw_head(card, pen, QRectF(left, rect.top(), width, _HEAD * text), text)
            for row in range(rows):
                line = QRectF(left, rect.top() + (_HEAD + row * _ROW) * text, width, _ROW * text)
                _draw_row(card, pen, line, text, first + index * rows + row)

    return [
        Block(column.width, (_HEAD + rows * _ROW) * text, partial(draw, first))
        for first in range(1, count + 1, across * rows)
    ]


def _cells(card: FerryCard, line: QRectF, text: float) -> tuple[QRectF, QRectF, QRectF, QRectF]:
    """For the number, who crosses, which way, and the time."""
    number, rest = cut_left(line, 1.7 * text)
    time, rest = cut_right(rest, 2.6 * text if card.timed else 0)
    way, who = cut_right(rest, (3.4 if card.island else 2.0) * text)
    return number, who, way, time


def _draw_head(card: FerryCard, pen: Pen, line: QRectF, text: float) -> None:
    _, who, way, time = _cells(card, line, text)
    pen.text(who, tr("Who crosses?"), 0.72 * text, bold=True, smallest=0.5 * text)
    if card.island:
        # Translators: the head of a narrow column, for where the boat goes.
        pen.text(way, tr("To"), 0.72 * text, bold=True, smallest=0.5 * text)
    if card.timed:
        # Translators: the head of a narrow column.
        pen.text(time, tr("Time"), 0.72 * text, bold=True, smallest=0.5 * text)


def _draw_row(card: FerryCard, pen: Pen, line: QRectF, text: float, trip: int) -> None:
    number, _, way, _ = cells = _cells(card, line, text)
    for cell in cells:
        pen.box(cell, 0, None, "rule-line", 0.15)
    pen.text(number, str(trip), 0.8 * text, "soft-ink")
    if not card.island:
        x, y, reach = way.center().x(), way.center().y(), 0.6 * text * (1 if trip % 2 else -1)
        draw_arrow(pen, [(x - reach, y), (x + reach, y)], 0.09 * text, INK)
