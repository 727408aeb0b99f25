"""Polishing a trial that has the right length: pruning its spare stumps, and counting the flaws that are left."""

from core.planks.kernel import ALL_SHORTEST, ANY_WIN, GRAPH, NO_BOUND
from core.planks.layout_kernel import RESTS, STARTS, STUMP, ends_of, find_places
from core.planks.moves_kernel import BOTH_MOVERS, CAT, FRIEND, HIKER, PLACES
from core.search.compiler import helper, inlined
from generator.planks.rocks_kernel import idle_rocks
from generator.planks.state_kernel import DECOY, PINNED, State, hole_count, is_pinned
from generator.planks.trial_kernel import UNSOLVED, count_solutions, search_trial

GOOD = -1  # in place of a number of flaws, which may be 0 for a card that has too many stumps, or too few


@helper
def polish(state: State) -> int:
    """Prune the trial, which has just been accepted. Returns its number of flaws, or GOOD."""
    aims = state.aims
    state.excused_flaws = 0
    flaws = _idle_movers(state) or _idle_planks(state) or _needless_hollows(state) or idle_rocks(state, state.moves)
    if flaws:
        return flaws + 1
    stumps = _prune(state)
    if stumps < state.stumps:
        state.excused_flaws = 0
        flaws = _idle_planks(state) + _needless_hollows(state)
    flaws += _surplus_spare_stumps(state, stumps) + (not _has_few_enough_solutions(state))
    return GOOD if not flaws and aims.fewest_stumps_left <= stumps <= aims.most_stumps_left else flaws


@inlined
def _is_as_long(state: State) -> bool:
    return search_trial(state, ANY_WIN, state.moves) == state.moves


@inlined
def _count_flaw(state: State, is_of_a_pinned_piece: bool) -> int:
    state.excused_flaws += is_of_a_pinned_piece
    return 0 if is_of_a_pinned_piece else 1


@inlined
def _idle_movers(state: State) -> int:
    if not state.layout.friend_moves:
        return 0
    idle = 0
    for mover in (HIKER, FRIEND):
        state.layout.movers = 1 << mover
        idle += _is_as_long(state)
    state.layout.movers = BOTH_MOVERS
    return idle


@helper
def _idle_planks(state: State) -> int:
    if state.aims.allows_idle_planks:
        return 0
    places, last, idle = state.start[PLACES:], state.layout.planks - 1, 0
    state.layout.planks -= 1  # each in turn is swapped to the end of the row, which the search then does not see
    for plank in range(last + 1):
        places[plank], places[last] = places[last], places[plank]
        if _is_as_long(state):
            idle += _count_flaw(state, is_pinned(state, places[last]))
        places[plank], places[last] = places[last], places[plank]
    state.layout.planks += 1
    return idle


@helper
def _needless_hollows(state: State) -> int:
    layout, needless = state.layout, 0
    for hole in range(hole_count(state)):
        if layout.flags[hole] & RESTS and hole != layout.goal and hole != state.start[CAT]:
            layout.flags[hole] &= ~RESTS
            if state.aims.needs_rest:
                is_needless = search_trial(state, ANY_WIN, NO_BOUND) != UNSOLVED
            else:
                is_needless = _is_as_long(state)
            layout.flags[hole] |= RESTS
            if is_needless:
                needless += _count_flaw(state, state.aims.hole_rules[hole] & PINNED != 0)
    return needless


@helper
def _is_unoccupied(state: State, hole: int) -> bool:
    """Whether it is a solid stump with nothing on it at the start."""
    if state.layout.flags[hole] & ~STARTS != STUMP or hole == state.start[HIKER]:
        return False
    for plank in range(state.layout.planks):
        near, far = ends_of(state.layout, state.start[PLACES + plank])
        if near == hole or far == hole:
            return False
    return True


@helper
def _is_as_long_without(state: State, hole: int, partner: int, keep_rocks_at_work: bool) -> bool:
    """Afterwards the stumps are back, but the places have yet to be found again."""
    flags = state.layout.flags
    own_flags, partner_flags = flags[hole], flags[partner]
    flags[hole] = flags[partner] = 0
    find_places(state.layout)
    is_as_long = _is_as_long(state) and not (keep_rocks_at_work and idle_rocks(state, state.moves))
    flags[hole], flags[partner] = own_flags, partner_flags
    return is_as_long


@inlined
def _prune(state: State) -> int:
    """Remove spare stumps, each with its partner, until none can go. Returns how many are left.

    One stays if it is the lure that a rock bars the way to, since that rock would be idle without it.
    """
    aims, stumps, stumps_before = state.aims, state.stumps, -1
    has_rocks = aims.loose_rocks > 0
    while stumps != stumps_before:
        stumps_before = stumps
        for hole in range(hole_count(state)):
            partner = aims.partner[hole]
            stumps_after = stumps - (1 if partner == hole else 2)
            has_a_pin = (aims.hole_rules[hole] | aims.hole_rules[partner]) & PINNED
            if partner < hole or stumps_after < aims.fewest_stumps or has_a_pin:
                continue
            if not (_is_unoccupied(state, hole) and _is_unoccupied(state, partner)):
                continue
            if _is_as_long_without(state, hole, partner, has_rocks):
                state.layout.flags[hole] = state.layout.flags[partner] = 0
                stumps = stumps_after
    find_places(state.layout)
    return stumps


@inlined
def _surplus_spare_stumps(state: State, stumps: int) -> int:
    """Of those that pruning had to leave: for a pin, for the symmetry, for a rock, or to keep the fewest stumps."""
    aims, spare, spare_pinned = state.aims, 0, 0
    for hole in range(hole_count(state)):
        rules = aims.hole_rules[hole]
        had_to_stay = rules & PINNED or aims.partner[hole] != hole or stumps <= aims.fewest_stumps
        may_be_spare = (had_to_stay or aims.loose_rocks > 0) and not rules & DECOY and _is_unoccupied(state, hole)
        if may_be_spare and _is_as_long_without(state, hole, hole, False):
            if rules & PINNED:
                spare_pinned += 1
            else:
                spare += 1
    find_places(state.layout)
    state.excused_flaws += max(0, spare + spare_pinned - aims.most_spare_stumps)
    return max(0, spare - aims.most_spare_stumps)


@inlined
def _has_few_enough_solutions(state: State) -> bool:
    mode = GRAPH if state.layout.friend_moves else ALL_SHORTEST
    if search_trial(state, mode, NO_BOUND) != state.moves or not count_solutions(state):
        return False
    return bool(state.search.ways[0] <= state.aims.most_solutions)
