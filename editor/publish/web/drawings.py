"""The drawings that every page needs, whatever its cards."""

from functools import partial

from PySide6.QtCore import QRectF

from editor.art.look import HIKERS
from editor.art.pen import Pen
from editor.art.scenery import draw_fish, draw_lily, draw_ripple, draw_shore, draw_tuft
from editor.art.sprite import draw_sprite
from editor.art.web import Drawings
from editor.art.wood import Pose, draw_plank, draw_stump

_STRETCH_OF_SHORE = QRectF(-8.01, -0.6, 16.02, 1)  # a little wider than scenery.js lays them, to leave no seam


def _draw_stretch(pen: Pen, land: str) -> None:
    with pen.clipped(_STRETCH_OF_SHORE):
        draw_shore(pen, _STRETCH_OF_SHORE, 0, 1, land)


def _draw_daisy(pen: Pen) -> None:
    for petal in range(6):
        with pen.at(0, 0, angle=60 * petal):
            pen.ellipse(0, -0.06, 0.03, 0.045, "white")
    pen.disc(0, 0, 0.03, "yellow")


def _draw_pebbles(pen: Pen) -> None:
    pen.ellipse(0, 0, 0.06, 0.04, "pebble")
    pen.ellipse(0.12, 0.05, 0.035, 0.025, "pebble")


def common_drawings() -> Drawings:
    return {
        **{name: partial(draw_sprite, sprite=sprite, x=0, y=0, size=1) for name, sprite in HIKERS.items()},
        **{f"shore-{land}": partial(_draw_stretch, land=land) for land in ("sand", "grass")},
        "stump": partial(draw_stump, x=0, y=0),
        **{f"plank-{length}": partial(draw_plank, pose=Pose(0, 0, 0), length=length) for length in (1, 2)},
        "ripple": lambda pen: draw_ripple(pen, 0, 0, 1.2),
        "lily": lambda pen: draw_lily(pen, 0, 0, 0, flower=False),
        "lily-flower": lambda pen: draw_lily(pen, 0, 0, 0, flower=True),
        "fish": lambda pen: draw_fish(pen, 0, 0, flip=False),
        "tuft": lambda pen: draw_tuft(pen, 0, 0),
        "daisy": _draw_daisy,
        "pebbles": _draw_pebbles,
    }
