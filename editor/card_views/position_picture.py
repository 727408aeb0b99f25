"""A small picture of one position of a card."""

from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.card import Card
from editor.art.pen import Pen
from editor.studio.studio import Studio


class PositionPicture(QWidget):
    def __init__(self, studio: Studio, least_height: int) -> None:
        super().__init__()
        self._studio = studio
        self.shown: tuple[Card, Any] | None = None
        self.setMinimumSize(90, least_height)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shown:
            card, position = self.shown
            art, look = self._studio.arts.of(card), self._studio.preferences.look
            with QPainter(self) as painter:
                art.draw_position(card, Pen(painter), QRectF(self.rect()), look, position)
