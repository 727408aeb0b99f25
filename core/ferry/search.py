"""Turns a ferry card's rules into tables and runs the kernel on them."""

from collections.abc import Iterable

import numpy as np

from core.ferry import kernel
from core.ferry.card import WEIGHT_TOLERANCE, FerryCard
from core.ferry.rules import Banks, Crossing
from core.search.outcome import Budget, Outcome

_STEPS_BETWEEN_CHECKS = 4000


class FerrySearch:
    """Searches one valid card."""

    def __init__(self, card: FerryCard, budget: Budget = Budget()) -> None:
        self.card, self.budget = card, budget
        self._bit = {name: 1 << index for index, name in enumerate(card.names)}
        companies = np.arange(1 << len(card.travellers))
        safe = np.ones(len(companies), bool)
        for conflict in card.conflicts:
            pair, guards = self._company(conflict.pair), self._company(conflict.unless)
            if not pair & guards:
                safe &= companies & (pair | guards) != pair
        for rule in card.outnumber:
            few = np.bitwise_count(companies & self._company(rule.may_not_outnumber))
            safe &= (few == 0) | (np.bitwise_count(companies & self._company(rule.group)) <= few)
        rowers = self._company(traveller.name for traveller in card.travellers if traveller.rows)
        seats = min(card.capacity, len(card.travellers))
        self._may_stay = safe & safe[::-1]
        self._may_sail = safe & (companies & rowers != 0) & (np.bitwise_count(companies) <= seats)
        if card.load_limit is not None:
            loads = np.zeros(1)
            for traveller in card.travellers:
                loads = np.concatenate((loads, loads + traveller.weight))
            self._may_sail &= loads <= card.load_limit + WEIGHT_TOLERANCE

    def solve(self, position: Banks | None = None, explore: bool = False) -> Outcome:
        start = 0 if position is None else 2 * self._company(position.across) + position.boat_across
        limbs = 4
        while (tables := self._run(start, explore, limbs)).tally[kernel.OVERFLOW]:
            limbs *= 2
        count, here = int(tables.tally[kernel.COUNT]), len(tables.depth) - 1
        if count > self.budget.max_positions:
            return Outcome("limit", positions=self.budget.max_positions)
        if tables.depth[here] < 0:
            return Outcome("unsolvable", positions=count)
        ways = sum(part << (kernel.LIMB_BITS * limb) for limb, part in enumerate(tables.ways[here].tolist()))
        path = []
        while here != start:
            before = int(tables.parent[here])
            aboard = frozenset(name for name, bit in self._bit.items() if (here ^ before) >> 1 & bit)
            path.append(Crossing(aboard, bool(here & 1)))
            here = before
        return Outcome("solved", tuple(reversed(path)), ways, count)

    def length(self) -> int | None:
        """The fewest crossings, or None if there is no solution. May raise SearchLimit."""
        tables = self._run(0, False, 0)
        if tables.tally[kernel.COUNT] > self.budget.max_positions:
            raise self.budget.exceeded()
        return None if tables.depth[-1] < 0 else int(tables.depth[-1])

    def _company(self, names: Iterable[str]) -> int:
        return sum({self._bit[name] for name in names})

    def _run(self, start: int, explore: bool, limbs: int) -> kernel.Tables:
        positions = 2 * len(self._may_stay)
        tables = kernel.Tables(
            self._may_stay,
            self._may_sail,
            np.flatnonzero(self._may_sail),
            np.array([0, 1, 0], np.int64),
            np.full(positions, start, np.int64),
            np.full(positions, -1, np.int32),
            np.empty(positions, np.int32),
            np.zeros((positions, limbs), np.int64),
        )
        tables.depth[start] = 0
        tables.ways[start, :1] = 1
        most = min(self.budget.max_positions, positions)
        while True:
            self.budget.check_cancelled()
            if kernel.advance(tables, _STEPS_BETWEEN_CHECKS, most, explore):
                return tables
