"""Searching a trial, choosing its start, and accepting it. A trial is the accepted layout after one mutation.

The search for the longest cards, in `generator/longest`, uses these too. A place is a gap in which a plank may lie.
"""

import math

from core.planks.kernel import DONE, GRAPH, NO_BOUND, NOWHERE, PAUSED, advance, begin, row_of, walk_back
from core.planks.layout_kernel import RESTS, STARTS, copy, ends_of
from core.planks.moves_kernel import CAT, FRIEND, HIKER, PLACES, erase_planks, note_planks, reach_from, row_at
from core.search.compiler import helper, inlined
from generator.planks.meeting_kernel import count_distinct_solutions, steps_apart
from generator.planks.state_kernel import (
    MAY_START,
    State,
    distance,
    hole_count,
    is_pinned,
    place_count,
    random_below,
    row_length,
    save_trial,
)

# In place of a length
UNSOLVED, GAVE_UP = -1, -2
MOST_SOLUTION_ROWS = 1024
_STEPS_BETWEEN_LOOKS = 16
_ODD_MULTIPLIER = 1_000_003


@inlined
def draw_leeway(state: State) -> float:
    """How much more than the accepted layout a trial may cost, and still be accepted."""
    chance = (1 + random_below(state, 1 << 20)) / (1 << 20)
    return -state.temperature * math.log(chance)


@inlined
def has_same_start(state: State) -> bool:
    same = state.layout.goal == state.accepted.goal
    for column in range(row_length(state)):
        same &= state.start[column] == state.accepted.start[column]
    return same


@helper
def trial_code(state: State) -> int:
    """A hash of the trial, but for the parts to which the hiker of the accepted layout never gets.

    A trial whose code is that of the accepted layout is the same puzzle, and needs no search.
    """
    layout, geometry = state.layout, state.layout.geometry
    code = layout.goal
    for column in range(row_length(state)):
        code = code * _ODD_MULTIPLIER + state.start[column]
    for place in range(place_count(state)):
        near, far = ends_of(layout, place)
        is_reached = state.reached[near] | state.reached[far]
        code += is_reached * layout.length[place] * geometry.place_codes[place]
    for hole in range(hole_count(state)):
        # The cat may rest on a stump that the hiker never reaches.
        flags = layout.flags[hole] if state.reached[hole] else layout.flags[hole] & RESTS
        code += flags * geometry.hiker_codes[hole]
    return code


@inlined
def _length_found(state: State) -> int:
    return UNSOLVED if state.search.first_win == NOWHERE else state.search.depth[state.search.first_win]


@helper
def search_trial(state: State, mode: int, bound: int) -> int:
    """The trial's length, UNSOLVED if it has no solution within the bound, or GAVE_UP."""
    state.search.most_positions = state.most_positions
    begin(state.search, mode, bound)
    progress = advance(state.search, NO_BOUND)
    state.work += state.search.count + 2
    return _length_found(state) if progress == DONE else GAVE_UP


@helper
def explore_trial(state: State, fewest_moves: float, most_positions: int) -> int:
    """As `search_trial`, keeping every position and move. It gives up once the trial proves too short or too large."""
    search = state.search
    search.most_positions = min(most_positions, state.most_positions)
    begin(search, GRAPH, NO_BOUND)
    progress = PAUSED
    while progress == PAUSED and not 0 <= _length_found(state) < int(fewest_moves):
        progress = advance(search, _STEPS_BETWEEN_LOOKS)
    state.work += search.count
    return _length_found(state) if progress == DONE else GAVE_UP


@helper
def count_solutions(state: State) -> bool:
    """Walk back from the wins of the last search, which must be a GRAPH if the friend moves. False if it can't."""
    is_done = walk_back(state.search, NO_BOUND) == DONE
    if state.layout.friend_moves:
        count_distinct_solutions(state)
    return is_done


@inlined
def may_start_from(state: State, position: int) -> bool:
    search = state.search
    row = row_of(search, position)
    if not search.flags[position] & STARTS or search.to_win[position] <= 0:
        return False
    if state.layout.is_rescue and row[CAT] != state.start[CAT]:
        return False
    pins = 0
    if state.aims.pinned_planks:
        for plank in range(state.layout.planks):
            pins += is_pinned(state, row[PLACES + plank])
    return pins >= state.aims.pinned_planks


@helper
def best_start(state: State) -> int:
    """Of an explored trial that has a win: the position nearest the target length to start from, or NOWHERE.

    Of several, it is one with few enough solutions, drawn at random.
    """
    search, aims = state.search, state.aims
    count_solutions(state)
    best, best_rank, ties = NOWHERE, (NO_BOUND + 1, 0.0), 0
    for position in range(search.count):
        miss = abs(search.to_win[position] - aims.target)
        if miss > best_rank[0] or not may_start_from(state, position):
            continue
        rank = miss, max(search.ways[position], float(aims.most_solutions))
        if rank < best_rank:
            best, best_rank, ties = position, rank, 1
        elif rank == best_rank:
            ties += 1
            if random_below(state, ties) == 0:
                best = position
    return best


@inlined
def search_cost(state: State, start: int) -> float:
    """What the trial's number of positions costs, and that of its solutions from this start, if it has one."""
    cost = state.prices.log_positions * math.log(state.search.count)
    if start != NOWHERE and state.search.ways[start] > state.aims.most_solutions:
        cost += state.prices.log_surplus_solutions * math.log(state.search.ways[start] / state.aims.most_solutions)
    return cost


@helper
def steps_short(state: State) -> int:
    """For a trial with no solution: by how many holes they fail to get to a start, the goal, the cat and each other."""
    layout = state.layout
    start = 0
    for hole in range(hole_count(state)):
        if layout.flags[hole] & STARTS or (
            state.aims.hole_rules[hole] & MAY_START and not layout.flags[start] & STARTS
        ):
            start = hole
    to_goal = to_cat = to_start = 100
    for_the_goal = FRIEND if layout.friend_moves else HIKER
    for hole in range(hole_count(state)):
        if state.search.notes.reached[hole] & 1 << for_the_goal:
            to_goal = min(to_goal, distance(state, hole, layout.goal))
        if state.search.notes.reached[hole] & 1 << HIKER:
            to_cat = min(to_cat, distance(state, hole, state.start[CAT]))
            to_start = min(to_start, 0 if layout.flags[hole] & STARTS else distance(state, hole, start))
    return to_goal + to_start + (to_cat if layout.is_rescue else 0) + (steps_apart(state) if layout.friend_moves else 0)


@helper
def accept(state: State, start: int, cost: float, stumps: int) -> None:
    """Make the trial the accepted layout. It is to start from this position, unless that is NOWHERE."""
    search = state.search
    state.cost, state.stumps = cost, stumps
    state.positions = search.count if search.expanded == search.count else 0
    state.moves = 0 if start == NOWHERE else search.to_win[start]
    state.longest_seen = max(state.longest_seen, state.moves)
    if start != NOWHERE:
        copy(row_of(search, start), state.start, row_length(state))
        _put_hiker_on_a_start(state)
        if state.layout.friend_moves:
            state.start[FRIEND] = state.layout.goal
    save_trial(state, state.accepted)
    _keep_solution(state, start)
    copy(search.notes.reached, state.reached, hole_count(state))
    state.code = trial_code(state)


@inlined
def _put_hiker_on_a_start(state: State) -> None:
    """Of the stumps in reach, draw one on which the hiker may start."""
    layout, notes, start = state.layout, state.search.notes, state.start
    note_planks(layout, notes, start)
    in_reach, _, _ = reach_from(layout, notes, start[HIKER])
    choices = 0
    for hole in range(hole_count(state)):
        if notes.touching[hole] & in_reach and layout.flags[hole] & STARTS:
            choices += 1
            if random_below(state, choices) == 0:
                start[HIKER] = hole
    erase_planks(layout, notes, start)


@inlined
def _keep_solution(state: State, position: int) -> None:
    search = state.search
    copy(state.start, state.solution, row_length(state))
    state.solution_rows = min(state.moves + 1, MOST_SOLUTION_ROWS)
    for step in range(1, state.solution_rows):
        edge = search.edges_start[position]
        while search.to_win[search.edges[edge]] >= search.to_win[position]:
            edge += 1
        position = search.edges[edge]
        copy(row_of(search, position), row_at(state.layout, state.solution, step), row_length(state))
