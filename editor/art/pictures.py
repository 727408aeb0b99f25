"""A picture of any card, for thumbnails and previews."""

import functools
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from core.card import Card
from core.ferry.card import FerryCard
from core.ferry.rules import Banks
from core.planks.card import PlankCard
from core.planks.edits import starting_at
from core.planks.moves import Position
from core.planks.rules import walks_from
from editor.art.look import Look
from editor.art.pen import Pen, fitted
from editor.ferry.art.scene import FerryLayout, draw_banks, draw_cast, draw_ferry
from editor.planks.art.board import board_rect, draw_board
from editor.planks.art.board_marks import draw_difference


def unscaled(rect: QRectF, x: float, y: float, scale: float) -> QRectF:
    """What `rect` covers in the units that `Pen.at(x, y, scale)` sets up."""
    return QRectF((rect.x() - x) / scale, (rect.y() - y) / scale, rect.width() / scale, rect.height() / scale)


@functools.singledispatch
def draw_picture(card: Card, pen: Pen, rect: QRectF, look: Look, changed_from: Card | None = None) -> None:
    """Fill `rect` with the card as it starts, marking what differs from `changed_from`. The caller clips."""
    raise TypeError(card)


@draw_picture.register
def _plank_picture(card: PlankCard, pen: Pen, rect: QRectF, look: Look, changed_from: Card | None = None) -> None:
    placing = fitted(board_rect(card), rect)
    with pen.at(*placing):
        draw_board(pen, card, look, unscaled(rect, *placing))
        if isinstance(changed_from, PlankCard):
            draw_difference(pen, changed_from, card)


@draw_picture.register
def _ferry_picture(card: FerryCard, pen: Pen, rect: QRectF, look: Look, changed_from: Card | None = None) -> None:
    scale = rect.width() / 6
    with pen.at(rect.x(), rect.y(), scale):
        draw_ferry(pen, FerryLayout(card, 6, rect.height() / scale, banks=(0.64, 0.06)))


@functools.singledispatch
def draw_position(card: Card, pen: Pen, rect: QRectF, look: Look, position: Any) -> None:
    """A position in play, as large as fits in `rect`."""
    raise TypeError(card)


@draw_position.register
def _plank_position(card: PlankCard, pen: Pen, rect: QRectF, look: Look, position: Position) -> None:
    standing = card.start if card.start in walks_from(position.hiker, position.planks) else None
    with pen.at(*fitted(board_rect(card), rect)), pen.clipped(board_rect(card), 0.2):
        draw_board(pen, starting_at(card, position, standing or position.hiker), look)


@draw_position.register
def _ferry_position(card: FerryCard, pen: Pen, rect: QRectF, look: Look, position: Banks) -> None:
    layout = FerryLayout(card)
    places = {at: (layout.on_bank(at, name in position.across), layout.size) for at, name in enumerate(card.names)}
    with pen.at(*fitted(layout.rect, rect)), pen.clipped(layout.rect, 0.2):
        draw_banks(pen, layout)
        draw_cast(pen, layout, position.boat_across, places)


@functools.lru_cache(maxsize=400)
def thumbnail(
    card: Card, width: int, height: int, density: float, look: Look, changed_from: Card | None = None
) -> QPixmap:
    pixmap = QPixmap(round(width * density), round(height * density))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        pen, rect = Pen(painter), QRectF(0, 0, width, height)
        draw_picture(card, pen, rect, look, changed_from)
        pen.trim(rect, 6)
    return pixmap
