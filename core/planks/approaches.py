"""The starts from which a shortest solution leads through an idea.

A setting is a card that begins where the idea does. Moves are reversible, so one search of it measures every start.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from core.planks.idea import Idea, Milestone
from core.planks.moves import Position
from core.planks.solutions import move_between
from core.search.graph import Graph

_BEFORE_THE_IDEA = 0  # the number of a setting's first position


@dataclass(frozen=True)
class Approach:
    """A position from which `ways` shortest solutions of this `length` all come to the idea."""

    position: Position
    length: int
    ways: int


class Approaches:
    """For the graph of a setting. `moves_saved` and `is_dodged` say what keeps the idea from being the best way on."""

    def __init__(self, graph: Graph, idea: Idea) -> None:
        self._graph = graph
        self._to_win, self._ways, self._nearest_first = _ways_to_win(graph)
        after, orders = _after_the_idea(graph, idea)
        self.is_playable = orders > 0 and self._to_win[_BEFORE_THE_IDEA] > 0
        self.moves_saved = len(idea.moves) + self._to_win[after] - self._to_win[_BEFORE_THE_IDEA]
        self.is_dodged = idea.compulsory and self._ways[_BEFORE_THE_IDEA] > orders * self._ways[after]

    def longest_first(self) -> Iterator[Approach]:
        neighbours, to_win, ways = self._graph.neighbours, self._to_win, self._ways
        leading = {_BEFORE_THE_IDEA: None}
        for here in self._nearest_first:
            if to_win[here] > to_win[_BEFORE_THE_IDEA]:
                onward = (there for there in neighbours[here] if to_win[there] < to_win[here])
                if all(there in leading for there in onward):
                    leading[here] = None
        for here in reversed(leading):
            yield Approach(self._graph.position(here), to_win[here], ways[here])


def _ways_to_win(graph: Graph) -> tuple[list[int], list[int], list[int]]:
    """By position, the length and the number of its shortest solutions; and the positions in the order of length."""
    neighbours = graph.neighbours
    to_win, ways = [-1] * graph.size, [0] * graph.size
    for win in graph.wins:
        to_win[win], ways[win] = 0, 1
    queue = list(graph.wins)
    for here in queue:
        further = to_win[here] + 1
        for there in neighbours[here]:
            if to_win[there] < 0:
                to_win[there] = further
                queue.append(there)
            if to_win[there] == further:
                ways[there] += ways[here]
    return to_win, ways, queue


def _after_the_idea(graph: Graph, idea: Idea) -> tuple[int, int]:
    """The position to which its moves lead, and in how many of its orders they can be made: perhaps in none."""
    orders = Counter({(idea.start, _BEFORE_THE_IDEA): 1})
    for _ in idea.moves:
        following: Counter[tuple[Milestone, int]] = Counter()
        for (milestone, here), count in orders.items():
            before = graph.position(here)
            for there in graph.neighbours[here]:
                if reached := milestone.onward.get(move_between(before, graph.position(there))):
                    following[reached, there] += count
        orders = following
    ends = ((here, count) for (milestone, here), count in orders.items() if milestone is idea.end)
    return next(ends, (_BEFORE_THE_IDEA, 0))
