"""A ferry card at any moment of play."""

from collections.abc import Sequence
from typing import NamedTuple

from core.ferry.moves import Banks, first_position
from editor.art.pen import XY, Pen
from editor.ferry.art.cast import draw_boat, draw_torch, draw_traveller
from editor.ferry.art.landscape import draw_landscape
from editor.ferry.art.layout import FerryLayout, Spot


class Moment(NamedTuple):
    """Where the boat is, and each traveller in the card's order."""

    boat: XY
    places: tuple[Spot, ...]


def moment_of(layout: FerryLayout, position: Banks, aboard: Sequence[str] = (), boat_at: str | None = None) -> Moment:
    boat, places = layout.mooring(boat_at or position.boat), []
    for index, name in enumerate(layout.card.names):
        if name in aboard:
            places.append(layout.aboard(aboard.index(name), boat))
        else:
            places.append(layout.ashore(index, position.landing_of(name)))
    return Moment(boat, tuple(places))


def draw_cast(pen: Pen, layout: FerryLayout, moment: Moment) -> None:
    card, (boat_x, boat_y) = layout.card, moment.boat
    if card.timed:
        # It stands between the first two seats, behind those who come.
        first_seat = layout.aboard(0, moment.boat)
        draw_torch(pen, first_seat.x + 0.45 * first_seat.size, boat_y + 0.1, 1.05 * min(1.4, layout.boat_width))
    for traveller, (x, y, size) in zip(card.travellers, moment.places, strict=False):
        under_way = layout.landing_at((x, y)) is None
        draw_traveller(pen, card, traveller, (x, y), size, named=not under_way)
    if not card.timed:
        draw_boat(pen, boat_x, boat_y, layout.boat_width, layout.seats)


def draw_moment(pen: Pen, layout: FerryLayout, position: Banks, aboard: Sequence[str] = ()) -> None:
    """The whole picture. The caller clips."""
    draw_landscape(pen, layout)
    draw_cast(pen, layout, moment_of(layout, position, aboard))


def draw_ferry(pen: Pen, layout: FerryLayout) -> None:
    """The card as it starts. The caller clips."""
    draw_moment(pen, layout, first_position(layout.card))
