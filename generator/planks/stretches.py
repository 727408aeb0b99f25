"""The stretches of a plank card's solutions, by which cards that play alike are known."""

from collections.abc import Iterator, Sequence
from itertools import islice

from core.card import Point
from core.limits import MAX_SIDE
from core.planks.card import PlankCard
from core.planks.moves import Carry, Move
from core.planks.solutions import Stage
from generator.compose.candidate import Stretch

LONG_STRETCH = 5
_MOST_SOLUTIONS = 12
_MIRRORS = (1, -1)


def stretches_of(card: PlankCard, first: Stage) -> tuple[Stretch, ...]:
    """Every long run of moves, wherever on the board it lies and mirrored or not; and the short endings.

    Short runs are common idioms. One counts only as the whole of a card, whose stumps the other card has too.
    """
    assert card.goal is not None
    stretches = set()
    stumps = {mirror: _bits(card.stumps - card.decoys, card.goal, mirror) for mirror in _MIRRORS}
    for solution in islice(_solutions(first), _MOST_SOLUTIONS):
        for at in range(len(solution) - LONG_STRETCH + 1):
            run = solution[at : at + LONG_STRETCH]
            shapes = (_shape(run, origin, mirror) for origin in _ends(run[0])[0] for mirror in _MIRRORS)
            stretches.add(Stretch(min(shapes), 0, True))
        for length in range(1, min(len(solution) + 1, LONG_STRETCH)):
            for mirror in _MIRRORS:
                shape = _shape(solution[-length:], card.goal, mirror)
                stretches.add(Stretch(shape, stumps[mirror], length == len(solution)))
    return tuple(sorted(stretches))


def _solutions(first: Stage) -> Iterator[tuple[Move, ...]]:
    todo: list[tuple[Stage, tuple[Move, ...]]] = [(first, ())]
    while todo:
        stage, moves = todo.pop()
        if not stage.onward:
            yield moves
        todo += [(after, (*moves, move)) for move, after in stage.onward]


def _ends(move: Move) -> tuple[Sequence[Point], Sequence[Point]]:
    """The holes that a move is from, and those that it is to."""
    return (move.source, move.target) if isinstance(move, Carry) else ([move.source], [move.target])


def _shape(moves: Sequence[Move], origin: Point, mirror: int) -> int:
    """Hashes of small whole numbers are the same in every process."""
    sides = (side for move in moves for side in _ends(move))
    return hash(tuple(tuple(sorted(_number(hole, origin, mirror) for hole in side)) for side in sides))


def _bits(holes: frozenset[Point], origin: Point, mirror: int) -> int:
    return sum(1 << _number(hole, origin, mirror) for hole in holes)


def _number(hole: Point, origin: Point, mirror: int) -> int:
    return (hole[1] - origin[1] + MAX_SIDE) * 2 * MAX_SIDE + mirror * (hole[0] - origin[0]) + MAX_SIDE
