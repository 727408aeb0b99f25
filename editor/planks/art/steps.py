"""One move of a plank card as a small picture, which needs no reading."""

import math

from PySide6.QtCore import QRectF

from core.planks.card import Plank, PlankCard, plank_length
from core.planks.moves import Carry, CatWalk
from core.planks.rules import walks_from
from editor.art import creatures
from editor.art.arrows import draw_arrow
from editor.art.family import Step
from editor.art.look import HIKERS, Look
from editor.art.pen import INK, XY, Pen, fitted
from editor.art.sprite import draw_sprite
from editor.planks.art.board import pose_of, wood_of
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


def draw_step(card: PlankCard, pen: Pen, rect: QRectF, look: Look, step: Step) -> None:
    """The board after the move. An arrow leads from where the plank or the cat was to where it is."""
    move = step.move
    with pen.at(*fitted(diagram_rect(card), rect)):
        draw_diagram_ground(pen, card)
        for stump in sorted(card.stumps):
            if stump in card.hollow:
                pen.disc(*stump, 0.25, "hollow-top", "hollow-bark", 0.14)
            else:
                pen.disc(*stump, 0.27, "stump-top", "bark-edge", 0.035)
        if isinstance(move, Carry):
            _draw_bar(pen, move.source, None, 0.03, dashed=True)
        for plank in sorted(step.after.planks):
            just_laid = isinstance(move, Carry) and plank == move.target
            _draw_bar(
                pen, plank, INK if just_laid and pen.mono else wood_of(plank_length(plank)), 0.07 if just_laid else 0.03
            )
        _draw_figures(pen, card, look, step)
        if isinstance(move, CatWalk):
            way: list[XY] = [*walks_from(move.source, step.before.planks)[move.target]]
            draw_arrow(pen, [*way[:-1], _towards(way[-1], way[-2], 0.4)], 0.1)
        else:
            start, end = middle(move.source), middle(move.target)
            draw_arrow(pen, [start, end], 0.1, bend=_bend(card, start, end))


def _draw_bar(pen: Pen, plank: Plank, fill: str | None, edge: float, dashed: bool = False) -> None:
    pose, half = pose_of(plank), plank_length(plank) / 2 - 0.1
    across, down = (0.14, half) if pose.angle else (half, 0.14)
    pen.box(QRectF(pose.x - across, pose.y - down, 2 * across, 2 * down), 0.05, fill, "plank-edge", edge, dashed)


def _draw_figures(pen: Pen, card: PlankCard, look: Look, step: Step) -> None:
    assert card.goal is not None
    goal_x, goal_y = card.goal
    if card.is_rescue:
        draw_sprite(pen, creatures.HOUSE, goal_x + 0.25, goal_y + 0.15, 0.6)
    else:
        draw_sprite(pen, HIKERS[look.friend], goal_x, goal_y - 0.08, 0.9)
    if isinstance(step.move, Carry):
        reach = walks_from(step.before.hiker, step.before.planks)
        x, y = next(end for end in step.move.target if end in reach)
        draw_sprite(pen, HIKERS[look.hiker], x, y - 0.08, 0.9)
    if step.after.cat:
        draw_sprite(pen, creatures.CAT, step.after.cat[0], step.after.cat[1] - 0.05, 0.8)


def _towards(start: XY, end: XY, distance: float) -> XY:
    share = distance / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _bend(card: PlankCard, start: XY, end: XY) -> float:
    """An arrow bows towards the middle of the board, and so stays in the picture. Straight ones would hide planks."""
    (ax, ay), (bx, by) = start, end
    length = math.dist(start, end)
    side = (bx - ax) * ((card.height - 1) / 2 - ay) - (by - ay) * ((card.width - 1) / 2 - ax)
    along_planks = ax == bx or ay == by
    return math.copysign(max(0.5, 0.22 * length) if along_planks else 0.12 * length, side)
