"""The stretches of a plank card's solutions, by which cards that play alike are known."""

from collections.abc import Iterator, Sequence
from itertools import islice

from core.card import Point
from core.limits import MAX_SIDE
from core.planks.card import PlankCard
from core.planks.moves import Carry, Move
from core.planks.solutions import Waypoint
from generator.compose.candidate import Stretch

LONG_STRETCH = 5
_MOST_SOLUTIONS = 12
_MIRRORS = (1, -1)


def stretches_of(card: PlankCard, first: Waypoint) -> tuple[Stretch, ...]:
    """Every long run of moves, wherever on the board it lies and mirrored or not; and the short endings.

    Short runs are common idioms. One counts only as the whole of a card, whose stumps the other card has too.
    """
    assert card.goal is not None
    stretches = set()
    stumps = {mirror: _bits(card.stumps - card.decoys, card.goal, mirror) for mirror in _MIRRORS}
    for solution in islice(_solutions(first), _MOST_SOLUTIONS):
        images = {mirror: [_numbered(move, card.goal, mirror) for move in solution] for mirror in _MIRRORS}
        for at in range(len(solution) - LONG_STRETCH + 1):
            shapes = (_shape(moves[at : at + LONG_STRETCH], origin=moves[at][0]) for moves in images.values())
            stretches.add(Stretch(min(shapes), 0, True))
        for length in range(1, min(len(solution) + 1, LONG_STRETCH)):
            for mirror, moves in images.items():
                stretches.add(Stretch(_shape(moves[-length:], origin=0), stumps[mirror], length == len(solution)))
    return tuple(sorted(stretches))


def _solutions(first: Waypoint) -> Iterator[tuple[Move, ...]]:
    todo: list[tuple[Waypoint, tuple[Move, ...]]] = [(first, ())]
    while todo:
        waypoint, moves = todo.pop()
        if not waypoint.onward:
            yield moves
        todo += [(after, (*moves, move)) for move, after in waypoint.onward]


def _numbered(move: Move, goal: Point, mirror: int) -> list[int]:
    """The holes that a move is from, and then those that it is to."""
    sides = (move.source, move.target) if isinstance(move, Carry) else ([move.source], [move.target])
    return [number for side in sides for number in sorted(_number(hole, goal, mirror) for hole in side)]


def _shape(moves: Sequence[list[int]], origin: int) -> int:
    """Hashes of whole numbers are the same in every process. These are doubled, because -1 hashes as -2 does."""
    return hash(tuple(2 * (number - origin) for move in moves for number in move))


def _bits(holes: frozenset[Point], origin: Point, mirror: int) -> int:
    return sum(1 << _number(hole, origin, mirror) for hole in holes)


def _number(hole: Point, origin: Point, mirror: int) -> int:
    return (hole[1] - origin[1] + MAX_SIDE) * 2 * MAX_SIDE + mirror * (hole[0] - origin[0]) + MAX_SIDE
