"""The simulated player's effort: what orders cards of equal length."""

import math
from array import array

from core.card import Card
from core.errors import SearchLimit
from core.families import family_of
from core.search.graph import Graph
from core.search.outcome import Budget

MOST_POSITIONS = 200_000
_STEPS_BETWEEN_CHECKS = 500_000


def effort_of(card: Card, budget: Budget = Budget(MOST_POSITIONS)) -> float:
    """Infinite if a valid card is unsolvable, or too large to tell."""
    try:
        graph = family_of(card).graph(card, budget)
    except SearchLimit:
        return math.inf
    return wandering_effort(graph, budget)


def wandering_effort(graph: Graph, budget: Budget = Budget()) -> float:
    """The mean moves of a player who always goes, at random, to a position that they have seen least often."""
    if not graph.wins:
        return math.inf
    import numpy as np

    from core.analysis import effort_kernel as kernel

    link_starts, links = np.asarray(graph.link_starts), np.asarray(graph.links)
    is_win = np.zeros(graph.size, np.uint8)
    is_win[graph.wins] = 1
    visits = np.zeros(graph.size, np.int64)
    scratch = np.zeros(graph.size, np.int64)
    tally = np.zeros(kernel.TALLY_SIZE, np.int64)
    while not kernel.wander(link_starts, links, is_win, visits, scratch, tally, _STEPS_BETWEEN_CHECKS):
        budget.check_cancelled()
    return int(tally[kernel.STEPS]) / int(tally[kernel.WALKS])


def compile_effort() -> None:
    wandering_effort(Graph(array("i", [0, 0]), array("i"), [0], lambda _: None))
