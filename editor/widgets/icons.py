"""Icons, drawn as lines that show on light and dark alike."""

import functools
from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from editor.art.pen import Pen
from editor.art.theme import DEFAULT_THEME, Theme
from editor.art.wood import Pose, draw_plank, draw_stump

_PIXELS = 128
_LINES = {
    "undo": "M -14 -34 L -36 -14 L -14 6 M -34 -14 L 10 -14 C 44 -14 44 32 10 32 L -12 32",
    "redo": "M 14 -34 L 36 -14 L 14 6 M 34 -14 L -10 -14 C -44 -14 -44 32 -10 32 L 12 32",
    "restart": "M -32 -36 L -32 -12 L -8 -12 M -30 -14 C -12 -50 38 -34 35 4 C 30 42 -22 46 -32 14",
    "add": "M 0 -30 L 0 30 M -30 0 L 30 0",
    "duplicate": "M -12 -14 L 32 -14 L 32 36 L -12 36 Z M -32 16 L -32 -36 L 12 -36",
    "delete": "M -32 -22 L 32 -22 M -10 -24 L -10 -36 L 10 -36 L 10 -24 M -24 -20 L -20 36 L 20 36 L 24 -20",
    "sort": "M -34 -26 L -10 -26 M -34 0 L 12 0 M -34 26 L 34 26",
    "filter": "M -34 -30 L 34 -30 L 8 2 L 8 34 L -8 24 L -8 2 Z",
    "open": "M -38 30 L -38 -30 L -12 -30 L -4 -18 L 28 -18 L 28 -4 M -38 30 L -24 -2 L 42 -2 L 28 30 Z",
    "save": "M 0 -36 L 0 12 M -20 -8 L 0 12 L 20 -8 M -36 14 L -36 34 L 36 34 L 36 14",
    "print": "M -20 -14 L -20 -36 L 20 -36 L 20 -14 M -20 22 L -38 22 L -38 -14 L 38 -14 L 38 22 L 20 22 M -20 8 L 20 8 L 20 38 L -20 38 Z",
    "share": "M 0 12 L 0 -38 M -18 -20 L 0 -38 L 18 -20 M -18 -4 L -32 -4 L -32 36 L 32 36 L 32 -4 L 18 -4",
    "design": "M -34 34 L -28 10 L 16 -34 L 34 -16 L -10 28 Z M 6 -22 L 22 -6",
    "play": "M -24 -34 L 32 0 L -24 34 Z",
    "pause": "M -16 -30 L -16 30 M 16 -30 L 16 30",
    "generate": "M -8 -26 Q -4 4 24 8 Q -4 12 -8 40 Q -12 12 -40 8 Q -12 4 -8 -26 Z M 28 -38 L 28 -14 M 16 -26 L 40 -26",
    "assistant": "M -12 20 C -12 6 -26 2 -26 -14 C -24 -48 24 -48 26 -14 C 26 2 12 6 12 20 Z M -9 37 L 9 37",
    "hint": "M -20 -16 C -20 -44 22 -42 20 -16 C 18 -2 0 -2 0 14 M 0 34 L 0 35",
    "mirror": "M -12 -26 L -12 26 L -40 26 Z M 12 -26 L 12 26 L 40 26 Z",
    "flip": "M -26 -12 L 26 -12 L 26 -40 Z M -26 12 L 26 12 L 26 40 Z",
    "left": "M 30 0 L -28 0 M -4 -24 L -30 0 L -4 24",
    "right": "M -30 0 L 28 0 M 4 -24 L 30 0 L 4 24",
    "up": "M 0 30 L 0 -28 M -24 -4 L 0 -30 L 24 -4",
    "down": "M 0 -30 L 0 28 M -24 4 L 0 30 L 24 4",
}


def _app(pen: Pen) -> None:
    pen.box(QRectF(-48, -48, 96, 96), 20, "water")
    with pen.at(0, 0, 58, angle=-45):
        draw_stump(pen, -0.5, 0)
        draw_stump(pen, 0.5, 0)
        draw_plank(pen, Pose(0, 0, 0), 1)


def picture_icon(draw: Callable[[Pen], None], theme: Theme = DEFAULT_THEME) -> QIcon:
    """An icon of whatever `draw` paints between -50 and 50."""
    return QIcon(_picture(draw, _PIXELS, theme))


def app_picture(pixels: int) -> QPixmap:
    return _picture(_app, pixels)


def _picture(draw: Callable[[Pen], None], pixels: int, theme: Theme = DEFAULT_THEME) -> QPixmap:
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        pen = Pen(painter, theme=theme)
        with pen.at(pixels / 2, pixels / 2, pixels / 100):
            draw(pen)
    return pixmap


@functools.cache
def icon(name: str) -> QIcon:
    return picture_icon(lambda pen: pen.shape(_LINES[name], None, "icon-line", 9))
