"""A ferry card in any rectangle."""

from PySide6.QtCore import QRectF

from core.card import Card
from core.ferry.card import FerryCard
from core.ferry.moves import Banks
from editor.art.look import Look
from editor.art.pen import Pen, fitted
from editor.ferry.art.layout import FerryLayout
from editor.ferry.art.scene import draw_ferry, draw_moment


def draw_picture(card: FerryCard, pen: Pen, rect: QRectF, look: Look, changed_from: Card | None) -> None:
    scale = rect.width() / 6
    with pen.at(rect.x(), rect.y(), scale):
        draw_ferry(pen, FerryLayout.for_start(card, 6, rect.height() / scale))


def draw_position(card: FerryCard, pen: Pen, rect: QRectF, look: Look, position: Banks) -> None:
    layout = FerryLayout(card)
    with pen.at(*fitted(layout.rect, rect)), pen.clipped(layout.rect, 0.2):
        draw_moment(pen, layout, position)
