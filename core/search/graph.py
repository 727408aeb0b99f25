"""All the positions of a card and the moves between them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from core.puzzle import AnyPuzzle
from core.search.outcome import Budget


@dataclass(frozen=True)
class Graph:
    """Positions are numbered in the order found, the start first. `to_win` is -1 where there is no win."""

    neighbours: list[list[int]]
    to_win: list[int]
    position: Callable[[int], Any]


def distances(neighbours: list[list[int]], sources: list[int]) -> list[int]:
    """Moves from each position to the nearest source. Moves are reversible, so direction is no matter."""
    distance = [-1] * len(neighbours)
    for source in sources:
        distance[source] = 0
    queue = list(sources)
    for here in queue:
        for there in neighbours[here]:
            if distance[there] < 0:
                distance[there] = distance[here] + 1
                queue.append(there)
    return distance


def plain_graph(puzzle: AnyPuzzle, budget: Budget) -> Graph:
    positions = [puzzle.first]
    number = {puzzle.first: 0}
    neighbours = []
    moves_seen = 0
    for position in positions:
        budget.check_cancelled()
        following = [puzzle.apply(position, move) for move in puzzle.moves(position)]
        for after in following:
            if number.setdefault(after, len(positions)) == len(positions):
                positions.append(after)
        neighbours.append([number[after] for after in following])
        moves_seen += len(following)
        if len(positions) > budget.max_positions or moves_seen > 4 * budget.max_positions:
            raise budget.exceeded()
    wins = [index for index, position in enumerate(positions) if puzzle.won(position)]
    return Graph(neighbours, distances(neighbours, wins), positions.__getitem__)
