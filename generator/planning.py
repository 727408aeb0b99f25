"""A request taken apart into one order for each card."""

from itertools import zip_longest

from core.kit import Band, band_named, grade
from core.language import tr, tr_count
from generator.families import family_for
from generator.order import Order
from generator.request import ImpossibleRequest, Request

CARDS_TO_A_BAND = 5
_PLACE_OF_A_LONE_CARD = 0.4  # in its band


def plan_orders(request: Request) -> list[Order]:
    """The bands take turns, so that a batch that is stopped early is still graded."""
    groups = [(kind, band) for band in _bands_asked(request) for kind in request.kinds]
    count = request.count or (1 if request.wants_one else CARDS_TO_A_BAND * len(groups))
    each, left_over = divmod(count, len(groups))
    columns = [
        group_orders(request, kind, band, each + 1 if index < left_over else each)
        for index, (kind, band) in enumerate(groups)
    ]
    return [order for row in zip_longest(*columns) for order in row if order]


def group_orders(request: Request, kind: str, band: Band, count: int) -> list[Order]:
    """Orders for so many cards of one kind and band, spread over its lengths, the longest first."""
    family = family_for(kind)
    lengths = family.lengths(request, band)
    return [
        family.order(Order(request, kind, lengths, _target(lengths, index, count)), index) for index in range(count)
    ]


def _target(lengths: range, index: int, count: int) -> int:
    last = len(lengths) - 1
    if count > len(lengths):
        return lengths[last - index % len(lengths)]
    place = 1 - index / (count - 1) if count > 1 else _PLACE_OF_A_LONE_CARD
    return lengths[round(last * place)]


def _bands_asked(request: Request) -> list[Band]:
    asked = band_named(request.bands, request.band) if request.band else None
    if request.moves is None:
        return [asked] if asked else list(request.bands)
    band = grade(request.bands, request.moves)
    if asked is not None and asked != band:
        length = tr_count("{count} move", "{count} moves", request.moves)
        wishes = (length, tr("the {band} band", band=request.band))
        message = tr("these wishes clash: {length} is {band}, not the {asked} band")
        raise ImpossibleRequest(message.format(length=length, band=band.label, asked=request.band), wishes)
    return [Band(band.name, request.moves, request.moves)]
