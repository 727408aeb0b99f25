"""A ferry card's river. The near bank is on the left."""

import math
import random
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard, Traveller
from editor.art.pen import INK, WHITE, XY, Pen
from editor.art.scenery import draw_fish, draw_lily, draw_ripple, draw_river, draw_tuft
from editor.art.sprite import draw_sprite
from editor.ferry.art.figures import figure_of


def grid_in(rect: QRectF, count: int, largest: float) -> tuple[list[XY], float]:
    """Centres for `count` figures with their names, and the size at which they fit."""
    count = max(1, count)

    def size_with(columns: int) -> float:
        return min(largest, rect.width() / columns / 1.12, rect.height() / math.ceil(count / columns) / 1.36)

    columns = max(range(1, count + 1), key=size_with)
    size, rows = size_with(columns), math.ceil(count / columns)
    across, down = min(rect.width() / columns, 1.5 * size), min(rect.height() / rows, 1.5 * size)
    centres = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        x, y = (column - (in_row - 1) / 2) * across, (row - (rows - 1) / 2) * down
        centres.append((rect.center().x() + x, rect.center().y() + y - 0.14 * size))
    return centres, size


class FerryLayout:
    """Where everything goes in a picture of `width` by `height` units. Each traveller keeps their own spot."""

    def __init__(
        self, card: FerryCard, width: float = 9.0, height: float = 6.0, banks: tuple[float, float] = (0.3, 0.3)
    ) -> None:
        self.card, self.rect = card, QRectF(0, 0, width, height)
        self.near_edge, self.far_edge = width * banks[0], width * (1 - banks[1])
        self.spots, self.size = grid_in(
            QRectF(0.1, 0.15, self.near_edge - 0.35, height - 0.3), len(card.travellers), 1.25
        )
        self.seats = max(1, min(card.capacity, len(card.travellers)))
        self.boat_width = min(
            (self.far_edge - self.near_edge) * (0.66 if banks[0] == banks[1] else 0.9), 0.9 * self.seats + 0.6
        )
        self.seat_width = (self.boat_width - 0.45) / self.seats
        self.aboard_size = min(self.size, 1.3 * self.seat_width)

    def on_bank(self, index: int, across: bool) -> XY:
        x, y = self.spots[index]
        return (x + self.far_edge + 0.15 if across else x), y

    def boat(self, progress: float) -> XY:
        """The boat's middle, from 0 at the near bank to 1 at the far one."""
        near, far = self.near_edge + self.boat_width / 2 + 0.05, self.far_edge - self.boat_width / 2 - 0.05
        return near + (far - near) * progress, self.rect.height() * 0.58

    def in_boat(self, seat: int, progress: float) -> XY:
        x, y = self.boat(progress)
        return x + (seat - (self.seats - 1) / 2) * self.seat_width, y - 0.36 * self.aboard_size


def draw_banks(pen: Pen, layout: FerryLayout) -> None:
    rect = layout.rect
    with pen.at(0, 0, angle=-90):
        draw_river(
            pen,
            QRectF(-rect.height(), 0, rect.height(), rect.width()),
            layout.near_edge,
            layout.far_edge,
            "grass",
        )
    if pen.mono:
        return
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


def draw_boat(pen: Pen, x: float, y: float, width: float, seats: int) -> None:
    half = width / 2
    with pen.at(x, y):
        pen.ellipse(0, 0.42, half * 1.02, 0.11, "wake")
        hull = f"M {-half} -0.1 Q 0 0.08 {half} -0.1 Q {half - 0.08} 0.4 {half * 0.6} 0.45 L {-half * 0.6} 0.45 Q {0.08 - half} 0.4 {-half} -0.1 Z"
        pen.shape(hull, "hull", INK, 0.03)
        pen.shape(f"M {0.06 - half} 0 Q 0 0.17 {half - 0.06} 0", None, "gunwale", 0.02 if pen.mono else 0.06)
        gap = min(0.22, width * 0.6 / max(1, seats))
        for seat in range(seats):
            pen.disc((seat - (seats - 1) / 2) * gap, 0.27, min(0.06, gap * 0.4), "stud", INK, 0.015)


def draw_traveller(pen: Pen, card: FerryCard, traveller: Traveller, at: XY, size: float, named: bool = True) -> None:
    """Rowers hold an oar. Weights are shown where they matter."""
    x, y = at
    if traveller.rows:
        with pen.at(x - 0.36 * size, y + 0.1 * size, size, angle=-12):
            pen.box(QRectF(-0.018, -0.36, 0.036, 0.6), 0.018, "light-wood", INK, 0.014)
            pen.ellipse(0, 0.26, 0.06, 0.13, "light-wood", INK, 0.016)
    draw_sprite(pen, figure_of(traveller), x, y, size)
    if card.load_limit is not None:
        with pen.at(x + 0.37 * size, y + 0.33 * size, size):
            pen.shape("M -0.12 -0.11 L 0.12 -0.11 L 0.17 0.12 L -0.17 0.12 Z", "slate", INK, 0.014)
            pen.label(0, 0.005, f"{traveller.weight:g}", 0.15, WHITE, width=0.26)
    if named:
        plate = QRectF(x - 0.54 * size, y + 0.52 * size, 1.08 * size, 0.26 * size)
        pen.box(plate, 0.1 * size, "plate")
        pen.text(
            plate.adjusted(0.03 * size, 0, -0.03 * size, 0),
            traveller.name,
            0.18 * size,
            bold=True,
            smallest=0.1 * size,
        )


def draw_cast(
    pen: Pen,
    layout: FerryLayout,
    progress: float = 0.0,
    places: Mapping[int, tuple[XY, float]] | None = None,
    aboard: Sequence[int] = (),
) -> None:
    """`places` gives each traveller's centre and size; without it, all wait on the near bank."""
    card = layout.card
    for index, traveller in enumerate(card.travellers):
        at, size = places[index] if places else (layout.on_bank(index, False), layout.size)
        draw_traveller(pen, card, traveller, at, size, named=index not in aboard)
    draw_boat(pen, *layout.boat(progress), layout.boat_width, layout.seats)


def draw_ferry(pen: Pen, layout: FerryLayout) -> None:
    """The card as it starts. The caller clips."""
    draw_banks(pen, layout)
    draw_cast(pen, layout)
