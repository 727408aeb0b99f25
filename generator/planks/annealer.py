"""Carries a layout into the annealing kernel, and cards out of it."""

import functools
import random
import threading
from dataclasses import replace

import numpy as np

from core.card import Point
from core.planks.board import Board
from core.planks.card import PlankCard
from core.planks.kernel import Search
from core.planks.layout_kernel import RESTS, ROCK, STUMP, find_places
from core.planks.moves_kernel import PLACES
from core.planks.packing import first_row, layout_of, new_search, place_number, plank_at
from core.search.outcome import Budget
from core.search.structs import Int8s, Int16s
from generator.planks import state_kernel
from generator.planks.anneal_kernel import anneal
from generator.planks.order import PlankOrder
from generator.planks.plan import Plan
from generator.planks.solution_kernel import MEASURES
from generator.planks.solution_wishes import SolutionWishes
from generator.planks.state_kernel import Aims, Prices, Snapshot, State, Wishes
from generator.planks.trial_kernel import MOST_SOLUTION_ROWS

_WORK_BETWEEN_CHECKS = 300_000
_EDGES_PER_POSITION = 16
_per_thread = threading.local()


class Annealer:
    """One run of annealing from one layout. Set the `temperature` and `prices` of its `state` before it starts."""

    def __init__(self, order: PlankOrder, layout: PlankCard, plan: Plan, rng: random.Random) -> None:
        self.order, self.layout, self.plan = order, layout, plan
        board, trial = layout.board, layout_of(layout)
        start = first_row(layout)
        self.state = State(
            aims=_aims(order, layout, plan, plank_lengths=trial.length[start[PLACES:]].astype(np.int16)),
            prices=Prices(),
            wishes=_wishes(plan.solution, board),
            random=rng.randrange(1, 2**32),
            most_positions=plan.most_positions,
            layout=trial,
            start=start,
            accepted=Snapshot(flags=trial.flags.copy(), start=start.copy(), goal=trial.goal),
            best=Snapshot(flags=trial.flags.copy(), start=start.copy(), goal=trial.goal),
            solution=np.empty(MOST_SOLUTION_ROWS * len(start), np.int16),
            reached=np.zeros_like(trial.flags),
            known_codes=np.zeros(state_kernel.TRIALS_KNOWN, np.int64),
            known_costs=np.zeros(state_kernel.TRIALS_KNOWN),
        )

    def measured(self, name: str) -> int:
        """Of the solution last followed. Just after `improve` has found a card, that is the card's."""
        return int(self.state.wishes.measured[MEASURES.index(name)])

    def improve(self, penalty_to_beat: float, until: int, budget: Budget) -> bool:
        """Anneal until so much work is done. True as soon as there is a good card with a smaller penalty."""
        state = self.ready_state()
        state.best_penalty = penalty_to_beat
        while state.work < until:
            budget.check_cancelled()
            if anneal(state, min(until, state.work + _WORK_BETWEEN_CHECKS)):
                return True
        return False

    def ready_state(self) -> State:
        """The state, lent this thread's tables for searching until another annealer asks for them."""
        state, search = self.state, _search_with_room_for(self.plan.most_positions)
        state.search, search.layout, search.start = search, state.layout, state.start
        search.most_edges = _EDGES_PER_POSITION * self.plan.most_positions
        return state

    def best_card(self) -> PlankCard:
        return self._card(self.state.best)

    def accepted_card(self) -> PlankCard:
        return self._card(self.state.accepted)

    def _card(self, snapshot: Snapshot) -> PlankCard:
        board, trial = self.layout.board, self.state.layout
        trial.flags[:] = snapshot.flags  # the next trial is made afresh
        find_places(trial)

        def holes_with(flag: int) -> frozenset[Point]:
            return frozenset(board.holes[hole] for hole in np.flatnonzero(snapshot.flags & flag).tolist())

        hiker, cat, *places = snapshot.start.tolist()
        return replace(
            self.layout,
            stumps=holes_with(STUMP),
            hollow=holes_with(RESTS) | self.order.pinned.hollow,
            rocks=holes_with(ROCK),
            decoys=self.order.pinned.decoys,
            planks=tuple(plank_at(board, trial, place) for place in places),
            start=board.holes[hiker],
            goal=board.holes[snapshot.goal],
            cat=board.holes[cat] if self.layout.is_rescue else None,
        )


def _search_with_room_for(positions: int) -> Search:
    if getattr(_per_thread, "room", None) != positions:
        _per_thread.room, _per_thread.search = positions, new_search(positions, _EDGES_PER_POSITION * positions)
    search: Search = _per_thread.search
    return search


def _aims(order: PlankOrder, layout: PlankCard, plan: Plan, plank_lengths: Int16s) -> Aims:
    request, board = order.request, layout.board
    keeps_hollows = layout.is_rescue and (request.hollow is not None or order.cat_rule == "needs-rest")
    fewest_stumps, most_stumps = order.stump_limits()
    hole_rules = _hole_rules(order, layout, plan)
    goal_holes = np.flatnonzero(hole_rules & state_kernel.MAY_GOAL).astype(np.int16)
    return Aims(
        target=plan.moves,
        fewest_moves=plan.solution.lengths[0],
        most_moves=plan.solution.lengths[-1],
        most_solutions=min(plan.solution.most_solutions, 1 << 60),
        fewest_stumps=max(2, fewest_stumps),
        most_stumps=max(plan.stumps[1], len(layout.stumps)),
        fewest_stumps_left=plan.stumps[0],
        most_stumps_left=most_stumps,
        most_spare_stumps=min(request.max_spare, len(board.holes)),
        allows_idle_planks=request.allow_idle_planks,
        allows_rests=layout.is_rescue and layout.cat_rests,
        needs_rest=plan.solution.needs_rest,
        fewest_hollows=len(layout.resting_places()) if keeps_hollows else 0,
        rocks=len(layout.rocks),
        loose_rocks=len(layout.rocks - order.pinned.rocks),
        plank_lengths=plank_lengths,
        pinned_planks=len(order.pinned.planks),
        pinned_places=np.array([place_number(board, plank) for plank in order.pinned.planks], np.int16),
        goal_choices=len(goal_holes),
        goal_holes=goal_holes,
        hole_rules=hole_rules,
        partner=np.array([board.number[order.partner(hole)] for hole in board.holes], np.int16),
        distances=_distances(board),
    )


@functools.lru_cache(maxsize=8)
def _distances(board: Board) -> Int8s:
    return np.array([list(from_hole.values()) for from_hole in board.distances.values()], np.int8)


def _wishes(solution: SolutionWishes, board: Board) -> Wishes:
    wishes = Wishes(
        least=np.zeros(len(MEASURES), np.int16),
        most=np.zeros(len(MEASURES), np.int16),
        price=np.zeros(len(MEASURES)),
        is_firm=np.array([name in solution.firm for name in MEASURES], np.int8),
        measured=np.zeros(len(MEASURES)),
        measured_first=np.zeros(len(MEASURES)),
        place_history=np.zeros(board.axes * len(board.holes), np.int8),
        hole_history=np.zeros(len(board.holes), np.int16),
    )
    for name, bound in (solution.preferred | solution.firm).items():
        measure = MEASURES.index(name)
        wishes.least[measure], wishes.most[measure], wishes.price[measure] = bound
    return wishes


def _hole_rules(order: PlankOrder, layout: PlankCard, plan: Plan) -> Int16s:
    pinned, board = order.pinned, layout.board

    def holes_for(figure: str) -> list[Point]:
        pin = pinned.figures().get(figure)
        return [pin] if pin else list(order.holes_for(figure))

    islands = holes_for("cat")
    if plan.far_island:
        islands = [hole for hole in islands if hole in board.far_half or hole == layout.cat]
    rules = [0] * len(board.holes)
    for flag, holes in (
        (state_kernel.NO_STUMP, order.no_stump),
        (state_kernel.NO_STUMP, [hole for plank in pinned.planks for hole in board.under(plank)]),
        (state_kernel.PINNED, pinned.stumps | pinned.occupied()),
        (state_kernel.DECOY, pinned.decoys),
        (state_kernel.PINNED_HOLLOW, pinned.hollow),
        (state_kernel.PINNED_SOLID, order.solid),
        (state_kernel.MAY_START, holes_for("start")),
        (state_kernel.MAY_GOAL, holes_for("goal")),
        (state_kernel.MAY_ISLAND, islands),
        (state_kernel.MAY_ROCK, order.holes_for_rocks),
        (state_kernel.BARE, board.near_shore + board.far_shore if order.request.bare_shores else ()),
        (state_kernel.NEAR_SHORE, board.near_shore),
        (state_kernel.FAR_SHORE, board.far_shore),
    ):
        for hole in filter(board.holds, holes):
            rules[board.number[hole]] |= flag
    return np.array(rules, np.int16)
