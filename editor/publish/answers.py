"""Solutions: on the backs of the cards, or in a booklet."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt

from core.planks.card import PlankCard
from core.planks.labels import labels_of
from core.solving import headline
from editor.art.badges import draw_badge
from editor.art.pen import INK, LEFT, TOP_LEFT, WHITE, Pen, fitted, inset, text_size
from editor.planks.art.board import HOLLOW_BORDER
from editor.publish.fronts import framed, unit_of
from editor.publish.proofs import Proof

_TOP_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
_BOOKLET_TEXT, _BOOKLET_GRID, _BOOKLET_HEAD = 3.2, 34.0, 9.0
_UNBOUNDED = 1e5


def draw_label_grid(pen: Pen, card: PlankCard, rect: QRectF) -> None:
    """Every hole's name, with the stumps ringed and the planks where they start."""
    labels, board = labels_of(card), QRectF(-0.55, -0.55, card.width + 0.1, card.height + 0.1)
    with pen.at(*fitted(board, rect)):
        pen.box(board, 0.25, "#fbf0cf", "#c9b88a", 0.02)
        if card.height > 2:
            pen.box(QRectF(board.left(), 0.5, board.width(), card.height - 2), 0, "#dcf3fa", "#c9b88a", 0.02)
        for a, b in card.planks:
            if card.holds(a) and card.holds(b):
                pen.line(*a, *b, "#d9a866", 0.05 if pen.mono else 0.2)
        for hole in card.holes():
            if hole in card.stumps:
                hollow = hole in card.hollow
                pen.disc(*hole, 0.38, WHITE, HOLLOW_BORDER, 0.11 if hollow else 0.03)
            pen.text(
                QRectF(hole[0] - 0.35, hole[1] - 0.35, 0.7, 0.7),
                labels.hole(hole),
                0.46 if labels.single else 0.32,
                INK if hole in card.stumps else "#7d8a90",
                bold=hole in card.stumps,
            )


def _step_shape(steps: Sequence[str]) -> tuple[float, float, float]:
    """For text of size 1: the width of a step's number, of a whole column, and the height of a line."""
    number = text_size(f"{len(steps)}.", 1, _UNBOUNDED)[0] + 0.1
    width, height = text_size("\n".join(steps), 1, _UNBOUNDED, bold=True)
    return number, number + width + 1.2, height / len(steps) * 1.01


def draw_steps(pen: Pen, steps: Sequence[str], rect: QRectF, largest: float) -> None:
    """Numbered moves down as many columns as lets them be largest."""
    number, column, line = _step_shape(steps)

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
        pen.text(QRectF(x, rect.top(), number * size, _UNBOUNDED), numbers, size, "#75685c", align=_TOP_RIGHT)
        pen.text(
            QRectF(x + (number + 0.4) * size, rect.top(), column * size, _UNBOUNDED),
            "\n".join(part),
            size,
            bold=True,
            align=TOP_LEFT,
        )


def _draw_heading(pen: Pen, proof: Proof, rect: QRectF) -> None:
    size = rect.height()
    draw_badge(pen, proof.card.kind, proof.colour, str(proof.number), rect.left() + size / 2, rect.center().y(), size)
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
        if isinstance(proof.card, PlankCard):
            share = 0.62 if len(proof.result.solution) <= 20 else 0.52 if len(proof.result.solution) <= 60 else 0.42
            draw_label_grid(pen, proof.card, QRectF(room.left(), room.top(), room.width(), room.height() * share))
            room.setTop(room.top() + room.height() * share + 4 * unit)
        elif proof.result.solution:
            room.setBottom(room.bottom() - 7 * unit)
            key = QRectF(room.left(), room.bottom() + unit, room.width(), 6 * unit)
            pen.text(key, ">  crosses to the far bank      <  comes back", 3.4 * unit, "#75685c")
        _draw_solution(pen, proof, room, (4.8 if isinstance(proof.card, PlankCard) else 6) * unit)


def entry_height(proof: Proof, width: float, most: float) -> float:
    """The height of a card's entry in the booklet."""
    grid = _grid_side(proof)
    if not proof.result.solution:
        return _BOOKLET_HEAD + max(grid, 14.0) + 2
    _, column, line = _step_shape(proof.result.solution)
    columns = max(1, int((width - grid - 3) / (column * _BOOKLET_TEXT)))
    text = math.ceil(len(proof.result.solution) / columns) * line * _BOOKLET_TEXT
    return min(most, _BOOKLET_HEAD + max(grid, text) + 2)


def _grid_side(proof: Proof) -> float:
    card = proof.card
    return min(80.0, max(_BOOKLET_GRID, 5.0 * max(card.width, card.height))) if isinstance(card, PlankCard) else 0.0


def draw_entry(pen: Pen, proof: Proof, rect: QRectF) -> None:
    _draw_heading(pen, proof, QRectF(rect.left(), rect.top(), rect.width(), _BOOKLET_HEAD))
    room, grid = rect.adjusted(0, _BOOKLET_HEAD + 2, 0, 0), _grid_side(proof)
    if isinstance(proof.card, PlankCard):
        draw_label_grid(pen, proof.card, QRectF(room.left(), room.top(), grid, grid))
    _draw_solution(pen, proof, room.adjusted(grid + 3, 0, 0, 0), _BOOKLET_TEXT)
