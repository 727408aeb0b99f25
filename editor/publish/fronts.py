"""The front of a card. Rectangles are in millimetres, and `unit` is a hundredth of the card's width."""

import functools
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF

from core.card import Card
from core.ferry.card import FerryCard
from core.ferry.sentences import card_sentences
from core.planks.card import PlankCard
from editor.art.badges import draw_badge
from editor.art.look import Look
from editor.art.pen import INK, LEFT, RIGHT, WHITE, Pen, fitted, inset
from editor.art.pictures import unscaled
from editor.art.scenery import SAND
from editor.ferry.art.scene import FerryLayout, draw_ferry
from editor.planks.art.board import board_rect, draw_board
from editor.publish.proofs import Proof

_BORDER, _TITLE_STRIP, _NUMBER_STRIP = 4.0, 10.0, 19.0
_SMALLEST_TRUE_WIDTH, _LARGEST_TRUE_UNIT = 100.0, 1.2
_LARGEST_PITCH = 24.0  # units: a tiny board is not blown up to fill the card
_STAMP_RED = "#c62828"


def unit_of(rect: QRectF) -> float:
    return min(rect.width() / 100, rect.height() / 140)


def true_size(card: PlankCard, pitch: float) -> tuple[float, float]:
    """The size of a card whose holes are `pitch` apart."""
    board, unit = board_rect(card), _LARGEST_TRUE_UNIT
    width = board.width() * pitch + 2 * _BORDER * unit
    height = board.height() * pitch + (2 * _BORDER + _TITLE_STRIP + _NUMBER_STRIP) * unit
    return max(width, _SMALLEST_TRUE_WIDTH), max(height, 1.4 * _SMALLEST_TRUE_WIDTH)


def fitted_pitch(card: PlankCard, rect: QRectF) -> float:
    unit = unit_of(rect)
    room = inset(rect, _BORDER * unit).adjusted(0, 0, 0, -(_TITLE_STRIP + _NUMBER_STRIP) * unit)
    return min(fitted(board_rect(card), room)[2], _LARGEST_PITCH * unit)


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
    with framed(pen, proof, rect, unit, SAND) as inner:
        number_on_top = _number_on_top(proof.card)
        top, bottom = (strip * unit for strip in (_TITLE_STRIP, _NUMBER_STRIP)[:: -1 if number_on_top else 1])
        strips = (
            QRectF(inner.left(), inner.top(), inner.width(), top),
            inner.adjusted(0, inner.height() - bottom, 0, 0),
        )
        title, number = strips[::-1] if number_on_top else strips
        note = _draw_puzzle(proof.card, pen, proof, rect, inner.adjusted(0, top, 0, -bottom), unit, hiker, pitch)
        words = title.adjusted(4 * unit, 1.5 * unit, -4 * unit, 0)
        pen.text(words, proof.card.title, 5.6 * unit, bold=True, smallest=2.4 * unit)
        _draw_number(pen, proof, number, unit, note)
    if proof.stamp:
        with pen.at(rect.center().x(), rect.center().y(), unit, angle=-24):
            pen.box(QRectF(-42, -9, 84, 18), 3, WHITE, _STAMP_RED, 1.2)
            pen.label(0, 0, proof.stamp, 10.5, _STAMP_RED, width=78)


def _number_on_top(card: Card) -> bool:
    """The number goes on the hiker's shore."""
    return isinstance(card, PlankCard) and card.start is not None and card.start[1] < (card.height - 1) / 2


def _draw_number(pen: Pen, proof: Proof, strip: QRectF, unit: float, note: str) -> None:
    y = strip.center().y() - 0.6 * unit
    draw_badge(pen, proof.card.kind, proof.colour, str(proof.number), strip.left() + 11.5 * unit, y, 17.5 * unit)
    band = QRectF(strip.left() + 22 * unit, y - 5 * unit, 32 * unit, 10 * unit)
    pen.text(band, (proof.result.band or "").capitalize(), 4.4 * unit, bold=True, align=LEFT)
    rest = QRectF(band.right() + unit, y - 6 * unit, strip.right() - band.right() - 4.5 * unit, 12 * unit)
    pen.text(rest, note, 3.2 * unit, align=RIGHT)


@functools.singledispatch
def _draw_puzzle(
    card: Card,
    pen: Pen,
    proof: Proof,
    whole: QRectF,
    room: QRectF,
    unit: float,
    hiker: str,
    pitch: float | None,
) -> str:
    """Draw the puzzle in `room`, and return the few words that say what to do."""
    raise TypeError(card)


@_draw_puzzle.register
def _draw_planks(
    card: PlankCard,
    pen: Pen,
    proof: Proof,
    whole: QRectF,
    room: QRectF,
    unit: float,
    hiker: str,
    pitch: float | None,
) -> str:
    pitch = pitch or fitted_pitch(card, whole)
    corner = room.center() - board_rect(card).center() * pitch
    with pen.at(corner.x(), corner.y(), pitch):
        draw_board(pen, card, Look(hiker, printed=True), unscaled(whole, corner.x(), corner.y(), pitch), proof.number)
    if not card.is_rescue:
        return "Cross to\nyour friend."
    return "The cat may rest\non hollow stumps." if card.cat_rests else "The cat goes home\nin one walk."


@_draw_puzzle.register
def _draw_ferry(
    card: FerryCard,
    pen: Pen,
    proof: Proof,
    whole: QRectF,
    room: QRectF,
    unit: float,
    hiker: str,
    pitch: float | None,
) -> str:
    rules = card_sentences(card)
    share = max(0.42, 0.76 - 0.045 * len(rules))
    picture = QRectF(room.left(), room.top() + unit, room.width(), room.height() * share)
    scale = picture.width() / 7
    with pen.clipped(picture), pen.at(picture.x(), picture.y(), scale):
        draw_ferry(pen, FerryLayout(card, 7, picture.height() / scale, banks=(0.66, 0.05)))
    panel = inset(room.adjusted(0, picture.height() + unit, 0, 2 * unit), 2.5 * unit)
    pen.box(panel, 2.5 * unit, "#fffaf0", INK if pen.mono else None, 0.2 * unit)
    pen.text(inset(panel, 2.2 * unit), "\n".join(f"• {rule}" for rule in rules), 4 * unit, align=LEFT)
    return "Bring everyone\nacross."
