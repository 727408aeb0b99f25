"""Why is a card hard? Figures from the graph of its positions."""

import math
import random
from dataclasses import dataclass
from itertools import pairwise

from core.card import Card
from core.errors import SearchLimit
from core.families import family_of
from core.search.graph import Graph
from core.search.outcome import Budget

MOST_POSITIONS = 200_000
_WALKS = 200
_STEPS_FOR_ALL_WALKS = 60_000
_FEWEST_WALKS = 5


@dataclass(frozen=True)
class Insight:
    """`path` is a shortest solution as numbers in `graph`, and `gates` are the positions no solution avoids."""

    graph: Graph
    path: tuple[int, ...]
    choices: float
    backward_moves: int
    gates: tuple[int, ...]
    effort: float

    @property
    def positions(self) -> int:
        return len(self.graph.to_win)


def find_insight(card: Card, budget: Budget = Budget(MOST_POSITIONS)) -> Insight | None:
    """None for a valid card that has no solution. May raise SearchLimit."""
    family = family_of(card)
    graph = family.graph(card, budget)
    if graph.to_win[0] < 0:
        return None
    path = [0]
    while graph.to_win[path[-1]]:
        path.append(min(graph.neighbours[path[-1]], key=graph.to_win.__getitem__))
    positions = [graph.position(index) for index in path]
    return Insight(
        graph=graph,
        path=tuple(path),
        choices=sum(len(graph.neighbours[index]) for index in path[:-1]) / max(1, len(path) - 1),
        backward_moves=sum(family.goes_backward(card, before, after) for before, after in pairwise(positions)),
        gates=_gates(graph, path),
        effort=wandering_effort(graph, budget),
    )


def effort_of(card: Card, budget: Budget = Budget(MOST_POSITIONS)) -> float:
    """What orders valid cards of equal length. Infinite if the card is unsolvable or too large to tell."""
    try:
        graph = family_of(card).graph(card, budget)
    except SearchLimit:
        return math.inf
    return wandering_effort(graph, budget) if graph.to_win[0] >= 0 else math.inf


def wandering_effort(graph: Graph, budget: Budget) -> float:
    """The mean moves of a player who always goes, at random, to a position that they have seen least often."""
    rng, steps, walks = random.Random(0), 0, 0
    while walks < _FEWEST_WALKS or (walks < _WALKS and steps < _STEPS_FOR_ALL_WALKS):
        visits, here = [0] * len(graph.to_win), 0
        while graph.to_win[here]:
            visits[here] += 1
            options = graph.neighbours[here]
            fewest = min(map(visits.__getitem__, options))
            here = rng.choice([there for there in options if visits[there] == fewest])
            steps += 1
            if steps % 5000 == 0:
                budget.check_cancelled()
        walks += 1
    return steps / walks


def _gates(graph: Graph, path: list[int]) -> tuple[int, ...]:
    """A position on the path is a gate unless some detour leaves the path before it and rejoins after it."""
    step_of = {index: step for step, index in enumerate(path)}
    last, furthest = len(path) - 1, 0
    seen: set[int] = set()
    gates = []
    for step, index in enumerate(path[:-1]):
        if step and furthest == step:
            gates.append(index)
        todo = [index]
        while todo:
            for there in graph.neighbours[todo.pop()]:
                if graph.to_win[there] == 0 or there in step_of:
                    furthest = max(furthest, step_of.get(there, last))
                elif there not in seen:
                    seen.add(there)
                    todo.append(there)
    return tuple(gates)
