"""Stumps and planks, which also make the icon and the web page's map. One unit is the distance between holes."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from editor.art.pen import INK, Pen

STUMP_RADIUS = 0.3
PLANK_WIDTH = 0.25
_KINDS_OF_WOOD = 4
# Each line of grain: how far from the plank's middle, and where along it the line starts and ends.
_GRAIN = ((-0.072, 0.06, 0.42), (0.074, 0.14, 0.6), (-0.066, 0.56, 0.93), (0.066, 0.72, 0.9))


@dataclass(frozen=True)
class Pose:
    """Where a plank's middle is, and its angle in degrees."""

    x: float
    y: float
    angle: float


def plank_rect(length: int, margin: float = 0.0) -> QRectF:
    half, across = length / 2 - 0.13 + margin, PLANK_WIDTH / 2 + margin
    return QRectF(-half, -across, 2 * half, 2 * across)


def draw_stump(pen: Pen, x: float, y: float, hollow: bool = False) -> None:
    pen.disc(x + 0.015, y + 0.045, STUMP_RADIUS + 0.02, "stump-shadow")
    if hollow:
        pen.disc(x, y, STUMP_RADIUS + 0.035, "hollow-bark", "hollow-edge", 0.02)
        if pen.mono:
            pen.disc(x, y, STUMP_RADIUS - 0.01, None, INK, 0.09)
        pen.disc(x, y, STUMP_RADIUS - 0.085, "hollow-top")
        pen.disc(x, y, 0.15, "hollow", "hollow-edge", 0.014)
        return
    pen.disc(x, y, STUMP_RADIUS, "bark", "bark-edge", 0.016)
    pen.disc(x, y, STUMP_RADIUS - 0.035, "stump-top")
    for radius, shift in ((0.2, 0.004), (0.135, 0.01), (0.07, 0.014)):
        pen.disc(x + shift, y - shift, radius, None, "tree-ring", 0.004 if pen.mono else 0.014)


def wood_of(length: int) -> str:
    return f"plank-{min(length, _KINDS_OF_WOOD)}"


def draw_plank(pen: Pen, pose: Pose, length: int) -> None:
    """Lengths differ in wood, and in the number of studs at the middle."""
    rect, grain = plank_rect(length), f"grain-{min(length, _KINDS_OF_WOOD)}"
    with pen.at(pose.x + 0.015, pose.y + 0.04, angle=pose.angle):
        pen.box(rect, 0.05, "plank-shadow")
    with pen.at(pose.x, pose.y, angle=pose.angle):
        pen.box(rect, 0.05, wood_of(length), "plank-edge", 0.03 if pen.mono else 0.018)
        for y, start, end in _GRAIN:
            pen.line(rect.left() + start * rect.width(), y, rect.left() + end * rect.width(), y, grain, 0.012)
        _draw_studs(pen, length, 0.012)


def draw_starting_place(pen: Pen, pose: Pose, length: int) -> None:
    """Where a plank lies at first. It has no grain, so that nobody takes it for a real one later.

    In colour it is dashed too. In black and white, dashes would look like a line to cut along.
    """
    with pen.at(pose.x, pose.y, angle=pose.angle):
        pen.box(plank_rect(length), 0.05, wood_of(length), "plank-edge", 0.022, dashed=not pen.colourless)
        _draw_studs(pen, length, 0.008)


def _draw_studs(pen: Pen, length: int, edge: float) -> None:
    for stud in range(length):
        pen.disc((stud - (length - 1) / 2) * 0.13, 0, 0.04, "stud", "plank-edge", edge)
