"""Whether a changed ferry card is true to the designer's own solution."""

from collections.abc import Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count

from core.ferry.card import FerryCard
from core.ferry.groups import stem_of
from core.ferry.moves import Banks, Crossing
from core.ferry.puzzle import FerryPuzzle
from core.ferry.quality import Best
from core.ferry.traveller import TICKS
from core.own_solution import abridged
from core.puzzle import cost_of
from core.search.outcome import Budget

Trips = tuple[Crossing, ...]


def with_trips_added(own: Sequence[Crossing], changed: FerryCard, best: Best, budget: Budget) -> Trips:
    """A best solution that makes all the designer's trips in their order, with others between. Empty if none does.

    Look-alikes may stand in for each other.
    """
    puzzle, order = FerryPuzzle(changed), count()
    wanted = list(map(_by_sort, own))
    # Dijkstra's search. Of equally good ways to a position, the one that has made most of those trips comes first.
    queue: list[tuple[int, int, int, int, Banks, Trips]] = [(0, 0, len(wanted), next(order), puzzle.first, ())]
    reached: set[Banks] = set()
    while queue:
        budget.check_cancelled()
        ticks, _, left, _, position, trips = heappop(queue)
        if puzzle.won(position):
            return () if left else trips
        if position in reached:
            continue
        reached.add(position)
        for trip in puzzle.moves(position):
            is_next = left > 0 and _by_sort(trip) == wanted[-left]
            later = ticks + round(puzzle.cost(trip) * TICKS)
            after = position.after(trip.aboard, trip.to or position.boat)
            heappush(queue, (later, len(trips) + 1, left - is_next, next(order), after, (*trips, trip)))
    return ()


def with_trips_left_out(own: Sequence[Crossing], changed: FerryCard, best: Best, budget: Budget) -> Trips:
    """A best solution made of some of the designer's trips, without anyone who is left out. Empty if there is none."""
    puzzle = FerryPuzzle(changed)
    trips = abridged(puzzle, (replace(trip, aboard=trip.aboard.intersection(changed.names)) for trip in own))
    return trips if Best(cost_of(puzzle, trips), len(trips)) == best else ()


def _by_sort(trip: Crossing) -> tuple[list[str], str | None]:
    return sorted(map(stem_of, trip.aboard)), trip.to
