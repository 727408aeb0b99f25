"""The starts from which a shortest solution leads through an idea.

A setting is a card that begins where the idea does. Moves are reversible, so one search of it measures every start.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from core.planks.idea import Idea, Milestone
from core.planks.moves import Position
from core.planks.solutions import move_between
from core.search.graph import Routes

_BEFORE_THE_IDEA = 0  # the number of a setting's first position


@dataclass(frozen=True)
class Approach:
    """A position from which `ways` shortest solutions of this `length` all come to the idea."""

    position: Position
    length: int
    ways: float


class Approaches:
    """For the routes of a setting. `moves_saved` and `is_dodged` say what keeps the idea from being the best way on."""

    def __init__(self, routes: Routes, idea: Idea) -> None:
        self._routes = routes
        to_win, ways = routes.to_win, routes.ways
        ends = _after_the_idea(routes, idea)
        self.is_playable = bool(ends) and to_win[_BEFORE_THE_IDEA] > 0
        moves_left = min((to_win[end] for end in ends), default=0)
        self.moves_saved = len(idea.moves) + moves_left - to_win[_BEFORE_THE_IDEA]
        with_the_idea = sum(count * ways[end] for end, count in ends.items() if to_win[end] == moves_left)
        self.is_dodged = idea.compulsory and ways[_BEFORE_THE_IDEA] > with_the_idea

    def longest_first(self) -> Iterator[Approach]:
        """Outwards from the idea, a position leads to it if those that do have all of its shortest solutions."""
        graph, to_win, ways = self._routes
        leading = [_BEFORE_THE_IDEA]
        ways_by_the_idea: dict[int, float] = defaultdict(float)
        for here in leading:
            for there in graph.links_from(here):
                if to_win[there] > to_win[here]:
                    ways_by_the_idea[there] += ways[here]
                    if ways_by_the_idea[there] == ways[there]:
                        leading.append(there)
        for here in reversed(leading):
            yield Approach(graph.position(here), to_win[here], ways[here])


def _after_the_idea(routes: Routes, idea: Idea) -> dict[int, int]:
    """The positions to which its moves lead, each with the number of ways in which they do. There may be none."""
    graph, to_win = routes.graph, routes.to_win
    ways = Counter({(idea.start, _BEFORE_THE_IDEA): 1})
    for _ in idea.moves:
        following: Counter[tuple[Milestone, int]] = Counter()
        for (milestone, here), count in ways.items():
            before, unseen = graph.position(here), dict(milestone.onward)
            # A position is slow to unpack, and the idea's moves mostly lead nearer the win.
            for there in sorted(graph.links_from(here), key=to_win.__getitem__):
                if reached := unseen.pop(move_between(before, graph.position(there)), None):
                    following[reached, there] += count
                if not unseen:
                    break
        ways = following
    return {here: count for (milestone, here), count in ways.items() if milestone is idea.end}
