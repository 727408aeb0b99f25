"""A plank card's board. One unit is the distance between holes, and `Board.centre` says where each is."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF

from core.card import Point
from core.planks.board import Board, Plank
from core.planks.card import PlankCard
from core.planks.edits import open_water
from core.planks.labels import labels_of
from editor.art import creatures
from editor.art.look import HIKERS, Look
from editor.art.pen import INK, XY, Pen, fitted
from editor.art.sprite import draw_sprite
from editor.art.wood import Pose, draw_plank, draw_starting_place, draw_stump
from editor.planks.art.lagoon import draw_lagoon
from editor.planks.art.rocks import draw_rock

_LARGEST_LABEL = 0.34  # any larger would hide the planks


def pose_of(board: Board, plank: Plank) -> Pose:
    (ax, ay), (bx, by) = map(board.centre, plank)
    return Pose((ax + bx) / 2, (ay + by) / 2, math.degrees(math.atan2(by - ay, bx - ax)))


def cells_size(board: Board) -> XY:
    """Of the holes, with half a step around them."""
    right, bottom = board.extent
    return right + 1, bottom + 1


def board_rect(board: Board) -> QRectF:
    """With room for the figures, which stand up from their stumps."""
    width, height = cells_size(board)
    return QRectF(-0.7, -0.85, width + 0.4, height + 0.5)


def draw_planks(pen: Pen, board: Board, planks: Iterable[Plank], printed: bool = False) -> None:
    draw = draw_starting_place if printed else draw_plank
    for plank in planks:
        if board.is_straight(plank):
            draw(pen, pose_of(board, plank), board.length(plank))
        elif all(map(board.holds, plank)):
            pen.line(*board.centre(plank[0]), *board.centre(plank[1]), "plank-3", 0.12, dashed=True)


def draw_islet(pen: Pen) -> None:
    """The sand around the cat's stump, which is at the origin."""
    shore = "M 0 -0.47 C 0.3 -0.5 0.53 -0.25 0.5 0.04 C 0.5 0.36 0.22 0.5 -0.04 0.48 C -0.34 0.5 -0.54 0.24 -0.49 -0.04 C -0.48 -0.3 -0.26 -0.46 0 -0.47 Z"
    if not pen.mono:
        pen.shape(shore, None, "shallows", 0.16)
    pen.shape(shore, "sand", "wet-sand", 0.012 if pen.mono else 0.04)


def draw_stumps(pen: Pen, card: PlankCard) -> None:
    """The island, the stumps, the rocks and the empty holes."""
    board = card.board
    if island := centre_of(board, card.cat):
        with pen.at(*island):
            draw_islet(pen)
    for hole in board.holes:
        x, y = board.centre(hole)
        if hole in card.stumps:
            pen.stamp(x, y, draw_stump, hole in card.hollow)
        elif hole in card.rocks:
            pen.stamp(x, y, draw_rock)
        elif not board.has_hole(hole):
            continue
        elif pen.mono:
            pen.disc(x, y, 0.018, "black")
        else:
            pen.disc(x, y, 0.04, "sand-hole" if board.shore_of(hole) else "water-hole")


def draw_figures(
    pen: Pen, card: PlankCard, look: Look, hiker: XY | None, cat: XY | None, friend: XY | None = None
) -> None:
    """Figures that share a stump step aside for each other. The friend stands on the goal, unless put elsewhere."""
    goal = friend or centre_of(card.board, card.goal)

    def nearness(first: XY | None, second: XY | None) -> float:
        return max(0.0, 1 - 2 * (abs(first[0] - second[0]) + abs(first[1] - second[1]))) if first and second else 0.0

    if goal and card.is_rescue:
        draw_sprite(pen, creatures.HOUSE, goal[0] + 0.34, goal[1] + 0.42, 0.42)
    elif goal:
        draw_sprite(pen, HIKERS[look.friend], goal[0] + 0.22 * nearness(goal, hiker), goal[1] - 0.17, 0.78)
    if hiker:
        aside = max(nearness(hiker, cat), 0 if card.is_rescue else nearness(hiker, goal))
        draw_sprite(pen, HIKERS[look.hiker], hiker[0] - 0.22 * aside, hiker[1] - 0.17, 0.78)
    if cat:
        draw_sprite(pen, creatures.CAT, cat[0] + 0.2 * nearness(hiker, cat), cat[1] - 0.1, 0.62)


def draw_labels(pen: Pen, card: PlankCard, holes: Iterable[Point] | None = None, size: float = 0.165) -> None:
    """On all holes, unless some are given."""
    labels, size = labels_of(card), min(pen.readable(size), _LARGEST_LABEL)
    for hole in card.board.drilled if holes is None else filter(card.holds, holes):
        name, (x, y) = labels.hole(hole), card.board.centre(hole)
        right, down = _hex_label_offset(card, hole) if card.board.is_hex else (-0.31, 0.295)
        plate = QRectF(0, 0, size * (0.8 + 0.6 * len(name)), 1.4 * size)
        reach = 1.2 if hole in card.hollow else 1  # a hollow stump is wider
        plate.moveCenter(QPointF(x + reach * right, y + reach * down))
        with pen.faded(1 if hole in card.stumps or pen.mono else 0.55), pen.themed(pen.theme.for_code):
            pen.box(plate, 0.7 * size, "label", INK, 0.01)
            pen.text(plate, name, size, bold=True)


def _hex_label_offset(card: PlankCard, hole: Point) -> XY:
    """Between two neighbouring directions in which no plank starts out: below the hole, if that can be.

    Rows lie so close that the label of an empty hole must be on it, or it would seem to be the next row's.
    """
    if hole in open_water(card) and hole not in card.pins.water:
        return 0, 0
    ends = [end for plank in card.planks if hole in plank and card.board.is_straight(plank) for end in plank]
    taken = {card.board.direction(hole, end) for end in ends if end != hole}
    wedge = next((first for first in (1, 2, 0, 3, 5, 4) if taken.isdisjoint((first, (first + 1) % 6))), 1)
    angle = math.radians(60 * wedge + 30)
    return 0.4 * math.cos(angle), 0.4 * math.sin(angle)


def centre_of(board: Board, figure: Point | None) -> XY | None:
    """None for a figure that is missing, or off the board."""
    return board.centre(figure) if figure and board.holds(figure) else None


def draw_board(pen: Pen, card: PlankCard, look: Look, rect: QRectF | None = None, seed: int = 0) -> None:
    """The card as it starts. The caller clips to `rect`."""
    board = card.board
    draw_lagoon(pen, board, rect or board_rect(board), seed)
    draw_stumps(pen, card)
    draw_planks(pen, board, card.planks, look.printed)
    draw_figures(pen, card, look, centre_of(board, card.start), centre_of(board, card.cat))
    if look.labels:
        draw_labels(pen, card)
    elif look.printed:
        draw_labels(pen, card, sorted(card.stumps), size=0.2)


def draw_framed_board(pen: Pen, card: PlankCard, look: Look, rect: QRectF, edge: float) -> None:
    """As large as fits in `rect`, with round corners and a line of width `edge` around it."""
    whole = board_rect(card.board)
    with pen.at(*fitted(whole, rect)):
        with pen.clipped(whole, 0.2):
            draw_board(pen, card, look)
        pen.box(whole, 0.2, None, "sand-edge", edge)
