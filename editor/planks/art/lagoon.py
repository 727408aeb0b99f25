"""The water and the shores under a plank board."""

import random
from itertools import pairwise

from PySide6.QtCore import QRectF

from core.planks.board import Board
from editor.art.pen import Pen
from editor.art.scenery import draw_fish, draw_lily, draw_ripple, draw_river, draw_tuft

_SHORE = 0.42  # from a shore's holes to the water's edge


def draw_lagoon(pen: Pen, board: Board, rect: QRectF, seed: int = 0) -> None:
    """Ornaments sit between holes, clear of any plank."""
    right, bottom = board.extent
    draw_river(pen, rect, _SHORE, max(1 - _SHORE, bottom - _SHORE))
    if pen.mono:
        return
    rng, gaps = random.Random(seed), [x + 0.5 for x in range(-1, int(right) + 1)]
    levels = sorted({board.centre(hole)[1] for hole in board.water})
    for above, below in pairwise(levels):
        for x in gaps:
            luck, y = rng.random(), (above + below) / 2
            if luck < 0.09:
                draw_lily(pen, x, y, rng.uniform(0, 360), luck < 0.05)
            elif luck < 0.16:
                draw_fish(pen, x, y, luck < 0.125)
            elif luck < 0.55:
                draw_ripple(pen, x, y)
    for x in gaps:
        for y in (-0.3, bottom + 0.38):
            luck = rng.random()
            if luck < 0.35:
                draw_tuft(pen, x, y + 0.1)
            elif luck < 0.7:
                pen.ellipse(x - 0.04, y, 0.05, 0.035, "pebble")
                pen.ellipse(x + 0.07, y + 0.05, 0.03, 0.022, "pebble")
