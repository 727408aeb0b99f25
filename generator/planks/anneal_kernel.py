"""Simulated annealing over layouts, with an exact search as its measure. `state_kernel.py` explains the words."""

import math

from core.planks.kernel import GRAPH, NO_BOUND, NOWHERE, row_of
from core.planks.layout_kernel import copy
from core.search.compiler import compiled, inlined
from generator.planks.mutation_kernel import NO_TRIAL, next_trial
from generator.planks.polish_kernel import GOOD, polish
from generator.planks.rocks_kernel import idle_rocks
from generator.planks.solution_kernel import penalty, wishes_cost
from generator.planks.state_kernel import TRIALS_KNOWN, State, row_length, save_trial
from generator.planks.trial_kernel import (
    GAVE_UP,
    accept,
    best_start,
    count_solutions,
    draw_leeway,
    explore_trial,
    has_same_start,
    may_start_from,
    search_cost,
    search_trial,
    steps_short,
    trial_code,
)

# A layout's cost steers the annealing. A flaw is one that `polish` could not remove, such as an idle plank.
_COST_IF_UNSOLVED, _COST_IF_GIVEN_UP, _COST_OF_A_FLAW = 3, 1000, 0.3
_COST_OF_AN_IDLE_ROCK = 2
# A card's penalty ranks the finished cards. An excused flaw is one that the designer's pins force.
_PER_MOVE_OFF_TARGET, _PER_EXCUSED_FLAW = 0.4, 5.0
# A trial may have so many times the positions of the accepted layout, and so many more.
_GROWTH, _MORE_POSITIONS = 2, 100
# A trial's search is given up if it finds a solution below this share of the least length that could be accepted.
# It is a share because another start may be further from the goal.
_TOO_SHORT_SHARE = 0.7
_STARTS_COMPARED = 4


@compiled
def anneal(state: State, until: int) -> bool:
    """Go on until so much work is done. True as soon as `state.best` holds a better card."""
    while state.work < until:
        stumps = next_trial(state, until)
        if stumps != NO_TRIAL and _try_trial(state, stumps) and _keep_if_best(state):
            return True
    return False


@inlined
def _try_trial(state: State, stumps: int) -> bool:
    """Accept the trial if it is cheap enough.

    True if it is then worth polishing: a new puzzle, with solutions of about the length and number wanted.
    """
    most_cost = state.cost + draw_leeway(state) if state.solution_rows else math.inf
    code, stumps_cost = trial_code(state), state.prices.stump * stumps
    if state.moves and code == state.code:
        cost = state.cost + state.prices.stump * (stumps - state.stumps)
        if cost <= most_cost:
            state.cost, state.stumps = cost, stumps
            save_trial(state, state.accepted)
        return False
    slot = code & (TRIALS_KNOWN - 1)
    if state.moves and state.known_codes[slot] == code and stumps_cost + state.known_costs[slot] > most_cost:
        return False
    start, cost = _start_and_cost(state, stumps, most_cost - stumps_cost)
    state.known_codes[slot], state.known_costs[slot] = code, cost
    if stumps_cost + cost > most_cost:
        return False
    accept(state, start, stumps_cost + cost, stumps)
    has_right_length = state.aims.fewest_moves <= state.moves <= state.aims.most_moves
    return has_right_length and state.search.ways[start] <= 2 * state.aims.most_solutions  # pruning may remove some


@inlined
def _start_and_cost(state: State, stumps: int, most_cost: float) -> tuple[int, float]:
    """Search the trial. The cost leaves out that of the stumps, and is added up only until it passes `most_cost`."""
    target, prices = state.aims.target, state.prices
    length = _explore_if_hopeful(state, most_cost)
    start = best_start(state) if length >= 0 else NOWHERE
    cost = search_cost(state, start)
    if length == GAVE_UP:
        cost += target + _COST_IF_GIVEN_UP + stumps
    elif start == NOWHERE:
        cost += target + _COST_IF_UNSOLVED * (1 + prices.wishes) + _COST_OF_AN_IDLE_ROCK * state.aims.loose_rocks
        if cost <= most_cost:
            cost += steps_short(state)
    else:
        cost += abs(state.search.to_win[start] - target)
        if cost <= most_cost:
            start, missed = _most_wished_start(state, start)
            cost += prices.wishes * missed
        if cost <= most_cost and state.aims.loose_rocks:
            start, cost = _with_cost_of_rocks(state, start, cost, most_cost)
    return start, cost


@inlined
def _with_cost_of_rocks(state: State, start: int, cost: float, most_cost: float) -> tuple[int, float]:
    """Testing the rocks overwrites the search. So one that may be accepted is made again, from its chosen start."""
    moves = state.search.to_win[start]
    copy(row_of(state.search, start), state.start, row_length(state))
    cost += _COST_OF_AN_IDLE_ROCK * idle_rocks(state, moves)
    if cost <= most_cost:
        if search_trial(state, GRAPH, NO_BOUND) != moves:
            return NOWHERE, cost + _COST_IF_GIVEN_UP
        count_solutions(state)
    return 0, cost


@inlined
def _explore_if_hopeful(state: State, most_cost: float) -> int:
    fewest_moves, most_positions = 0.0, NO_BOUND
    if state.moves:
        most_positions = _GROWTH * state.positions + _MORE_POSITIONS
        if has_same_start(state):
            most_moves_off = most_cost - state.prices.log_positions * math.log(state.positions)
            fewest_moves = _TOO_SHORT_SHARE * (state.aims.target - most_moves_off)
    return explore_trial(state, fewest_moves, most_positions)


@inlined
def _most_wished_start(state: State, start: int) -> tuple[int, float]:
    """Of a few starts that are as good as this one, that whose solution is nearest the wishes; and its cost."""
    search = state.search
    best, least, tried, last_measured = start, wishes_cost(state, start), 1, start
    most_ways = max(search.ways[start], float(state.aims.most_solutions))
    for position in range(search.count):
        if least == 0 or tried == _STARTS_COMPARED:
            break
        is_as_good = search.to_win[position] == search.to_win[start] and search.ways[position] <= most_ways
        if is_as_good and position != start and may_start_from(state, position):
            tried, last_measured = tried + 1, position
            cost = wishes_cost(state, position)
            if cost < least:
                best, least = position, cost
    if last_measured != best:
        wishes_cost(state, best)  # so that `penalty` is of this one
    state.work += tried * search.to_win[start] // 2
    return best, least


@inlined
def _keep_if_best(state: State) -> bool:
    """Polish the trial that has just been accepted, if it may be the best card so far. True if it is."""
    off_target = _PER_MOVE_OFF_TARGET * abs(state.moves - state.aims.target)
    if off_target + penalty(state.wishes) >= state.best_penalty:
        return False
    flaws = polish(state)
    if flaws != GOOD:
        state.cost += _COST_OF_A_FLAW * flaws
        return False
    # Pruning takes choices away, and perhaps solutions, so measure it again.
    if search_trial(state, GRAPH, NO_BOUND) < 0:
        return False
    count_solutions(state)
    wishes_cost(state, 0)  # from the first position, so that `penalty` is of the polished card
    total = off_target + penalty(state.wishes) + _PER_EXCUSED_FLAW * state.excused_flaws
    if total >= state.best_penalty:
        state.cost += _COST_OF_A_FLAW
        return False
    state.best_penalty = total
    save_trial(state, state.best)
    return True
