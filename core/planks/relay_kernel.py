"""`kernel.advance` in two halves that can run at once: one finds moves, and the other looks up where they lead.

The halves meet in `Store.moves`. Positions are taken in the same order as by `advance`, so the answers are the same.
"""

from core.planks.kernel import (
    CODE,
    FROM,
    HEAD,
    MOST_SUCCESSORS,
    MOVE_COLUMNS,
    PAUSED,
    Board,
    Store,
    View,
    arrive,
    close_head,
    expand,
    next_state,
    open_head,
    toggle_planks,
    view_of,
)
from core.search.compiler import compiled, inlined, prefetch, wide

# A large search waits on memory, so it asks early: for a move's slot in the table, then for the position in that slot.
_SLOTS_AHEAD, _ROWS_AHEAD = 24, 12


@compiled
def queue_moves(board: Board, store: Store, first: int, last: int) -> tuple[int, int]:
    """Queue the moves from positions `first` up to `last`, while they fit. Returns where it stopped, and how many."""
    view = view_of(board, store)
    position, queued = first, wide(0)
    while position < last and queued + MOST_SUCCESSORS <= len(store.moves):
        at, before = position * (view.planks + 2), queued
        queued = expand(view, position, toggle_planks(view, at), queued)
        toggle_planks(view, at)
        for move in range(before, queued):
            view.moves[MOVE_COLUMNS * move + FROM] = position
        position += 1
    return position, queued


@compiled
def take_moves(board: Board, store: Store, last: int, queued: int, max_positions: int) -> int:
    """Make the queued moves, which leave the positions from the head up to `last`."""
    view = view_of(board, store)
    move = wide(0)
    while True:
        state = next_state(view, max_positions, len(store.edges))
        if state != PAUSED or view.tally[HEAD] == last:
            return state
        position = open_head(view)
        _hold_planks(view, position, wide(1))
        while move < queued and view.moves[MOVE_COLUMNS * move + FROM] == position:
            if move + _SLOTS_AHEAD < queued:
                _fetch_ahead(view, move)
            arrive(view, position, move)
            move += 1
        _hold_planks(view, position, wide(0))
        close_head(view)


@inlined
def _hold_planks(view: View, position: int, held: int) -> None:
    at = position * (view.planks + 2)
    for plank in range(view.planks):
        view.held[view.rows[at + plank]] = held


@inlined
def _fetch_ahead(view: View, move: int) -> None:
    prefetch(view.table, view.moves[MOVE_COLUMNS * (move + _SLOTS_AHEAD) + CODE] & view.slot_mask)
    entry = view.table[view.moves[MOVE_COLUMNS * (move + _ROWS_AHEAD) + CODE] & view.slot_mask]
    position = (entry & 0xFFFFFFFF) - 1
    prefetch(view.rows, position * (view.planks + 2))
