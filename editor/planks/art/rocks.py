"""A rock. It is angular and stands in its own foam, so that nobody takes it for a stump, even in black and white."""

from editor.art.pen import Pen

_WHOLE = (
    "M -0.35 0.13 L -0.3 -0.1 L -0.15 -0.3 L 0.07 -0.35 L 0.25 -0.2 L 0.35 0.06 L 0.29 0.23 L 0.02 0.3 L -0.24 0.26 Z"
)
_TOP = "M -0.3 -0.1 L -0.15 -0.3 L 0.07 -0.35 L 0.13 -0.11 L -0.08 0.02 Z"
_SHADE = "M 0.07 -0.35 L 0.25 -0.2 L 0.35 0.06 L 0.29 0.23 L 0.02 0.3 L 0.16 0.1 L 0.13 -0.11 Z"
_CRACK = "M -0.08 0.02 L -0.12 0.13 L -0.24 0.26"
_HATCHING = "M 0.13 -0.11 L 0.2 -0.24 M 0.145 -0.01 L 0.26 -0.17 M 0.16 0.1 L 0.3 -0.08 M 0.08 0.285 L 0.33 0.01 M 0.19 0.255 L 0.33 0.11"


def draw_rock(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        if not pen.mono:
            pen.ellipse(0, 0.14, 0.43, 0.23, "shallows", "foam", 0.02)
        pen.shape(_WHOLE, "rock")
        pen.shape(_TOP, "rock-top", "rock-top", 0.012)
        pen.shape(_SHADE, "rock-shade", "rock-shade", 0.012)
        pen.shape(_CRACK, None, "rock-shade", 0.016)
        if pen.mono:
            pen.shape(_HATCHING, None, "rock-shade", 0.014)
        pen.shape(_WHOLE, None, "rock-edge", 0.035 if pen.mono else 0.022)
