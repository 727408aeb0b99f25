"""Simulated annealing over layouts, with an exact search as its measure."""

import math

from core.planks.kernel import (
    COUNT,
    EDGES_END,
    GRAPH,
    MARKS,
    NO_BOUND,
    PLANKS,
    STARTS,
    WIDTH,
    WINS,
    Array,
    Board,
    Store,
)
from core.search.compiler import compiled, helper, inlined, wide
from generator.planks.draft_kernel import (
    CAT,
    COST,
    FEWEST_STUMPS,
    GOAL,
    HEAT,
    MAY_START,
    MOST_WAYS,
    MOVES,
    PATH_LENGTH,
    PER_LOG_POSITIONS,
    PER_STUMP,
    PINNED_PLANKS,
    RESCUE,
    TARGET,
    WORK,
    Draft,
    below,
    copy,
    hole_count,
    is_pinned,
    settle,
)
from generator.planks.mutation_kernel import mutate
from generator.planks.polish_kernel import UNKNOWN, polish, search, stand_hiker
from generator.planks.solution_kernel import solution_cost

KEPT = -1
_STEP_WORK = 8  # a change costs about as much as this many positions, even if nothing is searched


@inlined
def _first_edge(store: Store, position: int) -> int:
    return wide(store.facts[position - 1, EDGES_END]) if position else 0


@helper
def best_start(board: Board, store: Store, draft: Draft) -> int:
    """Measure every position backwards from the wins. The one to start from, or -1 if none will do."""
    to_win, ways, queue, planks = draft.to_win, draft.ways, draft.queue, board.shape[PLANKS]
    queued = 0
    for position in range(store.tally[COUNT]):
        to_win[position], ways[position] = -1, 0.0
        if store.facts[position, MARKS] & WINS:
            to_win[position], ways[position], queue[queued] = 0, 1.0, position
            queued += 1
    best, best_miss, best_ways, ties, head = -1, 0, 0.0, 0, 0
    while head < queued:
        position = wide(queue[head])
        head += 1
        for edge in range(_first_edge(store, position), store.facts[position, EDGES_END]):
            other = store.edges[edge]
            if to_win[other] < 0:
                to_win[other], queue[queued] = to_win[position] + 1, other
                queued += 1
            if to_win[other] > to_win[position]:
                ways[other] += ways[position]
        at = position * (planks + 2)
        if not store.facts[position, MARKS] & STARTS or store.rows[at + planks + CAT] != draft.trial[planks + CAT]:
            continue
        pins = 0
        for plank in range(planks if draft.aims[PINNED_PLANKS] else 0):
            pins += is_pinned(draft, wide(store.rows[at + plank]))
        miss, crowd = abs(to_win[position] - draft.aims[TARGET]), max(ways[position], draft.aims[MOST_WAYS])
        if pins < draft.aims[PINNED_PLANKS] or not to_win[position]:
            continue
        if best < 0 or miss < best_miss or (miss == best_miss and crowd < best_ways):
            best, best_miss, best_ways, ties = position, miss, crowd, 1
        elif miss == best_miss and crowd == best_ways:
            ties += 1
            best = position if below(draft, ties) == 0 else best
    return best


@helper
def shortfall(board: Board, store: Store, draft: Draft) -> int:
    """For a layout with no solution: how many holes the hiker stays away from where he must go."""
    width, planks = board.shape[WIDTH], board.shape[PLANKS]
    goal, cat = draft.trial[planks + GOAL], draft.trial[planks + CAT]
    start = 0
    for hole in range(hole_count(board)):
        if board.grid[hole] & STARTS or (draft.allowed[hole] & MAY_START and not board.grid[start] & STARTS):
            start = hole
    to_goal = to_cat = to_start = 100
    for hole in range(hole_count(board)):
        if store.reached[hole]:
            x, y = hole % width, hole // width
            to_goal = min(to_goal, abs(x - goal % width) + abs(y - goal // width))
            to_cat = min(to_cat, abs(x - cat % width) + abs(y - cat // width))
            to_start = min(
                to_start, 0 if board.grid[hole] & STARTS else abs(x - start % width) + abs(y - start // width)
            )
    return wide(to_goal + to_start + (to_cat if draft.aims[RESCUE] else 0))


@helper
def accept(board: Board, store: Store, draft: Draft, start: int) -> None:
    """Make the trial the accepted layout, from that start, and keep its solution."""
    planks = board.shape[PLANKS]
    if start >= 0:
        for index in range(planks + 1):
            draft.trial[index] = store.rows[start * (planks + 2) + index]
        stand_hiker(board, draft)
    copy(board.grid, draft.grid, hole_count(board))
    copy(draft.trial, draft.path[0], planks + 3)
    draft.progress[MOVES] = max(0, draft.to_win[start]) if start >= 0 else 0
    steps, position = 1, start
    while position >= 0 and draft.to_win[position] > 0 and steps < len(draft.path):
        edge = _first_edge(store, position)
        while draft.to_win[store.edges[edge]] >= draft.to_win[position]:
            edge += 1
        position = wide(store.edges[edge])
        for index in range(planks + 1):
            draft.path[steps, index] = store.rows[position * (planks + 2) + index]
        steps += 1
    draft.progress[PATH_LENGTH] = steps


@inlined
def propose(board: Board, draft: Draft, work: int) -> int:
    """Make the next trial: the first layout, and after it a change. Its number of stumps, or -1 if there is none."""
    draft.progress[WORK] += _STEP_WORK
    if draft.progress[PATH_LENGTH]:
        return mutate(board, draft)
    stumps = settle(board, draft)
    if stumps < 0:
        draft.progress[WORK] = work  # the first layout itself breaks a wish
    return stumps


@inlined
def draw_leeway(draft: Draft, dials: Array) -> float:
    """How much more than the accepted layout a trial may cost, and still be taken."""
    return float(-dials[HEAT] * math.log((1 + below(draft, wide(1 << 20))) / (1 << 20)))


@helper
def keep_if_good(board: Board, store: Store, draft: Draft, moves: int, stumps: int) -> int:
    """Polish the trial, and keep it as the best if it is good. Its number of faults, or KEPT."""
    faults, left = polish(board, store, draft, moves, stumps)
    if faults or left < draft.aims[FEWEST_STUMPS]:
        return faults
    copy(board.grid, draft.best_grid, hole_count(board))
    copy(draft.trial, draft.best_row, board.shape[PLANKS] + 3)
    return KEPT


@compiled
def anneal(board: Board, store: Store, draft: Draft, dials: Array, work: int) -> bool:
    """Work until `draft.progress[WORK]` reaches `work`. True once `best_grid` and `best_row` hold a good card."""
    target, progress = draft.aims[TARGET], draft.progress
    while progress[WORK] < work:
        stumps = propose(board, draft, work)
        if stumps < 0:
            continue
        length = search(board, store, draft, wide(GRAPH), wide(NO_BOUND))
        start = best_start(board, store, draft) if length >= 0 else -1
        cost = dials[PER_STUMP] * stumps + dials[PER_LOG_POSITIONS] * math.log(store.tally[COUNT])
        moves, ways = (wide(draft.to_win[start]), draft.ways[start]) if start >= 0 else (0, 1.0)
        cost += solution_cost(draft, dials, ways)
        cost += abs(moves - target)
        if length == UNKNOWN:
            cost += 1000 + stumps
        elif start < 0:
            cost += 1 + shortfall(board, store, draft)
        allowance = dials[COST] + draw_leeway(draft, dials)
        if progress[PATH_LENGTH] and cost > allowance:
            continue
        dials[COST] = cost
        accept(board, store, draft, start)
        if moves == target and ways <= 2 * draft.aims[MOST_WAYS]:
            faults = keep_if_good(board, store, draft, moves, stumps)
            if faults == KEPT:
                return True
            dials[COST] += 0.3 * faults
    return False
