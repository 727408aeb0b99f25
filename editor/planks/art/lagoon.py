"""The water and the shores under a plank board."""

import functools
import math
import random
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from core.card import Point
from core.planks.board import Board
from editor.art.pen import XY, Pen, between
from editor.art.scenery import draw_fish, draw_lily, draw_ripple, draw_river, draw_shore, draw_tuft

_SHORE = 0.42  # from a shore's holes to the water's edge
_ROUNDING = 0.28  # of an outline's corners, on a square grid


def _water_edges(board: Board) -> tuple[float, float]:
    return _SHORE, max(1 - _SHORE, board.extent[1] - _SHORE)


def draw_bed_and_shores(pen: Pen, board: Board, rect: QRectF) -> None:
    far_edge, near_edge = _water_edges(board)
    with pen.clipped(QRectF(rect.left(), far_edge, rect.width(), near_edge - far_edge)):
        draw_bed(pen, board, rect)
    draw_shore(pen, rect, far_edge, 1, "sand")
    draw_shore(pen, rect, near_edge, -1, "sand")


def draw_lagoon(pen: Pen, board: Board, rect: QRectF, seed: int = 0) -> None:
    right, bottom = board.extent
    draw_river(pen, rect, *_water_edges(board))
    if has_bed(board):
        draw_bed_and_shores(pen, board, rect)
    if pen.mono:
        return
    rng = random.Random(seed)
    for x, y in spots_between_holes(board, -1, int(right) + 1):
        luck = rng.random()
        if luck < 0.09:
            draw_lily(pen, x, y, rng.uniform(0, 360), luck < 0.05)
        elif luck < 0.16:
            draw_fish(pen, x, y, luck < 0.125)
        elif luck < (0.25 if board.is_hex else 0.55):
            draw_ripple(pen, x, y)
    for column in range(-1, int(right) + 1):
        for y in (-0.3, bottom + 0.38):
            x, luck = column + 0.5, rng.random()
            if luck < 0.35:
                draw_tuft(pen, x, y + 0.1)
            elif luck < 0.7:
                pen.ellipse(x - 0.04, y, 0.05, 0.035, "pebble")
                pen.ellipse(x + 0.07, y + 0.05, 0.03, 0.022, "pebble")


def spots_between_holes(board: Board, first_column: int, last_column: int) -> Iterator[XY]:
    """Places in the water over which no plank can lie: the middles of the squares or triangles between holes."""
    for above, below in pairwise(board.rows[1:-1]):
        (left, top), (_, bottom) = board.centre(above[0]), board.centre(below[0])
        for column in range(first_column, last_column):
            yield left + column + 0.5, top + (bottom - top) / (3 if board.is_hex else 2)


def has_bed(board: Board) -> bool:
    return board.is_hex or _has_outline(board)


def draw_bed(pen: Pen, board: Board, rect: QRectF) -> None:
    """What shows through the water: a hex board's honeycomb, and deep water all round an outline."""
    if _has_outline(board) and pen.mono:
        pen.shape(_shoal(board), None, "black", 0.014)
    elif _has_outline(board):
        pen.box(rect, 0, "fish")
        pen.shape(_shoal(board), "water", "shallows", 0.035)
    if board.is_hex and not pen.mono:
        pen.shape(_honeycomb(board), None, "shallows", 0.018)


def _has_outline(board: Board) -> bool:
    """The holes that a hex board leaves out to make its sides even don't count."""
    return any(board.centre(point)[0] <= board.width - 1 for point in board.missing.intersection(board.water))


@functools.lru_cache(maxsize=32)
def _honeycomb(board: Board) -> QPainterPath:
    return _cells(board, board.drilled, 1)


@functools.lru_cache(maxsize=32)
def _shoal(board: Board) -> QPainterPath:
    """The cells of the water's holes as one shape, which runs on under the shores."""
    wet = [hole for hole in board.water if board.has_hole(hole)]
    beside_the_shores = (
        zip(board.far_shore, board.rows[1], strict=True),
        zip(board.near_shore, board.rows[-2], strict=True),
    )
    dry = [ashore for ashore, afloat in chain(*beside_the_shores) if afloat in wet]
    overlapping = _cells(board, wet + dry, 1.01)  # so as to leave no seams
    if board.is_hex:
        return overlapping.simplified()
    shoal = QPainterPath()
    for polygon in overlapping.simplified().toSubpathPolygons():
        shoal.addPath(_rounded([(corner.x(), corner.y()) for corner in polygon.toList()]))
    return shoal


def _rounded(corners: list[XY]) -> QPainterPath:
    """Of a polygon whose last corner is its first."""
    straights = []
    for start, end in pairwise(corners):
        share = _ROUNDING / max(math.dist(start, end), 2 * _ROUNDING)
        straights.append((between(start, end, share), between(end, start, share)))
    path = QPainterPath(QPointF(*straights[-1][1]))
    for corner, (start, end) in zip(corners, straights, strict=False):
        path.quadTo(*corner, *start)
        path.lineTo(*end)
    return path


def _cells(board: Board, holes: Iterable[Point], size: float) -> QPainterPath:
    """Around each hole, the square or hexagon of all that is nearer to it than to any other."""
    sides = 2 * board.axes
    radius = size / 2 / math.cos(math.pi / sides)
    angles = [(2 * corner + 1) * math.pi / sides for corner in range(sides)]
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for x, y in map(board.centre, holes):
        corners = [QPointF(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
        path.addPolygon(QPolygonF(corners))
        path.closeSubpath()
    return path
