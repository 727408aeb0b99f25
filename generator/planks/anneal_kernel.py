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
    CUT,
    EXCUSED,
    FEWEST_MOVES,
    FEWEST_STUMPS,
    GOAL,
    GROWTH,
    HEAT,
    LONGEST_SEEN,
    MAY_START,
    MOST_LEFT,
    MOST_MOVES,
    MOST_POSITIONS,
    MOST_WAYS,
    MOVES,
    PATH_LENGTH,
    PER_LOG_POSITIONS,
    PER_STUMP,
    PER_WISH,
    PINNED_PLANKS,
    POSITIONS,
    RESCUE,
    STUMPS,
    TARGET,
    TO_BEAT,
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
from generator.planks.skipping_kernel import note_extent, same_puzzle, same_start, search_unless_short
from generator.planks.solution_kernel import blemish, first_edge, ways_cost, wishes_cost

GOOD = -1
_STARTS_COMPARED = 4
_BASE_POSITIONS = 100
_UNSOLVABLE = 3
_PER_FAULT = 0.3
# What these add to a card's blemish
_PER_MOVE_OFF, _PER_EXCUSE = 0.4, 5.0
_STEP_WORK = 8  # a change costs about as much as this many positions, even if nothing is searched


@inlined
def _may_start(board: Board, store: Store, draft: Draft, position: int) -> bool:
    planks = board.shape[PLANKS]
    at = position * (planks + 2)
    if not store.facts[position, MARKS] & STARTS or store.rows[at + planks + CAT] != draft.trial[planks + CAT]:
        return False
    pins = 0
    if draft.aims[PINNED_PLANKS]:
        for plank in range(planks):
            pins += is_pinned(draft, wide(store.rows[at + plank]))
    return bool(pins >= draft.aims[PINNED_PLANKS] and draft.to_win[position] > 0)


@helper
def best_start(board: Board, store: Store, draft: Draft) -> int:
    """Measure every position backwards from the wins. The one to start from, or -1 if none will do."""
    to_win, ways, queue = draft.to_win, draft.ways, draft.queue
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
        for edge in range(first_edge(store, position), store.facts[position, EDGES_END]):
            other = store.edges[edge]
            if to_win[other] < 0:
                to_win[other], queue[queued] = to_win[position] + 1, other
                queued += 1
            if to_win[other] > to_win[position]:
                ways[other] += ways[position]
        if not _may_start(board, store, draft, position):
            continue
        miss, crowd = abs(to_win[position] - draft.aims[TARGET]), max(ways[position], draft.aims[MOST_WAYS])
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
        edge = first_edge(store, position)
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
def polished(board: Board, store: Store, draft: Draft, moves: int, stumps: int) -> int:
    """Polish the trial. Its number of faults, or GOOD."""
    faults, left = polish(board, store, draft, moves, stumps)
    return GOOD if not faults and draft.aims[FEWEST_STUMPS] <= left <= draft.aims[MOST_LEFT] else faults


@inlined
def keep_as_best(board: Board, draft: Draft) -> None:
    copy(board.grid, draft.best_grid, hole_count(board))
    copy(draft.trial, draft.best_row, board.shape[PLANKS] + 3)


@inlined
def _most_wished_start(board: Board, store: Store, draft: Draft, start: int) -> tuple[int, float]:
    """Of a few starts that are as good as this one, that whose solution is nearest the wishes; and its cost."""
    best, least, tried, last = start, wishes_cost(board, store, draft, start), 1, start
    crowd = max(draft.ways[start], draft.aims[MOST_WAYS])
    for position in range(store.tally[COUNT]):
        if least == 0 or tried == _STARTS_COMPARED:
            break
        as_good = draft.to_win[position] == draft.to_win[start] and draft.ways[position] <= crowd
        if as_good and position != start and _may_start(board, store, draft, wide(position)):
            tried, last = tried + 1, wide(position)
            cost = wishes_cost(board, store, draft, last)
            if cost < least:
                best, least = last, cost
    if last != best:
        wishes_cost(board, store, draft, best)
    draft.progress[WORK] += tried * draft.to_win[start] // 2
    return best, least


@inlined
def _beats_the_best(board: Board, store: Store, draft: Draft, dials: Array, moves: int, stumps: int) -> bool:
    """Polish the trial, whose solution has just been measured, if it may be the best card so far."""
    off_target = _PER_MOVE_OFF * abs(moves - draft.aims[TARGET])
    if off_target + blemish(draft) >= dials[TO_BEAT]:
        return False
    faults = polished(board, store, draft, moves, stumps)
    if faults != GOOD:
        dials[COST] += _PER_FAULT * faults
        return False
    # Pruning takes choices away, and perhaps solutions.
    if search(board, store, draft, wide(GRAPH), wide(NO_BOUND)) < 0:
        return False
    best_start(board, store, draft)
    wishes_cost(board, store, draft, wide(0))
    total = off_target + blemish(draft) + _PER_EXCUSE * draft.progress[EXCUSED]
    if total >= dials[TO_BEAT]:
        dials[COST] += _PER_FAULT
        return False
    dials[TO_BEAT] = total
    keep_as_best(board, draft)
    return True


@inlined
def _search_if_hopeful(board: Board, store: Store, draft: Draft, dials: Array, allowance: float) -> int:
    """Give up on a trial that has a short cut, or far more positions than the accepted layout."""
    progress, fewest_moves, most_positions = draft.progress, 0.0, draft.aims[MOST_POSITIONS]
    if progress[MOVES]:
        most_positions = min(most_positions, wide(_BASE_POSITIONS + dials[GROWTH] * progress[POSITIONS]))
        if same_start(board, draft):
            # Less than would be accepted, because another start may be further from the goal.
            spare_cost = allowance - dials[PER_LOG_POSITIONS] * math.log(progress[POSITIONS])
            fewest_moves = dials[CUT] * (draft.aims[TARGET] - spare_cost)
    return search_unless_short(board, store, draft, wide(fewest_moves), most_positions)


@compiled
def anneal(board: Board, store: Store, draft: Draft, dials: Array, work: int) -> bool:
    """Work until `draft.progress[WORK]` reaches `work`. True once `best_grid` and `best_row` hold a better card."""
    aims, progress = draft.aims, draft.progress
    while progress[WORK] < work:
        stumps = propose(board, draft, work)
        if stumps < 0:
            continue
        allowance = dials[COST] + draw_leeway(draft, dials) if progress[PATH_LENGTH] else math.inf
        if progress[MOVES] and same_puzzle(board, draft):
            cost = dials[COST] + dials[PER_STUMP] * (stumps - progress[STUMPS])
            if cost <= allowance:
                dials[COST], progress[STUMPS] = cost, stumps
                copy(board.grid, draft.grid, hole_count(board))
            continue
        length = _search_if_hopeful(board, store, draft, dials, allowance - dials[PER_STUMP] * stumps)
        start = best_start(board, store, draft) if length >= 0 else -1
        moves, ways = (wide(draft.to_win[start]), draft.ways[start]) if start >= 0 else (0, 1.0)
        cost = dials[PER_STUMP] * stumps + dials[PER_LOG_POSITIONS] * math.log(store.tally[COUNT])
        cost += ways_cost(draft, dials, ways) + abs(moves - aims[TARGET])
        if length == UNKNOWN:
            cost += 1000 + stumps
        elif start < 0:
            cost += _UNSOLVABLE * (1 + dials[PER_WISH]) + shortfall(board, store, draft)
        if start >= 0 and cost <= allowance:
            start, missed = _most_wished_start(board, store, draft, start)
            cost += dials[PER_WISH] * missed
        if cost > allowance:
            continue
        dials[COST], progress[STUMPS] = cost, stumps
        note_extent(board, store, draft, length)
        accept(board, store, draft, start)
        progress[LONGEST_SEEN] = max(progress[LONGEST_SEEN], moves)
        in_range = aims[FEWEST_MOVES] <= moves <= aims[MOST_MOVES] and ways <= 2 * aims[MOST_WAYS]
        if in_range and _beats_the_best(board, store, draft, dials, moves, stumps):
            return True
    return False
