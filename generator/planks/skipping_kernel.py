"""Most trials are thrown away, so their searches are skipped or cut short where they can be."""

from core.planks.kernel import (
    COUNT,
    DEPTH,
    DONE,
    FIRST_WIN,
    GRAPH,
    NO_BOUND,
    PAUSED,
    PLANKS,
    Board,
    Store,
    advance,
    begin,
)
from core.search.compiler import helper, inlined, wide
from generator.planks.draft_kernel import POSITIONS, WORK, Draft, copy, hole_count
from generator.planks.polish_kernel import UNKNOWN

_STEPS_BETWEEN_LOOKS = 16


@inlined
def _gap(board: Board, draft: Draft, place: int) -> int:
    fits = False
    for plank in range(board.shape[PLANKS]):
        fits |= draft.lengths[plank] == board.span[place]
    near = fits and draft.reached[place >> 1] | draft.reached[board.far_end[place]] != 0
    return wide(board.span[place]) if near else 0


@inlined
def same_start(board: Board, draft: Draft) -> bool:
    same = True
    for index in range(board.shape[PLANKS] + 3):
        same &= draft.trial[index] == draft.path[0, index]
    return same


@helper
def same_puzzle(board: Board, draft: Draft) -> bool:
    """Whether the trial differs only where the hiker never gets."""
    same = same_start(board, draft)
    for place in range(2 * hole_count(board) if same else 0):
        same &= _gap(board, draft, wide(place)) == draft.gaps[place]
        same &= not draft.reached[place >> 1] or board.grid[place >> 1] == draft.grid[place >> 1]
    return same


@helper
def search_unless_short(board: Board, store: Store, draft: Draft, fewest_moves: int, most_positions: int) -> int:
    """The trial's length, or -1 if it has none. UNKNOWN if it has a short cut, or too many positions."""
    begin(board, store, draft.trial, wide(GRAPH), wide(NO_BOUND), wide(0))
    state, length = wide(PAUSED), wide(-1)
    while state == PAUSED and not 0 <= length < fewest_moves:
        state = advance(board, store, wide(_STEPS_BETWEEN_LOOKS), most_positions)
        if store.tally[FIRST_WIN] >= 0:
            length = wide(store.facts[store.tally[FIRST_WIN], DEPTH])
    draft.progress[WORK] += store.tally[COUNT]
    return length if state == DONE else UNKNOWN


@helper
def note_extent(board: Board, store: Store, draft: Draft, length: int) -> None:
    """Remember how far the search of the layout that is being accepted went."""
    draft.progress[POSITIONS] = 0 if length == UNKNOWN else store.tally[COUNT]
    copy(store.reached, draft.reached, hole_count(board))
    for place in range(2 * hole_count(board)):
        draft.gaps[place] = _gap(board, draft, wide(place))
