"""Making one plank card: lay out, anneal until there is a good card, go on a while for a better one, and certify."""

import random
from collections import Counter
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from core.planks.card import PlankCard
from core.search.outcome import Budget
from generator.order import Found
from generator.planks.annealer import Annealer
from generator.planks.certifying import certified
from generator.planks.decoys import with_decoys
from generator.planks.layouts import LayoutSource, lay_out, layout_as_sketched
from generator.planks.order import PlankOrder
from generator.planks.plan import Plan, draw_plan
from generator.planks.solution_kernel import FIRM_WISH_MISSED
from generator.planks.solution_wishes import PADDING_PRICE, SolutionWishes
from generator.planks.state_kernel import Prices

# Work is counted in positions searched, so that results don't depend on the clock.
WORK_FOR_A_CARD = 100_000_000
_WORK_FOR_AN_EXTRA = 3_000_000
_WORK_ON_A_TINY_BOARD, _HOLES_OF_A_TINY_BOARD = 20_000_000, 12
_WORK_ON_A_TIGHT_SKETCH, _FREE_HOLES_OF_A_TIGHT_SKETCH = 40_000_000, 18
# What is done outside the kernel is charged as so much work.
_WORK_OF_A_TURN = 5000
_WORK_OF_A_LAYOUT, _HOLES_OF_A_USUAL_BOARD = 50_000, 35
_WORK_OF_FINDING_NO_LAYOUT = 15_000_000

# Which annealer gets the next turn
_FIRST_ANNEALERS, _ANNEALERS_KEPT = 3, 12
_CHANCE_OF_A_FRESH_LAYOUT = 0.35
_CHANCE_OF_A_FRESH_LAYOUT_ON_PINS = 0.75  # one turn sees most of what pinned planks allow

# Once these shares of the work have gone with no card, the order counts as hard, and then as very hard.
_HARD_FROM, _VERY_HARD_FROM = 0.01, 0.1
_CHANCE_OF_THE_SKETCHED_LAYOUT = 0.3
_CHANCE_OF_PROVEN_PLANKS, _PROVEN_SETS = 0.5, 3
_CHANCE_OF_THE_LONGEST_FOR_STUMPS = 0.75  # it takes moves to use many stumps

# Patience is the work spent on bettering the first card. It grows with the square of the length.
_BASE_PATIENCE, _PATIENCE_PER_SQUARE_MOVE = 120_000, 1000
_TIMES_FOR_A_PADDED_CARD, _TIMES_FOR_PADDED_PINS, _TIMES_FOR_A_POOR_CARD = 5, 2, 3
_POOR_FROM = PADDING_PRICE  # a penalty
_REFUSALS_FORGIVEN = 30  # most long cards on a small board have no room for decoys

_TEMPERATURE = 0.6


class _Best(NamedTuple):
    """`penalty` is how far the card is from the target and the preferred wishes; 0 if it leaves nothing to wish for."""

    penalty: float
    card: PlankCard
    wishes: SolutionWishes
    is_padded: bool
    is_on_sand: bool


def make_plank_card(order: PlankOrder, rng: random.Random, budget: Budget, source: LayoutSource = lay_out) -> Found:
    return Maker(order, rng, budget, source).make()


def _is_tight(order: PlankOrder) -> bool:
    return bool(order.pinned.planks) and len(order.free_holes) <= _FREE_HOLES_OF_A_TIGHT_SKETCH


def _full_work(order: PlankOrder) -> float:
    """A tiny board, or a sketch that pins most of its holes, has few layouts. So it gets less work."""
    work = WORK_FOR_A_CARD
    if len(order.holes) <= _HOLES_OF_A_TINY_BOARD:
        work = _WORK_ON_A_TINY_BOARD
    elif _is_tight(order):
        work = _WORK_ON_A_TIGHT_SKETCH
    return work * order.request.effort


def _tune_as_usual(annealer: Annealer) -> None:
    annealer.state.temperature = _TEMPERATURE * max(1, annealer.plan.moves / 25)
    annealer.state.prices = Prices(stump=0.05, log_positions=0.4, log_surplus_solutions=0.5, wishes=1)


def _tune_for_a_hard_order(annealer: Annealer, rng: random.Random) -> None:
    """Run hotter; keep to small searches, so as to try more layouts; and at times ignore mere preferences."""
    state, plan = annealer.state, annealer.plan
    if plan.moves > 10:
        state.temperature *= 2
    if not annealer.order.request.stumps:
        state.prices.stump, state.prices.log_positions = 0.3, 1.0
    if not plan.solution.firm and rng.random() < 0.5:
        state.prices.wishes = 0


class Maker:
    def __init__(self, order: PlankOrder, rng: random.Random, budget: Budget, source: LayoutSource) -> None:
        self._order, self._rng, self._budget, self._source = order, rng, budget, source
        self._most_work = _full_work(order)
        if order.extra:
            self._most_work = min(self._most_work, _WORK_FOR_AN_EXTRA * order.request.effort)
        self._work = 0
        self._work_at_first_card = 0
        self._longest_by_turn = [0]
        self._longest_by_planks: Counter[tuple[int, ...]] = Counter()
        self._annealers: list[Annealer] = []
        self._bests: list[_Best] = []  # each better than the one before

    def make(self) -> Found:
        for refusals in count():
            while self._work < self._work_limit():
                self._take_a_turn()
            if not self._bests:
                break
            best = self._bests.pop()
            if card := self._finished(best):
                return self._found(card, best.is_padded)
            self._work += _WORK_OF_A_LAYOUT
            if refusals < _REFUSALS_FORGIVEN:
                # Start the patience again, to search some more before falling back on a worse card.
                self._work_at_first_card = self._work
        return self._found(None, is_padded=False)

    def _found(self, card: PlankCard | None, is_padded: bool) -> Found:
        turns_long_enough = sum(moves >= self._order.lengths[0] for moves in self._longest_by_turn)
        long_enough = turns_long_enough > 0.7 * len(self._longest_by_turn)
        # A padded card moves one plank over and over. It is taken only where no better one could be found.
        return Found(card, self._work / WORK_FOR_A_CARD, long_enough, struggled=is_padded)

    def _work_limit(self) -> float:
        """The work at which to stop, given the best card so far."""
        order = self._order
        if not self._bests:
            return self._most_work
        best = self._bests[-1]
        if best.penalty == 0:
            return 0
        patience = (_BASE_PATIENCE + _PATIENCE_PER_SQUARE_MOVE * min(order.target, 50) ** 2) * order.patience
        if _is_tight(order):
            # So many pins often force a poor card, and their designer is waiting.
            patience *= _TIMES_FOR_PADDED_PINS if best.is_padded else 1
        elif (best.is_padded or best.is_on_sand) and not order.extra:
            patience *= _TIMES_FOR_A_PADDED_CARD
        elif best.penalty >= _POOR_FROM and order.patience >= 1 and not order.extra:
            patience *= _TIMES_FOR_A_POOR_CARD
        return min(self._most_work, self._work_at_first_card + patience * order.request.effort)

    def _take_a_turn(self) -> None:
        annealer = self._next_annealer()
        if annealer is None:
            return
        state, plan = annealer.state, annealer.plan
        work_of_others, end_of_turn = self._work - state.work, state.work + self._work_of_a_turn(plan)
        while True:
            until = int(min(end_of_turn, self._work_limit() - work_of_others))
            if not annealer.improve(self._bests[-1].penalty if self._bests else FIRM_WISH_MISSED, until, self._budget):
                break
            if not self._bests:
                self._work_at_first_card = work_of_others + state.work
                end_of_turn += self._work_of_a_turn(plan)
                _tune_as_usual(annealer)
            is_padded = annealer.measured("padding") > 0
            is_on_sand = annealer.measured("beached") > plan.solution.preferred["beached"].most
            self._bests.append(_Best(state.best_penalty, annealer.best_card(), plan.solution, is_padded, is_on_sand))
        self._work = work_of_others + state.work + _WORK_OF_A_TURN
        self._longest_by_turn.append(state.longest_seen)
        planks = annealer.layout.board.lengths(annealer.layout.planks)
        self._longest_by_planks[planks] = max(self._longest_by_planks[planks], state.longest_seen)

    def _next_annealer(self) -> Annealer | None:
        """One with a fresh layout; or, while there is no card, more often the most promising one so far."""
        chance = _CHANCE_OF_A_FRESH_LAYOUT_ON_PINS if self._order.pinned.planks else _CHANCE_OF_A_FRESH_LAYOUT
        if self._bests or len(self._annealers) < _FIRST_ANNEALERS or self._rng.random() < chance:
            return self._fresh_annealer()
        return max(self._annealers, key=self._promise)

    def _work_of_a_turn(self, plan: Plan) -> int:
        """A turn is short, because a fresh layout soon beats a stalled one."""
        return 100_000 + 600 * min(plan.moves, 200) ** 2

    def _promise(self, annealer: Annealer) -> float:
        """The length that it has reached, less one for each turn that it has had."""
        turns = annealer.state.work / self._work_of_a_turn(annealer.plan)
        return min(annealer.state.moves, annealer.plan.moves) - turns

    def _fresh_annealer(self) -> Annealer | None:
        order = self._order
        spent_in_vain = 0.0 if self._bests else self._work / _full_work(order)
        plan = self._plan(spent_in_vain)
        layout = None
        if spent_in_vain > _HARD_FROM and self._rng.random() < _CHANCE_OF_THE_SKETCHED_LAYOUT:
            layout = layout_as_sketched(order.requirements())
        layout = layout or self._source(order, plan, self._rng)
        self._budget.check_cancelled()
        if layout is None:
            self._work += _WORK_OF_FINDING_NO_LAYOUT
            return None
        self._work += _WORK_OF_A_LAYOUT * max(1, len(order.holes) // _HOLES_OF_A_USUAL_BOARD)
        if not layout.planks:
            return None
        annealer = self._start_from(layout, plan)
        if order.request.friend_moves and order.request.sketch:
            annealer.state.prices.log_positions *= 2  # the two's positions multiply. Running hotter does not help
        elif not self._bests and (spent_in_vain > _HARD_FROM or order.pinned.planks):
            _tune_for_a_hard_order(annealer, self._rng)
        return annealer

    def _start_from(self, layout: PlankCard, plan: Plan) -> Annealer:
        annealer = Annealer(self._order, layout, plan, self._rng)
        _tune_as_usual(annealer)
        self._annealers = [*self._annealers[-_ANNEALERS_KEPT:], annealer]
        return annealer

    def _plan(self, spent_in_vain: float) -> Plan:
        """The greater the share of the work that has found nothing, the looser the plan."""
        order = self._order
        target = order.target if spent_in_vain < _HARD_FROM else self._another_length()
        loosened = spent_in_vain > _VERY_HARD_FROM and self._rng.random() < 0.5
        plan = draw_plan(order, target, loosened, self._rng)
        if spent_in_vain > 2 * _HARD_FROM and order.pinned.planks and self._rng.random() < _CHANCE_OF_PROVEN_PLANKS:
            proven = [planks for planks, _ in self._longest_by_planks.most_common(_PROVEN_SETS)]
            plan = replace(plan, planks=self._rng.choice(proven or [plan.planks]))
        most_positions = min(2000 + 4 * target**2, 200_000) * (8 if loosened else 1)
        return replace(plan, most_positions=most_positions // 2000 * 2000)  # round, so that plans can share tables

    def _another_length(self) -> int:
        """Shorter if no layout has been long enough. Otherwise the trouble may lie either way, so any that was seen."""
        lengths, longest = self._order.lengths, max(self._longest_by_turn)
        if longest < lengths[0]:
            return lengths[0]
        most = min(lengths[-1], longest + 2)
        if self._order.request.stumps and self._rng.random() < _CHANCE_OF_THE_LONGEST_FOR_STUMPS:
            return most
        return self._rng.randint(lengths[0], most)

    def _finished(self, best: _Best) -> PlankCard | None:
        """With the decoys that were asked for; or with some that the set would like, if they can be had."""
        order, budget = self._order, self._budget
        room = order.stump_limits()[1] - len(best.card.stumps)
        counts = [order.decoys]
        if "decoy" in order.want and not order.decoys:
            most_liked = min(room, self._rng.choice((1, 2)))
            counts = [*range(most_liked, 0, -1), 0]
        for decoys in counts:
            card = with_decoys(best.card, order, decoys, budget) if decoys else best.card
            if card and (done := certified(card, order, best.wishes, budget)):
                return done
        return None
