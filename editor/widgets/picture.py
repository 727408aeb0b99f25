"""A widget that shows a drawing."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from editor.art.pen import Pen


class Picture(QWidget):
    """`draw` is given a pen, and the rectangle to fill. Call `update` when it would draw something else."""

    def __init__(self, draw: Callable[[Pen, QRectF], None]) -> None:
        super().__init__()
        self._draw = draw

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._draw(Pen(painter), QRectF(self.rect()))
