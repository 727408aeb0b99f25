"""All the shortest solutions of a plank card at once, as the positions that they pass through."""

from collections.abc import Collection
from dataclasses import dataclass

from core.card import Point
from core.planks.board import Plank
from core.planks.moves import Carry, CatWalk, Move, Position
from core.planks.rules import walks_from
from core.search.outcome import Trail


@dataclass(eq=False, slots=True)
class Waypoint:
    """A position on some shortest solution. `onward` has each move that comes nearer the win, and none once won.

    `lifted_later` and `laid_later` are the places from and to which any solution from here moves a plank.
    """

    position: Position
    legal_moves: int
    reach: Collection[Point]
    onward: list[tuple[Move, "Waypoint"]]
    lifted_later: frozenset[Plank]
    laid_later: frozenset[Plank]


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
        waypoints.append(Waypoint(position, legal_moves, reach, onward, lifted, laid))
    return waypoints[-1]


def move_between(before: Position, after: Position) -> Move:
    if before.cat is not None and after.cat is not None and before.cat != after.cat:
        return CatWalk(before.cat, after.cat)
    (source,), (target,) = before.planks - after.planks, after.planks - before.planks
    return Carry(source, target)
