"""A picture of any card, for thumbnails and previews."""

import functools

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from core.card import Card
from editor.art.family import FamilyArt
from editor.art.look import Look
from editor.art.pen import Pen
from editor.art.theme import DEFAULT_THEME, Theme


@functools.lru_cache(maxsize=400)
def thumbnail(
    art: FamilyArt,
    card: Card,
    width: int,
    height: int,
    density: float,
    look: Look,
    changed_from: Card | None = None,
    theme: Theme = DEFAULT_THEME,
) -> QPixmap:
    pixmap = QPixmap(round(width * density), round(height * density))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        pen, rect = Pen(painter, theme=theme), QRectF(0, 0, width, height)
        art.draw_picture(card, pen, rect, look, changed_from)
        pen.trim(rect, 6)
    return pixmap
