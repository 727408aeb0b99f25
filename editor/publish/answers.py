"""A card's solution, in code or in pictures, on a card's back or on a page."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF

from editor.art.blocks import Block, Column
from editor.art.lettering import LINE, UNBOUNDED, text_size
from editor.art.look import Look
from editor.art.pen import INK, LEFT, RIGHT, TOP_CENTRE, TOP_LEFT, WHITE, Pen, cut_bottom, cut_left, cut_right, cut_top
from editor.art.theme import Theme
from editor.publish.proofs import Proof

_MOST_COLUMNS = 20
_LONG_MOVE = 30  # letters
_SMALLEST_PICTURE = 0.32  # of its good size
_PICTURE_GAP = 0.07  # of its width
_SHORTEST_TITLE = 12  # sizes of text: with less room than this, a heading leaves out the length
_LOW_ENTRY = 20  # sizes of text: an entry no higher than this shares its row with another


@dataclass(frozen=True)
class _CodeShape:
    """For text of size 1: the width of a move's number and of a whole column, and the height of a line."""

    number: float
    column: float
    line: float

    @classmethod
    def of(cls, theme: Theme, code: Sequence[str]) -> "_CodeShape":
        number = text_size(theme, f"{'0' * len(str(len(code)))}.", 1)[0] + 0.1
        width, height = text_size(theme, "\n".join(code), 1, bold=True)
        return cls(number, number + width + 1.2, height / len(code) * 1.01)


def draw_heading(pen: Pen, proof: Proof, rect: QRectF, subtitle: str = "") -> None:
    """The badge, the title, and under it the length and band."""
    size = rect.height()
    badge, words = cut_left(rect, size, 0.2 * size)
    proof.draw_number(pen, badge.center().x(), badge.center().y(), size)
    if proof.card.title:
        title, words = cut_top(words, 0.56 * size)
        pen.text(title, proof.card.title, 0.38 * size, bold=True, align=LEFT, smallest=0.17 * size)
    pen.text(words, subtitle or proof.headline, 0.3 * size, align=LEFT, smallest=0.17 * size)


def draw_code(pen: Pen, proof: Proof, rect: QRectF, largest: float, centred: bool = True) -> None:
    """The numbered moves, in whichever number of columns allows the largest text."""
    code, largest = proof.code, pen.readable(largest)
    if not code:
        pen.text(rect, f"{proof.stamp}. {proof.reason}", 0.8 * largest, align=TOP_LEFT, smallest=0.4 * largest)
        return
    theme = proof.code_theme(pen.theme)
    shape = _CodeShape.of(theme, code)

    def size_in(columns: int) -> float:
        rows = math.ceil(len(code) / columns)
        return min(largest, rect.width() / (columns * shape.column), rect.height() / (rows * shape.line))

    columns = max(range(1, min(len(code), _MOST_COLUMNS) + 1), key=size_in)
    size, rows = size_in(columns), math.ceil(len(code) / columns)
    if size < pen.readable(largest / 2) and max(map(len, code)) > _LONG_MOVE:  # wrapping them beats shrinking them
        pen.text(rect, "\n".join(numbered(code)), largest, align=TOP_LEFT)
        return
    width = (math.ceil(len(code) / rows) * shape.column - 0.8) * size
    left = rect.center().x() - width / 2 if centred else rect.left()
    for index, move in enumerate(code):
        column, row = divmod(index, rows)
        line = QRectF(
            left + column * shape.column * size, rect.top() + row * shape.line * size, UNBOUNDED, shape.line * size
        )
        number, rest = cut_left(line, shape.number * size, 0.4 * size)
        with pen.themed(theme):
            pen.text_at_size(number, f"{index + 1}.", size, "soft-ink", False, RIGHT)
            pen.text_at_size(rest, move, size, INK, True, LEFT)


def picture_grid(proof: Proof, rect: QRectF, text: float) -> list[QRectF]:
    """A cell for the picture of each move, with a line of `text` under it. None at all if they would be too small."""
    width, height = proof.art.step_size(proof.card)
    count, across = len(proof.steps), width * (1 + _PICTURE_GAP)

    def scale_in(columns: int) -> float:
        rows = math.ceil(count / columns)
        return min(1.3, rect.width() / columns / across, (rect.height() / rows - LINE * text) / height)

    columns = max(range(1, count + 1), key=scale_in, default=0)
    if not columns or (scale := scale_in(columns)) < _SMALLEST_PICTURE:
        return []
    across, down = across * scale, height * scale + LINE * text
    left = rect.center().x() - columns * across / 2
    top = rect.top() + (rect.height() - math.ceil(count / columns) * down) / 3
    places = (divmod(index, columns) for index in range(count))
    return [QRectF(left + column * across, top + row * down, across, down) for row, column in places]


def draw_pictures(pen: Pen, proof: Proof, look: Look, cells: Sequence[QRectF], text: float) -> None:
    for number, (step, cell) in enumerate(zip(proof.steps, cells, strict=True), 1):
        caption, picture = cut_bottom(cell, LINE * text)
        proof.art.draw_step(proof.card, pen, picture, look, step)
        draw_caption(pen, proof, number, caption, str(number), text)


def draw_caption(pen: Pen, proof: Proof, number: int, rect: QRectF, words: str, size: float) -> None:
    """Under the picture of the move with this `number`. The crux's is on a plate."""
    if proof.crux is None or proof.crux.number != number:
        pen.text(rect, words, size, bold=True, align=TOP_CENTRE)
        return
    width, height = text_size(pen.theme, words, size, rect.width(), bold=True)
    width = min(rect.width(), width + size)
    plate = QRectF(rect.center().x() - width / 2, rect.top(), width, height)
    pen.box(plate, 0.4 * size, "arrow", INK if pen.mono else None, 0.12 * size)
    pen.text(rect, words, size, WHITE, bold=True, align=TOP_CENTRE)


def slim_heading(proof: Proof, column: Column) -> Block:
    """One line, under a rule."""
    text, side = column.text, 1.7 * column.text

    def draw(pen: Pen, rect: QRectF) -> None:
        pen.line(rect.left(), rect.top() + 0.3 * text, rect.right(), rect.top() + 0.3 * text, "rule-line", 0.15)
        badge, words = cut_left(
            cut_bottom(rect, side + 0.6 * text)[0].adjusted(0, 0, 0, -0.6 * text), 3 * text, 0.6 * text
        )
        pen.box(badge, side / 2, proof.colour(pen.theme), INK if pen.mono else None, 0.2)
        pen.text(badge, str(proof.shown), 1.1 * text, bold=True)
        length, title = cut_right(words, text_size(pen.theme, proof.headline, 1.02 * text)[0], text)
        if title.width() < _SHORTEST_TITLE * text:
            title = words
        else:
            pen.text(length, proof.headline, text, "soft-ink", align=RIGHT)
        pen.text(title, proof.card.title or proof.headline, 1.15 * text, bold=True, align=LEFT, smallest=text)

    return Block(column.width, side + 1.4 * text, draw, leads=True, card=proof.number)


def code_block(proof: Proof, column: Column) -> Block:
    """The moves, in as many columns as fit."""
    text, theme, height = column.text, proof.code_theme(column.theme), 4.4 * column.text
    if code := proof.code:
        shape = _CodeShape.of(theme, code)
        if columns := int(column.width / (shape.column * text)):
            height = math.ceil(len(code) / min(columns, _MOST_COLUMNS)) * shape.line * text
        else:
            return replace(column.paragraph("\n".join(numbered(code)), bold=True), card=proof.number)

    def draw(pen: Pen, rect: QRectF) -> None:
        draw_code(pen, proof, rect.adjusted(0, 0, 0, -0.4 * text), text, centred=False)

    return Block(column.width, min(height, 0.8 * column.height) + 0.5 * text, draw, card=proof.number)


def code_entry(proof: Proof, column: Column, gap: float, subtitle: str = "") -> Block:
    """A card's heading, key, code and notes, half as wide as the column if that will do."""
    art, text = proof.art, column.text
    key = min(art.key_side(proof.card), column.width / 2)
    head, spacing = 2.8 * text, 0.7 * text

    def notes_height(width: float) -> float:
        wanted = text_size(column.theme, proof.card.notes, 0.85 * text, width)[1] + spacing
        return min(wanted, column.height / 4) if proof.card.notes else 0.0

    def height_in(width: float) -> float:
        body = 4.4 * text
        if code := proof.code:
            shape = _CodeShape.of(proof.code_theme(column.theme), code)
            columns = int((width - key - text) / (shape.column * text))
            body = math.ceil(len(code) / columns) * shape.line * text if columns else math.inf
        return head + spacing + max(key, body) + notes_height(width)

    def draw(pen: Pen, rect: QRectF) -> None:
        heading, body = cut_top(rect, head, spacing)
        draw_heading(pen, proof, heading, subtitle)
        notes, body = cut_bottom(body, notes_height(rect.width()))
        if proof.card.notes:
            notes.adjust(0, spacing, 0, 0.1)
            pen.text(notes, proof.card.notes, 0.85 * text, "soft-ink", align=TOP_LEFT, smallest=0.7 * text)
        art.draw_key(proof.card, pen, QRectF(body.left(), body.top(), key, key))
        draw_code(pen, proof, body.adjusted(key + text, 0, 0, 0), text)

    half = (column.width - gap) / 2
    width = half if height_in(half) <= _LOW_ENTRY * text else column.width
    return Block(width, min(height_in(width), 0.9 * column.height), draw, card=proof.number)


def numbered(code: Sequence[str]) -> list[str]:
    return [f"{number}. {move}" for number, move in enumerate(code, 1)]
