"""The shell, starfish and lifebuoy that carry a card's number, in its band's colour."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QColor, QPainterPath

from core.kit import Bands
from editor.art.pen import INK, WHITE, Pen
from editor.art.theme import DEFAULT_THEME, Theme

BAND_COLOURS = ("band-1", "band-2", "band-3", "band-4")
NO_BAND = "no-band"
_FURTHER_COLOURS = ("band-5", "band-6", "band-7", "band-8")
_GOLDEN_TURN = 0.381966  # hues this far apart never repeat

_SHELL = (
    "M -16 34 L -22 46 L 22 46 L 16 34 C 34 24 52 10 47 -6 Q 50 -20 38 -24 Q 36 -40 20 -38 Q 12 -50 0 -44 "
    "Q -12 -50 -20 -38 Q -36 -40 -38 -24 Q -50 -20 -47 -6 C -52 10 -34 24 -16 34 Z"
)
_RIBS = "M 0 -44 L 0 -30 M 20 -38 L 14 -25 M -20 -38 L -14 -25 M 38 -24 L 28 -15 M -38 -24 L -28 -15 M 47 -6 L 34 0 M -47 -6 L -34 0 M -16 34 L 16 34"


@dataclass(frozen=True)
class Badge:
    """A shape between -50 and 50, drawn with a colour and an edge, and where its number goes."""

    draw: Callable[[Pen, str, str], None]
    text_y: float = 0
    text_size: float = 35
    text_width: float = 50


def band_colour(bands: Bands, name: str | None, theme: Theme = DEFAULT_THEME) -> str:
    """As #rrggbb. However many bands there are, no two share a colour."""
    names = [band.name for band in bands]
    if name is None or name not in names:
        return theme.colour(NO_BAND)
    index = names.index(name)
    if index < len(theme.band_colours):
        return theme.band_colours[index]
    if len(names) <= len(BAND_COLOURS):  # from the easiest's green to the hardest's pink
        return theme.colour(BAND_COLOURS[round(index * (len(BAND_COLOURS) - 1) / max(1, len(names) - 1))])
    named = (*BAND_COLOURS, *_FURTHER_COLOURS)
    if index < len(named):
        return theme.colour(named[index])
    return QColor.fromHsvF(index * _GOLDEN_TURN % 1, 0.45, 0.85).name()


def _starfish() -> QPainterPath:
    def point(turn: float, radius: float) -> tuple[float, float]:
        return radius * math.sin(turn * math.tau / 5), 3 - radius * math.cos(turn * math.tau / 5)

    path = QPainterPath()
    path.moveTo(*point(-0.5, 28))
    for arm in range(5):
        path.quadTo(*point(arm - 0.25, 30), *point(arm - 0.1, 47))
        path.quadTo(*point(arm, 57), *point(arm + 0.1, 47))
        path.quadTo(*point(arm + 0.25, 30), *point(arm + 0.5, 28))
    path.closeSubpath()
    return path


def _draw_shell(pen: Pen, colour: str, edge: str) -> None:
    pen.shape(_SHELL, colour, edge, 4)
    pen.shape(_RIBS, None, edge, 2.6)


def _draw_starfish(pen: Pen, colour: str, edge: str) -> None:
    pen.shape(_starfish(), colour, edge, 4)
    for arm in range(5):
        with pen.at(0, 3, angle=72 * arm):
            pen.disc(0, -40, 2.6, WHITE)
            pen.disc(0, -32, 3, WHITE)


def _draw_lifebuoy(pen: Pen, colour: str, edge: str) -> None:
    pen.disc(0, 0, 45, colour, edge, 4)
    for quarter in range(4):
        with pen.at(0, 0, angle=45 + 90 * quarter):
            pen.shape("M -7 -27 L -11 -43.5 Q 0 -46.5 11 -43.5 L 7 -27 Z", WHITE, edge, 2.4)
    pen.disc(0, 0, 28, "lifebuoy-middle", edge, 3)


SHELL = Badge(_draw_shell, text_size=40, text_width=58)
STARFISH = Badge(_draw_starfish, text_y=2)
LIFEBUOY = Badge(_draw_lifebuoy)


def draw_badge(pen: Pen, badge: Badge, colour: str, text: str, x: float, y: float, size: float) -> None:
    with pen.at(x, y, size / 100):
        badge.draw(pen, colour, QColor(pen.colour(colour)).darker(175).name())
        if text:
            pen.label(0, badge.text_y, text, badge.text_size, INK, width=badge.text_width)
