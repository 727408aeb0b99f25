"""The annealer's state, and the test that keeps it inside the model's constraints."""

from typing import NamedTuple

from core.planks.kernel import (
    HEIGHT,
    HOME,
    PLANKS,
    RESTS,
    STARTS,
    STUMP,
    WIDTH,
    WINS,
    Array,
    Board,
    find_places,
)
from core.search.compiler import helper, inlined, wide

# Flags in Draft.allowed
NO_STUMP, PINNED, PINNED_HOLLOW, PINNED_SOLID, MAY_START, MAY_GOAL, MAY_ISLAND, BARE = (1 << bit for bit in range(8))
DECOY = 1 << 8
# Draft.aims
TARGET, FEWEST_STUMPS, MOST_STUMPS, PRUNE_FLOOR, MOST_WAYS, MOST_SPARE, IDLE_OK, MOST_LEFT = range(8)
RESCUE, NEEDS_REST, RESTS_OK, PINNED_PLANKS, MOST_POSITIONS, FEWEST_RESTS, FEWEST_MOVES, MOST_MOVES = range(8, 16)
# Draft.progress. EXCUSED counts the flaws of pinned pieces that the last polish let pass.
RANDOM, WORK, PATH_LENGTH, MOVES, LONGEST_SEEN, EXCUSED, POSITIONS, STUMPS, PROGRESS_SIZE = range(9)
# The `dials`: the accepted layout's cost, the temperature, and what each of these adds to a cost.
COST, HEAT, PER_STUMP, PER_LOG_POSITIONS, PER_LOG_WAYS, PER_WISH = range(6)
# And the blemish of the best card so far, which the next must beat.
TO_BEAT, CUT, GROWTH, DIALS = range(6, 10)
# A row here is the search's row (planks, hiker, cat) and then the goal.
HIKER, CAT, GOAL = range(3)


class Draft(NamedTuple):
    """`grid` and `path` are the accepted layout. The board and `trial` hold the change being tried."""

    aims: Array
    progress: Array
    allowed: Array  # by hole
    twin: Array  # by hole: its partner under the symmetry
    lengths: Array  # by plank
    pinned_places: Array
    grid: Array
    path: Array  # rows: the start, then its solution
    trial: Array
    to_win: Array  # by position
    ways: Array  # by position
    queue: Array
    best_grid: Array
    best_row: Array
    wishes: Array  # see solution_kernel.py
    place_notes: Array
    hole_notes: Array
    reached: Array  # by hole: can the hiker get there, in the accepted layout?
    gaps: Array  # by place: its length, if a plank could ever be laid there


@inlined
def below(draft: Draft, bound: int) -> int:
    """A random number from 0 up to `bound`, by xorshift."""
    state = draft.progress[RANDOM]
    state ^= (state << 13) & 0xFFFFFFFF
    state ^= state >> 17
    state ^= (state << 5) & 0xFFFFFFFF
    draft.progress[RANDOM] = state
    return wide((state * bound) >> 32)


@inlined
def copy(source: Array, target: Array, count: int) -> None:
    for index in range(count):
        target[index] = source[index]


@inlined
def hole_count(board: Board) -> int:
    return wide(board.shape[WIDTH] * board.shape[HEIGHT])


@helper
def settle(board: Board, draft: Draft) -> int:
    """Mark where the hiker may start. The number of stumps, or -1 if the layout breaks a wish."""
    grid, planks = board.grid, board.shape[PLANKS]
    goal, cat = draft.trial[planks + GOAL], draft.trial[planks + CAT]
    if not (grid[goal] & (RESTS | WINS) and draft.allowed[goal] & MAY_GOAL):
        return -1
    if draft.aims[RESCUE]:
        if not (grid[cat] & RESTS and draft.allowed[cat] & MAY_ISLAND):
            return -1
        board.shape[HOME] = goal
    stumps, rests, lone = 0, 0, -1
    for hole in range(hole_count(board)):
        allowed, flags = draft.allowed[hole], grid[hole] & (STUMP | RESTS | WINS)
        if not flags:
            if allowed & PINNED:
                return -1
            continue
        hollow = flags & RESTS != 0
        if allowed & NO_STUMP or (allowed & PINNED_SOLID and hollow):
            return -1
        if allowed & PINNED_HOLLOW and draft.aims[RESTS_OK] and not hollow:
            return -1
        if allowed & BARE and hole != goal:
            if lone >= 0 or not allowed & MAY_START:
                return -1
            lone = hole
        stumps, rests = stumps + 1, rests + hollow
        grid[hole] = flags | STARTS if allowed & MAY_START else flags
    if rests < draft.aims[FEWEST_RESTS]:
        return -1
    if lone >= 0:
        grid[goal] &= STUMP | RESTS | WINS
    find_places(board)
    return stumps


@inlined
def is_pinned(draft: Draft, place: int) -> bool:
    found = False
    for pin in range(draft.aims[PINNED_PLANKS]):
        found |= draft.pinned_places[pin] == place
    return found
