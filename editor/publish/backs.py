"""The back of a card: its solution, or one design for the whole deck."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from editor.art.emblem import draw_emblem
from editor.art.lettering import LINE, text_size
from editor.art.paper import PaperPen
from editor.art.pen import INK, TOP_LEFT, WHITE, cut_bottom, cut_top, inset
from editor.art.scenery import draw_waves
from editor.publish.answers import draw_code, draw_heading, draw_pictures, picture_grid
from editor.publish.edition import Edition
from editor.publish.fronts import BORDER, fill_edge, framed, unit_of
from editor.publish.proofs import Proof


def draw_back(pen: PaperPen, edition: Edition, proof: Proof, rect: QRectF) -> None:
    if edition.options.back_style == "design":
        draw_design(pen, edition, rect, whole=rect)
        return
    unit = unit_of(rect)
    with framed(pen, proof, rect, unit, WHITE) as inner:
        heading, room = cut_top(inset(inner, 4 * unit), 13 * unit, 3 * unit)
        draw_heading(pen, proof, heading)
        room = _draw_small_print(pen, edition, proof, room, unit)
        if edition.options.back_style == "pictures" and proof.steps:
            size = pen.readable(3.2 * unit)
            if cells := picture_grid(proof, room.adjusted(-2 * unit, -unit, 2 * unit, unit), size):
                draw_pictures(pen, proof, edition.look, cells, size)
                return
            pen.lacks_room()
        room, size = proof.art.draw_back_key(proof.card, pen, room, unit, len(proof.steps))
        draw_code(pen, proof, room, size)


def edge_colour(edition: Edition, proof: Proof, back: bool) -> str:
    """The colour at the very edge of a face."""
    return "card-back" if back and edition.options.back_style == "design" else proof.colour(edition.theme)


def draw_design(pen: PaperPen, edition: Edition, rect: QRectF, whole: QRectF) -> None:
    """The deck's own picture, or else waves around its logo and title."""
    unit = unit_of(rect)
    inner, ink = inset(rect, (BORDER + 1) * unit), WHITE
    if edition.back_picture:
        pen.picture(whole, edition.back_picture, cover=True)
    else:
        fill_edge(pen, whole, "card-back")
        ground = QColor(pen.colour("card-back"))
        ink = INK if ground.lightnessF() > 0.6 else WHITE
        with pen.clipped(inner, 4 * unit):
            draw_waves(pen, inner, 14 * unit, (ground.darker(112) if ink == INK else ground.lighter(122)).name())
        pen.box(inner, 4 * unit, None, ink, (0.35 if pen.mono else 0.9) * unit)
        _draw_medallion(pen, edition, rect, unit)
    if copyright := edition.deck.theme.copyright:
        size = pen.readable(2.6 * unit)
        width, height = text_size(pen.theme, copyright, size, inner.width() - 12 * unit)
        line = cut_bottom(inset(inner, 3 * unit), min(height, 3 * LINE * size) + unit)[0]
        plate = QRectF(line.center().x() - width / 2 - 2 * unit, line.top(), width + 4 * unit, line.height())
        pen.box(plate, 2 * unit, "plate")
        pen.text(plate.adjusted(1.9 * unit, 0, -1.9 * unit, 0), copyright, size, smallest=size)


def _draw_medallion(pen: PaperPen, edition: Edition, rect: QRectF, unit: float) -> None:
    with pen.at(rect.center().x(), rect.center().y(), unit):
        pen.box(QRectF(-35, -36, 70, 72), 9, "plate", "sand-edge", 0.35 if pen.mono else 1)
        picture = QRectF(-29, -30, 58, 38)
        if edition.logo:
            pen.picture(picture, edition.logo)
        else:
            draw_emblem(pen, picture)
        pen.text(QRectF(-31, 11, 62, 21), edition.title, 8.5, bold=True, smallest=4)


def _draw_small_print(pen: PaperPen, edition: Edition, proof: Proof, room: QRectF, unit: float) -> QRectF:
    """The copyright line and the card's notes, at the foot. Returns the room that is left."""
    size = pen.readable(2.8 * unit)
    if edition.deck.theme.copyright:
        line, room = cut_bottom(room.adjusted(0, 0, 0, 2 * unit), LINE * size, unit)
        pen.text(line, edition.deck.theme.copyright, size, "soft-ink", smallest=size)
    if proof.card.notes:
        height = min(text_size(pen.theme, proof.card.notes, size, room.width())[1], 4 * LINE * size)
        notes, room = cut_bottom(room, height, 2 * unit)
        pen.text(notes, proof.card.notes, size, "soft-ink", align=TOP_LEFT, smallest=size)
    return room
