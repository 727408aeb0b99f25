"""Why is a card hard? Statistics from the graph of its positions."""

from dataclasses import dataclass
from itertools import pairwise

from core.analysis.crux import Crux, crux_in, path_of
from core.analysis.effort import MOST_POSITIONS, simulate
from core.card import Card
from core.families import family_of
from core.search.graph import Graph
from core.search.outcome import Budget


@dataclass(frozen=True)
class Insight:
    """`path` is a best solution as numbers in `graph`, and `gates` are the positions no solution avoids."""

    graph: Graph
    path: tuple[int, ...]
    choices: float
    backward_moves: int
    gates: tuple[int, ...]
    effort: float
    crux: Crux | None

    @property
    def positions(self) -> int:
        return self.graph.size


def find_insight(card: Card, budget: Budget = Budget(MOST_POSITIONS)) -> Insight | None:
    """None for a valid card that has no solution. May raise SearchLimit."""
    family = family_of(card)
    graph = family.graph(card, budget)
    if graph.to_win[0] < 0:
        return None
    is_timed, simulation = family.puzzle(card).timed, simulate(graph, budget)
    path = path_of(card, graph, family.search(card, budget).solve().path) if is_timed else _shortest_path(graph)
    positions = [graph.position(index) for index in path]
    return Insight(
        graph=graph,
        path=tuple(path),
        choices=sum(len(graph.neighbours[index]) for index in path[:-1]) / max(1, len(path) - 1),
        backward_moves=sum(family.goes_backward(card, before, after) for before, after in pairwise(positions)),
        gates=_gates(graph, path),
        effort=simulation.effort,
        crux=crux_in(card, graph, simulation, budget),
    )


def _shortest_path(graph: Graph) -> list[int]:
    path = [0]
    while graph.to_win[path[-1]]:
        path.append(min(graph.neighbours[path[-1]], key=graph.to_win.__getitem__))
    return path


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
