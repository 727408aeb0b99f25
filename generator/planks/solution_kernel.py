"""The annealer's quick measure of what a solution is like, and what it costs to miss `solution_wishes.py`.

It follows one or two shortest solutions where the core follows them all, so it steers and proves nothing.
"""

import math

from core.planks.kernel import EDGES_END, HEIGHT, PLANKS, STUMP, WIDTH, Array, Board, Store
from core.search.compiler import helper, inlined, wide
from generator.planks.draft_kernel import (
    CAT,
    DECOY,
    GOAL,
    HIKER,
    MOST_SPARE,
    MOST_WAYS,
    PER_LOG_WAYS,
    PINNED,
    PRUNE_FLOOR,
    RESCUE,
    Draft,
    hole_count,
)

# What is measured. PADDING counts the moves of one plank after its third running, FORCED those that are no choice,
# BRIDGED whether the hiker starts with the far shore in reach, BEACHED the planks that start along a shore, and
# UNUSED the stumps that look spare but must stay.
REPEATS, PADDING, FORCED, DRY, BRIDGED, BEACHED, UNUSED = range(7)
CARRY, FETCH, PUT_BACK, UNBLOCK, RETREAT, COME_BACK, REST, MEASURES = range(7, 15)
# The rows of Draft.wishes. A miss costs its PRICE; and a card with a miss that is FIRM is no card at all.
MEASURED, LEAST, MOST, PRICE, FIRM, SEEN_ONCE, WISH_ROWS = range(7)
BROKEN = 1e6

# Flags in Draft.place_notes, and in Draft.hole_notes
_EMPTIED, _LAID, _LEFT_BEHIND, _FAR_AT_FIRST = 1, 2, 4, 8
_WAS_UNDER_ACROSS, _WAS_UNDER_DOWN, _USED, _IN_REACH = 1, 2, 4, 8
# Which way to go at a fork
_NO_REPEAT, _LAST_MOVE = range(2)
_LONGEST_FAIR_RUN = 3
_RETREAT_DISTANCE = 2


@inlined
def first_edge(store: Store, position: int) -> int:
    return wide(store.facts[position - 1, EDGES_END]) if position else 0


@inlined
def _missing_from(board: Board, store: Store, one: int, other: int) -> int:
    """The place that holds a plank in one position and none in the other; -1 if it was the cat that moved."""
    planks = board.shape[PLANKS]
    for plank in range(planks):
        place, held = store.rows[one * (planks + 2) + plank], False
        for twin in range(planks):
            held |= store.rows[other * (planks + 2) + twin] == place
        if not held:
            return wide(place)
    return wide(-1)


@inlined
def _is_along_a_shore(board: Board, place: int) -> bool:
    is_across, row = place & 1 == 0, (place >> 1) // board.shape[WIDTH]
    return bool(is_across and (row == 0 or row == board.shape[HEIGHT] - 1))


@inlined
def _note_reach(board: Board, store: Store, draft: Draft, position: int, start: int) -> int:
    """Note the planks that are out of reach. Returns the distance from the reach to the goal, or to the cat."""
    planks, width, holes, places = board.shape[PLANKS], board.shape[WIDTH], draft.hole_notes, draft.place_notes
    at, at_first = position * (planks + 2), position == start
    hiker = store.rows[at + planks + HIKER]
    aim = store.rows[at + planks + CAT] if draft.aims[RESCUE] else draft.trial[planks + GOAL]
    holes[hiker] |= _IN_REACH
    in_reach, before = 0, -1
    while in_reach != before:
        before = in_reach
        for plank in range(planks):
            near, far = store.rows[at + plank] >> 1, board.far_end[store.rows[at + plank]]
            if (holes[near] | holes[far]) & _IN_REACH:
                holes[near] |= _IN_REACH
                holes[far] |= _IN_REACH
                in_reach |= 1 << plank
    distance = wide(1000)
    for plank in range(planks):
        place = store.rows[at + plank]
        if at_first:
            draft.wishes[MEASURED, BEACHED] += _is_along_a_shore(board, wide(place))
        for end in (wide(place >> 1), wide(board.far_end[place])):
            holes[end] = (holes[end] & ~_IN_REACH) | _USED
            if in_reach >> plank & 1:
                distance = min(distance, wide(abs(end % width - aim % width) + abs(end // width - aim // width)))
                if at_first and end < width and not draft.aims[RESCUE]:
                    draft.wishes[MEASURED, BRIDGED] = 1
        if not in_reach >> plank & 1:
            if at_first:
                places[place] |= _FAR_AT_FIRST
            elif places[place] & _LAID:
                places[place] |= _LEFT_BEHIND
    holes[hiker] &= ~_IN_REACH
    return distance


@inlined
def _note_carry(board: Board, draft: Draft, source: int, target: int) -> None:
    measured, holes, places, width = draft.wishes[MEASURED], draft.hole_notes, draft.place_notes, board.shape[WIDTH]
    near, far = target >> 1, board.far_end[target]
    old_near, old_far = source >> 1, board.far_end[source]
    if near != old_near and near != old_far and far != old_near and far != old_far:
        measured[CARRY] = 1
    if places[source] & _FAR_AT_FIRST:
        measured[FETCH] = 1
    if places[source] & _LEFT_BEHIND:
        measured[COME_BACK] = 1
    if places[target] & _EMPTIED:
        measured[PUT_BACK] = 1
    measured[DRY] += _is_along_a_shore(board, target)
    step, crossing = (width, _WAS_UNDER_ACROSS) if target & 1 else (1, _WAS_UNDER_DOWN)
    for under in range(near + step, far, step):
        if holes[under] & crossing:
            measured[UNBLOCK] = 1
    step, own = (width, _WAS_UNDER_DOWN) if source & 1 else (1, _WAS_UNDER_ACROSS)
    for under in range(old_near + step, old_far, step):
        holes[under] |= own
    places[source] = _EMPTIED
    places[target] |= _LAID


@inlined
def _unused_stumps(board: Board, draft: Draft) -> int:
    """Those that no plank ever touches, but that a pin, the symmetry or the fewest stumps will not let go."""
    stumps = unused = held = 0
    for hole in range(hole_count(board)):
        if board.grid[hole] & STUMP:
            stumps += 1
            if not draft.hole_notes[hole] & _USED and not draft.allowed[hole] & DECOY:
                unused += 1
                held += draft.allowed[hole] & PINNED != 0 or draft.hole_notes[draft.twin[hole]] & _USED != 0
    return wide(max(held, unused - (stumps - draft.aims[PRUNE_FLOOR])) - draft.aims[MOST_SPARE])


@helper
def _follow(board: Board, store: Store, draft: Draft, start: int, at_a_fork: int) -> None:
    """Measure one shortest solution."""
    measured, to_win = draft.wishes[MEASURED], draft.to_win
    for measure in range(MEASURES):
        measured[measure] = 0
    for hole in range(hole_count(board)):
        draft.hole_notes[hole] = draft.place_notes[2 * hole] = draft.place_notes[2 * hole + 1] = 0
    position, laid, run = start, wide(-1), 0
    nearest_yet = _note_reach(board, store, draft, position, start)
    while to_win[position] > 0:
        after, source, astray = wide(-1), wide(-1), 0
        for edge in range(first_edge(store, position), store.facts[position, EDGES_END]):
            other = wide(store.edges[edge])
            if to_win[other] >= to_win[position]:
                astray += 1
            elif after < 0 or source == laid or at_a_fork == _LAST_MOVE:
                after, source = other, _missing_from(board, store, position, other)
        measured[FORCED] += astray == (0 if position == start else 1)
        if source < 0:
            laid = wide(-1)
            if to_win[after] > 0:
                measured[REST] = 1
        else:
            run = run + 1 if source == laid else 1
            measured[REPEATS] += run > 1
            measured[PADDING] += run > _LONGEST_FAIR_RUN
            laid = _missing_from(board, store, after, position)
            _note_carry(board, draft, source, laid)
        position = after
        distance = _note_reach(board, store, draft, position, start)
        if distance >= nearest_yet + _RETREAT_DISTANCE:
            measured[RETREAT] = 1
        nearest_yet = min(nearest_yet, distance)
    measured[UNUSED] = max(0, _unused_stumps(board, draft))


@helper
def wishes_cost(board: Board, store: Store, draft: Draft, start: int) -> float:
    """The price of the wishes that the solution from this start misses."""
    wishes, forks = draft.wishes, draft.ways[start] > 1
    if forks:
        _follow(board, store, draft, start, wide(_LAST_MOVE))
        for trick in range(CARRY, MEASURES):
            wishes[SEEN_ONCE, trick] = wishes[MEASURED, trick]
    _follow(board, store, draft, start, wide(_NO_REPEAT))
    cost = 0.0
    for measure in range(MEASURES):
        if forks and measure >= CARRY:
            wishes[MEASURED, measure] *= wishes[SEEN_ONCE, measure]
        cost += wishes[PRICE, measure] * _miss(wishes, measure)
    return cost


@inlined
def _miss(wishes: Array, measure: int) -> float:
    measured = wishes[MEASURED, measure]
    return float(max(0.0, wishes[LEAST, measure] - measured, measured - wishes[MOST, measure]))


@inlined
def blemish(draft: Draft) -> float:
    """How far the solution last measured is from one that leaves nothing to wish for."""
    total = 0.0
    for measure in range(MEASURES):
        if measure != UNUSED:  # only a guess, which polishing settles
            price = BROKEN if draft.wishes[FIRM, measure] else draft.wishes[PRICE, measure]
            total += price * _miss(draft.wishes, measure)
    return total


@inlined
def ways_cost(draft: Draft, dials: Array, ways: float) -> float:
    return float(dials[PER_LOG_WAYS] * math.log(max(1.0, ways / draft.aims[MOST_WAYS])))
