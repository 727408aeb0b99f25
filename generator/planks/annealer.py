"""Carries a layout into the annealing kernel, and cards out of it."""

import random
import threading
from dataclasses import replace

import numpy as np

from core.card import Point
from core.planks import kernel
from core.planks.card import PlankCard, holes_under, plank_length
from core.planks.search import hole_id, hole_point, place_id, place_plank
from core.search.outcome import Budget
from generator.planks import anneal_kernel as annealing
from generator.planks import draft_kernel as drafts
from generator.planks import solution_kernel as measuring
from generator.planks.order import PlankOrder
from generator.planks.plan import Plan
from generator.planks.solution_wishes import SolutionWishes

_WORK_BETWEEN_CHECKS = 300_000
_PATH_KEPT = 1024
# What a stump, and an e-fold of positions or of surplus solutions, cost in moves
_PER_STUMP, _PER_LOG_POSITIONS, _PER_LOG_WAYS = 0.05, 0.2, 0.5
_PER_STUMP_IF_LEAN, _PER_LOG_POSITIONS_IF_LEAN = 0.3, 1.0
_CUT, _GROWTH = 0.7, 3
_per_thread = threading.local()


class Annealer:
    def __init__(self, order: PlankOrder, layout: PlankCard, plan: Plan, rng: random.Random) -> None:
        assert layout.start and layout.goal
        self.order, self.layout, self.plan = order, layout, plan
        width, planks = layout.width, layout.planks
        self.board = board = kernel.new_board()
        board.shape[:] = (width, layout.height, len(planks), -1)
        for stump in layout.stumps:
            resting = layout.is_rescue and stump in layout.resting_places()
            board.grid[hole_id(width, stump)] = kernel.STUMP | (kernel.RESTS if resting else 0)
        if not layout.is_rescue:
            board.grid[hole_id(width, layout.goal)] |= kernel.WINS
        figures = (layout.start, layout.cat or (0, 0), layout.goal)
        row = np.array(
            [*(place_id(width, plank) for plank in planks), *(hole_id(width, at) for at in figures)], np.int16
        )
        room = plan.most_positions + kernel.MOST_SUCCESSORS
        self.store = _store_for(plan.most_positions)
        self.dials = np.zeros(drafts.DIALS)
        self.draft = drafts.Draft(
            aims=_aims_array(order, layout, plan),
            progress=np.zeros(drafts.PROGRESS_SIZE, np.int64),
            allowed=_allowed(order, layout, plan),
            twin=np.array([hole_id(width, order.twin(hole)) for hole in order.holes], np.int16),
            lengths=np.array(list(map(plank_length, planks)), np.int16),
            pinned_places=np.array([place_id(width, plank) for plank in order.pinned.planks], np.int16),
            grid=board.grid.copy(),
            path=np.zeros((_PATH_KEPT, len(row)), np.int16),
            trial=row,
            to_win=np.empty(room, np.int32),
            ways=np.empty(room, np.float64),
            queue=np.empty(room, np.int32),
            best_grid=board.grid.copy(),
            best_row=row.copy(),
            wishes=_wishes_array(plan.solution),
            place_notes=np.zeros(2 * len(order.holes), np.int16),
            reached=np.zeros(len(order.holes), np.uint8),
            gaps=np.zeros(2 * len(order.holes), np.int16),
            hole_notes=np.zeros(len(order.holes), np.int16),
        )
        self.draft.progress[drafts.RANDOM] = rng.randrange(1, 2**32)

    @property
    def work(self) -> int:
        """Positions searched so far: the unit of every budget, so that results don't depend on the clock."""
        return int(self.draft.progress[drafts.WORK])

    @property
    def moves(self) -> int:
        """The length of the accepted layout; 0 if it has no solution."""
        return int(self.draft.progress[drafts.MOVES])

    @property
    def longest_seen(self) -> int:
        return int(self.draft.progress[drafts.LONGEST_SEEN])

    @property
    def blemish(self) -> float:
        """How far the best card is from the target and the preferred wishes; 0 if it leaves nothing to wish for."""
        return float(self.dials[drafts.TO_BEAT])

    @property
    def is_padded(self) -> bool:
        """Of the best card, just after `improve` has found it."""
        return bool(self.draft.wishes[measuring.MEASURED, measuring.PADDING])

    def improve(self, to_beat: float, until: int, budget: Budget) -> bool:
        """Anneal until so much work is done. True as soon as there is a good card with a smaller blemish."""
        self.dials[drafts.TO_BEAT] = to_beat
        while self.work < until:
            budget.check_cancelled()
            pause = min(until, self.work + _WORK_BETWEEN_CHECKS)
            if annealing.anneal(self.board, self.store, self.draft, self.dials, pause):
                return True
        return False

    def set_dials(self, heat: float, heed: float, lean: bool = False) -> None:
        """`heed` multiplies the price of the wishes about the solution.

        A `lean` search keeps to layouts with few stumps and positions, so it tries more of them for the same work.
        """
        self.dials[drafts.HEAT], self.dials[drafts.PER_WISH] = heat, heed
        self.dials[drafts.CUT], self.dials[drafts.GROWTH] = _CUT, _GROWTH
        self.dials[drafts.PER_STUMP] = _PER_STUMP_IF_LEAN if lean else _PER_STUMP
        self.dials[drafts.PER_LOG_POSITIONS] = _PER_LOG_POSITIONS_IF_LEAN if lean else _PER_LOG_POSITIONS
        self.dials[drafts.PER_LOG_WAYS] = _PER_LOG_WAYS

    def best_card(self) -> PlankCard:
        return self._card(self.draft.best_grid, self.draft.best_row)

    def accepted_card(self) -> PlankCard:
        return self._card(self.draft.grid, self.draft.path[0])

    def _card(self, grid: kernel.Array, row: kernel.Array) -> PlankCard:
        layout, board = self.layout, kernel.new_board()
        board.shape[:], board.grid[:] = self.board.shape, grid
        kernel.find_places(board)

        def holes_with(flag: int) -> frozenset[Point]:
            return frozenset(hole_point(layout.width, hole) for hole in np.flatnonzero(grid & flag).tolist())

        *places, hiker, cat, goal = row.tolist()
        return replace(
            layout,
            stumps=holes_with(kernel.STUMP),
            hollow=holes_with(kernel.RESTS) | self.order.pinned.hollow,
            decoys=self.order.pinned.decoys,
            planks=tuple(place_plank(board, place) for place in places),
            start=hole_point(layout.width, hiker),
            goal=hole_point(layout.width, goal),
            cat=hole_point(layout.width, cat) if layout.is_rescue else None,
        )


def _store_for(positions: int) -> kernel.Store:
    stores: dict[int, kernel.Store] = _per_thread.__dict__.setdefault("stores", {})
    if positions not in stores:
        stores.clear()
        stores[positions] = kernel.new_store(positions, edges=16 * positions)
    return stores[positions]


def _aims_array(order: PlankOrder, layout: PlankCard, plan: Plan) -> kernel.Array:
    request = order.request
    keep_rests = request.hollow is not None or order.cat_rule == "needs-rest"
    values = {
        drafts.TARGET: plan.moves,
        drafts.FEWEST_STUMPS: plan.stumps[0],
        drafts.MOST_STUMPS: max(plan.stumps[1], len(layout.stumps)),
        drafts.PRUNE_FLOOR: max(2, order.stump_limits()[0]),
        drafts.MOST_WAYS: min(plan.solution.most_solutions, 1 << 60),
        drafts.MOST_SPARE: min(request.max_spare, kernel.HOLES),
        drafts.IDLE_OK: request.allow_idle_planks,
        drafts.MOST_LEFT: order.stump_limits()[1],
        drafts.FEWEST_MOVES: plan.solution.lengths[0],
        drafts.MOST_MOVES: plan.solution.lengths[-1],
        drafts.RESCUE: layout.is_rescue,
        drafts.NEEDS_REST: plan.solution.needs_rest,
        drafts.RESTS_OK: layout.is_rescue and layout.cat_rests,
        drafts.PINNED_PLANKS: len(order.pinned.planks),
        drafts.MOST_POSITIONS: plan.most_positions,
        drafts.FEWEST_RESTS: len(layout.resting_places()) if layout.is_rescue and keep_rests else 0,
    }
    return np.array([values[index] for index in range(len(values))], np.int64)


def _wishes_array(solution: SolutionWishes) -> kernel.Array:
    wishes = np.zeros((measuring.WISH_ROWS, measuring.MEASURES))
    for name, bound in (solution.preferred | solution.firm).items():
        column = getattr(measuring, name.upper().replace("-", "_"))
        wishes[measuring.LEAST, column], wishes[measuring.MOST, column] = bound.least, bound.most
        wishes[measuring.PRICE, column], wishes[measuring.FIRM, column] = bound.price, name in solution.firm
    return wishes


def _allowed(order: PlankOrder, layout: PlankCard, plan: Plan) -> kernel.Array:
    pinned = order.pinned

    def places_for(figure: str) -> list[Point]:
        pin = pinned.figures().get(figure)
        return [pin] if pin else order.holes_for(figure)

    islands = [
        hole for hole in places_for("cat") if not plan.far_island or hole[1] < order.height / 2 or hole == layout.cat
    ]
    allowed = np.zeros(len(order.holes), np.int16)
    for flag, holes in (
        (drafts.NO_STUMP, order.no_stump),
        (drafts.NO_STUMP, [hole for plank in pinned.planks for hole in holes_under(plank)]),
        (drafts.PINNED, pinned.stumps | pinned.occupied()),
        (drafts.DECOY, pinned.decoys),
        (drafts.PINNED_HOLLOW, pinned.hollow),
        (drafts.PINNED_SOLID, order.solid),
        (drafts.MAY_START, places_for("start")),
        (drafts.MAY_GOAL, places_for("goal")),
        (drafts.MAY_ISLAND, islands),
        (drafts.BARE, order.near_shore + order.far_shore if order.request.bare_shores else ()),
    ):
        for hole in filter(pinned.holds, holes):
            allowed[hole_id(order.width, hole)] |= flag
    return allowed
