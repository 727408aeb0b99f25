"""A ferry card's rules, stated a second time as tables for the kernel."""

import functools
from collections.abc import Iterable, Sequence
from math import factorial

import numpy as np

from core.ferry.card import WEIGHT_TOLERANCE, FerryCard
from core.ferry.kernel import Array, Tables
from core.ferry.moves import Banks
from core.ferry.rules.rule import IN_THE_BOAT, ON_LAND
from core.ferry.traveller import LANDINGS, NEAR, Names


class Companies:
    """Numbers every company of a cast. Its arrays are shared, so nothing may write to them."""

    def __init__(self, look_alikes: Sequence[Names]) -> None:
        self.look_alikes = look_alikes
        self.strides, self.digits, self.members, self.orders = _numbering(tuple(map(len, look_alikes)))
        self._bit = {name: 1 << at for at, name in enumerate(name for alike in look_alikes for name in alike)}

    def number(self, names: frozenset[str]) -> int:
        return int(np.dot(self.strides, [len(names.intersection(alike)) for alike in self.look_alikes]))

    def chosen(self, company: int, waiting: frozenset[str]) -> frozenset[str]:
        """Real travellers from among those `waiting` who make up a company."""
        names: list[str] = []
        for alike, count in zip(self.look_alikes, self.digits[company].tolist(), strict=True):
            names += [name for name in alike if name in waiting][:count]
        return frozenset(names)

    def heads(self, names: Iterable[str]) -> Array:
        """By company: how many of `names` are in it."""
        bits = sum({self._bit[name] for name in names})
        return np.asarray(np.bitwise_count(self.members & bits), np.int8)


@functools.lru_cache(maxsize=64)
def _numbering(sizes: tuple[int, ...]) -> tuple[Array, Array, Array, Array]:
    radixes = np.array(sizes, np.int64) + 1
    strides = np.cumprod(radixes) // radixes
    digits = np.arange(radixes.prod())[:, None] // strides % radixes
    first_bits = np.cumsum(sizes) - sizes
    members = (((1 << digits) - 1) << first_bits).sum(axis=1)
    factorials = np.array([factorial(count) for count in range(max(sizes) + 1)], np.int64)
    return strides, digits.astype(np.int8), members, factorials[digits].prod(axis=1)


def _trip_times(card: FerryCard, companies: Companies, safe: Array) -> Array:
    rowers = companies.heads(traveller.name for traveller in card.travellers if traveller.rows)
    may_sail: Array = safe & (rowers > 0) & (companies.heads(card.names) <= min(card.capacity, len(card.travellers)))
    by_name = dict(zip(card.names, card.travellers, strict=True))
    one_of_each = [by_name[alike[0]] for alike in companies.look_alikes]
    if card.load_limit is not None:
        loads = (companies.digits * np.array([traveller.weight for traveller in one_of_each], float)).sum(axis=1)
        may_sail &= loads <= card.load_limit + WEIGHT_TOLERANCE
    if not card.timed:
        return may_sail.astype(np.int64)
    ticks = np.array([traveller.ticks for traveller in one_of_each], np.int64)
    slowest = ((companies.digits > 0) * ticks).max(axis=1)
    return np.where(may_sail, slowest, 0)


def tables_of(card: FerryCard, companies: Companies, start: Banks) -> Tables:
    on_land, in_the_boat = np.ones((2, len(companies.members)), bool)
    for rule in card.rules:
        kept = ~rule.is_broken(*(companies.heads(group) for group in rule.counted))
        if rule.where != IN_THE_BOAT:
            on_land &= kept
        if rule.where != ON_LAND:
            in_the_boat &= kept
    trip_time = _trip_times(card, companies, in_the_boat)
    routes = np.array([[to in card.landings_from(landing) for to in LANDINGS] for landing in LANDINGS])
    first = [companies.number(start.island), companies.number(start.far), LANDINGS.index(start.boat)]
    return Tables(
        companies.members,
        companies.orders,
        companies.digits,
        companies.strides,
        on_land,
        trip_time,
        np.flatnonzero(trip_time),
        routes,
        np.array([*first, companies.number(card.starting_on(NEAR))], np.int64),
    )
