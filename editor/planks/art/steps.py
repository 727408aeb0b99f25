"""One move of a plank card as a small picture, which needs no reading."""

import math

from PySide6.QtCore import QRectF

from core.planks.card import Plank, PlankCard, holes_under, plank_length
from core.planks.moves import Carry, CatWalk
from core.planks.rules import walks_from
from editor.art import creatures
from editor.art.arrows import draw_arrow
from editor.art.family import SolutionStep
from editor.art.look import HIKERS, Look
from editor.art.pen import XY, Pen, fitted
from editor.art.sprite import draw_sprite
from editor.art.wood import wood_of
from editor.planks.art.board import pose_of
from editor.planks.art.board_marks import middle

_GOOD_PITCH = 5.4  # millimetres


def diagram_rect(card: PlankCard) -> QRectF:
    return QRectF(-0.55, -0.55, card.width + 0.1, card.height + 0.1)


def draw_diagram_ground(pen: Pen, card: PlankCard) -> None:
    board = diagram_rect(card)
    pen.box(board, 0.25, "pale-sand", "sand-edge", 0.02)
    if card.height > 2:
        pen.box(QRectF(board.left(), 0.5, board.width(), card.height - 2), 0, "pale-water", "sand-edge", 0.02)


def step_size(card: PlankCard) -> tuple[float, float]:
    board = diagram_rect(card)
    return board.width() * _GOOD_PITCH, board.height() * _GOOD_PITCH


def draw_step(card: PlankCard, pen: Pen, rect: QRectF, look: Look, step: SolutionStep) -> None:
    """The board after the move. An arrow leads from where the plank or the cat was to where it is.

    The hiker is left out, and would only hide the short planks.
    """
    move = step.move
    with pen.at(*fitted(diagram_rect(card), rect)):
        draw_diagram_ground(pen, card)
        for stump in sorted(card.stumps):
            if stump in card.hollow:
                pen.disc(*stump, 0.25, "hollow-top", "hollow-bark", 0.14)
            else:
                pen.disc(*stump, 0.27, "stump-top", "bark-edge", 0.035)
        laid = move.target if isinstance(move, Carry) else None
        for plank in sorted(plank for plank in step.after.planks if plank != laid):
            _draw_bar(pen, plank, "resting-plank", 0.025)
        if isinstance(move, Carry):
            _draw_bar(pen, move.source, None, 0.045, dashed=True)
            _draw_bar(pen, move.target, "black" if pen.mono else wood_of(plank_length(move.target)), 0.07)
        _draw_figures(pen, card, look, step)
        if isinstance(move, CatWalk):
            draw_arrow(pen, walks_from(move.source, step.before.planks)[move.target], 0.1, short_by=0.4)
        else:
            draw_arrow(pen, _arrow_ends(move), 0.1, bend=_bend(card, move), short_by=0.2)


def _draw_bar(pen: Pen, plank: Plank, fill: str | None, edge: float, dashed: bool = False) -> None:
    pose, half = pose_of(plank), plank_length(plank) / 2 - 0.1
    across, down = (0.14, half) if pose.angle else (half, 0.14)
    pen.box(QRectF(pose.x - across, pose.y - down, 2 * across, 2 * down), 0.05, fill, "plank-edge", edge, dashed)


def _draw_figures(pen: Pen, card: PlankCard, look: Look, step: SolutionStep) -> None:
    assert card.goal is not None
    goal_x, goal_y = card.goal
    if card.is_rescue:
        draw_sprite(pen, creatures.HOUSE, goal_x + 0.25, goal_y + 0.15, 0.6)
    else:
        draw_sprite(pen, HIKERS[look.friend], goal_x, goal_y - 0.08, 0.9)
    if step.after.cat:
        draw_sprite(pen, creatures.CAT, step.after.cat[0], step.after.cat[1] - 0.05, 0.8)


def _arrow_ends(move: Carry) -> tuple[XY, XY]:
    """The middles of the two places; but where those cross, points near their ends, so that the arrow has room."""
    source, target = middle(move.source), middle(move.target)
    if set(holes_under(move.source)).isdisjoint(holes_under(move.target)):
        return source, target

    def away_from(plank: Plank, point: XY) -> XY:
        (x, y), (middle_x, middle_y) = max(plank, key=lambda end: math.dist(end, point)), middle(plank)
        return 0.65 * x + 0.35 * middle_x, 0.65 * y + 0.35 * middle_y

    return away_from(move.source, target), away_from(move.target, source)


def _bend(card: PlankCard, move: Carry) -> float:
    """An arrow swings around a stump that both places share. Any other bows towards the middle of the board."""
    (ax, ay), (bx, by) = start, end = _arrow_ends(move)
    length = math.dist(start, end)

    def side_of(x: float, y: float) -> float:
        return (bx - ax) * (y - ay) - (by - ay) * (x - ax)

    inward = side_of((card.width - 1) / 2, (card.height - 1) / 2)
    if ax == bx or ay == by:  # a straight arrow would lie on the planks
        return math.copysign(max(0.55, 0.22 * length), inward)
    if shared := set(move.source) & set(move.target):
        return math.copysign(max(0.3, 0.18 * length), -side_of(*shared.pop()))
    return math.copysign(0.15 * length, inward)
