"""A ferry card on a page of its own: the rules, the river, a table for the crossings, and tokens that fit."""

import math
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.sentences import goal_sentence
from core.language import tr
from editor.art.arrows import draw_arrow
from editor.art.blocks import Block, Column
from editor.art.family import Exercise
from editor.art.pen import INK, Pen, cut_left, cut_right, cut_top
from editor.ferry.art import words
from editor.ferry.art.lineup import draw_start
from editor.ferry.art.mat import LARGEST_TOKEN, SMALLEST_TOKEN, Mat, token

_SPARE_ROWS = 2
_GOOD_TOKEN = 18
# In sizes of the text. A table's least width and the height of its rows, from roomy to tight.
_TABLES = ((19.0, 2.4), (14.0, 2.1), (14.0, 1.7), (10.5, 1.6))
_HEAD, _GAP = 1.2, 0.8
_LEAST_PICTURE = 10.0


def exercise(card: FerryCard, exercise: Exercise) -> list[Block]:
    column, result = exercise.column, exercise.result
    head = [column.paragraph(card.story, 0.9, colour="soft-ink")] if card.story else []
    head += [column.challenge(goal_sentence(card), words.aim(result)), column.bullets(words.rules(card), 0.9)]
    tables = [_table(card, column, (result.moves or 0) + _SPARE_ROWS, *sizes) for sizes in _TABLES]
    advice = tr("Cut these out. Lay each traveller on their name, and move them as you write.")
    return head + with_tokens(card, column.below(head), tables, advice)


def with_tokens(card: FerryCard, room: Column, tables: list[list[Block]], advice: str) -> list[Block]:
    """A river, the roomiest of the `tables` that fits, and tokens. If no river holds the tokens, a picture."""
    return next(_ways_with_tokens(card, room, tables, advice), None) or _with_picture(card, room, tables)


def _with_picture(card: FerryCard, room: Column, tables: list[list[Block]]) -> list[Block]:
    good, least = 0.62 * room.width, max(_LEAST_PICTURE, 1.6 * len(card.travellers)) * room.text
    table = next((table for table in tables if room.below(table).height >= good), tables[-1])
    height = room.below(table).height
    if height < least:  # the table goes overleaf
        height = max(room.height, least)
    return [Block(room.width, min(height, 1.15 * good), partial(_draw_picture, card)), *table]


def _ways_with_tokens(card: FerryCard, room: Column, tables: list[list[Block]], words: str) -> Iterator[list[Block]]:
    """The ways that will do, best first: all on one page, or else the table on the next."""
    advice = room.cutting_line(words)
    mats = [
        mat for width in range(LARGEST_TOKEN, SMALLEST_TOKEN - 1, -1) if (mat := Mat.lowest(card, room.width, width))
    ]

    def pieces(mat: Mat) -> list[Block]:
        return [advice, mat.boat(), *(token(card, traveller, mat.token, room) for traveller in card.travellers)]

    one_page = [(mat, table) for table in tables for mat in mats if mat.token >= _GOOD_TOKEN]
    for mat, table in one_page + [(mat, tables[-1]) for mat in mats]:
        blocks = [mat.block(named=True), *table]
        if (spare := room.below(blocks + pieces(mat)).height) >= 0:
            yield room.with_foot([mat.block(named=True, spare=min(spare, 0.4 * mat.height)), *table], pieces(mat))
    for mat in mats:
        if room.below([mat.block(named=True), *pieces(mat)]).height >= 0:
            yield room.with_foot([mat.block(named=True)], pieces(mat)) + tables[0]
    for mat in reversed(mats):
        if mat.block(named=True).height <= room.height:
            yield [mat.block(named=True), *tables[-1], *pieces(mat)]


def _draw_picture(card: FerryCard, pen: Pen, rect: QRectF) -> None:
    with pen.clipped(rect, 3):
        draw_start(pen, card, rect)
    pen.box(rect, 3, None, "sand-edge", 0.25)


def _table(card: FerryCard, column: Column, count: int, least_width: float, row_height: float) -> list[Block]:
    """Tables side by side, and as many rows of those as it takes."""
    text = column.text
    across = max(1, int(column.width / (least_width * text)))
    rows = max(1, min(math.ceil(count / across), int((column.height / text - _HEAD - _GAP) / row_height)))
    width = (column.width - (across - 1) * _GAP * text) / across

    def draw(first: int, pen: Pen, rect: QRectF) -> None:
        for index in range(min(across, math.ceil((count + 1 - first) / rows))):
            rest = QRectF(rect.left() + index * (width + _GAP * text), rect.top() + _GAP * text, width, rect.height())
            head, rest = cut_top(rest, _HEAD * text)
            _draw_head(card, pen, head, text)
            for trip in range(first + index * rows, min(first + (index + 1) * rows, count + 1)):
                line, rest = cut_top(rest, row_height * text)
                _draw_row(card, pen, line, text, trip)

    height = (_GAP + _HEAD + rows * row_height) * text
    return [Block(column.width, height, partial(draw, first)) for first in range(1, count + 1, across * rows)]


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
