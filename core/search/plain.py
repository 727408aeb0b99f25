"""Search on the readable rules: slow, but it needs no compiler and is plainly right."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from heapq import heappop, heappush
from typing import Any

from core.errors import SearchLimit
from core.puzzle import AnyPuzzle
from core.search.graph import Graph
from core.search.outcome import Budget, Outcome, Trail

_LINKS_PER_POSITION = 4

Distance = tuple[Fraction | float, int]
"""The cost of a way, and then its moves."""

_NEVER: Distance = (math.inf, 0)


@dataclass(eq=False)
class _Node:
    """A position, the distance of the best ways to it that are known, their number, and the last move of each."""

    number: int
    position: Any
    distance: Distance
    ways: int = 0
    came_by: "list[tuple[_Node, Any]]" = field(default_factory=list)
    neighbours: list[int] = field(default_factory=list)
    costs: list[Fraction | int] = field(default_factory=list)  # of the move to each neighbour


def _nearest_first(puzzle: AnyPuzzle, start: Any, budget: Budget, explore: bool) -> Iterator[_Node]:
    """Dijkstra's search. Unless it is to `explore`, it ends with the nearest wins. May raise SearchLimit."""
    nodes = {start: _Node(0, start, (0, 0), ways=1)}
    queue = [(nodes[start].distance, 0, nodes[start])]
    nearest_win = nodes[start].distance if puzzle.won(start) and not explore else _NEVER
    while queue and queue[0][0] <= nearest_win:
        budget.check_cancelled()
        distance, _, here = heappop(queue)
        if distance > here.distance:
            continue
        if distance < nearest_win:
            for there in _brought_nearer(puzzle, here, nodes):
                heappush(queue, (there.distance, there.number, there))
                if not explore and puzzle.won(there.position):
                    nearest_win = min(nearest_win, there.distance)
        if len(nodes) > budget.max_positions:
            raise budget.exceeded()
        yield here


def _brought_nearer(puzzle: AnyPuzzle, here: _Node, nodes: dict[Any, _Node]) -> Iterator[_Node]:
    """Try every move from `here`. Yields the nodes to which it has found a better way than any before."""
    cost, moves = here.distance
    for move in puzzle.moves(here.position):
        position = puzzle.apply(here.position, move)
        move_cost = Fraction(repr(puzzle.cost(move))) if puzzle.timed else 1
        further = (cost + move_cost, moves + 1)
        there = nodes.setdefault(position, _Node(len(nodes), position, _NEVER))
        here.neighbours.append(there.number)
        here.costs.append(move_cost)
        if further < there.distance:
            there.distance, there.ways, there.came_by = further, 0, []
            yield there
        if further == there.distance:
            there.ways += here.ways
            there.came_by.append((here, move))


def plain_search(puzzle: AnyPuzzle, start: Any, budget: Budget = Budget(), explore: bool = False) -> Outcome:
    try:
        nodes = list(_nearest_first(puzzle, start, budget, explore))
    except SearchLimit:
        return Outcome("limit", positions=budget.max_positions)
    return _outcome(_nearest_wins(puzzle, nodes), len(nodes))


def plain_trail(puzzle: AnyPuzzle, budget: Budget) -> tuple[Outcome, Trail]:
    """The outcome, and all the best solutions. May raise SearchLimit."""
    nodes = list(_nearest_first(puzzle, puzzle.first, budget, explore=False))
    wins = _nearest_wins(puzzle, nodes)
    nearer: dict[_Node, list[int]] = {win: [] for win in wins}
    trail: list[tuple[Any, int, list[int]]] = []
    for node in reversed(nodes):
        if node in nearer:
            for before, _ in node.came_by:
                nearer.setdefault(before, []).append(len(trail))
            trail.append((node.position, len(node.neighbours), nearer[node]))
    return _outcome(wins, len(nodes)), trail


def _nearest_wins(puzzle: AnyPuzzle, nodes: list[_Node]) -> list[_Node]:
    wins = [node for node in nodes if puzzle.won(node.position)]
    return [win for win in wins if win.distance == wins[0].distance]


def _outcome(wins: list[_Node], positions: int) -> Outcome:
    if not wins:
        return Outcome("unsolvable", positions=positions)
    path, node = [], wins[0]
    while node.came_by:
        node, move = node.came_by[0]
        path.append(move)
    return Outcome("solved", tuple(reversed(path)), sum(win.ways for win in wins), positions)


def plain_graph(puzzle: AnyPuzzle, budget: Budget) -> Graph:
    nodes: list[_Node] = []
    links = 0
    for node in _nearest_first(puzzle, puzzle.first, budget, explore=True):
        links += len(node.neighbours)
        if links > _LINKS_PER_POSITION * budget.max_positions:
            raise budget.exceeded()
        nodes.append(node)
    nodes.sort(key=lambda node: node.number)
    # A win may have no moves of its own, but in a graph every link runs both ways.
    links_back = [(nodes[end], node.number) for node in nodes for end in node.neighbours if not nodes[end].neighbours]
    for win, number in links_back:
        win.neighbours.append(number)
    wins = [node.number for node in nodes if puzzle.won(node.position)]
    positions = [node.position for node in nodes]
    graph = Graph.from_neighbours([node.neighbours for node in nodes], wins, positions.__getitem__)
    return replace(graph, in_least_time=_moves_in_least_time(nodes, wins)) if puzzle.timed and wins else graph


def _moves_in_least_time(nodes: list[_Node], wins: list[int]) -> frozenset[tuple[int, int]]:
    """Traced back from the quickest wins. A move takes as long as the one that takes it back."""
    times = [node.distance[0] for node in nodes]
    least = min(times[win] for win in wins)
    on_the_way = [win for win in wins if times[win] == least]
    seen, moves = set(on_the_way), set()
    for there in on_the_way:
        for here, cost in zip(nodes[there].neighbours, nodes[there].costs, strict=True):
            if times[here] + cost == times[there]:
                moves.add((here, there))
                if here not in seen:
                    seen.add(here)
                    on_the_way.append(here)
    return frozenset(moves)
