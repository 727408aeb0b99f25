"""The small random changes that the annealer tries."""

from core.planks.kernel import HEIGHT, PLANKS, RESTS, STUMP, WIDTH, WINS, Board
from core.search.compiler import helper, inlined, wide
from generator.planks.draft_kernel import (
    CAT,
    GOAL,
    HIKER,
    MOST_STUMPS,
    PATH_LENGTH,
    PRUNE_FLOOR,
    RESCUE,
    Draft,
    below,
    copy,
    hole_count,
    is_pinned,
    settle,
)

# The changes to stumps. A role is that of goal, island, home or resting place.
REMOVE_STUMP, ADD_STUMP, NUDGE_STUMP, MOVE_STUMP, MOVE_WITH_ROLE, PASS_ROLE = range(6)
_PERCENT_OF_CHANGE = (18, 27, 20, 25, 5, 5)
_PERCENT_RELAY_PLANK = 8
_PERCENT_SECOND_CHANGE = 15
_ACROSS, _DOWN = (1, -1, 0, 0), (0, 0, 1, -1)  # a step to each side


@inlined
def _set_stump(board: Board, draft: Draft, hole: int, flags: int) -> None:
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
    x, y = hole % width + steps * _ACROSS[side], hole // width + steps * _DOWN[side]
    if 0 <= x < width and 0 <= y < board.shape[HEIGHT]:
        return wide(y * width + x)
    return below(draft, hole_count(board))


@inlined
def _draw_change(draft: Draft) -> int:
    draw, change = below(draft, wide(100)), 0
    while draw >= _PERCENT_OF_CHANGE[change]:
        draw -= _PERCENT_OF_CHANGE[change]
        change += 1
    return wide(change)


@inlined
def _likely_hole(board: Board, draft: Draft) -> int:
    """A stump a plank's length from another is one that might get used."""
    return _away_from(board, draft, _any_stump(board, draft), wide(draft.lengths[below(draft, board.shape[PLANKS])]))


@inlined
def _holder_of_a_role(board: Board, draft: Draft, any_stump: int) -> int:
    """The goal; in a rescue, as often the island or any stump, which may be a resting place."""
    row, planks = draft.trial, board.shape[PLANKS]
    pick = below(draft, wide(3))
    if pick == 0 or not draft.aims[RESCUE]:
        return wide(row[planks + GOAL])
    return wide(row[planks + CAT]) if pick == 1 else any_stump


@helper
def _change_stumps(board: Board, draft: Draft) -> bool:
    """Make one change to the stumps. False if the draw came to nothing."""
    grid, row, planks, width = board.grid, draft.trial, board.shape[PLANKS], board.shape[WIDTH]
    stump, change = _any_stump(board, draft), _draw_change(draft)
    if change == REMOVE_STUMP:
        _set_stump(board, draft, stump, wide(0))
        return True
    hole = _away_from(board, draft, stump, wide(1)) if change == NUDGE_STUMP else _likely_hole(board, draft)
    if change == MOVE_WITH_ROLE or change == PASS_ROLE:  # noqa: SIM109
        stump = _holder_of_a_role(board, draft, stump)
        if stump == row[planks + GOAL]:
            hole = stump - stump % width + hole % width  # along its shore
    elif grid[hole] & STUMP:
        return False
    if change == ADD_STUMP:
        _set_stump(board, draft, hole, wide(STUMP))
        return True
    if grid[hole] & (RESTS | WINS) or hole == stump:
        return False
    flags = wide(grid[stump])
    if change == PASS_ROLE:
        grid[stump] = STUMP
    else:
        _set_stump(board, draft, stump, wide(0))
    _set_stump(board, draft, hole, flags)
    if row[planks + GOAL] == stump:
        row[planks + GOAL] = hole
    if draft.aims[RESCUE] and row[planks + CAT] == stump:
        row[planks + CAT] = hole
    return True


@inlined
def _cross(board: Board, first: int, second: int) -> bool:
    if first & 1 == second & 1:
        return first == second
    across, down = (second, first) if first & 1 else (first, second)
    width = board.shape[WIDTH]
    x, y = (down >> 1) % width, (across >> 1) // width
    return bool(across >> 1 < y * width + x < board.far_end[across] and down >> 1 < y * width + x < board.far_end[down])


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


@inlined
def _rejoin_solution(board: Board, draft: Draft) -> bool:
    """Any position of the old solution whose planks still fit leads into the changed puzzle."""
    planks = board.shape[PLANKS]
    for step in range(draft.progress[PATH_LENGTH]):
        fits = True
        for plank in range(planks):
            fits &= board.span[draft.path[step, plank]] == draft.lengths[plank]
        if fits and board.grid[draft.path[step, planks + HIKER]] & STUMP:
            copy(draft.path[step], draft.trial, planks + 1)
            return True
    return False


@inlined
def _relay_planks(board: Board, draft: Draft, chosen: int) -> bool:
    """Find new places for the chosen plank and for those that no longer fit, and keep the hiker by a plank."""
    row, planks = draft.trial, board.shape[PLANKS]
    hiker_held = False
    for plank in range(planks):
        must_move = plank == chosen or board.span[row[plank]] != draft.lengths[plank]
        if must_move and (is_pinned(draft, wide(row[plank])) or not _relay(board, draft, wide(plank))):
            return False
        hiker_held |= row[planks + HIKER] == row[plank] >> 1 or row[planks + HIKER] == board.far_end[row[plank]]
    if not hiker_held:
        row[planks + HIKER] = row[below(draft, planks)] >> 1
    return True


@helper
def mutate(board: Board, draft: Draft) -> int:
    """Make the trial a neighbour of the accepted layout. Its number of stumps, or -1 if there is none."""
    planks = board.shape[PLANKS]
    copy(draft.grid, board.grid, hole_count(board))
    copy(draft.path[0], draft.trial, planks + 3)
    relaid = below(draft, planks) if below(draft, wide(100)) < _PERCENT_RELAY_PLANK else -1
    if relaid < 0:
        if not _change_stumps(board, draft):
            return -1
        if below(draft, wide(100)) < _PERCENT_SECOND_CHANGE:
            _change_stumps(board, draft)
    stumps = settle(board, draft)
    if not draft.aims[PRUNE_FLOOR] <= stumps <= draft.aims[MOST_STUMPS]:
        return -1
    if relaid < 0 and _rejoin_solution(board, draft):
        return stumps
    return stumps if _relay_planks(board, draft, relaid) else -1
