"""A ferry card in any rectangle."""

from PySide6.QtCore import QRectF

from core.card import Card
from core.ferry.card import FerryCard
from core.ferry.rules import Banks
from editor.art.look import Look
from editor.art.pen import Pen, fitted
from editor.ferry.art.scene import FerryLayout, draw_banks, draw_cast, draw_ferry


def draw_picture(card: FerryCard, pen: Pen, rect: QRectF, look: Look, changed_from: Card | None) -> None:
    scale = rect.width() / 6
    with pen.at(rect.x(), rect.y(), scale):
        draw_ferry(pen, FerryLayout(card, 6, rect.height() / scale, banks=(0.64, 0.06)))


def draw_position(card: FerryCard, pen: Pen, rect: QRectF, look: Look, position: Banks) -> None:
    layout = FerryLayout(card)
    places = {at: (layout.on_bank(at, name in position.across), layout.size) for at, name in enumerate(card.names)}
    with pen.at(*fitted(layout.rect, rect)), pen.clipped(layout.rect, 0.2):
        draw_banks(pen, layout)
        draw_cast(pen, layout, position.boat_across, places)
