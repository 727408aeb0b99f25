"""The readable plank rules, for play, replay and refusals. `kernel.py` states them again for search."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from core.card import Point
from core.errors import IllegalMove
from core.language import tr
from core.planks.board import Plank, reading_order
from core.planks.card import PlankCard
from core.planks.labels import labels_of
from core.planks.moves import Carry, CatWalk, Move, Position, read_moves, write_move
from core.words import listed_or


def walks_from(stump: Point, planks: Collection[Plank]) -> dict[Point, list[Point]]:
    """For each stump that can be walked to along the planks, a shortest way there."""
    ways = {stump: [stump]}
    queue = [stump]
    for here in queue:
        for plank in planks:
            if here in plank:
                there = plank[1] if here == plank[0] else plank[0]
                if there not in ways:
                    ways[there] = [*ways[here], there]
                    queue.append(there)
    return ways


def position_of(planks: Iterable[Plank], hiker: Point, cat: Point | None, friend: Point | None = None) -> Position:
    laid = frozenset(planks)

    def first_of_group(stump: Point) -> Point:
        return min(walks_from(stump, laid), key=reading_order)

    return Position(laid, first_of_group(hiker), cat, None if friend is None else first_of_group(friend))


def reaches(position: Position) -> dict[str, Collection[Point]]:
    """The stumps that each mover can walk to. A mover is the "hiker", or a "friend" who moves too."""
    movers = {"hiker": position.hiker, "friend": position.friend}
    return {mover: walks_from(stump, position.planks).keys() for mover, stump in movers.items() if stump is not None}


def mover_of(position: Position, plank: Plank) -> str | None:
    """Who can lift a plank that lies there. Until the two meet, it is never both."""
    return next((mover for mover, reach in reaches(position).items() if plank[0] in reach), None)


def aim_of(card: PlankCard, position: Position, mover: str) -> Collection[Point]:
    """What a mover heads for: the goal, in a rescue the cat, or the other's reach if the friend moves."""
    if card.friend_moves:
        return reaches(position)["friend" if mover == "hiker" else "hiker"]
    aim = position.cat or card.goal
    assert aim is not None
    return [aim]


def obstacle(card: PlankCard, place: Plank, others: Iterable[Plank]) -> str | None:
    """Why no plank can lie in `place` beside the `others`, or None if one can."""
    labels, board = labels_of(card), card.board
    for end in place:
        if end not in card.stumps:
            return tr("There is no stump at {hole} to hold the plank.", hole=labels.hole(end))
    if not board.is_straight(place):
        if board.is_hex:
            return tr("A plank lies straight, between two stumps in one row or diagonal.")
        return tr("A plank lies straight, between two stumps in one row or column.")
    for point in board.under(place):
        if point in card.stumps:
            return tr("The stump at {hole} is in the way.", hole=labels.hole(point))
        if point in card.rocks:
            return tr("The rock at {hole} is in the way.", hole=labels.hole(point))
    for other in others:
        if other == place:
            return tr("There is already a plank {between}.", between=labels.between(place))
        if board.crossing(place, other):
            return tr("It would cross the plank {between}.", between=labels.between(other))
    return None


class PlankPuzzle:
    """A crossing or rescue without faults."""

    timed = False

    def __init__(self, card: PlankCard) -> None:
        assert card.start is not None
        self.card = card
        self.board = card.board
        self.labels = labels_of(card)
        self.first = position_of(card.planks, card.start, card.cat, card.goal if card.friend_moves else None)

    def won(self, position: Position) -> bool:
        if self.card.is_rescue:
            return position.cat == self.card.goal
        if self.card.friend_moves:
            return position.hiker == position.friend
        return self.card.goal in self.reach(position)

    def reach(self, position: Position) -> Collection[Point]:
        """The stumps that any mover can walk to."""
        return {stump for reach in reaches(position).values() for stump in reach}

    def moves(self, position: Position) -> Iterator[Move]:
        """Two who have met have none: after a move, there would be no telling on which side the other stood."""
        if position.hiker == position.friend:
            return
        for reach in reaches(position).values():
            yield from self._carries(position, reach)
        if position.cat is not None:
            for stump in walks_from(position.cat, position.planks):
                if stump != position.cat and stump in self.card.resting_places():
                    yield CatWalk(position.cat, stump)

    def empty_places(self, position: Position, reach: Collection[Point]) -> list[Plank]:
        """Those that end in this reach. A plank may lie across one."""
        return sorted({place for stump in reach for place in self.card.places_at(stump)} - position.planks)

    def _carries(self, position: Position, reach: Collection[Point]) -> Iterator[Carry]:
        places = self.empty_places(position, reach)
        for source in sorted(position.planks):
            if source[0] in reach:
                others = position.planks - {source}
                for target in places:
                    fits = self.board.length(target) == self.board.length(source)
                    if fits and not obstacle(self.card, target, others):
                        yield Carry(source, target)

    def apply(self, position: Position, move: Move) -> Position:
        if isinstance(move, CatWalk):
            self._check_walk(position, move)
            return Position(position.planks, position.hiker, move.target)
        mover = self.check_lift(position, move.source)
        self._check_laying(position, move, mover)
        planks = position.planks - {move.source} | {move.target}
        if mover == "friend":
            return position_of(planks, position.hiker, position.cat, move.target[0])
        return position_of(planks, move.target[0], position.cat, position.friend)

    def check_lift(self, position: Position, plank: Plank) -> str:
        """Returns who can lift it."""
        if position.hiker == position.friend:
            raise IllegalMove(tr("The card is already won."))
        if plank not in position.planks:
            raise IllegalMove(tr("There is no plank {between}.", between=self.labels.between(plank)))
        if mover := mover_of(position, plank):
            return mover
        between = self.labels.between(plank)
        if self.card.friend_moves:
            raise IllegalMove(tr("Neither the hiker nor the friend can walk to the plank {between}.", between=between))
        raise IllegalMove(tr("The hiker can't walk to the plank {between}.", between=between))

    def _check_laying(self, position: Position, move: Carry, mover: str) -> None:
        if move.target == move.source:
            raise IllegalMove(tr("The plank is already there."))
        if reason := obstacle(self.card, move.target, position.planks - {move.source}):
            raise IllegalMove(reason)
        length, gap = self.board.length(move.source), self.board.length(move.target)
        sizes = {"length": length, "gap": gap}
        if length < gap:
            raise IllegalMove(tr("This plank is too short: it is {length} long, and that gap is {gap}.", **sizes))
        if length > gap:
            raise IllegalMove(tr("This plank is too long: it is {length} long, and that gap is {gap}.", **sizes))
        # The mover may step to either end before lifting, so all that was in reach still counts.
        if set(move.target).isdisjoint(reaches(position)[mover]):
            ends = listed_or(self.labels.ends(move.target))
            if mover == "friend":
                raise IllegalMove(tr("The friend can't walk to {holes} to lay the plank there.", holes=ends))
            raise IllegalMove(tr("The hiker can't walk to {holes} to lay the plank there.", holes=ends))

    def _check_walk(self, position: Position, move: CatWalk) -> None:
        source, target = self.labels.hole(move.source), self.labels.hole(move.target)
        if position.cat is None:
            raise IllegalMove(tr("There is no cat on this card."))
        if move.source != position.cat:
            hole = self.labels.hole(position.cat)
            raise IllegalMove(tr("The cat is on {hole}, not on {other}.", hole=hole, other=source))
        if move.target == position.cat:
            raise IllegalMove(tr("The cat is already there."))
        if move.target not in self.card.hollow:
            raise IllegalMove(tr("The cat stops only on hollow stumps, and {hole} is not one.", hole=target))
        if move.target not in self.card.resting_places():
            raise IllegalMove(tr("On this card the cat may not rest. It must go home in one walk."))
        if move.target not in walks_from(position.cat, position.planks):
            raise IllegalMove(tr("No planks lead from the cat to {hole}.", hole=target))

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
