"""A small picture of one position of a card."""

from typing import Any

from PySide6.QtCore import QRectF

from core.card import Card
from editor.art.pen import Pen
from editor.studio.studio import Studio
from editor.widgets.picture import Picture


class PositionPicture(Picture):
    def __init__(self, studio: Studio, least_height: int) -> None:
        super().__init__(self._draw_position)
        self._studio = studio
        self.shown: tuple[Card, Any] | None = None
        self.setMinimumSize(90, least_height)

    def _draw_position(self, pen: Pen, rect: QRectF) -> None:
        if self.shown:
            card, position = self.shown
            pen.theme = self._studio.characters.theme
            self._studio.arts.of(card).draw_position(card, pen, rect, self._studio.preferences.look, position)
