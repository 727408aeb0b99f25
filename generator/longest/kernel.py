"""Annealing with no target: as long as can be."""

import math

from core.planks.kernel import (
    COUNT,
    Array,
    Board,
    Store,
)
from core.search.compiler import compiled, wide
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
    POSITIONS,
    WORK,
    Draft,
    copy,
    hole_count,
)
from generator.planks.polish_kernel import UNKNOWN
from generator.planks.skipping_kernel import note_extent, same_puzzle, same_start, search_unless_short
from generator.planks.solution_kernel import ways_cost

# The `tally`
RECORD, SCORE, POSITIONS_PER_MOVE, TALLY_SIZE = range(4)
# One change moves the length by a share of itself, so a cost is a percentage of the length plus this.
_BASE_MOVES = 10
_BASE_POSITIONS = 1000


@compiled
def lengthen(board: Board, store: Store, draft: Draft, dials: Array, tally: Array, work: int) -> None:
    """Work until `draft.progress[WORK]` reaches `work`. A good card that beats RECORD goes to `best_grid`."""
    progress = draft.progress
    while progress[WORK] < work:
        stumps = propose(board, draft, work)
        if stumps < 0:
            continue
        if progress[MOVES] and same_puzzle(board, draft):
            copy(board.grid, draft.grid, hole_count(board))
            continue
        leeway, fewest, most = draw_leeway(draft, dials), 0.0, draft.aims[MOST_POSITIONS]
        if progress[PATH_LENGTH]:
            most = min(most, max(progress[POSITIONS], _BASE_POSITIONS + tally[POSITIONS_PER_MOVE] * progress[MOVES]))
            if same_start(board, draft):
                # A little less than would be accepted, because another start may be further from the goal.
                fewest = 0.9 * ((progress[MOVES] + _BASE_MOVES) * math.exp(-leeway / 100) - _BASE_MOVES)
        length = search_unless_short(board, store, draft, wide(fewest), most)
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
        dials[COST] = cost
        note_extent(board, store, draft, length)
        accept(board, store, draft, start)
        if ways > draft.aims[MOST_WAYS]:
            continue
        # Polishing takes dozens of searches, so only a record gets it.
        if moves > tally[RECORD] and polished(board, store, draft, moves, stumps) == GOOD:
            keep_as_best(board, draft)
            tally[RECORD] = moves
        if moves <= tally[RECORD]:
            tally[SCORE] = max(tally[SCORE], moves)
