"""Where everything goes in the picture of a ferry card. The near bank is on the left."""

import math
from typing import NamedTuple, Self

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.traveller import FAR, ISLAND, NEAR
from editor.art.pen import XY

_LARGEST_FIGURE = 1.25
_ROOM_ACROSS, _ROOM_DOWN = 1.12, 1.36  # what a figure takes with its name, for a size of 1


class Spot(NamedTuple):
    """A figure's centre and height."""

    x: float
    y: float
    size: float


def grid_in(rect: QRectF, count: int, largest: float) -> list[Spot]:
    """Places for `count` figures with their names, as large as they fit."""
    count = max(1, count)

    def size_with(columns: int) -> float:
        rows = math.ceil(count / columns)
        return min(largest, rect.width() / columns / _ROOM_ACROSS, rect.height() / rows / _ROOM_DOWN)

    columns = max(range(1, count + 1), key=size_with)
    size, rows = max(0.01, size_with(columns)), math.ceil(count / columns)
    columns = math.ceil(count / rows)
    across, down = min(rect.width() / columns, 1.5 * size), min(rect.height() / rows, 1.5 * size)
    places = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        x, y = (column - (in_row - 1) / 2) * across, (row - (rows - 1) / 2) * down
        places.append(Spot(rect.center().x() + x, rect.center().y() + y - 0.14 * size, size))
    return places


class FerryLayout:
    """A picture of `width` by `height` units, of which the `banks` take their shares.

    For play, each traveller has a place of their own on every landing. A layout `only_for_start` has places just where
    they start, and so larger ones.
    """

    def __init__(
        self,
        card: FerryCard,
        width: float | None = None,
        height: float = 6.0,
        banks: tuple[float, float] | None = None,
        only_for_start: bool = False,
    ) -> None:
        width = width or (12.0 if card.island else 9.0)
        near_share, far_share = banks or ((0.26, 0.26) if card.island else (0.3, 0.3))
        self.card, self.rect = card, QRectF(0, 0, width, height)
        self.near_edge, self.far_edge = width * near_share, width * (1 - far_share)
        river = self.far_edge - self.near_edge
        depth = min(0.6 * height, river)
        self.island = QRectF(self.near_edge + 0.16 * river, 0.66 * height - depth, 0.68 * river, depth)
        self.lane = height * (0.85 if card.island else 0.58)
        """The height at which the boat sails, or the bridge lies."""
        self._places = self._arrange(only_for_start)
        self.size = min(place.size for landing in (NEAR, FAR) for place in self._places[landing])
        self.seats = max(1, min(card.capacity, len(card.travellers)))
        self.boat_width = min(river * self._share_of_boat(only_for_start), 0.9 * self.seats + 0.6)
        self._seat_width = 0.8 * self.boat_width / self.seats
        self.aboard_size = min(self.size, 1.3 * self._seat_width)

    @classmethod
    def for_start(cls, card: FerryCard, width: float, height: float) -> Self:
        """The banks are as wide as those who wait on them need."""
        river = 0.4 if card.island or card.timed else 0.3
        far_starters = len(card.starting_on(FAR)) / max(1, len(card.travellers))
        far = (1 - river) * min(0.7, max(0.33, far_starters)) if far_starters else 0.06
        land = 1 - river - far
        enough = 0.6 + 1.5 * _LARGEST_FIGURE * math.ceil(len(card.travellers) / max(1, height // 1.8))
        near = min(land, max(0.3, enough / width))
        return cls(card, width, height, (near, far + (land - near) / 2), only_for_start=True)

    def ashore(self, index: int, landing: str) -> Spot:
        return self._places[landing][index]

    def mooring(self, landing: str) -> XY:
        """The middle of the boat, or of those on the bridge."""
        clear = self.boat_width / 2 + 0.05
        across = {NEAR: self.near_edge + clear, ISLAND: self.island.center().x(), FAR: self.far_edge - clear}
        return across[landing], self.lane

    def aboard(self, seat: int, boat: XY) -> Spot:
        x, y = boat
        lift = 0.5 if self.card.timed else 0.36  # on their feet, or seated
        return Spot(x + (seat - (self.seats - 1) / 2) * self._seat_width, y - lift * self.aboard_size, self.aboard_size)

    def landing_at(self, point: XY) -> str | None:
        x, y = point
        if self.card.island and self.island.contains(x, y):
            return ISLAND
        if x < self.near_edge:
            return NEAR
        return FAR if x > self.far_edge else None

    def _share_of_boat(self, only_for_start: bool) -> float:
        if self.card.timed:
            return 0.45 if self.card.island else 0.6
        if only_for_start:
            return 0.85
        return 0.4 if self.card.island else 0.66

    def _arrange(self, only_for_start: bool) -> dict[str, list[Spot]]:
        height, count = self.rect.height(), len(self.card.travellers)
        rooms = {
            NEAR: QRectF(0.1, 0.15, self.near_edge - 0.35, height - 0.3),
            FAR: QRectF(self.far_edge + 0.25, 0.15, self.rect.width() - self.far_edge - 0.35, height - 0.3),
            ISLAND: self.island.adjusted(0.15, 0.12, -0.15, -0.12),
        }
        if not only_for_start:
            return {landing: grid_in(room, count, _LARGEST_FIGURE) for landing, room in rooms.items()}
        starts = [traveller.starts for traveller in self.card.travellers] or [NEAR]
        size = min(grid_in(rooms[bank], starts.count(bank), _LARGEST_FIGURE)[0].size for bank in starts)
        free = {bank: iter(grid_in(rooms[bank], starts.count(bank), size)) for bank in starts}
        places = [next(free[bank]) for bank in starts]
        return dict.fromkeys(rooms, places)
