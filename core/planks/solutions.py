"""All the shortest solutions of a plank card at once, as the positions that they pass through."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import product

from core.card import Point
from core.planks.board import Plank
from core.planks.moves import Carry, CatWalk, Move, Position
from core.planks.rules import walks_from
from core.search.outcome import Trail


@dataclass(eq=False, slots=True)
class Waypoint:
    """A position on some shortest solution. `onward` has each move that comes nearer the win, and none once won.

    `reach` is the hiker's, and `friend_reach` is empty unless the friend moves.
    `lifted_later` and `laid_later` are the places from and to which any solution from here moves a plank.
    """

    position: Position
    legal_moves: int
    reach: Collection[Point]
    friend_reach: Collection[Point]
    onward: list[tuple[Move, "Waypoint"]]
    lifted_later: frozenset[Plank]
    laid_later: frozenset[Plank]

    def is_by_friend(self, move: Move) -> bool:
        return move.source[0] in self.friend_reach

    def reach_of(self, is_friend: bool) -> Collection[Point]:
        return self.friend_reach if is_friend else self.reach


def waypoints_from(trail: Trail) -> Waypoint:
    """The first waypoint, which leads to all the others."""
    waypoints: list[Waypoint] = []
    for position, legal_moves, nearer in trail:
        onward = [(move_between(position, waypoints[index].position), waypoints[index]) for index in nearer]
        if len(onward) > 1:
            onward.sort(key=lambda pair: repr(pair[0]))  # so that it is no matter which search found them
        lifted = laid = frozenset[Plank]()
        for move, after in onward:
            lifted |= after.lifted_later
            laid |= after.laid_later
            if isinstance(move, Carry):
                lifted |= {move.source}
                laid |= {move.target}
        reach = walks_from(position.hiker, position.planks).keys()
        friend_reach = walks_from(position.friend, position.planks).keys() if position.friend else ()
        waypoints.append(Waypoint(position, legal_moves, reach, friend_reach, onward, lifted, laid))
    return waypoints[-1]


def distinct_solutions(first: Waypoint) -> int:
    """Solutions count as one if they differ only by swaps of a hiker's move with the friend's next to it."""
    counts: dict[Waypoint, int] = {}
    for waypoint in _wins_first(first):
        counted_twice = sum(counts[after] for after in _after_either_order(waypoint))
        counts[waypoint] = sum(counts[after] for _, after in waypoint.onward) - counted_twice if waypoint.onward else 1
    return counts[first]


def fewest_moves_by(first: Waypoint, friend: bool) -> int:
    """The fewest moves that the friend, or else the hiker, makes in any shortest solution."""
    fewest: dict[Waypoint, int] = {}
    for waypoint in _wins_first(first):
        ways_on = (fewest[after] + (waypoint.is_by_friend(move) == friend) for move, after in waypoint.onward)
        fewest[waypoint] = min(ways_on, default=0)
    return fewest[first]


def _wins_first(first: Waypoint) -> list[Waypoint]:
    layers = [{first}]
    while following := {after for waypoint in layers[-1] for _, after in waypoint.onward}:
        layers.append(following)
    return [waypoint for layer in reversed(layers) for waypoint in layer]


def _after_either_order(waypoint: Waypoint) -> Iterator[Waypoint]:
    """Where one move by each of the two leads, whoever goes first."""
    after_hiker = [after for move, after in waypoint.onward if not waypoint.is_by_friend(move)]
    after_friend = [after for move, after in waypoint.onward if waypoint.is_by_friend(move)]
    for one, other in product(after_hiker, after_friend):
        yield from {after for _, after in one.onward} & {after for _, after in other.onward}


def move_between(before: Position, after: Position) -> Move:
    if before.cat is not None and after.cat is not None and before.cat != after.cat:
        return CatWalk(before.cat, after.cat)
    (source,), (target,) = before.planks - after.planks, after.planks - before.planks
    return Carry(source, target)
