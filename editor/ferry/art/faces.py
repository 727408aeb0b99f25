"""What is printed on a ferry card."""

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.sentences import card_sentences
from core.language import tr
from editor.art.family import Face
from editor.art.pen import INK, LEFT, Pen, inset
from editor.ferry.art.scene import FerryLayout, draw_ferry


def draw_front(card: FerryCard, pen: Pen, face: Face) -> None:
    room, unit = face.room, face.unit
    rules = card_sentences(card)
    share = max(0.42, 0.76 - 0.045 * len(rules))
    picture = QRectF(room.left(), room.top() + unit, room.width(), room.height() * share)
    scale = picture.width() / 7
    with pen.clipped(picture), pen.at(picture.x(), picture.y(), scale):
        draw_ferry(pen, FerryLayout(card, 7, picture.height() / scale, banks=(0.66, 0.05)))
    panel = inset(room.adjusted(0, picture.height() + unit, 0, 2 * unit), 2.5 * unit)
    pen.box(panel, 2.5 * unit, "plate", INK if pen.mono else None, 0.2 * unit)
    pen.text(inset(panel, 2.2 * unit), "\n".join(f"• {rule}" for rule in rules), 4 * unit, align=LEFT)


def draw_back_key(card: FerryCard, pen: Pen, room: QRectF, unit: float, moves: int) -> tuple[QRectF, float]:
    if moves:
        room = room.adjusted(0, 0, 0, -7 * unit)
        key = QRectF(room.left(), room.bottom() + unit, room.width(), 6 * unit)
        pen.text(key, tr(">  crosses to the far bank      <  comes back"), 3.4 * unit, "soft-ink")
    return room, 6 * unit
