"""Water, shores and what grows on them."""

import functools
import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QTransform

from editor.art.pen import Pen, inset


@functools.lru_cache(maxsize=256)
def _shore(left: float, right: float, edge: float, back: float, phase: float) -> QPainterPath:
    """Everything between a wavy line at y = `edge` and a straight one at y = `back`."""

    def wave(x: float) -> float:
        return edge + 0.045 * math.sin(2.6 * x + phase) + 0.025 * math.sin(4.7 * x + 2 * phase)

    path, step = QPainterPath(), 0.3
    path.moveTo(left - 1, back)
    path.lineTo(left - 1, wave(left))
    for index in range(int((right - left) / step) + 3):
        x = left + (index - 1) * step
        path.quadTo(x, wave(x), x + step / 2, (wave(x) + wave(x + step)) / 2)
    path.lineTo(right + 1, back)
    path.closeSubpath()
    return path


def draw_river(pen: Pen, rect: QRectF, top: float, bottom: float, land: str = "sand") -> None:
    """Water from y = `top` to `bottom`, and land in the rest of `rect`. The caller clips."""
    pen.box(rect, 0, "water")
    if pen.colourless:
        _draw_swell(pen, QRectF(rect.left(), top, rect.width(), bottom - top))
    draw_shore(pen, rect, top, 1, land)
    draw_shore(pen, rect, bottom, -1, land)


def _draw_swell(pen: Pen, water: QRectF) -> None:
    """Water without colour: rows of small waves, which stay level however the river is turned."""
    turn = pen.painter.worldTransform()
    angle = math.degrees(math.atan2(turn.m12(), turn.m11()))
    room = inset(QTransform().rotate(angle).mapRect(water), 0.12)
    waves = _swell(room.left(), room.top(), room.right(), room.bottom())
    with pen.at(0, 0, angle=-angle):
        pen.shape(waves, None, "ripple", 0.011 if pen.mono else 0.03)


@functools.lru_cache(maxsize=64)
def _swell(left: float, top: float, right: float, bottom: float) -> QPainterPath:
    path = QPainterPath()
    for row in range(math.floor(top), math.ceil(bottom)):
        for column in range(math.floor(left), math.ceil(right)):
            x, y = column + (0.4 if row % 2 else 0.6), row + 0.48  # between a board's holes
            if left <= x - 0.18 and x + 0.18 <= right and top <= y <= bottom:
                path.moveTo(x - 0.18, y)
                for crest in (x - 0.06, x + 0.06, x + 0.18):
                    path.quadTo(crest - 0.06, y + 0.08, crest, y)
    return path


def draw_shore(pen: Pen, rect: QRectF, edge: float, inward: int, land: str) -> None:
    """Land up to y = `edge`. The water is below it if `inward` is 1, and above it if -1."""
    back = rect.top() - 1 if inward == 1 else rect.bottom() + 1
    if pen.mono:
        pen.shape(_shore(rect.left(), rect.right(), edge, back, edge), None, "wet-sand", 0.014)
        return
    layers = [(0.2, "shallows", 0.9), (0.055, "foam", 0.25), (0, "wet-sand", 0), (-0.07, "sand", 0.15)]
    for depth, colour, shift in layers + ([(-0.22, land, 1.0)] if land != "sand" else []):
        pen.shape(_shore(rect.left(), rect.right(), edge + inward * depth, back, edge + shift), colour)


def draw_ripple(pen: Pen, x: float, y: float, size: float = 1.0) -> None:
    if not pen.colourless:
        with pen.at(x, y, size):
            pen.shape("M -0.15 0 Q -0.075 0.06 0 0 Q 0.075 0.06 0.15 0", None, "ripple", 0.022)


def draw_waves(pen: Pen, rect: QRectF, spacing: float, colour: str) -> None:
    """A pattern that is the same on either side of the middle. The caller clips."""
    path = QPainterPath()
    columns, rows = math.ceil(rect.width() / spacing / 2), math.ceil(rect.height() / spacing)
    for row in range(-rows, rows + 1):
        for column in range(-columns - 1, columns + 1):
            x, y = column + row % 2 / 2, row / 2
            path.moveTo(x - 0.3, y)
            path.quadTo(x - 0.15, y + 0.14, x, y)
            path.quadTo(x + 0.15, y + 0.14, x + 0.3, y)
    with pen.at(rect.center().x(), rect.center().y(), spacing):
        pen.shape(path, None, colour, 0.012 if pen.mono else 0.055)


def draw_lily(pen: Pen, x: float, y: float, angle: float, flower: bool) -> None:
    with pen.at(x, y, 0.115, angle):
        pen.shape("M 0 0 L 0.95 -0.3 C 0.6 -1.4 -1 -1.2 -1 0 C -1 1.2 0.6 1.4 0.95 0.3 Z", "lily", "lily-edge", 0.1)
        if flower:
            for petal in range(5):
                with pen.at(-0.2, 0, angle=72 * petal):
                    pen.ellipse(0, -0.3, 0.2, 0.32, "petal")
            pen.disc(-0.2, 0, 0.16, "yellow")


def draw_fish(pen: Pen, x: float, y: float, flip: bool) -> None:
    with pen.at(x, y, 0.13, flip=flip):
        pen.shape("M 1 0 Q 0.2 -0.8 -0.7 -0.08 L -1.2 -0.45 L -1.2 0.45 L -0.7 0.08 Q 0.2 0.8 1 0 Z", "fish")


def draw_tuft(pen: Pen, x: float, y: float, size: float = 0.16) -> None:
    with pen.at(x, y, size):
        pen.shape(
            "M -0.2 0 Q -0.3 -0.5 -0.7 -0.8 M 0 0 L 0.05 -1.1 M 0.2 0 Q 0.3 -0.5 0.7 -0.7",
            None,
            "tuft",
            0.16,
        )
