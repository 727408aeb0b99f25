"""Annealing with no target: as long as can be. Searches are large, so each is skipped or cut short if it can be."""

import math
from typing import NamedTuple

from core.planks.kernel import (
    COUNT,
    DEPTH,
    DONE,
    FIRST_WIN,
    GRAPH,
    NO_BOUND,
    PAUSED,
    PLANKS,
    Array,
    Board,
    Store,
    advance,
    begin,
)
from core.search.compiler import compiled, helper, inlined, wide
from generator.planks.anneal_kernel import (
    GOOD,
    accept,
    best_start,
    draw_leeway,
    keep_as_best,
    polished,
    propose,
    shortfall,
)
from generator.planks.draft_kernel import (
    COST,
    MOST_POSITIONS,
    MOST_WAYS,
    MOVES,
    PATH_LENGTH,
    PER_LOG_POSITIONS,
    WORK,
    Draft,
    copy,
    hole_count,
)
from generator.planks.polish_kernel import UNKNOWN
from generator.planks.solution_kernel import ways_cost

# Standing.tally
RECORD, SCORE, POSITIONS, POSITIONS_PER_MOVE = range(4)
# One change moves the length by a share of itself, so a cost is a percentage of the length plus this.
_BASE_MOVES = 10
_BASE_POSITIONS = 1000
_STEPS_BETWEEN_LOOKS = 32


class Standing(NamedTuple):
    """POSITIONS and the last two are of the accepted layout."""

    tally: Array
    reached: Array  # by hole: can the hiker get there?
    gaps: Array  # by place: its length, if a plank could ever be laid there


@inlined
def _gap(board: Board, draft: Draft, standing: Standing, place: int) -> int:
    fits = False
    for plank in range(board.shape[PLANKS]):
        fits |= draft.lengths[plank] == board.span[place]
    near = fits and standing.reached[place >> 1] | standing.reached[board.far_end[place]] != 0
    return wide(board.span[place]) if near else 0


@inlined
def _same_start(board: Board, draft: Draft) -> bool:
    same = True
    for index in range(board.shape[PLANKS] + 3):
        same &= draft.trial[index] == draft.path[0, index]
    return same


@helper
def _same_puzzle(board: Board, draft: Draft, standing: Standing) -> bool:
    """Whether the trial differs only where the hiker never gets."""
    same = _same_start(board, draft)
    for place in range(2 * hole_count(board) if same else 0):
        same &= _gap(board, draft, standing, wide(place)) == standing.gaps[place]
        same &= not standing.reached[place >> 1] or board.grid[place >> 1] == draft.grid[place >> 1]
    return same


@helper
def _search_unless_short(board: Board, store: Store, draft: Draft, fewest_moves: int, most_positions: int) -> int:
    """The trial's length, or -1 if it has none. UNKNOWN if it has a short cut, or too many positions."""
    begin(board, store, draft.trial, wide(GRAPH), wide(NO_BOUND), wide(0))
    state, length = wide(PAUSED), wide(-1)
    while state == PAUSED and not 0 <= length < fewest_moves:
        state = advance(board, store, wide(_STEPS_BETWEEN_LOOKS), most_positions)
        if store.tally[FIRST_WIN] >= 0:
            length = wide(store.facts[store.tally[FIRST_WIN], DEPTH])
    draft.progress[WORK] += store.tally[COUNT]
    return length if state == DONE else UNKNOWN


@compiled
def lengthen(board: Board, store: Store, draft: Draft, dials: Array, standing: Standing, work: int) -> None:
    """Work until `draft.progress[WORK]` reaches `work`. A good card that beats RECORD goes to `best_grid`."""
    progress, tally = draft.progress, standing.tally
    while progress[WORK] < work:
        stumps = propose(board, draft, work)
        if stumps < 0:
            continue
        if progress[MOVES] and _same_puzzle(board, draft, standing):
            copy(board.grid, draft.grid, hole_count(board))
            continue
        leeway, fewest, most = draw_leeway(draft, dials), 0.0, draft.aims[MOST_POSITIONS]
        if progress[PATH_LENGTH]:
            most = min(most, max(tally[POSITIONS], _BASE_POSITIONS + tally[POSITIONS_PER_MOVE] * progress[MOVES]))
            if _same_start(board, draft):
                # A little less than would be accepted, because another start may be further from the goal.
                fewest = 0.9 * ((progress[MOVES] + _BASE_MOVES) * math.exp(-leeway / 100) - _BASE_MOVES)
        length = _search_unless_short(board, store, draft, wide(fewest), most)
        start = best_start(board, store, draft) if length >= 0 else -1
        moves, ways = (wide(draft.to_win[start]), draft.ways[start]) if start >= 0 else (0, 1.0)
        cost = -100 * math.log(moves + _BASE_MOVES) + dials[PER_LOG_POSITIONS] * math.log(store.tally[COUNT])
        cost += ways_cost(draft, dials, ways)
        if length == UNKNOWN:
            cost += 1000 + 10 * stumps
        elif start < 0:
            cost += 10 * (1 + shortfall(board, store, draft))
        if progress[PATH_LENGTH] and cost > dials[COST] + leeway:
            continue
        dials[COST], tally[POSITIONS] = cost, 0 if length == UNKNOWN else store.tally[COUNT]
        accept(board, store, draft, start)
        copy(store.reached, standing.reached, hole_count(board))
        for place in range(2 * hole_count(board)):
            standing.gaps[place] = _gap(board, draft, standing, wide(place))
        if ways > draft.aims[MOST_WAYS]:
            continue
        # Polishing takes dozens of searches, so only a record gets it.
        if moves > tally[RECORD] and polished(board, store, draft, moves, stumps) == GOOD:
            keep_as_best(board, draft)
            tally[RECORD] = moves
        if moves <= tally[RECORD]:
            tally[SCORE] = max(tally[SCORE], moves)
