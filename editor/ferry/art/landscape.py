"""What never moves in the picture of a ferry card: river, banks, island and bridge, by day or by night."""

import math
import random
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from editor.art.pen import INK, Pen, inset
from editor.art.scenery import draw_fish, draw_lily, draw_ripple, draw_river, draw_tuft
from editor.ferry.art.layout import FerryLayout

_BOARD = 0.24  # the width of one of a bridge's boards


def draw_landscape(pen: Pen, layout: FerryLayout) -> None:
    """The caller clips."""
    with pen.themed(replace(pen.theme, veil="night") if layout.card.timed and not pen.mono else pen.theme):
        _draw_ground(pen, layout)
    if layout.card.timed:
        _draw_night(pen, layout)


def _draw_ground(pen: Pen, layout: FerryLayout) -> None:
    rect, card = layout.rect, layout.card
    with pen.at(0, 0, angle=-90):
        upright = QRectF(-rect.height(), 0, rect.height(), rect.width())
        draw_river(pen, upright, layout.near_edge, layout.far_edge, "grass")
    if not pen.mono:
        _draw_ornaments(pen, layout)
    if card.island:
        draw_island(pen, layout.island)


def draw_island(pen: Pen, rect: QRectF) -> None:
    if pen.mono:
        pen.shape(_blob(rect, 0), "sand", "wet-sand", 0.02)
        return
    layers = ((-0.16, "shallows"), (-0.05, "foam"), (0, "wet-sand"), (0.06, "sand"), (0.18, "grass"))
    for depth, colour in layers:
        pen.shape(_blob(inset(rect, min(depth, rect.width() / 6)), 3 * depth), colour)
    for across, down in ((0.3, 0.25), (0.68, 0.5), (0.4, 0.78)):
        draw_tuft(pen, rect.x() + across * rect.width(), rect.y() + down * rect.height(), 0.12)


def draw_bridge(pen: Pen, left: float, right: float, y: float) -> None:
    """Boards across y, with a rope behind them."""
    boards = max(1, round((right - left) / _BOARD))
    width = (right - left) / boards
    pen.box(QRectF(left, y - 0.1, right - left, 0.52), 0.05, "plank-shadow")
    for board in range(boards):
        skew = 0.02 * math.sin(2.4 * board)
        pen.box(QRectF(left + board * width, y - 0.24 + skew, 0.92 * width, 0.56), 0.03, "light-wood", INK, 0.018)
    sag = f"M {left} {y - 0.72} Q {(left + right) / 2} {y - 0.3} {right} {y - 0.72}"
    pen.shape(sag, None, "straw", 0.045)
    for x in (left, right):
        pen.box(QRectF(x - 0.06, y - 0.82, 0.12, 0.64), 0.04, "bark", INK, 0.02)
        pen.box(QRectF(x - 0.06, y + 0.1, 0.12, 0.32), 0.04, "bark", INK, 0.02)


def _draw_night(pen: Pen, layout: FerryLayout) -> None:
    middle = layout.island.center().x()
    if layout.card.island:
        jetty = QRectF(middle - 0.3, layout.island.bottom() - 0.2, 0.6, layout.lane - layout.island.bottom())
        pen.box(jetty, 0.03, "light-wood", INK, 0.018)
    draw_bridge(pen, layout.near_edge - 0.2, layout.far_edge + 0.2, layout.lane)
    if layout.card.island:
        return
    # The moon and the stars show in the water.
    below = (layout.lane + 0.4 + layout.rect.height()) / 2
    with pen.at(middle + 0.3, below, min(0.4, 0.6 * (layout.rect.height() - below))):
        pen.shape(
            "M 0.2 -1 C -1.3 -1 -1.3 1.1 0.3 1 Q 0.7 0.9 0.9 0.6 C -0.3 0.8 -0.7 -0.5 0.2 -1 Z",
            "moon",
            INK if pen.mono else None,
            0.05,
        )
    river = layout.far_edge - layout.near_edge
    for across, down in ((0.2, 0.1), (0.78, 0.2), (0.4, 0.28), (0.22, 0.8), (0.85, 0.92)):
        with pen.at(layout.near_edge + across * river, down * layout.rect.height(), 0.1):
            pen.shape("M 0 -1 Q 0 0 1 0 Q 0 0 0 1 Q 0 0 -1 0 Q 0 0 0 -1 Z", "moon", INK if pen.mono else None, 0.12)


def _blob(rect: QRectF, phase: float) -> QPainterPath:
    """Between an oval and a box, with a wavy edge."""
    path, corners = QPainterPath(), 72
    for corner in range(corners):
        turn = math.tau * corner / corners
        reach = (abs(math.cos(turn)) ** 4 + abs(math.sin(turn)) ** 4) ** -0.25 * (
            1 + 0.025 * math.sin(7 * turn + phase)
        )
        x = rect.center().x() + reach * math.cos(turn) * rect.width() / 2
        y = rect.center().y() + reach * math.sin(turn) * rect.height() / 2
        if corner:
            path.lineTo(x, y)
        else:
            path.moveTo(x, y)
    path.closeSubpath()
    return path


def _draw_ornaments(pen: Pen, layout: FerryLayout) -> None:
    rect = layout.rect
    rng = random.Random(3)
    for row in range(int(rect.height() / 0.45)):
        x, y = rng.uniform(layout.near_edge + 0.45, layout.far_edge - 0.45), 0.3 + 0.45 * row
        if row % 5 == 1:
            draw_fish(pen, x, y, row % 2 == 0)
        elif row % 5 == 3:
            draw_lily(pen, x, y, 70 * row, row % 2 == 1)
        else:
            draw_ripple(pen, x, y, 1.6)
        for left, right in ((0.1, layout.near_edge - 0.4), (layout.far_edge + 0.4, rect.width() - 0.1)):
            if row % 2 and left < right:
                draw_tuft(pen, rng.uniform(left, right), y, 0.12)
