"""The annealer's state, and the small random changes that keep it inside the model's constraints."""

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
# Draft.aims
TARGET, FEWEST_STUMPS, MOST_STUMPS, PRUNE_FLOOR, MOST_WAYS, MOST_SPARE, IDLE_OK, PINS_EXCUSED = range(8)
RESCUE, NEEDS_REST, RESTS_OK, PINNED_PLANKS, MOST_POSITIONS, FEWEST_RESTS = range(8, 14)
# Draft.progress
RANDOM, WORK, PATH_LENGTH, MOVES = range(4)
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


@inlined
def set_stump(board: Board, draft: Draft, hole: int, flags: int) -> None:
    """Put or remove a stump, and its twin likewise."""
    twin = draft.twin[hole]
    board.grid[twin] = (board.grid[twin] | STUMP) if flags else 0
    board.grid[hole] = flags


@inlined
def _any_stump(board: Board, draft: Draft) -> int:
    hole = wide(0)
    for _ in range(1000):
        hole = below(draft, hole_count(board))
        if board.grid[hole] & STUMP:
            break
    return hole


@inlined
def _away_from(board: Board, draft: Draft, hole: int, steps: int) -> int:
    """The hole that many steps off in a random direction, or any hole if that leaves the board."""
    width, side = board.shape[WIDTH], below(draft, wide(4))
    x = hole % width + (steps if side == 0 else -steps if side == 1 else 0)
    y = hole // width + (steps if side == 2 else -steps if side == 3 else 0)
    if 0 <= x < width and 0 <= y < board.shape[HEIGHT]:
        return wide(y * width + x)
    return below(draft, hole_count(board))


@helper
def _change_stumps(board: Board, draft: Draft) -> bool:
    """Add, remove or move a stump, or give one's role to another. False if the draw came to nothing."""
    grid, row, planks = board.grid, draft.trial, board.shape[PLANKS]
    stump = _any_stump(board, draft)
    draw = below(draft, wide(100))
    if draw < 18:
        set_stump(board, draft, stump, wide(0))
        return True
    if 45 <= draw < 65:
        hole = _away_from(board, draft, stump, wide(1))
    else:
        # A stump a plank's length from another is one that might get used.
        hole = _away_from(board, draft, _any_stump(board, draft), wide(draft.lengths[below(draft, planks)]))
    if draw < 45:
        if grid[hole] & STUMP:
            return False
        set_stump(board, draft, hole, wide(STUMP))
        return True
    if draw >= 90:
        pick = below(draft, wide(3))
        if pick < 2 or not draft.aims[RESCUE]:
            stump = wide(row[planks + (CAT if pick and draft.aims[RESCUE] else GOAL)])
        if stump == row[planks + GOAL]:
            hole = stump - stump % board.shape[WIDTH] + hole % board.shape[WIDTH]
    if grid[hole] & (RESTS | WINS) or (draw < 90 and grid[hole] & STUMP) or hole == stump:
        return False
    flags = wide(grid[stump])
    if draw < 95:
        set_stump(board, draft, stump, wide(0))
    else:
        grid[stump] = STUMP
    set_stump(board, draft, hole, flags)
    if row[planks + GOAL] == stump:
        row[planks + GOAL] = hole
    if draft.aims[RESCUE] and row[planks + CAT] == stump:
        row[planks + CAT] = hole
    return True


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
def _cross(board: Board, first: int, second: int) -> bool:
    if first & 1 == second & 1:
        return first == second
    across, down = (second, first) if first & 1 else (first, second)
    width = board.shape[WIDTH]
    x, y = (down >> 1) % width, (across >> 1) // width
    return bool(across >> 1 < y * width + x < board.far_end[across] and down >> 1 < y * width + x < board.far_end[down])


@inlined
def is_pinned(draft: Draft, place: int) -> bool:
    found = False
    for pin in range(draft.aims[PINNED_PLANKS]):
        found |= draft.pinned_places[pin] == place
    return found


@helper
def _relay(board: Board, draft: Draft, plank: int) -> bool:
    """Lay one plank of the trial somewhere else."""
    row, planks = draft.trial, board.shape[PLANKS]
    places = 2 * hole_count(board)
    first = below(draft, places)
    for offset in range(places):
        place = (first + offset) % places
        free = board.span[place] == draft.lengths[plank]
        for other in range(planks if free else 0):
            free &= board.span[row[other]] != draft.lengths[other] or not _cross(board, place, wide(row[other]))
        if free:
            row[plank] = place
            return True
    return False


@helper
def mutate(board: Board, draft: Draft) -> int:
    """Make the trial a neighbour of the accepted layout. Its number of stumps, or -1 if there is none."""
    row, planks = draft.trial, board.shape[PLANKS]
    copy(draft.grid, board.grid, hole_count(board))
    copy(draft.path[0], row, planks + 3)
    moved = below(draft, planks) if below(draft, wide(100)) < 8 else -1
    if moved < 0:
        if not _change_stumps(board, draft):
            return -1
        if below(draft, wide(100)) < 15:
            _change_stumps(board, draft)
    stumps = settle(board, draft)
    if not draft.aims[PRUNE_FLOOR] <= stumps <= draft.aims[MOST_STUMPS]:
        return -1
    if moved < 0:
        # Any position of the old solution whose planks still fit leads into the changed puzzle.
        for step in range(draft.progress[PATH_LENGTH]):
            fits = True
            for plank in range(planks):
                fits &= board.span[draft.path[step, plank]] == draft.lengths[plank]
            if fits and board.grid[draft.path[step, planks + HIKER]] & STUMP:
                copy(draft.path[step], row, planks + 1)
                return stumps
    hiker_held = False
    for plank in range(planks):
        if (plank == moved or board.span[row[plank]] != draft.lengths[plank]) and (
            is_pinned(draft, wide(row[plank])) or not _relay(board, draft, wide(plank))
        ):
            return -1
        hiker_held |= row[planks + HIKER] == row[plank] >> 1 or row[planks + HIKER] == board.far_end[row[plank]]
    if not hiker_held:
        row[planks + HIKER] = row[below(draft, planks)] >> 1
    return stumps
