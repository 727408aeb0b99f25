"""Making a crossing in which the friend moves.

Few layouts grow into a long one that needs both movers, and most of those that do are padded. So a layout that has
got somewhere is kept at work, where the usual maker would soon try a fresh one.
"""

import random
from dataclasses import replace

from core.planks.card import PlankCard
from core.search.outcome import Budget
from generator.planks.annealer import Annealer
from generator.planks.layouts import lay_out
from generator.planks.maker import Maker
from generator.planks.order import PlankOrder
from generator.planks.plan import Plan, draw_plan
from generator.planks.state_kernel import Prices

_LONG_FROM = 8  # moves
_FIRST_ANNEALERS = 2
_CHANCE_OF_A_FRESH_LAYOUT = 0.4
_CHANCE_OF_MENDING, _WORK_OF_MENDING = 0.6, 600_000
_TIMES_SLOWER = 3  # than a usual card, so it takes that much longer to count as hard
_FLAWS_ALLOWED_FROM = 0.3  # a share of the work
_PLANK_SETS_DRAWN = 4
_BASE_PATIENCE, _PATIENCE_PER_CUBED_MOVE, _LONGEST_WITH_MORE_PATIENCE = 120_000, 110, 22
_HOT, _COOL, _NEARLY_THERE = 1.1, 0.6, 3


class MeetingMaker(Maker):
    def __init__(self, order: PlankOrder, rng: random.Random, budget: Budget) -> None:
        super().__init__(order, rng, budget, lay_out)
        self._is_long = order.target >= _LONG_FROM
        self._is_mending = self._is_long and order.replaces is not None and rng.random() < _CHANCE_OF_MENDING
        if self._is_mending:
            self._start_from(_without_decoys(order.replaces), self._plan(0))
            self._most_work = min(self._most_work, _WORK_OF_MENDING * order.request.effort)

    def _work_limit(self) -> float:
        """The poorer the best card, the longer the search goes on."""
        order = self._order
        if not self._bests:
            return self._most_work
        patience = _BASE_PATIENCE + _PATIENCE_PER_CUBED_MOVE * min(order.target, _LONGEST_WITH_MORE_PATIENCE) ** 3
        return min(self._most_work, patience * order.patience * order.request.effort * self._bests[-1].penalty)

    def _work_of_a_turn(self, plan: Plan) -> int:
        return super()._work_of_a_turn(plan) * (2 if self._is_long else 1)

    def _promise(self, annealer: Annealer) -> float:
        """By its cost, since length that comes of padding or of an idle friend leads nowhere."""
        return -annealer.state.cost - annealer.state.work / self._work_of_a_turn(annealer.plan)

    def _next_annealer(self) -> Annealer | None:
        needs_more = len(self._annealers) < _FIRST_ANNEALERS or self._rng.random() < _CHANCE_OF_A_FRESH_LAYOUT
        if needs_more and not self._is_mending:
            annealer = self._fresh_annealer()
        else:
            annealer = max(self._annealers, key=self._promise)
        if annealer:
            state = annealer.state
            state.prices = Prices(stump=0.05, log_positions=0.5, log_surplus_solutions=0.5, wishes=1)
            state.temperature = _HOT if self._is_long and state.moves < annealer.plan.moves - _NEARLY_THERE else _COOL
        return annealer

    def _plan(self, spent_in_vain: float) -> Plan:
        plan = super()._plan(spent_in_vain / _TIMES_SLOWER)
        if spent_in_vain >= _FLAWS_ALLOWED_FROM:
            return plan
        if self._is_long:
            # Short planks go nearly anywhere, which lets the two meet early.
            drawn = (draw_plan(self._order, plan.moves, False, self._rng).planks for _ in range(_PLANK_SETS_DRAWN))
            plan = replace(plan, planks=max(drawn, key=sum))
        return replace(plan, solution=plan.solution.insisting_on("padding", "beached"))


def _without_decoys(card: PlankCard) -> PlankCard:
    return replace(card.bare(), stumps=card.stumps - card.decoys)
