"""A river to play on with paper tokens: each landing holds them all, and the boat holds its crew."""

import math
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.traveller import FAR, ISLAND, NEAR, Traveller
from core.language import tr
from editor.art.blocks import Block, Column, cut_out
from editor.art.lettering import text_size
from editor.art.pen import INK, WHITE, Pen, cut_bottom, cut_left, cut_right, cut_top, inset
from editor.ferry.art.cast import draw_boat, draw_torch
from editor.ferry.art.landscape import draw_landscape
from editor.ferry.art.layout import FerryLayout
from editor.ferry.art.lineup import draw_in_cell

LARGEST_TOKEN, SMALLEST_TOKEN = 24, 12
_TOKEN_SHAPE = 1.15  # height over width
_GAP, _SHORE, _HULL, _BOW = 1.5, 4.0, 7.0, 4.0
_LEAST_VOYAGE = 15.0
_CAPTION = 4.6
_MM_PER_UNIT = 15.0  # of the landscape


@dataclass(frozen=True)
class Mat:
    """In millimetres. `token` is a token's width, and each landing has so many `columns` of places."""

    card: FerryCard
    width: float
    token: float
    columns: int

    @classmethod
    def lowest(cls, card: FerryCard, width: float, token: float) -> "Mat | None":
        """The one with the widest banks that leave the boat room to sail."""
        mats = (cls(card, width, token, columns) for columns in range(1, max(1, len(card.travellers)) + 1))
        return min((mat for mat in mats if mat._has_room), key=lambda mat: mat.height, default=None)

    @property
    def height(self) -> float:
        lane = self._boat_size[1] + 2 * _SHORE
        return self._landing_size[1] + lane if self.card.island else max(self._landing_size[1], lane)

    def block(self, named: bool, spare: float = 0.0) -> Block:
        """If `named`, the places say who starts on them. It is higher than it need be by `spare`."""
        return Block(self.width, _CAPTION + self.height + spare, partial(self._draw, named))

    def boat(self) -> Block:
        width, height = self._boat_size

        def draw(pen: Pen, x: float, y: float) -> None:
            hull, deck = cut_bottom(QRectF(x - width / 2, y - height / 2, width, height), _HULL)
            if self.card.timed:
                with pen.at(x, hull.center().y(), angle=90):
                    length = min(width - 2, 3.4 * _HULL)
                    draw_torch(pen, 0, length / 2, length, lit=False)
            else:
                with pen.at(x, hull.top() + 1, 1.7 * _HULL):
                    draw_boat(pen, 0, 0, (width - 1) / (1.7 * _HULL), 0)
            for place in self._places(deck, self._seats, self._seats_across):
                _draw_place(pen, place)

        return cut_out(width, height, draw)

    @property
    def _seats(self) -> int:
        return max(1, min(self.card.capacity, len(self.card.travellers)))

    @property
    def _seats_across(self) -> int:
        return self._seats if self._seats <= 3 else math.ceil(math.sqrt(self._seats))

    def _size_of(self, count: int, columns: int) -> tuple[float, float]:
        return columns * (self.token + _GAP), math.ceil(count / columns) * (self.token * _TOKEN_SHAPE + _GAP)

    @property
    def _boat_size(self) -> tuple[float, float]:
        width, height = self._size_of(self._seats, self._seats_across)
        return width + _BOW, height + _HULL

    @property
    def _landing_size(self) -> tuple[float, float]:
        width, height = self._size_of(max(1, len(self.card.travellers)), self.columns)
        return width + 1.5 * _SHORE, height + 1.5 * _SHORE

    @property
    def _has_room(self) -> bool:
        landing = self._landing_size[0]
        river = self.width - 2 * landing
        return river >= self._boat_size[0] + _LEAST_VOYAGE and (not self.card.island or river >= landing + 2 * _SHORE)

    def _places(self, room: QRectF, count: int, columns: int) -> list[QRectF]:
        width, height = self._size_of(count, columns)
        left, top = room.center().x() - (width - _GAP) / 2, room.center().y() - (height - _GAP) / 2
        across, down = self.token, self.token * _TOKEN_SHAPE
        cells = (divmod(index, columns) for index in range(count))
        return [
            QRectF(left + column * (across + _GAP), top + row * (down + _GAP), across, down) for row, column in cells
        ]

    def _draw(self, named: bool, pen: Pen, rect: QRectF) -> None:
        card, (width, height) = self.card, self._landing_size
        captions, rect = cut_top(rect, _CAPTION)
        _draw_captions(pen, card, captions, width)
        landings = {NEAR: cut_left(rect, width - _SHORE / 2)[0], FAR: cut_right(rect, width - _SHORE / 2)[0]}
        island = QRectF((rect.width() - width) / 2, 2, width, height)
        share = width / rect.width()
        layout = FerryLayout(card, rect.width() / _MM_PER_UNIT, rect.height() / _MM_PER_UNIT, (share, share))
        if card.island:
            landings[ISLAND] = island.translated(rect.topLeft())
            layout.island = QRectF(island.topLeft() / _MM_PER_UNIT, island.size() / _MM_PER_UNIT)
            layout.lane = (rect.height() - self._boat_size[1] / 2) / _MM_PER_UNIT
        with pen.clipped(rect, 3), pen.at(rect.x(), rect.y(), _MM_PER_UNIT):
            draw_landscape(pen, layout)
        if not card.timed:
            self._draw_mooring(pen, rect.adjusted(width, 0, -width, 0), rect.top() + layout.lane * _MM_PER_UNIT)
        pen.box(rect, 3, None, "sand-edge", 0.25)
        for landing, room in landings.items():
            places = self._places(room, len(card.travellers), self.columns)
            for traveller, place in zip(card.travellers, places, strict=True):
                _draw_place(pen, place)
                if named and traveller.starts == landing:
                    pen.text(inset(place, 0.3), traveller.name, 3.0, "soft-ink", smallest=1.5)

    def _draw_mooring(self, pen: Pen, river: QRectF, lane: float) -> None:
        """The place where the boat starts."""
        width, height = self._boat_size
        mooring = QRectF(river.left() + 2.5, min(lane - height / 2, river.bottom() - height - 2), width, height)
        pen.box(mooring, 3, WHITE if pen.mono else "wake", INK, 0.2, dashed=True)
        pen.text(inset(mooring, 2), tr("The boat starts here."), 2.8, "soft-ink")


def _draw_captions(pen: Pen, card: FerryCard, strip: QRectF, width: float) -> None:
    near, rest = cut_left(strip, width)
    far, middle = cut_right(rest, width)
    for rect, words in ((near, tr("Near bank")), (far, tr("Far bank")), (middle, tr("Island") if card.island else "")):
        pen.text(rect, words, 3.0, bold=True)


def token(card: FerryCard, traveller: Traveller, width: float, column: Column) -> Block:
    height, inside = width * _TOKEN_SHAPE, width - 0.6
    text = max(2.5, 0.14 * width)
    plate = min(text_size(column.theme, traveller.name, text, inside, bold=True)[1], 0.4 * height)

    def draw(pen: Pen, x: float, y: float) -> None:
        draw_in_cell(
            pen, card, traveller, QRectF(x - inside / 2, y - height / 2 + 0.8, inside, height - 1.4), text, plate
        )

    return cut_out(width, height, draw)


def _draw_place(pen: Pen, place: QRectF) -> None:
    pen.box(place, 1.5, "wake", INK, 0.08)
