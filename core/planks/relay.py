"""Runs a large plank search on two cores. Positions are found in the same order as on one."""

from concurrent.futures import ThreadPoolExecutor

from core.planks.kernel import PAUSED, Search, list_moves_from, make_listed_moves
from core.planks.packing import new_move_list
from core.search.outcome import Budget

_MOVES_LISTED_AT_ONCE = 32_000


def advance_in_relay(search: Search, budget: Budget) -> int:
    """Search until DONE or FULL. While this thread makes the moves of one list, another fills the next."""
    being_filled, being_made = new_move_list(_MOVES_LISTED_AT_ONCE), new_move_list(_MOVES_LISTED_AT_ONCE)
    first = search.expanded
    with ThreadPoolExecutor(1) as other_core:
        listing = other_core.submit(list_moves_from, search, first, search.count, being_filled)
        while True:
            budget.check_cancelled()
            listing.result()
            being_filled, being_made = being_made, being_filled
            first += being_made.positions
            listing = other_core.submit(list_moves_from, search, first, search.count, being_filled)
            state = make_listed_moves(search, being_made)
            if state != PAUSED:
                return state
