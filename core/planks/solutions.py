"""All the shortest solutions of a plank card at once, as the positions that they pass through."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from core.card import Point
from core.planks.card import Plank
from core.planks.moves import Carry, CatWalk, Move, Position


@dataclass(eq=False)
class Stage:
    """A position on some shortest solution. `onward` has each move that comes nearer the win, and none once won."""

    position: Position
    legal_moves: int
    onward: list[tuple[Move, "Stage"]] = field(default_factory=list)
    lifted_later: frozenset[Plank] = frozenset()
    laid_later: frozenset[Plank] = frozenset()
    reach: frozenset[Point] = field(init=False)

    def __post_init__(self) -> None:
        self.reach = _joined_to(self.position.hiker, self.position.planks)

    def lead_to(self, after: "Stage") -> None:
        """Add the move to a stage whose own moves are all known."""
        move = move_between(self.position, after.position)
        self.onward.append((move, after))
        self.lifted_later |= after.lifted_later
        self.laid_later |= after.laid_later
        if isinstance(move, Carry):
            self.lifted_later |= {move.source}
            self.laid_later |= {move.target}


def move_between(before: Position, after: Position) -> Move:
    if before.cat is not None and after.cat is not None and before.cat != after.cat:
        return CatWalk(before.cat, after.cat)
    (source,), (target,) = before.planks - after.planks, after.planks - before.planks
    return Carry(source, target)


def _joined_to(stump: Point, planks: Iterable[Plank]) -> frozenset[Point]:
    joined, size = {stump}, 0
    while len(joined) > size:
        size = len(joined)
        for plank in planks:
            if not joined.isdisjoint(plank):
                joined.update(plank)
    return frozenset(joined)
