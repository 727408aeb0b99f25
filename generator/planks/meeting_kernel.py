"""What the annealer needs to know only where the friend moves."""

from core.planks.kernel import row_of
from core.planks.moves_kernel import FRIEND, HIKER, PLACES, erase_planks, note_planks, reach_from
from core.search.compiler import helper, inlined
from generator.planks.state_kernel import State, distance, hole_count

NO_PLANK = -1


@helper
def plank_moved(state: State, before: int, after: int) -> int:
    """The plank of one position whose place is empty in the other; NO_PLANK if it was the cat that moved."""
    old_places, new_places = row_of(state.search, before)[PLACES:], row_of(state.search, after)[PLACES:]
    for plank in range(state.layout.planks):
        is_held = False
        for other in range(state.layout.planks):
            is_held |= new_places[other] == old_places[plank]
        if not is_held:
            return plank
    return NO_PLANK


@helper
def count_distinct_solutions(state: State) -> None:
    """After a walk back over the whole graph, count `search.ways` again, as the core's `distinct_solutions` does."""
    search = state.search
    for step in range(search.trail_length):
        position = search.trail[step]
        if search.to_win[position] > state.aims.most_moves:
            return
        ways, forks = 0.0, 0
        for edge in range(search.edges_start[position], search.edges_end[position]):
            if search.to_win[search.edges[edge]] < search.to_win[position]:
                ways += search.ways[search.edges[edge]]
                forks += 1
        if forks:
            search.ways[position] = ways - _counted_twice(state, position) if forks > 1 else ways


@inlined
def _counted_twice(state: State, position: int) -> float:
    """The solutions that begin with one move by each of the two, and could in either order."""
    search, row, twice = state.search, row_of(state.search, position), 0.0
    note_planks(state.layout, search.notes, row)
    friends_planks, _, _ = reach_from(state.layout, search.notes, row[FRIEND])
    erase_planks(state.layout, search.notes, row)
    hikers_end = search.edges_start[position]  # the hiker's moves come first
    for edge in range(search.edges_start[position], search.edges_end[position]):
        after = search.edges[edge]
        if search.to_win[after] >= search.to_win[position]:
            continue
        if not friends_planks & 1 << plank_moved(state, position, after):
            hikers_end = edge + 1
            continue
        for hikers_edge in range(search.edges_start[position], hikers_end):
            if search.to_win[search.edges[hikers_edge]] == search.to_win[after]:
                twice += _ways_in_common(state, search.edges[hikers_edge], after)
    return twice


@inlined
def _ways_in_common(state: State, one: int, other: int) -> float:
    """The solutions from the position to which both of these lead, if there is one."""
    search = state.search
    for edge in range(search.edges_start[one], search.edges_end[one]):
        after = search.edges[edge]
        if search.to_win[after] < search.to_win[one]:
            for other_edge in range(search.edges_start[other], search.edges_end[other]):
                if search.edges[other_edge] == after:
                    return float(search.ways[after])
    return 0.0


@helper
def steps_apart(state: State) -> int:
    """How near to each other the two have got, in the last search."""
    reached, nearest = state.search.notes.reached, hole_count(state)
    for one in range(hole_count(state)):
        if reached[one] & 1 << HIKER:
            for other in range(hole_count(state)):
                if reached[other] & 1 << FRIEND:
                    nearest = min(nearest, distance(state, one, other))
    return nearest
