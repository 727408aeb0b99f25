"""A request taken apart into one order for each card."""

from bisect import bisect
from itertools import zip_longest

from core.kit import Band, band_named, band_word, grade
from core.language import tr
from generator.families import family_for
from generator.order import Order
from generator.request import ImpossibleRequest, Request, moves_text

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
    # A band such as 10 to 999 is open at the top: its cards aim at lengths that can be hoped for.
    hopeful = lengths[: bisect(lengths, family.usual_longest(request))] or lengths[:1]
    targets = [_target(hopeful, index, count) for index in range(count)]
    return [family.order(Order(request, kind, lengths, target), index) for index, target in enumerate(targets)]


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
    fewest, most = request.moves, request.most_moves or request.moves
    if asked is None:
        return [Band(grade(request.bands, fewest).name, fewest, most)]
    within = [moves for moves in range(fewest, most + 1) if grade(request.bands, moves) == asked]
    if not within:
        length, band = moves_text(fewest, most), grade(request.bands, fewest).label
        message = tr("these wishes clash: {length} is {band}, not the {asked} band")
        wishes = (length, tr("the {band} band", band=band_word(asked.name)))
        raise ImpossibleRequest(message.format(length=length, band=band, asked=band_word(asked.name)), wishes)
    return [Band(asked.name, within[0], within[-1])]
