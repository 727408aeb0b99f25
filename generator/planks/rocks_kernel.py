"""Rocks while annealing: moving one, and counting those that change nothing."""

from core.planks.kernel import ANY_WIN
from core.planks.layout_kernel import ROCK, STUMP, find_places, ray
from core.planks.moves_kernel import PLACES, row_at
from core.search.compiler import helper, inlined
from generator.planks.state_kernel import MAY_ROCK, State, hole_count, random_below
from generator.planks.trial_kernel import search_trial


@helper
def move_rock(state: State) -> bool:
    """False if the draw came to nothing."""
    flags = state.layout.flags
    source = random_below(state, hole_count(state))
    while not _has_loose_rock(state, source):
        source = random_below(state, hole_count(state))
    target = _hole_in_the_way(state) if random_below(state, 2) else random_below(state, hole_count(state))
    if flags[target] & (STUMP | ROCK) or not state.aims.hole_rules[target] & MAY_ROCK:
        return False
    flags[source], flags[target] = 0, ROCK
    return True


@inlined
def _has_loose_rock(state: State, hole: int) -> bool:
    """A sketch's own rocks stay where they are."""
    return bool(state.layout.flags[hole] == ROCK and state.aims.hole_rules[hole] & MAY_ROCK)


@inlined
def _hole_in_the_way(state: State) -> int:
    """One that a plank of the accepted solution passes over, or ends on. A rock there is likely to matter."""
    layout = state.layout
    row = row_at(layout, state.solution, random_below(state, state.solution_rows))
    plank = random_below(state, layout.planks)
    steps = random_below(state, state.aims.plank_lengths[plank] - 1)
    return int(ray(layout.geometry, row[PLACES + plank])[steps])


@helper
def idle_rocks(state: State, moves: int) -> int:
    """Of a trial that is so many moves long. Taking a rock away can only shorten it."""
    layout, idle = state.layout, 0
    if not state.aims.loose_rocks:
        return 0
    for hole in range(hole_count(state)):
        if _has_loose_rock(state, hole):
            layout.flags[hole] = 0
            find_places(layout)
            idle += search_trial(state, ANY_WIN, moves - 1) < 0
            layout.flags[hole] = ROCK
    find_places(layout)
    return idle
