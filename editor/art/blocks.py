"""Things of a fixed size, in millimetres, that a page lays out in rows."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from editor.art.pen import Pen, inset

_CUT_MARGIN = 0.6


@dataclass(frozen=True)
class Block:
    width: float
    height: float
    draw: Callable[[Pen, QRectF], None]


@dataclass(frozen=True)
class PieceSet:
    """What one player cuts out. If it is `repeatable`, a page may hold as many sets as fit, for a class."""

    heading: str
    pieces: list[Block]
    repeatable: bool = False


def cut_out(width: float, height: float, draw: Callable[[Pen, float, float], None]) -> Block:
    """A piece inside a dashed line. `draw` is given its middle."""

    def draw_in(pen: Pen, rect: QRectF) -> None:
        pen.box(inset(rect, _CUT_MARGIN), 1.5, None, "cut-line", 0.15, dashed=True)
        draw(pen, rect.center().x(), rect.center().y())

    return Block(width + 2 * _CUT_MARGIN, height + 2 * _CUT_MARGIN, draw_in)
