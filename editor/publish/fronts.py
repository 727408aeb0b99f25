"""The front of a card. Rectangles are in millimetres, and `unit` is a hundredth of the card's width."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF

from editor.art.badges import draw_badge
from editor.art.families import art_of, badge_of
from editor.art.family import Face
from editor.art.pen import LEFT, RIGHT, WHITE, Pen, fitted, inset
from editor.publish.proofs import Proof

_BORDER, _TITLE_STRIP, _NUMBER_STRIP = 4.0, 10.0, 19.0
_SMALLEST_TRUE_WIDTH, _LARGEST_TRUE_UNIT = 100.0, 1.2
_LARGEST_PITCH = 24.0  # units: a tiny board is not blown up to fill the card


def unit_of(rect: QRectF) -> float:
    return min(rect.width() / 100, rect.height() / 140)


def true_size(board: QRectF, pitch: float) -> tuple[float, float]:
    """The size of a card whose holes are `pitch` apart."""
    unit = _LARGEST_TRUE_UNIT
    width = board.width() * pitch + 2 * _BORDER * unit
    height = board.height() * pitch + (2 * _BORDER + _TITLE_STRIP + _NUMBER_STRIP) * unit
    return max(width, _SMALLEST_TRUE_WIDTH), max(height, 1.4 * _SMALLEST_TRUE_WIDTH)


def fitted_pitch(board: QRectF, rect: QRectF) -> float:
    unit = unit_of(rect)
    room = inset(rect, _BORDER * unit).adjusted(0, 0, 0, -(_TITLE_STRIP + _NUMBER_STRIP) * unit)
    return min(fitted(board, room)[2], _LARGEST_PITCH * unit)


@contextmanager
def framed(pen: Pen, proof: Proof, rect: QRectF, unit: float, paper: str) -> Iterator[QRectF]:
    """The band's colour runs to the edge, so that a cut that wanders still looks right."""
    inner = inset(rect, _BORDER * unit)
    pen.box(rect, 0, proof.colour)
    pen.box(inner, 4 * unit, paper)
    with pen.clipped(inner, 4 * unit):
        yield inner
    pen.box(inner, 4 * unit, None, WHITE, (0.35 if pen.mono else 0.9) * unit)


def draw_front(pen: Pen, proof: Proof, rect: QRectF, hiker: str, pitch: float | None = None) -> None:
    unit = min(unit_of(rect), _LARGEST_TRUE_UNIT) if pitch else unit_of(rect)
    with framed(pen, proof, rect, unit, "sand") as inner:
        card, art = proof.card, art_of(proof.card)
        if art.number_on_top(card):
            number, room, title = _strips(inner, _NUMBER_STRIP * unit, _TITLE_STRIP * unit)
        else:
            title, room, number = _strips(inner, _TITLE_STRIP * unit, _NUMBER_STRIP * unit)
        if board := art.board_rect(card):
            pitch = pitch or fitted_pitch(board, rect)
        art.draw_front(card, pen, Face(rect, room, unit, hiker, pitch, proof.number))
        words = title.adjusted(4 * unit, 1.5 * unit, -4 * unit, 0)
        pen.text(words, proof.card.title, 5.6 * unit, bold=True, smallest=2.4 * unit)
        _draw_number(pen, proof, number, unit, art.task(card))
    if proof.stamp:
        with pen.at(rect.center().x(), rect.center().y(), unit, angle=-24):
            pen.box(QRectF(-42, -9, 84, 18), 3, WHITE, "stamp", 1.2)
            pen.label(0, 0, proof.stamp, 10.5, "stamp", width=78)


def _strips(rect: QRectF, top: float, bottom: float) -> tuple[QRectF, QRectF, QRectF]:
    return (
        QRectF(rect.left(), rect.top(), rect.width(), top),
        rect.adjusted(0, top, 0, -bottom),
        rect.adjusted(0, rect.height() - bottom, 0, 0),
    )


def _draw_number(pen: Pen, proof: Proof, strip: QRectF, unit: float, note: str) -> None:
    y = strip.center().y() - 0.6 * unit
    draw_badge(
        pen, badge_of(proof.card.kind), proof.colour, str(proof.number), strip.left() + 11.5 * unit, y, 17.5 * unit
    )
    band = QRectF(strip.left() + 22 * unit, y - 5 * unit, 32 * unit, 10 * unit)
    pen.text(band, (proof.result.band or "").capitalize(), 4.4 * unit, bold=True, align=LEFT)
    rest = QRectF(band.right() + unit, y - 6 * unit, strip.right() - band.right() - 4.5 * unit, 12 * unit)
    pen.text(rest, note, 3.2 * unit, align=RIGHT)
