"""A plank board shown large, with a keyboard cursor."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from core.card import Point
from core.language import tr
from core.planks.board import Board, Plank
from core.planks.card import PlankCard
from editor.art.pen import INK, WHITE, XY, Pen, between
from editor.planks.art.board import board_rect, draw_stumps
from editor.planks.art.board_marks import middle
from editor.planks.art.lagoon import draw_lagoon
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


def _distance_to(board: Board, plank: Plank, at: XY) -> float:
    (ax, ay), (bx, by) = ends = board.centre(plank[0]), board.centre(plank[1])
    dx, dy = bx - ax, by - ay
    along = ((at[0] - ax) * dx + (at[1] - ay) * dy) / ((dx * dx + dy * dy) or 1)
    return math.dist(at, between(*ends, min(1.0, max(0.0, along))))


def nearest(board: Board, planks: Iterable[Plank], at: XY, within: float) -> Plank | None:
    best = min(planks, key=lambda plank: _distance_to(board, plank, at), default=None)
    return best if best and _distance_to(board, best, at) <= within else None


def is_within(board: Board, hole: Point, at: XY, reach: float) -> bool:
    """Whether `at` is in the square that goes `reach` to each side of a hole."""
    x, y = board.centre(hole)
    return abs(at[0] - x) <= reach and abs(at[1] - y) <= reach


def _next_stop(board: Board, at: XY, arrow: XY, onto_gaps: bool) -> XY:
    """The nearest hole that lies more ahead than aside. Gaps count too if they are wanted, or `at` is one."""
    stops = [board.centre(hole) for hole in board.holes]
    column = board.hole_nearest(at)[0]
    if onto_gaps or at not in stops:
        stops += [middle(board, plank) for plank, under in board.spans.items() if not under]

    def is_ahead(stop: XY) -> bool:
        dx, dy = stop[0] - at[0], stop[1] - at[1]
        in_the_picture = stop[0] <= board.extent[0]
        return in_the_picture and dx * arrow[0] + dy * arrow[1] > abs(dx * arrow[1] - dy * arrow[0])

    ahead = {stop: round(math.dist(stop, at), 6) for stop in stops if is_ahead(stop)}
    least = min(ahead.values(), default=0)
    # On a hex board two holes are as near. Keeping to the column keeps the cursor from drifting aside.
    nearest_stops = [stop for stop, distance in ahead.items() if distance == least]
    return min(nearest_stops, key=lambda stop: board.hole_nearest(stop)[0] != column, default=at)


class BoardView(SceneView):
    """A plank board. Arrow keys move a cursor from hole to hole, and with Shift onto the gaps between."""

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.preferences, studio.characters)
        self.studio = studio
        self.card = PlankCard(width=1, height=1)
        self.cursor_at: XY = (0, 0)
        self._cursor_shown = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Board"))

    @property
    def board(self) -> Board:
        return self.card.board

    def planks(self) -> Iterable[Plank]:
        return self.card.planks

    def cursor_moved(self) -> None:
        """The keyboard cursor is somewhere new."""

    def scene_rect(self) -> QRectF:
        return board_rect(self.board)

    def spot(self, at: XY) -> Spot:
        board = self.board
        hole = board.hole_nearest(at)
        on_stump = hole in self.card.stumps and math.dist(board.centre(hole), at) < 0.24
        plank = None if on_stump else nearest(board, self.planks(), at, 0.19)
        is_there = board.has_hole(hole) or hole in self.card.stumps or hole in self.card.rocks
        return Spot(at, hole if is_there and is_within(board, hole, at, 0.5) else None, plank)

    def spot_of(self, event: QMouseEvent) -> Spot:
        return self.spot(self.to_scene(event.position()))

    def draw_ground(self, pen: Pen, card: PlankCard) -> None:
        board, stumps = card.board, (card.stumps, card.hollow, card.rocks, card.cat)
        self.draw_layer(pen, "lagoon", board, lambda own: draw_lagoon(own, board, board_rect(board)))
        self.draw_layer(pen, "stumps", (board, stumps), lambda own: draw_stumps(own, card))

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
        onto_gaps = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self.cursor_at = _next_stop(self.board, self.cursor_spot().at, arrow, onto_gaps)
        self.cursor_moved()
        self.update()

    def cursor_spot(self) -> Spot:
        self._cursor_shown = True
        hole = self.board.hole_nearest(self.cursor_at)
        if not is_within(self.board, hole, self.cursor_at, 0.5):  # the board has shrunk
            self.cursor_at = self.board.centre(hole)
        return self.spot(self.cursor_at)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._cursor_shown = False
        if hole := self.spot_of(event).hole:
            self.cursor_at = self.board.centre(hole)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._cursor_shown = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._cursor_shown = False
        super().focusOutEvent(event)
