"""Runs a large plank search on two cores."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from core.planks.kernel import COUNT, HEAD, MOVE_COLUMNS, PAUSED, Board, Store
from core.planks.relay_kernel import queue_moves, take_moves
from core.search.outcome import Budget

_MOVES_IN_QUEUE = 32_000


def advance_in_relay(board: Board, store: Store, max_positions: int, budget: Budget) -> int:
    """Search until DONE or FULL. While this thread empties one queue of moves, another fills the second."""
    filling, emptying = _with_own_queue(store), _with_own_queue(store)
    with ThreadPoolExecutor(1) as scout:
        filled = scout.submit(queue_moves, board, filling, int(store.tally[HEAD]), int(store.tally[COUNT]))
        while True:
            budget.check_cancelled()
            last, queued = filled.result()
            filling, emptying = emptying, filling
            filled = scout.submit(queue_moves, board, filling, last, int(store.tally[COUNT]))
            state = take_moves(board, emptying, last, queued, max_positions)
            if state != PAUSED:
                return state


def _with_own_queue(store: Store) -> Store:
    return store._replace(notes=store.notes.copy(), moves=np.empty((_MOVES_IN_QUEUE, MOVE_COLUMNS), np.int32))
