"""A request taken apart into one order for each card."""

import hashlib
import random
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import zip_longest

from core.kit import Band, band_named, grade
from generator.request import ImpossibleRequest, Request

CARDS_TO_A_BAND = 5


@dataclass(frozen=True)
class Order:
    """One card. It should be `target` moves long; if that proves too hard, anything in `lengths` will do."""

    request: Request
    kind: str
    lengths: range
    target: int
    cat_rule: str = ""

    @property
    def band(self) -> Band:
        return grade(self.request.bands, self.target)

    @property
    def rank(self) -> float:
        """0 for the easiest band and 1 for the hardest."""
        bands = self.request.bands
        return bands.index(self.band) / (len(bands) - 1) if len(bands) > 1 else 0.5

    @property
    def group(self) -> Hashable:
        """Equal for orders that ask for the same thing."""
        return self.kind, self.lengths, self.request.sketch

    def eased(self, share: float) -> int:
        """The length to try for once `share` of the budget has gone."""
        at = self.lengths.index(self.target)
        return self.lengths[round(at * max(0.0, 1 - share))]


def seeded(*parts: object) -> random.Random:
    """Each card draws from its own seed, so that no card depends on which worker made it, or when."""
    return random.Random(hashlib.sha256(repr(parts).encode()).digest())


def plan_orders(request: Request) -> list[Order]:
    """The bands take turns, so that a batch that is stopped early is still graded."""
    bands = _bands_asked(request)
    groups = [(kind, band) for band in bands for kind in request.kinds]
    count = request.count or (1 if request.moves and not request.sketch else CARDS_TO_A_BAND * len(groups))
    shares = [count // len(groups) + (index < count % len(groups)) for index in range(len(groups))]
    columns = [group_orders(request, kind, band, share) for (kind, band), share in zip(groups, shares, strict=True)]
    return [order for row in zip_longest(*columns) for order in row if order]


def _bands_asked(request: Request) -> list[Band]:
    asked = band_named(request.bands, request.band) if request.band else None
    if request.moves is None:
        return [asked] if asked else list(request.bands)
    if request.kind == "ferry" and request.moves % 2 == 0:
        raise ImpossibleRequest(
            f"no ferry card takes {request.moves} crossings: the boat starts on the near bank and must end on "
            "the far one, so the number is always odd"
        )
    if request.kind == "ferry" and request.moves == 1:
        raise ImpossibleRequest("if one crossing is enough, no rule can matter; ask for 3 or more")
    band = grade(request.bands, request.moves)
    if asked not in (None, band):
        wishes = (f"{request.moves} moves", f"the {request.band} band")
        raise ImpossibleRequest(f"these wishes clash: {wishes[0]} is {band.label}, not {wishes[1]}", wishes)
    return [Band(band.name, request.moves, request.moves)]


def group_orders(request: Request, kind: str, band: Band, count: int) -> list[Order]:
    lengths = range(band.low, band.high + 1)
    if kind == "ferry":
        # Three crossings leave no room for a rule that a child would have to think about.
        lengths = range(band.low if request.moves else max(band.low, 5), band.high + 1, 2)
    orders = []
    for index in range(count):
        if count > len(lengths):
            target = lengths[-1 - index % len(lengths)]
        else:
            target = lengths[round((len(lengths) - 1) * (1 - index / (count - 1) if count > 1 else 0.4))]
        upper = request.bands.index(grade(request.bands, target)) >= len(request.bands) / 2
        cat_rule = _cat_rule(request, upper and index % 2 == 1) if kind == "rescue" else ""
        orders.append(Order(request, kind, lengths, target, cat_rule))
    return orders


def _cat_rule(request: Request, turn_to_rest: bool) -> str:
    if request.cat_rule != "mixed":
        return request.cat_rule
    if request.sketch and request.sketch.is_rescue:
        return "rests" if request.sketch.cat_rests else "one-walk"
    if request.hollow is not None:
        return "rests" if request.hollow > 2 else "one-walk"
    kit = request.deck_kit
    return "needs-rest" if turn_to_rest and (kit is None or kit.hollow > 2) else "one-walk"
