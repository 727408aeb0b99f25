"""Solutions: on the backs of the cards, or in a booklet."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt

from core.solving import headline
from editor.art.badges import draw_badge
from editor.art.families import art_of, badge_of
from editor.art.lettering import UNBOUNDED, text_size
from editor.art.pen import LEFT, TOP_LEFT, WHITE, Pen, inset
from editor.art.theme import Theme
from editor.publish.fronts import framed, unit_of
from editor.publish.proofs import Proof

_TOP_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
_BOOKLET_TEXT, _BOOKLET_HEAD = 3.2, 9.0


def _step_shape(theme: Theme, steps: Sequence[str]) -> tuple[float, float, float]:
    """For text of size 1: the width of a step's number, of a whole column, and the height of a line."""
    number = text_size(theme, f"{len(steps)}.", 1, UNBOUNDED)[0] + 0.1
    width, height = text_size(theme, "\n".join(steps), 1, UNBOUNDED, bold=True)
    return number, number + width + 1.2, height / len(steps) * 1.01


def draw_steps(pen: Pen, steps: Sequence[str], rect: QRectF, largest: float) -> None:
    """Numbered moves down as many columns as lets them be largest."""
    number, column, line = _step_shape(pen.theme, steps)

    def size_in(columns: int) -> float:
        return min(largest, rect.width() / (columns * column), rect.height() / (math.ceil(len(steps) / columns) * line))

    columns = max(range(1, min(len(steps), 20) + 1), key=size_in)
    size, rows = size_in(columns), math.ceil(len(steps) / columns)
    if size < largest / 2 and max(map(len, steps)) > 30:  # long names: wrapping them beats shrinking them
        pen.text(
            rect,
            "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1)),
            largest,
            align=TOP_LEFT,
        )
        return
    left = rect.center().x() - (math.ceil(len(steps) / rows) * column - 0.8) * size / 2
    for index, first in enumerate(range(0, len(steps), rows)):
        x, part = left + index * column * size, steps[first : first + rows]
        numbers = "\n".join(f"{first + offset}." for offset in range(1, len(part) + 1))
        pen.text(QRectF(x, rect.top(), number * size, UNBOUNDED), numbers, size, "soft-ink", align=_TOP_RIGHT)
        pen.text(
            QRectF(x + (number + 0.4) * size, rect.top(), column * size, UNBOUNDED),
            "\n".join(part),
            size,
            bold=True,
            align=TOP_LEFT,
        )


def _draw_heading(pen: Pen, proof: Proof, rect: QRectF) -> None:
    size = rect.height()
    draw_badge(
        pen, badge_of(proof.card.kind), proof.colour, str(proof.number), rect.left() + size / 2, rect.center().y(), size
    )
    words = rect.adjusted(1.2 * size, 0, 0, 0)
    pen.text(
        words.adjusted(0, 0, 0, -0.42 * size),
        proof.card.title,
        0.38 * size,
        bold=True,
        align=LEFT,
        smallest=0.17 * size,
    )
    pen.text(words.adjusted(0, 0.56 * size, 0, 0), headline(proof.card, proof.result), 0.3 * size, align=LEFT)


def _draw_solution(pen: Pen, proof: Proof, rect: QRectF, size: float) -> None:
    if proof.result.solution:
        draw_steps(pen, proof.result.solution, rect, size)
    else:
        pen.text(rect, f"{proof.stamp}. {proof.reason}", 0.8 * size, align=TOP_LEFT, smallest=0.4 * size)


def draw_back(pen: Pen, proof: Proof, rect: QRectF) -> None:
    unit = unit_of(rect)
    with framed(pen, proof, rect, unit, WHITE) as inner:
        room = inset(inner, 4 * unit)
        _draw_heading(pen, proof, QRectF(room.left(), room.top(), room.width(), 13 * unit))
        room.setTop(room.top() + 16 * unit)
        room, size = art_of(proof.card).draw_back_key(proof.card, pen, room, unit, len(proof.result.solution))
        _draw_solution(pen, proof, room, size)


def entry_height(theme: Theme, proof: Proof, width: float, most: float) -> float:
    """The height of a card's entry in the booklet."""
    grid = art_of(proof.card).key_side(proof.card)
    if not proof.result.solution:
        return _BOOKLET_HEAD + max(grid, 14.0) + 2
    _, column, line = _step_shape(theme, proof.result.solution)
    columns = max(1, int((width - grid - 3) / (column * _BOOKLET_TEXT)))
    text = math.ceil(len(proof.result.solution) / columns) * line * _BOOKLET_TEXT
    return min(most, _BOOKLET_HEAD + max(grid, text) + 2)


def draw_entry(pen: Pen, proof: Proof, rect: QRectF) -> None:
    _draw_heading(pen, proof, QRectF(rect.left(), rect.top(), rect.width(), _BOOKLET_HEAD))
    room, grid = rect.adjusted(0, _BOOKLET_HEAD + 2, 0, 0), art_of(proof.card).key_side(proof.card)
    art_of(proof.card).draw_key(proof.card, pen, QRectF(room.left(), room.top(), grid, grid))
    _draw_solution(pen, proof, room.adjusted(grid + 3, 0, 0, 0), _BOOKLET_TEXT)
