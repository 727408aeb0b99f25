"""The front of a card. Rectangles are in millimetres, and `unit` is a hundredth of the card's width."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF

from core.language import tr
from editor.art.family import Face
from editor.art.lettering import LINE, text_size
from editor.art.paper import PaperPen
from editor.art.pen import LEFT, RIGHT, WHITE, Pen, cut_bottom, cut_left, cut_right, cut_top, fitted, inset
from editor.publish.edition import Edition
from editor.publish.proofs import Proof

CARD_SHAPE = 1.45  # height over width
BORDER = 4.0
_TITLE_STRIP, _NUMBER_STRIP = 10.0, 19.0
_AUTHOR_LINE = 3.0
_SMALLEST_TRUE_WIDTH, _LARGEST_TRUE_UNIT = 100.0, 1.2
_LARGEST_PITCH = 24.0  # units: a tiny board is not blown up to fill the card


def unit_of(rect: QRectF) -> float:
    return min(rect.width() / 100, rect.height() / 140)


def true_size(board: QRectF, pitch: float) -> tuple[float, float]:
    """The size of a card whose holes are `pitch` apart."""
    unit = _LARGEST_TRUE_UNIT
    width = board.width() * pitch + 2 * BORDER * unit
    height = board.height() * pitch + (2 * BORDER + _TITLE_STRIP + _NUMBER_STRIP) * unit
    return max(width, _SMALLEST_TRUE_WIDTH), max(height, 1.4 * _SMALLEST_TRUE_WIDTH)


def fitted_pitch(board: QRectF, rect: QRectF) -> float:
    unit = unit_of(rect)
    room = inset(rect, BORDER * unit).adjusted(0, 0, 0, -(_TITLE_STRIP + _NUMBER_STRIP) * unit)
    return min(fitted(board, room)[2], _LARGEST_PITCH * unit)


@contextmanager
def framed(pen: PaperPen, proof: Proof, rect: QRectF, unit: float, paper: str) -> Iterator[QRectF]:
    """The band's colour runs to the edge, so that a cut that wanders still looks right."""
    inner = inset(rect, BORDER * unit)
    fill_edge(pen, rect, proof.colour(pen.theme))
    pen.box(inner, 4 * unit, paper)
    with pen.about(proof.number), pen.clipped(inner, 4 * unit):
        yield inner
    pen.box(inner, 4 * unit, None, WHITE, (0.35 if pen.mono else 0.9) * unit)


def fill_edge(pen: Pen, rect: QRectF, colour: str) -> None:
    if not pen.mono:
        pen.box(rect, 0, colour)


def draw_front(pen: PaperPen, edition: Edition, proof: Proof, rect: QRectF, pitch: float | None = None) -> None:
    unit = min(unit_of(rect), _LARGEST_TRUE_UNIT) if pitch else unit_of(rect)
    card, art = proof.card, proof.art
    with framed(pen, proof, rect, unit, "sand") as inner:
        if art.number_on_top(card):
            number, rest = cut_top(inner, _NUMBER_STRIP * unit)
            title, room = cut_bottom(rest, _TITLE_STRIP * unit)
            title.translate(0, -2 * unit)
        else:
            title, rest = cut_top(inner, _TITLE_STRIP * unit)
            number, room = cut_bottom(rest, _NUMBER_STRIP * unit)
        if board := art.board_rect(card):
            pitch = pitch or fitted_pitch(board, rect)
        art.draw_front(card, pen, Face(rect, room, unit, edition.look, pitch, proof.number))
        _draw_title(pen, edition, proof, title.adjusted(4 * unit, 1.5 * unit, -4 * unit, 0), unit)
        _draw_number(pen, edition, proof, number, unit)
    draw_stamp(pen, proof, rect, unit)


def draw_stamp(pen: PaperPen, proof: Proof, rect: QRectF, unit: float) -> None:
    if proof.stamp:
        with pen.about(proof.number), pen.at(rect.center().x(), rect.center().y(), unit, angle=-24):
            pen.box(QRectF(-42, -9, 84, 18), 3, WHITE, "stamp", 1.2)
            pen.label(0, 0, proof.stamp, 10.5, "stamp", width=78)


def byline(author: str) -> str:
    return author and tr("by {author}", author=author)


def _draw_title(pen: PaperPen, edition: Edition, proof: Proof, strip: QRectF, unit: float) -> None:
    if edition.logo and not edition.deck.theme.bare_fronts:
        width = min(20 * unit, strip.height() * edition.logo.width() / edition.logo.height())
        corner, strip = cut_right(strip, width, unit)
        pen.picture(corner, edition.logo)
    if proof.card.author:
        size = pen.readable(_AUTHOR_LINE * unit)
        line, strip = cut_bottom(strip.adjusted(0, -0.6 * unit, 0, 1.4 * unit), LINE * size)
        pen.text(line, byline(proof.card.author), size, smallest=size)
    pen.text(strip, proof.card.title, 5.6 * unit, bold=True, smallest=2.4 * unit)


def _draw_number(pen: PaperPen, edition: Edition, proof: Proof, strip: QRectF, unit: float) -> None:
    y = strip.center().y() - 0.6 * unit
    proof.draw_number(pen, strip.left() + 11.5 * unit, y, 17.5 * unit)
    words = QRectF(strip.left() + 22 * unit, y - 7 * unit, strip.width() - 25.5 * unit, 14 * unit)
    band_size, task = pen.readable(4.4 * unit), proof.art.task(proof.card)
    band_width = min(30 * unit, text_size(pen.theme, proof.band, band_size, bold=True)[0])
    task_width = min(40 * unit, words.width() - band_width - 2 * unit)
    if edition.deck.theme.copyright and not edition.deck.theme.bare_fronts:
        size = pen.readable(2.4 * unit)
        line, above = cut_bottom(words.adjusted(0, -1.5 * unit, 0, 2 * unit), LINE * size)
        # Where it would crowd the task, it is enough that the back has it.
        if text_size(pen.theme, task, size, task_width)[1] <= above.height() or not edition.options.back_style:
            pen.text(line, edition.deck.theme.copyright, size, align=RIGHT, smallest=size)
            words = above
    pen.text(cut_left(words, band_width)[0], proof.band, band_size, bold=True, align=LEFT, smallest=3 * unit)
    pen.text(cut_right(words, task_width)[0], task, 3.4 * unit, align=RIGHT)
