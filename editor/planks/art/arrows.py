"""A solution over the board on which it starts, as numbered arrows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from core.planks.board import Board
from core.planks.moves import Carry, Move
from editor.art.arrows import draw_arrow
from editor.art.pen import WHITE, XY, Pen, between
from editor.art.wood import plank_rect
from editor.planks.art.board import pose_of
from editor.planks.art.board_marks import frame, free_place, middle

MOST_ARROWS = 40
_PLANK_COLOUR, _CAT_COLOUR = "navy", "cat-stripe"
_NUMBER_RADIUS = 0.14
_FAINT = 0.22
# How far an arrow may bow to either side, and where along it its number may stand; the most natural first.
_BOWS = (-0.18, 0.18, -0.35, 0.35, -0.55, 0.55, -0.8, 0.8)
_SHARES = (0.5, 0.38, 0.62, 0.27, 0.73)


@dataclass(frozen=True)
class Arrow:
    """It bows to its right by `bow`, and its number stands a `share` of the way along."""

    start: XY
    end: XY
    bow: float
    share: float

    def point(self, share: float) -> XY:
        (start_x, start_y), (end_x, end_y) = self.start, self.end
        along_x, along_y = end_x - start_x, end_y - start_y
        aside = 4 * share * (1 - share) * self.bow / math.hypot(along_x, along_y)
        return start_x + share * along_x - aside * along_y, start_y + share * along_y + aside * along_x

    @property
    def number_at(self) -> XY:
        return self.point(self.share)


def arrows_for(board: Board, moves: Sequence[Move]) -> list[Arrow]:
    """Each takes the first bow that keeps its number on the board and clear of the others, or else the clearest."""
    arrows: list[Arrow] = []
    right, bottom = board.extent

    def room(arrow: Arrow) -> float:
        x, y = at = arrow.number_at
        if not (-0.4 < x < right + 0.4 and -0.4 < y < bottom + 0.4):
            return 0
        taken = [point for other in arrows for point in (other.number_at, other.point(0.5))]
        return min([2.4 * _NUMBER_RADIUS, *(math.dist(at, point) for point in (*taken, *heads))])

    ends = [_ends(board, move) for move in moves]
    heads = [end for _, end in ends]
    for start, end in ends:
        arrows.append(max((Arrow(start, end, bow, share) for share in _SHARES for bow in _BOWS), key=room))
    return arrows


def _ends(board: Board, move: Move) -> tuple[XY, XY]:
    if not isinstance(move, Carry):
        return board.centre(move.source), board.centre(move.target)
    start, end = middle(board, move.source), middle(board, move.target)
    if math.dist(start, end) < 0.1:  # a plank turned across its own place
        return between(start, board.centre(move.source[0])), between(end, board.centre(move.target[0]))
    return start, end


def shown_moves(count: int, focus: int | None) -> range:
    """Of a very long solution, the stretch that has the move in `focus`."""
    first = (focus or 0) // MOST_ARROWS * MOST_ARROWS
    return range(first, min(count, first + MOST_ARROWS))


def draw_places(pen: Pen, board: Board, moves: Sequence[Move]) -> None:
    """Where the solution lays planks, as ghosts under the real ones."""
    for place in {move.target for move in moves if isinstance(move, Carry)}:
        pose = pose_of(board, place)
        with pen.at(pose.x, pose.y, angle=pose.angle):
            pen.box(plank_rect(board.length(place)), 0.06, "wake")


def draw_arrows(pen: Pen, board: Board, moves: Sequence[Move], focus: int | None = None) -> None:
    """With a move in `focus`, the others are faint."""
    shown = shown_moves(len(moves), focus)
    arrows = dict(zip(shown, arrows_for(board, moves[shown.start : shown.stop]), strict=True))
    with pen.faded(1 if focus is None else _FAINT):
        for index, arrow in arrows.items():
            _draw_curve(pen, arrow, _colour(moves[index]))
        for index, arrow in arrows.items():
            _draw_number(pen, arrow, index, _colour(moves[index]))
    if focus is not None:
        move = moves[focus]
        if isinstance(move, Carry):
            frame(pen, board, move.source)
            free_place(pen, board, move.target)
        _draw_curve(pen, arrows[focus], _colour(move))
        _draw_number(pen, arrows[focus], focus, _colour(move))


def _colour(move: Move) -> str:
    return _PLANK_COLOUR if isinstance(move, Carry) else _CAT_COLOUR


def _draw_curve(pen: Pen, arrow: Arrow, colour: str) -> None:
    draw_arrow(pen, [arrow.start, arrow.end], 0.045, colour, arrow.bow)


def _draw_number(pen: Pen, arrow: Arrow, index: int, colour: str) -> None:
    pen.disc(*arrow.number_at, _NUMBER_RADIUS, colour, WHITE, 0.022)
    pen.label(*arrow.number_at, str(index + 1), 0.17, WHITE, width=1.9 * _NUMBER_RADIUS)
