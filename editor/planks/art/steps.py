"""One move of a plank card as a small picture, which needs no reading."""

import math

from PySide6.QtCore import QRectF

from core.planks.board import Board, Plank
from core.planks.card import PlankCard
from core.planks.moves import Carry, CatWalk
from core.planks.rules import mover_of, reaches, walks_from
from editor.art import creatures
from editor.art.arrows import draw_arrow
from editor.art.family import SolutionStep
from editor.art.look import HIKERS, Look
from editor.art.pen import XY, Pen, fitted
from editor.art.sprite import draw_sprite
from editor.art.wood import wood_of
from editor.planks.art.board import cells_size, pose_of
from editor.planks.art.board_marks import middle
from editor.planks.art.rocks import draw_rock

_GOOD_PITCH = 5.4  # millimetres


def diagram_rect(board: Board) -> QRectF:
    width, height = cells_size(board)
    return QRectF(-0.55, -0.55, width + 0.1, height + 0.1)


def draw_diagram_ground(pen: Pen, board: Board) -> None:
    rect = diagram_rect(board)
    pen.box(rect, 0.25, "pale-sand", "sand-edge", 0.035)
    if board.water:
        shore = board.centre(board.water[0])[1] / 2
        water = QRectF(rect.left(), shore, rect.width(), board.extent[1] - 2 * shore)
        pen.box(water, 0, "pale-water", "sand-edge", 0.035)


def draw_diagram_rocks(pen: Pen, card: PlankCard) -> None:
    for rock in sorted(filter(card.holds, card.rocks)):
        draw_rock(pen, *card.board.centre(rock))


def step_size(card: PlankCard) -> tuple[float, float]:
    rect = diagram_rect(card.board)
    return rect.width() * _GOOD_PITCH, rect.height() * _GOOD_PITCH


def draw_step(card: PlankCard, pen: Pen, rect: QRectF, look: Look, step: SolutionStep) -> None:
    """The board after the move. An arrow leads from where the plank or the cat was to where it is.

    A hiker who is alone is left out, and would only hide the short planks. Of two, the one who moved is shown.
    """
    board, move = card.board, step.move
    with pen.at(*fitted(diagram_rect(board), rect)):
        draw_diagram_ground(pen, board)
        draw_diagram_rocks(pen, card)
        for stump in sorted(card.stumps):
            if stump in card.hollow:
                pen.disc(*board.centre(stump), 0.25, "hollow-top", "hollow-bark", 0.14)
            else:
                pen.disc(*board.centre(stump), 0.27, "stump-top", "bark-edge", 0.035)
        laid = move.target if isinstance(move, Carry) else None
        for plank in sorted(plank for plank in step.after.planks if plank != laid):
            _draw_bar(pen, board, plank, "resting-plank", 0.025)
        if isinstance(move, Carry):
            _draw_bar(pen, board, move.source, None, 0.045, dashed=True)
            _draw_bar(pen, board, move.target, "black" if pen.mono else wood_of(board.length(move.target)), 0.07)
        _draw_figures(pen, card, look, step)
        if isinstance(move, CatWalk):
            way = walks_from(move.source, step.before.planks)[move.target]
            draw_arrow(pen, [board.centre(stump) for stump in way], 0.1, short_by=0.4)
        else:
            draw_arrow(pen, _arrow_ends(board, move), 0.1, bend=_bend(board, move), short_by=0.2)


def _draw_bar(pen: Pen, board: Board, plank: Plank, fill: str | None, edge: float, dashed: bool = False) -> None:
    pose, half = pose_of(board, plank), board.length(plank) / 2 - 0.1
    upright = pose.angle == 90  # is drawn unturned, so that its dashes begin at the top left too
    across, down = (0.14, half) if upright else (half, 0.14)
    with pen.at(pose.x, pose.y, angle=0 if upright else pose.angle):
        pen.box(QRectF(-across, -down, 2 * across, 2 * down), 0.05, fill, "plank-edge", edge, dashed)


def _draw_figures(pen: Pen, card: PlankCard, look: Look, step: SolutionStep) -> None:
    assert card.goal is not None
    goal_x, goal_y = card.board.centre(card.goal)
    if card.is_rescue:
        draw_sprite(pen, creatures.HOUSE, goal_x + 0.25, goal_y + 0.15, 0.6)
    elif not card.friend_moves:
        draw_sprite(pen, HIKERS[look.friend], goal_x, goal_y - 0.08, 0.9)
    else:
        _draw_mover(pen, card.board, look, step)
    if step.after.cat:
        cat_x, cat_y = card.board.centre(step.after.cat)
        draw_sprite(pen, creatures.CAT, cat_x, cat_y - 0.05, 0.8)


def _draw_mover(pen: Pen, board: Board, look: Look, step: SolutionStep) -> None:
    """On the stump from which the plank was laid."""
    mover, laid = mover_of(step.before, step.move.source), step.move.target
    assert mover is not None
    reach = reaches(step.before)[mover]
    x, y = board.centre(next(end for end in laid if end in reach))
    draw_sprite(pen, HIKERS[look.friend if mover == "friend" else look.hiker], x, y - 0.08, 0.9)


def _arrow_ends(board: Board, move: Carry) -> tuple[XY, XY]:
    """The middles of the two places; but where those cross, points near their ends, so that the arrow has room."""
    source, target = middle(board, move.source), middle(board, move.target)
    if not board.crossing(move.source, move.target):
        return source, target

    def away_from(plank: Plank, point: XY) -> XY:
        x, y = max(map(board.centre, plank), key=lambda end: math.dist(end, point))
        middle_x, middle_y = middle(board, plank)
        return 0.65 * x + 0.35 * middle_x, 0.65 * y + 0.35 * middle_y

    return away_from(move.source, target), away_from(move.target, source)


def _bend(board: Board, move: Carry) -> float:
    """An arrow swings around a stump that both places share. Any other bows towards the middle of the board."""
    (ax, ay), (bx, by) = start, end = _arrow_ends(board, move)
    length = math.dist(start, end)

    def side_of(x: float, y: float) -> float:
        return (bx - ax) * (y - ay) - (by - ay) * (x - ax)

    right, bottom = board.extent
    inward, angle = side_of(right / 2, bottom / 2), round(math.degrees(math.atan2(by - ay, bx - ax)))
    if angle % (180 / board.axes) == 0:  # a straight arrow would lie on the planks
        return math.copysign(max(0.55, 0.22 * length), inward)
    if shared := set(move.source) & set(move.target):
        return math.copysign(max(0.3, 0.18 * length), -side_of(*board.centre(shared.pop())))
    return math.copysign(0.15 * length, inward)
