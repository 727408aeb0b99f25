"""All the positions of a card and the moves between them."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, Self


@dataclass(frozen=True)
class Graph:
    """Positions are numbered in the order found, the start first.

    `links` holds the neighbours of one position after another, packed so that a kernel can read them. Those of
    position n run from `link_starts[n]` to `link_starts[n + 1]`.

    On a timed card, `in_least_time` has each move, as a pair of positions, that is part of a win in the least time.
    """

    link_starts: "array[int]"
    links: "array[int]"
    wins: list[int]
    position: Callable[[int], Any]
    in_least_time: frozenset[tuple[int, int]] = frozenset()

    @classmethod
    def from_neighbours(cls, neighbours: list[list[int]], wins: list[int], position: Callable[[int], Any]) -> Self:
        link_starts = array("i", accumulate(map(len, neighbours), initial=0))
        return cls(link_starts, array("i", (there for theres in neighbours for there in theres)), wins, position)

    def links_from(self, here: int) -> "array[int]":
        return self.links[self.link_starts[here] : self.link_starts[here + 1]]

    @property
    def size(self) -> int:
        return len(self.link_starts) - 1

    @cached_property
    def neighbours(self) -> list[list[int]]:
        return [self.links[start:end].tolist() for start, end in pairwise(self.link_starts)]

    @cached_property
    def to_win(self) -> list[int]:
        """The moves from each position to a win, or -1 where there is none."""
        return distances(self.neighbours, self.wins)


class Routes(NamedTuple):
    """A graph with, by position, the length and the number of its shortest solutions."""

    graph: Graph
    to_win: list[int]
    ways: list[float]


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
