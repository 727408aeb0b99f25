"""Pruning a layout that has the right length, and testing it for a good card."""

from core.planks.kernel import (
    ALL_SHORTEST,
    ANY_WIN,
    COUNT,
    DEPTH,
    DONE,
    FIRST_WIN,
    MARKS,
    NO_BOUND,
    PLANKS,
    RESTS,
    STARTS,
    STUMP,
    WINS,
    Board,
    Store,
    advance,
    begin,
    find_places,
)
from core.search.compiler import helper, inlined, wide
from generator.planks.draft_kernel import (
    CAT,
    DECOY,
    EXCUSED,
    GOAL,
    HIKER,
    IDLE_OK,
    MOST_POSITIONS,
    MOST_SPARE,
    MOST_WAYS,
    NEEDS_REST,
    PINNED,
    PRUNE_FLOOR,
    WORK,
    Draft,
    below,
    hole_count,
    is_pinned,
)

UNKNOWN = -2


@helper
def search(board: Board, store: Store, draft: Draft, mode: int, bound: int) -> int:
    """Search from the trial. The length; -1 if there is no win within `bound`; UNKNOWN if it gave up."""
    begin(board, store, draft.trial, mode, bound, wide(mode == ALL_SHORTEST))
    state = advance(board, store, wide(NO_BOUND), draft.aims[MOST_POSITIONS])
    draft.progress[WORK] += store.tally[COUNT] + 2
    if state != DONE:
        return UNKNOWN
    return wide(store.facts[store.tally[FIRST_WIN], DEPTH]) if store.tally[FIRST_WIN] >= 0 else -1


@inlined
def _as_long(board: Board, store: Store, draft: Draft, moves: int) -> bool:
    return search(board, store, draft, wide(ANY_WIN), moves) == moves


@inlined
def _fault(draft: Draft, is_flaw: bool, pinned: bool) -> bool:
    """The flaw of a pinned piece is excused."""
    draft.progress[EXCUSED] += is_flaw and pinned
    return is_flaw and not pinned


@helper
def _idle_planks(board: Board, store: Store, draft: Draft, moves: int) -> int:
    row, planks = draft.trial, board.shape[PLANKS]
    idle = 0
    if draft.aims[IDLE_OK]:
        return idle
    for plank in range(planks):
        place = row[plank]
        for index in range(plank, planks + 1):
            row[index] = row[index + 1]
        board.shape[PLANKS] = planks - 1
        idle += _fault(draft, _as_long(board, store, draft, moves), is_pinned(draft, wide(place)))
        board.shape[PLANKS] = planks
        for index in range(planks + 1, plank, -1):
            row[index] = row[index - 1]
        row[plank] = place
    return idle


@inlined
def _is_bare(board: Board, draft: Draft, hole: int) -> bool:
    """A solid stump with nothing on it at the start."""
    row, planks = draft.trial, board.shape[PLANKS]
    bare = board.grid[hole] & (STUMP | RESTS | WINS) == STUMP and hole != row[planks + HIKER]
    for plank in range(planks):
        bare &= row[plank] >> 1 != hole and board.far_end[row[plank]] != hole
    return bool(bare)


@helper
def _can_go(board: Board, store: Store, draft: Draft, hole: int, twin: int, moves: int) -> bool:
    """Whether the card is as long without these stumps."""
    flags, twin_flags = board.grid[hole], board.grid[twin]
    board.grid[hole] = board.grid[twin] = 0
    find_places(board)
    spare = _as_long(board, store, draft, moves)
    board.grid[hole], board.grid[twin] = flags, twin_flags
    find_places(board)
    return spare


@helper
def _needless_rests(board: Board, store: Store, draft: Draft, moves: int) -> int:
    row, planks = draft.trial, board.shape[PLANKS]
    needless = 0
    for hole in range(hole_count(board)):
        if board.grid[hole] & RESTS and hole != row[planks + GOAL] and hole != row[planks + CAT]:
            board.grid[hole] ^= RESTS
            if draft.aims[NEEDS_REST]:
                can_go = search(board, store, draft, wide(ANY_WIN), wide(NO_BOUND)) != -1
            else:
                can_go = _as_long(board, store, draft, moves)
            needless += _fault(draft, can_go, draft.allowed[hole] & PINNED != 0)
            board.grid[hole] ^= RESTS
    return needless


@helper
def stand_hiker(board: Board, draft: Draft) -> None:
    """Move the trial's hiker to a stump of his group on which he may start."""
    row, planks = draft.trial, board.shape[PLANKS]
    for hole in range(hole_count(board)):
        draft.queue[hole] = hole == row[planks + HIKER]
    for _ in range(planks):
        for plank in range(planks):
            near, far = row[plank] >> 1, board.far_end[row[plank]]
            draft.queue[near] = draft.queue[far] = draft.queue[near] | draft.queue[far]
    choices = 0
    for hole in range(hole_count(board)):
        if draft.queue[hole] and board.grid[hole] & STARTS:
            choices += 1
            if below(draft, choices) == 0:
                row[planks + HIKER] = hole


@helper
def polish(board: Board, store: Store, draft: Draft, moves: int, stumps: int) -> tuple[int, int]:
    """Prune the trial's spare stumps in place. Returns its faults and the stumps that are left."""
    draft.progress[EXCUSED] = 0
    faults = _idle_planks(board, store, draft, moves)
    if not faults:
        faults = _needless_rests(board, store, draft, moves)
    if faults:
        return faults + 1, stumps
    holes, pruned, before = hole_count(board), True, stumps
    while pruned:
        pruned = False
        for hole in range(holes):
            twin = wide(draft.twin[hole])
            taken = 1 if twin == hole else 2
            if twin < hole or stumps - taken < draft.aims[PRUNE_FLOOR]:
                continue
            free = not (draft.allowed[hole] | draft.allowed[twin]) & PINNED
            free = free and _is_bare(board, draft, hole) and _is_bare(board, draft, twin)
            if free and _can_go(board, store, draft, hole, twin, moves):
                board.grid[hole] = board.grid[twin] = 0
                find_places(board)
                stumps, pruned = stumps - taken, True
    if stumps < before:
        draft.progress[EXCUSED] = 0
        faults = _idle_planks(board, store, draft, moves) + _needless_rests(board, store, draft, moves)
    spare = spare_pins = 0
    for hole in range(holes):
        pinned = draft.allowed[hole] & PINNED != 0
        kept = pinned or draft.twin[hole] != hole or stumps <= draft.aims[PRUNE_FLOOR]
        suspect = kept and not draft.allowed[hole] & DECOY and _is_bare(board, draft, hole)
        if suspect and _can_go(board, store, draft, hole, hole, moves):
            spare, spare_pins = spare + (not pinned), spare_pins + pinned
    faults += max(0, spare - draft.aims[MOST_SPARE])
    draft.progress[EXCUSED] += max(0, spare + spare_pins - draft.aims[MOST_SPARE])
    if search(board, store, draft, wide(ALL_SHORTEST), moves) != moves:
        return faults + 1, stumps
    ways = 0
    for position in range(store.tally[FIRST_WIN], store.tally[COUNT]):
        if store.facts[position, MARKS] & WINS:
            ways += store.ways[position]
    return faults + (ways > draft.aims[MOST_WAYS]), stumps
