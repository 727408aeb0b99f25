"""A plank board shown large, with a keyboard cursor."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from core.card import Point
from core.language import tr
from core.planks.card import Plank, PlankCard
from editor.art.pen import INK, WHITE, XY, Pen
from editor.art.scenery import draw_lagoon
from editor.planks.art.board import board_rect, draw_stumps
from editor.studio.family.scene_view import SceneView
from editor.studio.studio import Studio

_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
USE_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


@dataclass(frozen=True)
class Spot:
    """What is under the pointer or the keyboard cursor."""

    at: XY
    hole: Point | None
    plank: Plank | None


def distance_to(plank: Plank, at: XY) -> float:
    (ax, ay), (bx, by) = plank
    dx, dy = bx - ax, by - ay
    along = min(1.0, max(0.0, ((at[0] - ax) * dx + (at[1] - ay) * dy) / ((dx * dx + dy * dy) or 1)))
    return math.dist(at, (ax + along * dx, ay + along * dy))


def nearest(planks: Iterable[Plank], at: XY, within: float) -> Plank | None:
    best = min(planks, key=lambda plank: distance_to(plank, at), default=None)
    return best if best and distance_to(best, at) <= within else None


def _stepped(place: float, direction: int, half: bool, holes: int) -> float:
    """Along one axis. A whole step always ends on a hole, also from a gap."""
    if half:
        place += direction / 2
    elif direction < 0:
        place = math.ceil(place - 1)
    else:
        place = math.floor(place + direction)
    return min(holes - 1, max(0, place))


class BoardView(SceneView):
    """A plank board. Arrow keys move a cursor from hole to hole, and with Shift onto the gaps between."""

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.preferences)
        self.studio = studio
        self.card = PlankCard(width=1, height=1)
        self.cursor_at: XY = (0, 0)
        self._cursor_shown = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Board"))

    def planks(self) -> Iterable[Plank]:
        return self.card.planks

    def cursor_moved(self) -> None:
        """The keyboard cursor is somewhere new."""

    def scene_rect(self) -> QRectF:
        return board_rect(self.card)

    def spot(self, at: XY) -> Spot:
        hole = (math.floor(at[0] + 0.5), math.floor(at[1] + 0.5))
        on_stump = hole in self.card.stumps and math.dist(hole, at) < 0.24
        return Spot(at, hole if self.card.holds(hole) else None, None if on_stump else nearest(self.planks(), at, 0.19))

    def spot_of(self, event: QMouseEvent) -> Spot:
        return self.spot(self.to_scene(event.position()))

    def draw_ground(self, pen: Pen, card: PlankCard) -> None:
        size = (card.width, card.height)
        self.draw_layer(pen, "lagoon", size, lambda own: draw_lagoon(own, *size, board_rect(card)))
        self.draw_layer(pen, "stumps", (card.stumps, card.hollow, card.cat), lambda own: draw_stumps(own, card))

    def draw_cursor(self, pen: Pen) -> None:
        if self._cursor_shown:
            with pen.at(*self.cursor_at):
                for quarter in range(4):
                    with pen.at(0, 0, angle=90 * quarter):
                        for colour, width in ((WHITE, 0.09), (INK, 0.045)):
                            pen.shape("M 0.24 0.42 L 0.42 0.42 L 0.42 0.24", None, colour, width)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        arrow = next((arrow for key, arrow in _ARROWS.items() if key == event.key()), None)
        if arrow is None:
            super().keyPressEvent(event)
            return
        half = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        (x, y), (right, down) = self.cursor_at, arrow
        self.cursor_at = _stepped(x, right, half, self.card.width), _stepped(y, down, half, self.card.height)
        self._cursor_shown = True
        self.cursor_moved()
        self.update()

    def cursor_spot(self) -> Spot:
        self._cursor_shown = True
        self.cursor_at = (
            min(self.cursor_at[0], self.card.width - 1),
            min(self.cursor_at[1], self.card.height - 1),
        )
        return self.spot(self.cursor_at)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._cursor_shown = False
        self.cursor_at = self.spot_of(event).hole or self.cursor_at

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._cursor_shown = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._cursor_shown = False
        super().focusOutEvent(event)
