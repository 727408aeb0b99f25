"""The small random changes that make a trial, and the test that keeps them inside the wishes about the pieces."""

from core.planks.layout_kernel import NO_HOLE, RESTS, ROCK, STARTS, STUMP, WINS, copy, cross, ends_of, find_places, ray
from core.planks.moves_kernel import CAT, FRIEND, HIKER, PLACES, row_at
from core.search.compiler import helper, inlined
from generator.planks.rocks_kernel import move_rock
from generator.planks.state_kernel import (
    BARE,
    MAY_GOAL,
    MAY_ISLAND,
    MAY_START,
    NO_STUMP,
    PINNED,
    PINNED_HOLLOW,
    PINNED_SOLID,
    State,
    hole_count,
    is_pinned,
    place_count,
    random_below,
    row_length,
)

NO_TRIAL = -1  # in place of a number of stumps
# The changes to stumps. A role is that of goal, island, home or resting place.
REMOVE_STUMP, ADD_STUMP, NUDGE_STUMP, MOVE_STUMP, MOVE_WITH_ROLE, PASS_ROLE = range(6)
_PERCENT_OF_CHANGE = (18, 27, 20, 25, 5, 5)
_PERCENT_MOVE_PLANK = 8
_PERCENT_MOVE_ROCK = 20
_PERCENT_SECOND_CHANGE = 15
_WORK_OF_A_CHANGE = 8  # even if nothing is searched


@helper
def next_trial(state: State, until: int) -> int:
    """Make the next trial: the first layout, and after it a change. Returns its number of stumps, or NO_TRIAL."""
    state.work += _WORK_OF_A_CHANGE
    if state.solution_rows:
        return _mutate(state)
    stumps = _check_stumps(state)
    if stumps == NO_TRIAL:
        state.work = until  # the first layout itself breaks a wish
    find_places(state.layout)
    return stumps


@inlined
def _mutate(state: State) -> int:
    layout = state.layout
    copy(state.accepted.flags, layout.flags, hole_count(state))
    copy(state.accepted.start, state.start, row_length(state))
    layout.goal = state.accepted.goal
    moves_a_plank = _happens(state, _PERCENT_MOVE_PLANK)
    if not moves_a_plank:
        moves_a_rock = state.aims.loose_rocks > 0 and _happens(state, _PERCENT_MOVE_ROCK)
        if not (move_rock(state) if moves_a_rock else _change_stumps(state)):
            return NO_TRIAL
        if _happens(state, _PERCENT_SECOND_CHANGE):
            _change_stumps(state)
    stumps = _check_stumps(state)
    if not state.aims.fewest_stumps <= stumps <= state.aims.most_stumps:
        return NO_TRIAL
    find_places(layout)
    if not moves_a_plank and _rejoin_solution(state):
        return stumps
    chosen = random_below(state, layout.planks) if moves_a_plank else -1
    return stumps if _move_planks(state, chosen) else NO_TRIAL


@helper
def _check_stumps(state: State) -> int:
    """Mark where the hiker may start. Returns the number of stumps, or NO_TRIAL if the trial breaks a wish."""
    layout, aims = state.layout, state.aims
    flags, goal, cat = layout.flags, layout.goal, state.start[CAT]
    if not (flags[goal] & (RESTS | WINS) and aims.hole_rules[goal] & MAY_GOAL):
        return NO_TRIAL
    if layout.is_rescue and not (flags[cat] & RESTS and aims.hole_rules[cat] & MAY_ISLAND):
        return NO_TRIAL
    ruled_out_if_solid = NO_STUMP | (PINNED_HOLLOW if aims.allows_rests else 0)
    stumps = hollows = rocks = on_bare_shores = 0
    for hole in range(hole_count(state)):
        rules = aims.hole_rules[hole]
        rocks += flags[hole] == ROCK
        if not flags[hole] & STUMP:
            if rules & PINNED:
                return NO_TRIAL
            continue
        is_hollow = flags[hole] & RESTS != 0
        if rules & (NO_STUMP | PINNED_SOLID if is_hollow else ruled_out_if_solid):
            return NO_TRIAL
        if rules & BARE and hole != goal:
            if on_bare_shores or not rules & MAY_START:
                return NO_TRIAL
            on_bare_shores += 1
        stumps += 1
        hollows += is_hollow
        flags[hole] = (flags[hole] & ~STARTS) | (STARTS if rules & MAY_START else 0)
    if on_bare_shores:
        flags[goal] &= ~STARTS  # or that other stump would be neither start nor goal
    # A stump that was put on a rock has left one too few.
    return stumps if hollows >= aims.fewest_hollows and rocks == aims.rocks else NO_TRIAL


@inlined
def _happens(state: State, percent: int) -> bool:
    return random_below(state, 100) < percent


@inlined
def _set_stump(state: State, hole: int, new_flags: int) -> None:
    """Put or remove a stump, and its partner likewise."""
    flags, partner = state.layout.flags, state.aims.partner[hole]
    flags[partner] = (flags[partner] | STUMP) if new_flags else 0
    flags[hole] = new_flags


@inlined
def _any_stump(state: State) -> int:
    while True:  # the goal is always there
        hole = random_below(state, hole_count(state))
        if state.layout.flags[hole] & STUMP:
            return hole


@inlined
def _away_from(state: State, hole: int, steps: int) -> int:
    """The hole that many steps off in a random direction, or any hole if there is none."""
    geometry = state.layout.geometry
    direction = random_below(state, 2 * geometry.axes)
    there = ray(geometry, direction * geometry.holes + hole)[steps - 1]
    return random_below(state, geometry.holes) if there == NO_HOLE else there


@inlined
def _likely_hole(state: State) -> int:
    """A stump a plank's length from another is one that might get used."""
    length = state.aims.plank_lengths[random_below(state, state.layout.planks)]
    return _away_from(state, _any_stump(state), length)


@inlined
def _draw_change(state: State) -> int:
    draw, change = random_below(state, 100), 0
    while draw >= _PERCENT_OF_CHANGE[change]:
        draw -= _PERCENT_OF_CHANGE[change]
        change += 1
    return change


@inlined
def _holder_of_a_role(state: State) -> int:
    """The goal; in a rescue, as often the island or any stump, which may be a resting place."""
    pick = random_below(state, 3)
    if pick == 0 or not state.layout.is_rescue:
        return state.layout.goal
    return state.start[CAT] if pick == 1 else _any_stump(state)


@helper
def _change_stumps(state: State) -> bool:
    """Make one change to the stumps. False if the draw came to nothing."""
    layout, flags, change = state.layout, state.layout.flags, _draw_change(state)
    moves_a_role = change >= MOVE_WITH_ROLE
    stump = _holder_of_a_role(state) if moves_a_role else _any_stump(state)
    if change == REMOVE_STUMP:
        _set_stump(state, stump, 0)
        return bool(flags[layout.goal])
    if moves_a_role and stump == layout.goal:
        hole = state.aims.goal_holes[random_below(state, state.aims.goal_choices)]
    else:
        hole = _away_from(state, stump, 1) if change == NUDGE_STUMP else _likely_hole(state)
    if hole == stump or flags[hole] & (RESTS | WINS if moves_a_role else STUMP):
        return False
    if change == ADD_STUMP:
        _set_stump(state, hole, STUMP)
        return True
    its_flags = flags[stump]
    if change == PASS_ROLE:
        flags[stump] = STUMP
    else:
        _set_stump(state, stump, 0)
    _set_stump(state, hole, its_flags)
    if layout.goal == stump:
        layout.goal = hole
    if (layout.is_rescue or layout.friend_moves) and state.start[CAT] == stump:
        state.start[CAT] = hole
    return True


@inlined
def _fits(state: State, plank: int, place: int) -> bool:
    return bool(state.layout.length[place] == state.aims.plank_lengths[plank])


@inlined
def _rejoin_solution(state: State) -> bool:
    """Start from the first position of the accepted solution whose planks still fit. False if there is none."""
    for step in range(state.solution_rows):
        row = row_at(state.layout, state.solution, step)
        fits = state.layout.flags[row[HIKER]] & STUMP != 0
        if state.layout.friend_moves:
            fits &= state.layout.flags[row[FRIEND]] & STUMP != 0 and row[FRIEND] != row[HIKER]
        for plank in range(state.layout.planks):
            fits &= _fits(state, plank, row[PLACES + plank])
        if fits:
            state.start[HIKER] = row[HIKER]
            if state.layout.friend_moves:
                state.start[FRIEND] = row[FRIEND]
            copy(row[PLACES:], state.start[PLACES:], state.layout.planks)
            return True
    return False


@inlined
def _is_free(state: State, place: int) -> bool:
    """Whether no plank lies in the place or across it. Those that have yet to be moved do not count."""
    for plank in range(state.layout.planks):
        other = state.start[PLACES + plank]
        if _fits(state, plank, other) and (other == place or cross(state.layout, place, other)):
            return False
    return True


@inlined
def _move_plank(state: State, plank: int) -> bool:
    """Lay one plank of the trial somewhere else. False if there is nowhere."""
    place = random_below(state, place_count(state))
    for _ in range(place_count(state)):
        if _fits(state, plank, place) and _is_free(state, place):
            state.start[PLACES + plank] = place
            return True
        place = place + 1 if place + 1 < place_count(state) else 0
    return False


@helper
def _move_planks(state: State, chosen: int) -> bool:
    """Find new places for the chosen plank and for those that no longer fit, and keep each mover by a plank."""
    layout, start = state.layout, state.start
    hiker_has_a_plank = friend_has_a_plank = False
    for plank in range(layout.planks):
        must_move = plank == chosen or not _fits(state, plank, start[PLACES + plank])
        if must_move and (is_pinned(state, start[PLACES + plank]) or not _move_plank(state, plank)):
            return False
        near, far = ends_of(layout, start[PLACES + plank])
        hiker_has_a_plank |= start[HIKER] == near or start[HIKER] == far
        friend_has_a_plank |= start[FRIEND] == near or start[FRIEND] == far
    if not hiker_has_a_plank:
        start[HIKER], _ = ends_of(layout, start[PLACES + random_below(state, layout.planks)])
    if layout.friend_moves and not friend_has_a_plank:
        start[FRIEND], _ = ends_of(layout, start[PLACES + random_below(state, layout.planks)])
    return True
