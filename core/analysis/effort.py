"""The simulated player, whose effort is the one figure by which cards are put in order.

The nearer the win, the likelier the player is to see a right move. Otherwise they go where they have been least.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from core.card import Card
from core.errors import SearchLimit
from core.families import family_of
from core.search.graph import Graph, distances
from core.search.outcome import Budget

MOST_POSITIONS = 200_000
SIGHT = 0.9
"""The chance of seeing a right move is this to the power of the moves left."""
_FALL_THAT_COUNTS = 0.05
_STEPS_BETWEEN_CHECKS = 500_000


class Simulation(NamedTuple):
    """`effort` is the mean number of moves to win, and `slips` counts the wrong moves made from each position."""

    effort: float
    slips: Sequence[int]


def effort_of(card: Card, budget: Budget = Budget(MOST_POSITIONS)) -> float:
    """Infinite if a valid card is unsolvable, or too large to tell."""
    try:
        graph = family_of(card).graph(card, budget)
    except SearchLimit:
        return math.inf
    return simulate(graph, budget).effort


def falls(earlier: float, later: float) -> bool:
    """Whether a later card's effort is lower by more than a course may have. One that is not known never is."""
    return earlier != math.inf and later < (1 - _FALL_THAT_COUNTS) * earlier


def simulate(graph: Graph, budget: Budget = Budget()) -> Simulation:
    if not graph.wins:
        return Simulation(math.inf, ())
    import numpy as np

    from core.analysis import effort_kernel as kernel

    played = _against_the_clock(graph) if graph.in_least_time else graph
    link_starts, links = np.asarray(played.link_starts), np.asarray(played.links)
    facts = np.zeros((4, played.size), np.int64)
    to_win, chance_to_see, _, slips = facts
    scratch = np.zeros(played.size + 1, np.int64)
    if graph.in_least_time:
        to_win[:] = distances(_reversed(played.neighbours), played.wins)
    else:
        to_win[:] = -1
        to_win[graph.wins] = 0
        scratch[: len(graph.wins)] = graph.wins
        kernel.count_moves_to_win(link_starts, links, to_win, scratch, len(graph.wins))
    chance_to_see[:] = kernel.CERTAIN * SIGHT**to_win
    tally = np.zeros(kernel.TALLY_SIZE, np.int64)
    while not kernel.walk(link_starts, links, facts, scratch, tally, _STEPS_BETWEEN_CHECKS):
        budget.check_cancelled()
    return Simulation(int(tally[kernel.STEPS]) / int(tally[kernel.WALKS]), slips[: graph.size].tolist())


def _against_the_clock(graph: Graph) -> Graph:
    """A timed card's positions twice over: first with no time lost, and then with some.

    A player who has lost time finds that out on finishing, and begins again. So these moves can't be taken back.
    """
    wins = set(graph.wins)

    def after_losing_time(position: int) -> int:
        return 0 if position in wins else graph.size + position

    on_time = [
        [there if (here, there) in graph.in_least_time else after_losing_time(there) for there in neighbours]
        for here, neighbours in enumerate(graph.neighbours)
    ]
    late = [list(map(after_losing_time, neighbours)) for neighbours in graph.neighbours]
    return Graph.from_neighbours([*on_time, *late], graph.wins, graph.position)


def _reversed(neighbours: list[list[int]]) -> list[list[int]]:
    earlier: list[list[int]] = [[] for _ in neighbours]
    for here, theres in enumerate(neighbours):
        for there in theres:
            earlier[there].append(here)
    return earlier


def compile_effort() -> None:
    simulate(Graph.from_neighbours([[]], [0], lambda _: None))
