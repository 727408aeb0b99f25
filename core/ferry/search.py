"""Runs the ferry kernel: growing its store, keeping to the budget and reading back the answer."""

from itertools import pairwise

import numpy as np

from core.ferry import kernel
from core.ferry.card import FerryCard
from core.ferry.likeness import look_alikes
from core.ferry.moves import Banks, Crossing, first_position
from core.ferry.tables import Companies, tables_of
from core.ferry.traveller import LANDINGS
from core.search.outcome import Budget, Outcome

_STEPS_BETWEEN_CHECKS = 4000
_SMALL_SEARCH = 200_000
_FIRST_LIMBS = 2


class FerrySearch:
    """Searches one valid card."""

    def __init__(self, card: FerryCard, budget: Budget = Budget()) -> None:
        self.card, self.budget = card, budget
        self._companies = Companies(look_alikes(card))

    def solve(self, position: Banks | None = None, explore: bool = False) -> Outcome:
        start = position or first_position(self.card)
        tables = tables_of(self.card, self._companies, start)
        room = min(self.budget.max_positions, self._most_positions())
        limbs = max(_FIRST_LIMBS, len(self.card.travellers) // 2 - 2)
        if room > _SMALL_SEARCH:
            # Counting the ways takes more memory than all else, so first see how much room is needed.
            trial = self._run(tables, explore, room, limbs=0)
            if trial is None:
                return Outcome("limit", positions=room)
            room = int(trial.tally[kernel.COUNT])
            del trial
        while (store := self._run(tables, explore, room, limbs)) and store.tally[kernel.OVERFLOW]:
            limbs *= 2
        if store is None:
            return Outcome("limit", positions=room)
        positions, win = int(store.tally[kernel.REAL_POSITIONS]), int(store.tally[kernel.WIN])
        if win < 0:
            return Outcome("unsolvable", positions=positions, distinct=0)
        ways, distinct = (
            sum(part << (kernel.LIMB_BITS * limb) for limb, part in enumerate(parts))
            for parts in store.ways[win].tolist()
        )
        return Outcome("solved", self._path(store, start, win), ways, positions, distinct=distinct)

    def solution_to_show(self, outcome: Outcome) -> tuple[Crossing, ...]:
        return outcome.path

    def profile(self) -> None:
        """Ferry cards have no tricks."""

    def _run(self, tables: kernel.Tables, explore: bool, room: int, limbs: int) -> kernel.Store | None:
        """The finished search, or None if it outgrew its room."""
        store, state = new_store(room, limbs), kernel.RUNNING
        while state == kernel.RUNNING:
            self.budget.check_cancelled()
            state = kernel.advance(tables, store, _STEPS_BETWEEN_CHECKS, explore)
        return store if state == kernel.DONE else None

    def _most_positions(self) -> int:
        if self.card.island is None:
            return 2 * len(self._companies.members)
        positions = len(LANDINGS)
        for alike in self._companies.look_alikes:
            positions *= (len(alike) + 1) * (len(alike) + 2) // 2
        return positions

    def _path(self, store: kernel.Store, position: Banks, win: int) -> tuple[Crossing, ...]:
        chain = [win]
        while chain[-1] > 0:
            chain.append(int(store.facts[chain[-1], kernel.PARENT]))
        chain.reverse()
        path = []
        for before, after in pairwise(store.facts[chain].tolist()):
            company = max(abs(after[column] - before[column]) for column in (kernel.ON_ISLAND, kernel.ON_FAR))
            move = Crossing(self._companies.chosen(company, position.on(position.boat)), LANDINGS[after[kernel.BOAT]])
            position = position.after(move.aboard, LANDINGS[after[kernel.BOAT]])
            path.append(move)
        return tuple(path)


def new_store(room: int, limbs: int) -> kernel.Store:
    return kernel.Store(
        np.zeros(kernel.TALLIES, np.int64),
        np.zeros((room, kernel.FACTS), np.int64),
        np.zeros(2 << room.bit_length(), np.int32),
        np.zeros(room, np.int64),
        np.zeros((room, 2, limbs), np.int64),
    )
