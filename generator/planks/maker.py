"""Making one plank card: lay out, anneal until there is a good card, go on a while for a better one, and certify."""

import random
from collections import Counter
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from core.planks.card import PlankCard, plank_length
from core.search.outcome import Budget
from generator.order import Found
from generator.planks.annealer import Annealer
from generator.planks.certifying import certified
from generator.planks.decoys import with_decoys
from generator.planks.layouts import LayoutSource, drawn_layout, lay_out
from generator.planks.order import PlankOrder
from generator.planks.plan import Plan, draw_plan
from generator.planks.solution_kernel import BROKEN
from generator.planks.solution_wishes import PADDING_PRICE, SolutionWishes

# Work is counted in positions searched.
WORK_FOR_A_CARD = 100_000_000
_WORK_FOR_A_SPARE = 3_000_000
_WORK_ON_A_TINY_BOARD, _HOLES_OF_A_TINY_BOARD = 20_000_000, 12
_WORK_ON_A_TIGHT_SKETCH, _FREE_HOLES_OF_A_TIGHT_SKETCH = 40_000_000, 18
_WORK_OF_A_LAYOUT = 50_000
_WORK_OF_A_TURN = 5000
_FIRST_TRIES, _TRIES_KEPT = 3, 12
_SHARE_OF_FRESH_TRIES = 0.35
_SHARE_OF_FRESH_TRIES_ON_PINS = 0.75  # one turn sees most of what they allow
_SHARE_WITH_PROVEN_PLANKS, _PROVEN_SETS = 0.5, 3
_SHARE_LONGEST_FOR_STUMPS = 0.75  # it takes moves to use many stumps
_HARD_FROM = 0.01  # of the work, with no card yet
_SHARE_FROM_THE_DRAWING = 0.3  # of a hard sketch's fresh tries
_PATIENCE = 300_000, 1000  # so much, and so much times the square of the length
_PATIENCE_WITH_A_FLAW = 5
_PATIENCE_WITH_PADDED_PINS = 2
_FRESH_STARTS = 30  # most long cards on a small board have no room for decoys
_HEAT = 0.6
_FLAWED = PADDING_PRICE


class _Best(NamedTuple):
    blemish: float
    card: PlankCard
    wishes: SolutionWishes
    is_padded: bool


def make_plank_card(order: PlankOrder, rng: random.Random, budget: Budget, source: LayoutSource = lay_out) -> Found:
    return _Maker(order, rng, budget, source).make()


def _is_tight(order: PlankOrder) -> bool:
    return bool(order.pinned.planks) and len(order.free_holes) <= _FREE_HOLES_OF_A_TIGHT_SKETCH


def _full_work(order: PlankOrder) -> float:
    """A tiny board or a tight sketch is soon seen whole."""
    work = WORK_FOR_A_CARD
    if len(order.holes) <= _HOLES_OF_A_TINY_BOARD:
        work = _WORK_ON_A_TINY_BOARD
    elif _is_tight(order):
        work = _WORK_ON_A_TIGHT_SKETCH
    return work * order.request.effort


def _turn(plan: Plan) -> int:
    """The work of one turn. It is short, because a fresh layout soon beats a stalled one."""
    return 100_000 + 600 * min(plan.moves, 200) ** 2


def _heat(plan: Plan) -> float:
    return _HEAT * max(1, plan.moves / 25)


class _Maker:
    def __init__(self, order: PlankOrder, rng: random.Random, budget: Budget, source: LayoutSource) -> None:
        self._order, self._rng, self._budget, self._source = order, rng, budget, source
        self._allowance = _full_work(order)
        if order.spare:
            self._allowance = min(self._allowance, _WORK_FOR_A_SPARE * order.request.effort)
        self._spent = 0
        self._longest = [0]  # by turn
        self._longest_with: Counter[tuple[int, ...]] = Counter()  # by the lengths of the planks
        self._tries: list[Annealer] = []
        self._found_at = 0
        self._bests: list[_Best] = []  # each better than the one before

    def make(self) -> Found:
        for refused in count():
            while self._spent < self._deadline():
                self._take_a_turn()
            if not self._bests:
                break
            best = self._bests.pop()
            if card := self._finished(best):
                return self._found(card, best.is_padded)
            self._spent += _WORK_OF_A_LAYOUT
            if refused < _FRESH_STARTS:
                self._found_at = self._spent  # or the card before it would be taken, however poor
        return self._found(None, is_padded=False)

    def _found(self, card: PlankCard | None, is_padded: bool) -> Found:
        long_enough = sum(moves >= self._order.lengths[0] for moves in self._longest) > 0.7 * len(self._longest)
        return Found(card, self._spent / WORK_FOR_A_CARD, long_enough, struggled=is_padded)

    def _deadline(self) -> float:
        """The work at which to stop, given the best card so far."""
        if not self._bests:
            return self._allowance
        best = self._bests[-1]
        if best.blemish == 0:
            return 0
        base, per_square = _PATIENCE
        patience = (base + per_square * min(self._order.target, 50) ** 2) * self._order.patience
        is_thorough = self._order.patience >= 1
        if _is_tight(self._order):
            # So many pins often force a flaw, and their designer is waiting.
            patience *= _PATIENCE_WITH_PADDED_PINS if best.is_padded else 1
        elif not self._order.spare and (best.is_padded or (is_thorough and best.blemish >= _FLAWED)):
            patience *= _PATIENCE_WITH_A_FLAW
        return min(self._allowance, self._found_at + patience * self._order.request.effort)

    def _take_a_turn(self) -> None:
        """Anneal a fresh layout; or, while there is no card, more often the most promising one so far."""
        fresh = _SHARE_OF_FRESH_TRIES_ON_PINS if self._order.pinned.planks else _SHARE_OF_FRESH_TRIES
        if self._bests or len(self._tries) < _FIRST_TRIES or self._rng.random() < fresh:
            annealer = self._fresh_try()
        else:
            annealer = max(self._tries, key=lambda one: min(one.moves, one.plan.moves) - one.work / _turn(one.plan))
        if annealer is None:
            return
        spent_elsewhere, end = self._spent - annealer.work, annealer.work + _turn(annealer.plan)
        while annealer.improve(self._to_beat(), int(min(end, self._deadline() - spent_elsewhere)), self._budget):
            if not self._bests:
                self._found_at = spent_elsewhere + annealer.work
                end += _turn(annealer.plan)
                annealer.set_dials(_heat(annealer.plan), heed=1)
            self._bests.append(
                _Best(annealer.blemish, annealer.best_card(), annealer.plan.solution, annealer.is_padded)
            )
        self._spent = spent_elsewhere + annealer.work + _WORK_OF_A_TURN
        self._longest.append(annealer.longest_seen)
        planks = tuple(sorted(map(plank_length, annealer.layout.planks)))
        self._longest_with[planks] = max(self._longest_with[planks], annealer.longest_seen)

    def _fresh_try(self) -> Annealer | None:
        order = self._order
        share = 0.0 if self._bests else self._spent / _full_work(order)
        plan = self._plan(share)
        layout = None
        if share > _HARD_FROM and self._rng.random() < _SHARE_FROM_THE_DRAWING:
            layout = drawn_layout(order.essence())
        layout = layout or self._source(order, plan, self._rng)
        self._spent += _WORK_OF_A_LAYOUT * (max(1, len(order.holes) // 35) if layout else 300)
        self._budget.check_cancelled()
        if layout is None or not layout.planks:
            return None
        annealer = Annealer(order, layout, plan, self._rng)
        # Where a card is hard to find at all, the search runs hot and lean, and at times ignores mere preferences.
        is_hard = not self._bests and (share > _HARD_FROM or bool(order.pinned.planks))
        is_heedless = is_hard and not plan.solution.firm and self._rng.random() < 0.5
        heat = _heat(plan) * (2 if is_hard and plan.moves > 10 else 1)
        annealer.set_dials(heat, heed=0 if is_heedless else 1, lean=is_hard and not order.request.stumps)
        self._tries = [*self._tries[-_TRIES_KEPT:], annealer]
        return annealer

    def _to_beat(self) -> float:
        return self._bests[-1].blemish if self._bests else BROKEN

    def _plan(self, share: float) -> Plan:
        """The longer that nothing is found, the looser the plan."""
        order = self._order
        target = order.target if share < _HARD_FROM else self._another_length()
        loosened = share > 0.1 and self._rng.random() < 0.5
        plan = draw_plan(order, target, loosened, self._rng)
        if share > 2 * _HARD_FROM and order.pinned.planks and self._rng.random() < _SHARE_WITH_PROVEN_PLANKS:
            proven = [planks for planks, _ in self._longest_with.most_common(_PROVEN_SETS)]
            plan = replace(plan, planks=self._rng.choice(proven or [plan.planks]))
        most_positions = min(2000 + 4 * target**2, 200_000) * (8 if loosened else 1)
        return replace(plan, most_positions=most_positions // 2000 * 2000)

    def _another_length(self) -> int:
        """Shorter if no layout has been long enough. Otherwise the trouble may lie either way, so any that was seen."""
        lengths, longest = self._order.lengths, max(self._longest)
        if longest < lengths[0]:
            return lengths[0]
        most = min(lengths[-1], longest + 2)
        if self._order.request.stumps and self._rng.random() < _SHARE_LONGEST_FOR_STUMPS:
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
