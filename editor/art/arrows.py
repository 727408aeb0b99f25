"""Arrows that show over any picture, in colour or without."""

import math
from collections.abc import Sequence

from PySide6.QtGui import QPainterPath

from editor.art.pen import WHITE, XY, Pen

_HEAD = "M 0.6 0 L -3 1.9 L -3 -1.9 Z"  # in widths of the line
_LOOP = 0.9


def draw_arrow(
    pen: Pen, points: Sequence[XY], width: float, colour: str = "arrow", bend: float = 0.0, short_by: float = 0.0
) -> None:
    """Through the points. Its last stretch bows to the right by `bend`; one that ends where it began is a turn."""
    *way, (ax, ay), (bx, by) = points
    if (ax, ay) == (bx, by):
        ax, by, bend = ax - _LOOP * 0.6, by - _LOOP * 0.6, -0.25
    length = math.hypot(bx - ax, by - ay)
    pull_x = (ax + bx) / 2 - 2 * bend * (by - ay) / length
    pull_y = (ay + by) / 2 + 2 * bend * (bx - ax) / length
    angle = math.atan2(by - pull_y, bx - pull_x)
    bx, by = bx - short_by * math.cos(angle), by - short_by * math.sin(angle)
    shaft = QPainterPath()
    shaft.moveTo(*(way[0] if way else (ax, ay)))
    for point in (*way[1:], (ax, ay)):
        shaft.lineTo(*point)
    shaft.quadTo(pull_x, pull_y, bx - 2 * width * math.cos(angle), by - 2 * width * math.sin(angle))
    pen.filled_line(shaft, WHITE, 1.9 * width)
    with pen.at(bx, by, width, math.degrees(angle)):
        pen.filled_line(_HEAD, WHITE, 0.9)
        pen.shape(_HEAD, "black" if pen.mono else colour)
    pen.shape(shaft, None, colour, width)
