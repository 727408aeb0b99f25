"""Search on the readable rules: slow, but it needs no compiler and is plainly right."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from heapq import heappop, heappush
from itertools import accumulate
from typing import Any

from core.errors import SearchLimit
from core.puzzle import AnyPuzzle
from core.search.graph import Graph
from core.search.outcome import Budget, Outcome

_LINKS_PER_POSITION = 4

Distance = tuple[Fraction | int, int]
"""The cost of a way, and then its moves."""


@dataclass
class _Node:
    """A position, the best way to it that is known, and how many ways are as good."""

    number: int
    position: Any
    distance: Distance
    ways: int = 0
    came_by: "tuple[_Node, Any] | None" = None
    neighbours: list[int] = field(default_factory=list)


def _nearest_first(puzzle: AnyPuzzle, start: Any, budget: Budget) -> Iterator[_Node]:
    """Dijkstra's search. A node's neighbours are filled in when the next is asked for. May raise SearchLimit."""
    nodes = {start: _Node(0, start, (0, 0), ways=1)}
    queue = [(nodes[start].distance, 0, nodes[start])]
    while queue:
        distance, _, here = heappop(queue)
        if distance > here.distance:
            continue
        yield here
        budget.check_cancelled()
        cost, moves = distance
        for move in puzzle.moves(here.position):
            position = puzzle.apply(here.position, move)
            further = (cost + (Fraction(repr(puzzle.cost(move))) if puzzle.timed else 1), moves + 1)
            there = nodes.setdefault(position, _Node(len(nodes), position, further))
            if not there.ways or further < there.distance:
                there.distance, there.ways, there.came_by = further, 0, (here, move)
                heappush(queue, (further, there.number, there))
            if further == there.distance:
                there.ways += here.ways
            here.neighbours.append(there.number)
        if len(nodes) > budget.max_positions:
            raise budget.exceeded()


def plain_search(puzzle: AnyPuzzle, start: Any, budget: Budget = Budget(), explore: bool = False) -> Outcome:
    wins: list[_Node] = []
    positions = 0
    try:
        for node in _nearest_first(puzzle, start, budget):
            past_the_win = bool(wins) and node.distance > wins[0].distance
            if past_the_win and not explore:
                break
            positions += 1
            if not past_the_win and puzzle.won(node.position):
                wins.append(node)
    except SearchLimit:
        return Outcome("limit", positions=budget.max_positions)
    if not wins:
        return Outcome("unsolvable", positions=positions)
    path, node = [], wins[0]
    while node.came_by:
        node, move = node.came_by
        path.append(move)
    return Outcome("solved", tuple(reversed(path)), sum(win.ways for win in wins), positions)


def plain_graph(puzzle: AnyPuzzle, budget: Budget) -> Graph:
    nodes: list[_Node] = []
    links = 0
    for node in _nearest_first(puzzle, puzzle.first, budget):
        links += len(nodes[-1].neighbours) if nodes else 0
        if links > _LINKS_PER_POSITION * budget.max_positions:
            raise budget.exceeded()
        nodes.append(node)
    nodes.sort(key=lambda node: node.number)
    return Graph(
        link_starts=array("i", accumulate((len(node.neighbours) for node in nodes), initial=0)),
        links=array("i", (number for node in nodes for number in node.neighbours)),
        wins=[node.number for node in nodes if puzzle.won(node.position)],
        position=[node.position for node in nodes].__getitem__,
    )
