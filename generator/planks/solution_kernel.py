"""The annealer's quick measure of what a solution is like, and what it costs to miss `solution_wishes.py`.

It follows one or two shortest solutions where the core follows them all, so it steers and proves nothing.
"""

from core.planks.kernel import NOWHERE, row_of
from core.planks.layout_kernel import STUMP, copy, ends_of, fill, ray
from core.planks.moves_kernel import CAT, FRIEND, HIKER, PLACES, erase_planks, note_planks, reach_from
from core.search.compiler import helper, inlined
from core.search.structs import Int16s
from generator.planks.meeting_kernel import NO_PLANK, plank_moved
from generator.planks.state_kernel import (
    DECOY,
    FAR_SHORE,
    NEAR_SHORE,
    PINNED,
    State,
    Wishes,
    distance,
    hole_count,
    place_count,
)

MEASURES = (
    "repeats",  # moves that lift the plank that was just laid
    "padding",  # moves of one plank after its third running
    "forced",  # moves that are no choice
    "dry",  # planks laid along a shore
    "bridged",  # whether the hiker starts with the far shore in reach
    "beached",  # planks that start along a shore
    "lesser-share",  # the moves of whichever of hiker and friend makes fewer
    "unused",  # stumps that look spare but must stay
    # The tricks come last. Each is 1 if the solution uses it.
    "carry",
    "fetch",
    "put-back",
    "unblock",
    "retreat",
    "come-back",
    "rest",
    "hand-over",
    "make-way",
)
_MEASURE_COUNT, _FIRST_TRICK = len(MEASURES), MEASURES.index("carry")
REPEATS, PADDING, FORCED, DRY, BRIDGED, BEACHED, LESSER_SHARE, UNUSED = range(_FIRST_TRICK)
CARRY, FETCH, PUT_BACK, UNBLOCK, RETREAT, COME_BACK, REST, HAND_OVER, MAKE_WAY = range(_FIRST_TRICK, _MEASURE_COUNT)
FIRM_WISH_MISSED = 1e6  # the penalty of a card that is no answer at all

# The flags of Wishes.place_history
_EMPTIED, _LAID, _LEFT_BEHIND, _OUT_OF_REACH_AT_FIRST, _LAID_BY_FRIEND, _IN_FRIENDS_REACH = 1, 2, 4, 8, 16, 32
# Those of Wishes.hole_history. The last two are shifted left by the axis of the plank that passed over the hole.
_USED, _UNCOVERED_BY_HIKER, _UNCOVERED_BY_FRIEND = 1, 2, 16
_EVERY_AXIS = 0b111
_NO_PLACE = -1
_LONGEST_FAIR_RUN = 3
_RETREAT_DISTANCE = 2


@helper
def wishes_cost(state: State, start: int) -> float:
    """Measure the solution from this start, and return the price of the wishes that it misses."""
    wishes, has_forks = state.wishes, state.search.ways[start] > 1 or state.layout.friend_moves != 0
    if has_forks:
        _follow(state, start, False)
        copy(wishes.measured, wishes.measured_first, _MEASURE_COUNT)
    _follow(state, start, True)
    cost = 0.0
    for measure in range(_MEASURE_COUNT):
        if has_forks and measure >= _FIRST_TRICK and not wishes.measured_first[measure]:
            wishes.measured[measure] = 0  # a trick is needed only if no solution avoids it
        if has_forks and measure == LESSER_SHARE:
            wishes.measured[measure] = min(wishes.measured[measure], wishes.measured_first[measure])
        cost += wishes.price[measure] * _miss(wishes, measure)
    return cost


@helper
def penalty(wishes: Wishes) -> float:
    """How far the solution last measured is from one that leaves nothing to wish for."""
    total = 0.0
    for measure in range(_MEASURE_COUNT):
        if measure != UNUSED:  # only a guess, which polishing settles
            price = FIRM_WISH_MISSED if wishes.is_firm[measure] else wishes.price[measure]
            total += price * _miss(wishes, measure)
    return total


@inlined
def _miss(wishes: Wishes, measure: int) -> float:
    measured = wishes.measured[measure]
    return float(max(0.0, max(wishes.least[measure] - measured, measured - wishes.most[measure])))


@helper
def _follow(state: State, start: int, avoids_repeats: bool) -> None:
    """Measure one shortest solution. At a fork it takes the last way, or else the first that is no repeat."""
    search, measured = state.search, state.wishes.measured
    fill(measured, _MEASURE_COUNT, 0)
    fill(state.wishes.hole_history, hole_count(state), 0)
    fill(state.wishes.place_history, place_count(state), 0)
    position, by_friend, friends_moves = start, False, 0
    laid, run, others_laid, others_run = _NO_PLACE, 0, _NO_PLACE, 0  # of whoever moved last, and of the other
    nearest_yet = _note_position(state, position, True)
    while search.to_win[position] > 0:
        after, lifted, is_repeat, wrong_moves = NOWHERE, _NO_PLACE, False, 0
        for edge in range(search.edges_start[position], search.edges_end[position]):
            other = search.edges[edge]
            if search.to_win[other] >= search.to_win[position]:
                wrong_moves += 1
            elif after == NOWHERE or is_repeat or not avoids_repeats:
                after, lifted = other, _place_emptied(state, position, other)
                is_repeat = (lifted == laid) | (lifted == others_laid != _NO_PLACE)
        measured[FORCED] += wrong_moves == (0 if position == start else 1)  # a move can always be taken back
        if lifted == _NO_PLACE:
            laid = _NO_PLACE
            if search.to_win[after] > 0:
                measured[REST] = 1
        else:
            if by_friend != (state.wishes.place_history[lifted] & _IN_FRIENDS_REACH != 0):
                by_friend, laid, run, others_laid, others_run = not by_friend, others_laid, others_run, laid, run
            friends_moves += by_friend
            run = run + 1 if lifted == laid else 1
            measured[REPEATS] += run > 1
            measured[PADDING] += run > _LONGEST_FAIR_RUN
            laid = _place_emptied(state, after, position)
            _note_carry(state, lifted, laid, by_friend)
        position = after
        distance_left = _note_position(state, position, False)
        if distance_left >= nearest_yet + _RETREAT_DISTANCE:
            measured[RETREAT] = 1
        nearest_yet = min(nearest_yet, distance_left)
    measured[LESSER_SHARE] = min(friends_moves, search.to_win[start] - friends_moves)
    measured[UNUSED] = max(0, _unused_stumps(state))


@helper
def _place_emptied(state: State, before: int, after: int) -> int:
    """The place that holds a plank in one position and none in the other; _NO_PLACE if it was the cat that moved."""
    plank = plank_moved(state, before, after)
    return _NO_PLACE if plank == NO_PLANK else int(row_of(state.search, before)[PLACES + plank])


@inlined
def _is_along_a_shore(state: State, place: int) -> bool:
    near, far = ends_of(state.layout, place)
    return bool(state.aims.hole_rules[near] & state.aims.hole_rules[far] & (NEAR_SHORE | FAR_SHORE))


@helper
def _note_position(state: State, position: int, is_start: bool) -> int:
    """Note the planks that are out of reach. Returns the distance from the hiker's reach to its aim."""
    layout, wishes, row = state.layout, state.wishes, row_of(state.search, position)
    note_planks(layout, state.search.notes, row)
    in_reach, _, _ = reach_from(layout, state.search.notes, row[HIKER])
    friends_planks = reach_from(layout, state.search.notes, row[FRIEND])[0] if layout.friend_moves else 0
    erase_planks(layout, state.search.notes, row)
    nearest = _distance_to_aim(state, row, row[HIKER], friends_planks)
    for plank in range(layout.planks):
        place = row[PLACES + plank]
        near, far = ends_of(layout, place)
        wishes.hole_history[near] |= _USED
        wishes.hole_history[far] |= _USED
        if is_start:
            wishes.measured[BEACHED] += _is_along_a_shore(state, place)
        is_hikers, is_friends = in_reach & 1 << plank != 0, friends_planks & 1 << plank != 0
        if is_hikers:
            for end in (near, far):
                nearest = min(nearest, _distance_to_aim(state, row, end, friends_planks))
            if is_start and state.aims.hole_rules[near] & FAR_SHORE and not layout.is_rescue:
                wishes.measured[BRIDGED] = 1
        history = wishes.place_history[place] & ~_IN_FRIENDS_REACH
        if is_start and not is_hikers and not is_friends:
            history |= _OUT_OF_REACH_AT_FIRST
        if history & _LAID and not (is_friends if history & _LAID_BY_FRIEND else is_hikers):
            history |= _LEFT_BEHIND
        wishes.place_history[place] = history | (_IN_FRIENDS_REACH if is_friends else 0)
    return nearest


@helper
def _distance_to_aim(state: State, row: Int16s, stump: int, friends_planks: int) -> int:
    """To the goal, the cat, or the reach of a friend who moves."""
    layout = state.layout
    nearest = distance(state, stump, row[CAT] if layout.is_rescue or layout.friend_moves else layout.goal)
    for plank in range(layout.planks):
        if friends_planks & 1 << plank:
            for end in ends_of(layout, row[PLACES + plank]):
                nearest = min(nearest, distance(state, stump, end))
    return nearest


@inlined
def _note_carry(state: State, source: int, target: int, by_friend: bool) -> None:
    layout, measured, places = state.layout, state.wishes.measured, state.wishes.place_history
    near, far = ends_of(layout, target)
    old_near, old_far = ends_of(layout, source)
    if near != old_near and near != old_far and far != old_near and far != old_far:
        measured[CARRY] = 1
    if places[source] & _OUT_OF_REACH_AT_FIRST:
        measured[FETCH] = 1
    if places[source] & _LAID and by_friend != (places[source] & _LAID_BY_FRIEND != 0):
        measured[HAND_OVER] = 1
    elif places[source] & _LEFT_BEHIND:
        measured[COME_BACK] = 1
    if places[target] & _EMPTIED:
        measured[PUT_BACK] = 1
    measured[DRY] += _is_along_a_shore(state, target)
    places[source] = _EMPTIED
    places[target] |= _LAID | (_LAID_BY_FRIEND if by_friend else 0)
    holes, geometry = state.wishes.hole_history, layout.geometry
    own = _UNCOVERED_BY_FRIEND if by_friend else _UNCOVERED_BY_HIKER
    others = _UNCOVERED_BY_HIKER if by_friend else _UNCOVERED_BY_FRIEND
    other_axes = _EVERY_AXIS & ~(1 << geometry.axis[target])
    for step in range(layout.length[target] - 1):
        history = holes[ray(geometry, target)[step]]
        if history & other_axes * (own | others):
            measured[UNBLOCK] = 1
        if history & other_axes * others:
            measured[MAKE_WAY] = 1
    for step in range(layout.length[source] - 1):
        holes[ray(geometry, source)[step]] |= own << geometry.axis[source]


@inlined
def _unused_stumps(state: State) -> int:
    """Those that no plank ever touches, but that a pin, the symmetry or the fewest stumps will not let go."""
    aims, history = state.aims, state.wishes.hole_history
    stumps = unused = tied_down = 0
    for hole in range(hole_count(state)):
        if state.layout.flags[hole] & STUMP:
            stumps += 1
            if not history[hole] & _USED and not aims.hole_rules[hole] & DECOY:
                unused += 1
                if aims.hole_rules[hole] & PINNED or history[aims.partner[hole]] & _USED:
                    tied_down += 1
    may_be_pruned = stumps - aims.fewest_stumps
    return max(tied_down, unused - may_be_pruned) - aims.most_spare_stumps
