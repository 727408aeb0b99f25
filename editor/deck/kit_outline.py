"""A kit's board in its form: the choice of grid, and the outline, which is drawn by clicking."""

import math
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QWidget

from core.card import Point
from core.kit import Kit
from core.language import tr, tr_as
from editor.art import marks
from editor.art.family import KitArt
from editor.art.pen import Pen, fitted
from editor.widgets import choice

_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


def grid_choice() -> QComboBox:
    return choice([(tr_as("grid", "Square"), "square"), (tr_as("grid", "Hex"), "hex")])


class OutlineView(QWidget):
    """Only the board of its `kit` follows the form. Holes that a smaller size cuts off come back with a larger one."""

    changed = Signal()

    def __init__(self, kit: Kit, art: KitArt) -> None:
        super().__init__()
        self.kit, self._art = kit, art
        self._left_out = set(kit.missing)
        self._cursor: Point = (0, 0)
        self._leaving_out = True
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Board"))

    def show_board(self, width: int, height: int, grid: str) -> None:
        missing = frozenset((x, y) for x, y in self._left_out if x < width and y < height)
        if len(missing) == width * height:  # a board with no hole can't be drawn
            missing = frozenset()
        self.kit = replace(self.kit, width=width, height=height, grid=grid, missing=missing)
        self._move_cursor(0, 0)

    def place_of(self, point: Point) -> QPointF:
        left, top, scale = self._placing()
        return QPointF(left, top) + QPointF(*self.kit.board.centre(point)) * scale

    def paintEvent(self, event: QPaintEvent) -> None:
        board = self.kit.board
        with QPainter(self) as painter, (pen := Pen(painter)).at(*self._placing()):
            self._art.draw_blank_board(pen, self.kit)
            for point in board.missing:
                pen.disc(*board.centre(point), 0.17, None, "slate", 0.025, dashed=True)
            if self.hasFocus():
                marks.ring(pen, board.centre(self._cursor))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._leaving_out = self._point_at(event) not in self._left_out
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if point := self._point_at(event):
            self._leave_out(point, self._leaving_out)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        arrow = next((arrow for key, arrow in _ARROWS.items() if key == event.key()), None)
        if arrow:
            self._move_cursor(*arrow)
        elif event.key() == Qt.Key.Key_Space:
            self._leave_out(self._cursor, self._cursor not in self._left_out)
        else:
            super().keyPressEvent(event)

    def _move_cursor(self, right: int, down: int) -> None:
        x, y = self._cursor
        self._cursor = min(max(0, x + right), self.kit.width - 1), min(max(0, y + down), self.kit.height - 1)
        self.update()

    def _leave_out(self, point: Point, left_out: bool) -> None:
        is_the_last = self.kit.board.drilled == (point,)
        if left_out != (point in self._left_out) and not is_the_last:
            self._left_out ^= {point}
            self.changed.emit()

    def _placing(self) -> tuple[float, float, float]:
        """As for the whole board, so that nothing moves when a hole goes."""
        return fitted(self._art.kit_rect(replace(self.kit, missing=frozenset())), QRectF(self.rect()))

    def _point_at(self, event: QMouseEvent) -> Point | None:
        left, top, scale = self._placing()
        board, at = self.kit.board, ((event.position().x() - left) / scale, (event.position().y() - top) / scale)
        point = board.hole_nearest(at)
        return point if math.dist(board.centre(point), at) < 0.5 else None
