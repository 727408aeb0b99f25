"""Annealing with no target: as long as can be. `generator/planks/state_kernel.py` explains the words."""

import math

from core.planks.kernel import NO_BOUND, NOWHERE
from core.search.compiler import compiled, inlined
from core.search.structs import Struct
from generator.planks.mutation_kernel import NO_TRIAL, next_trial
from generator.planks.polish_kernel import GOOD, polish
from generator.planks.solution_kernel import wishes_cost
from generator.planks.state_kernel import State, save_trial
from generator.planks.trial_kernel import (
    GAVE_UP,
    accept,
    best_start,
    draw_leeway,
    explore_trial,
    has_same_start,
    search_cost,
    steps_short,
    trial_code,
)

# One change moves the length by a share of itself, so a cost is a percentage of the length plus this.
_BASE_MOVES = 10
_BASE_POSITIONS = 1000
_COST_OF_A_FLAWED_RECORD = 15  # or a chain of two movers settles on a long card with an idle plank


class Lengths(Struct):
    record: int  # of all the chains
    score: int  # the most moves that this chain has reached, up to the record
    positions_per_move: int  # a trial with more is given up


@compiled
def lengthen(state: State, lengths: Lengths, until: int) -> None:
    """Go on until so much work is done. A good card that beats the record goes to `state.best`."""
    while state.work < until:
        stumps = next_trial(state, until)
        if stumps == NO_TRIAL or not _try_trial(state, lengths, stumps):
            continue
        # Polishing takes dozens of searches, so only a record gets it.
        if state.moves > lengths.record:
            if polish(state) == GOOD:
                save_trial(state, state.best)
                lengths.record = state.moves
            elif state.layout.friend_moves:
                state.cost += _COST_OF_A_FLAWED_RECORD
        if state.moves <= lengths.record:
            lengths.score = max(lengths.score, state.moves)


@inlined
def _try_trial(state: State, lengths: Lengths, stumps: int) -> bool:
    """True if the trial is accepted, and is a new puzzle with a solution, but not too many."""
    if state.moves and trial_code(state) == state.code:
        save_trial(state, state.accepted)
        return False
    leeway, fewest_moves, most_positions = draw_leeway(state), 0.0, NO_BOUND
    if state.solution_rows:
        most_positions = max(state.positions, _BASE_POSITIONS + lengths.positions_per_move * state.moves)
        if has_same_start(state):
            # A little less than would be accepted, because another start may be further from the goal.
            fewest_moves = 0.9 * ((state.moves + _BASE_MOVES) * math.exp(-leeway / 100) - _BASE_MOVES)
    length = explore_trial(state, fewest_moves, most_positions)
    start = best_start(state) if length >= 0 else NOWHERE
    moves = 0 if start == NOWHERE else state.search.to_win[start]
    cost = search_cost(state, start) - 100 * math.log(moves + _BASE_MOVES)
    if length == GAVE_UP:
        cost += 1000 + 10 * stumps
    elif start == NOWHERE:
        cost += 10 * (1 + steps_short(state))
    elif state.layout.friend_moves:
        cost += wishes_cost(state, start)
    if state.solution_rows and cost > state.cost + leeway:
        return False
    accept(state, start, cost, stumps)
    return start != NOWHERE and state.search.ways[start] <= state.aims.most_solutions
