"""The picture that stands for a whole deck, where it has no logo."""

from PySide6.QtCore import QRectF

from editor.art import creatures, people
from editor.art.pen import Pen, fitted
from editor.art.sprite import draw_sprite

_BOUNDS = QRectF(-75, -48, 150, 98)
_POOL = "M -70 30 C -70 12 70 12 70 30 C 70 54 -70 54 -70 30 Z"
_RIPPLES = "M -24 37 Q -18 42 -12 37 Q -6 42 0 37 M 8 31 Q 13 35 18 31 Q 23 35 28 31"


def draw_emblem(pen: Pen, rect: QRectF, pool: bool = True) -> None:
    """Two friends and the cat, on a plank over a `pool` or over water that is there already."""
    with pen.at(*fitted(_BOUNDS, rect)):
        if pool:
            pen.shape(_POOL, "water", "shallows", 0.6 if pen.mono else 3)
        pen.shape(_RIPPLES, None, "foam", 0.6 if pen.mono else 1.6)
        for x in (-46, 46):
            with pen.at(x, 0):
                pen.shape("M -11 15 L -12 33 Q 0 39 12 33 L 11 15 Z", "bark", "bark-edge", 1.2)
        pen.box(QRectF(-62, 11, 124, 7), 2, "plank-2", "plank-edge", 1.2)
        draw_sprite(pen, people.GIRL, -38, -16, 56)
        draw_sprite(pen, creatures.CAT, 0, -7, 38)
        draw_sprite(pen, people.BOY, 38, -16, 56)
