"""The readable plank rules, for play, replay and refusals. `kernel.py` states them again for search."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from core.card import Point
from core.errors import IllegalMove
from core.planks.card import Plank, PlankCard, holes_under, is_straight, plank_length
from core.planks.labels import labels_of
from core.planks.moves import Carry, CatWalk, Move, Position, read_moves, write_move


def walks_from(stump: Point, planks: Collection[Plank]) -> dict[Point, list[Point]]:
    """For each stump that can be walked to along the planks, a shortest way there."""
    ways = {stump: [stump]}
    queue = [stump]
    for here in queue:
        for a, b in planks:
            there = b if a == here else a if b == here else None
            if there is not None and there not in ways:
                ways[there] = [*ways[here], there]
                queue.append(there)
    return ways


def position_of(planks: Iterable[Plank], hiker: Point, cat: Point | None) -> Position:
    laid = frozenset(planks)
    return Position(laid, min(walks_from(hiker, laid), key=lambda point: point[::-1]), cat)


def obstacle(card: PlankCard, place: Plank, others: Iterable[Plank]) -> str | None:
    """Why no plank can lie in `place` beside the `others`, or None if one can."""
    labels = labels_of(card)
    for end in place:
        if end not in card.stumps:
            return f"There is no stump at {labels.hole(end)} to hold the plank."
    if not is_straight(place):
        return "A plank lies straight, between two stumps in one row or column."
    under = holes_under(place)
    for point in under:
        if point in card.stumps:
            return f"The stump at {labels.hole(point)} is in the way."
    for other in others:
        if other == place:
            return f"There is already a plank {labels.between(place)}."
        if under and not set(under).isdisjoint(holes_under(other)):
            return f"It would cross the plank {labels.between(other)}."
    return None


class PlankPuzzle:
    """A crossing or rescue without faults."""

    timed = False

    def __init__(self, card: PlankCard) -> None:
        assert card.start is not None
        self.card = card
        self.labels = labels_of(card)
        self.first = position_of(card.planks, card.start, card.cat)

    def won(self, position: Position) -> bool:
        if self.card.is_rescue:
            return position.cat == self.card.goal
        return self.card.goal in self.reach(position)

    def reach(self, position: Position) -> Collection[Point]:
        """The stumps that the hiker can walk to."""
        return walks_from(position.hiker, position.planks).keys()

    def moves(self, position: Position) -> Iterator[Move]:
        reach = self.reach(position)
        places = sorted({place for stump in reach for place in self.card.places_at(stump)} - position.planks)
        for source in sorted(position.planks):
            if source[0] in reach:
                others = position.planks - {source}
                for target in places:
                    if plank_length(target) == plank_length(source) and not obstacle(self.card, target, others):
                        yield Carry(source, target)
        if position.cat is not None:
            for stump in walks_from(position.cat, position.planks):
                if stump != position.cat and stump in self.card.resting_places():
                    yield CatWalk(position.cat, stump)

    def apply(self, position: Position, move: Move) -> Position:
        if isinstance(move, CatWalk):
            self._check_walk(position, move)
            return Position(position.planks, position.hiker, move.target)
        self._check_carry(position, move)
        return position_of(position.planks - {move.source} | {move.target}, move.target[0], position.cat)

    def check_lift(self, position: Position, plank: Plank) -> None:
        if plank not in position.planks:
            raise IllegalMove(f"There is no plank {self.labels.between(plank)}.")
        if plank[0] not in self.reach(position):
            raise IllegalMove(f"The hiker can't walk to the plank {self.labels.between(plank)}.")

    def _check_carry(self, position: Position, move: Carry) -> None:
        self.check_lift(position, move.source)
        if move.target == move.source:
            raise IllegalMove("The plank is already there.")
        if reason := obstacle(self.card, move.target, position.planks - {move.source}):
            raise IllegalMove(reason)
        length, gap = plank_length(move.source), plank_length(move.target)
        if length != gap:
            too = "short" if length < gap else "long"
            raise IllegalMove(f"This plank is too {too}: it is {length} long, and that gap is {gap}.")
        # The hiker may step to either end before lifting, so all that was in reach still counts.
        if not any(end in self.reach(position) for end in move.target):
            ends = " or ".join(self.labels.ends(move.target))
            raise IllegalMove(f"The hiker can't walk to {ends} to lay the plank there.")

    def _check_walk(self, position: Position, move: CatWalk) -> None:
        hole = self.labels.hole
        if position.cat is None:
            raise IllegalMove("There is no cat on this card.")
        if move.source != position.cat:
            raise IllegalMove(f"The cat is on {hole(position.cat)}, not on {hole(move.source)}.")
        if move.target == position.cat:
            raise IllegalMove("The cat is already there.")
        if move.target not in self.card.hollow:
            raise IllegalMove(f"The cat stops only on hollow stumps, and {hole(move.target)} is not one.")
        if move.target not in self.card.resting_places():
            raise IllegalMove("On this card the cat may not rest. It must go home in one walk.")
        if move.target not in walks_from(position.cat, position.planks):
            raise IllegalMove(f"No planks lead from the cat to {hole(move.target)}.")

    def cost(self, move: Move) -> float:
        return 1

    def step(self, move: Move) -> dict[str, Any]:
        if isinstance(move, CatWalk):
            return {"piece": "cat", "from": list(move.source), "to": list(move.target)}
        return {"piece": "plank", "from": list(map(list, move.source)), "to": list(map(list, move.target))}

    def write(self, move: Move) -> str:
        return write_move(self.labels, move)

    def read(self, code: str) -> Iterator[Move]:
        return read_moves(self.labels, code)
