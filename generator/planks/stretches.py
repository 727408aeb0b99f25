"""The stretches of a plank card's solutions, by which cards that play alike are known."""

from collections.abc import Iterator, Sequence
from itertools import islice

from core.card import Point
from core.planks.card import PlankCard
from core.planks.moves import Carry, Move
from core.planks.solutions import Waypoint
from generator.compose.candidate import Stretch

LONG_STRETCH = 5
_MOST_SOLUTIONS = 12


def stretches_of(card: PlankCard, first: Waypoint) -> tuple[Stretch, ...]:
    """Every long run of moves, wherever on the board it lies and mirrored or not; and the short endings.

    Short runs turn up in many cards. So one counts only if it is the whole of a card, whose stumps the other has too.
    """
    assert card.goal is not None
    images = [card.board.offsets(card.goal, mirrored) for mirrored in (False, True)]
    stump_bits = [sum(1 << offsets[stump] for stump in card.stumps - card.decoys) for offsets in images]
    stretches = set()
    for solution in islice(_solutions(first), _MOST_SOLUTIONS):
        both_ways = [[_as_numbers(move, offsets) for move in solution] for offsets in images]
        for at in range(len(solution) - LONG_STRETCH + 1):
            shapes = (_shape(moves[at : at + LONG_STRETCH], origin=moves[at][0]) for moves in both_ways)
            stretches.add(Stretch(min(shapes), pieces=0, stands_alone=True))
        for length in range(1, min(len(solution) + 1, LONG_STRETCH)):
            for moves, stumps in zip(both_ways, stump_bits, strict=True):
                ending = _shape(moves[-length:], origin=0)
                stretches.add(Stretch(ending, pieces=stumps, stands_alone=length == len(solution)))
    return tuple(sorted(stretches))


def _solutions(first: Waypoint) -> Iterator[tuple[Move, ...]]:
    """The hiker's moves come before the friend's, so that it is no matter how the two take turns."""
    todo: list[tuple[Waypoint, tuple[Move, ...], tuple[Move, ...]]] = [(first, (), ())]
    while todo:
        waypoint, hikers, friends = todo.pop()
        if not waypoint.onward:
            yield hikers + friends
        for move, after in waypoint.onward:
            by_friend = waypoint.is_by_friend(move)
            todo.append((after, hikers, (*friends, move)) if by_friend else (after, (*hikers, move), friends))


def _as_numbers(move: Move, offsets: dict[Point, int]) -> list[int]:
    """The holes that a move is from, and then those that it is to."""
    sides = (move.source, move.target) if isinstance(move, Carry) else ([move.source], [move.target])
    return [number for side in sides for number in sorted(offsets[hole] for hole in side)]


def _shape(moves: Sequence[list[int]], origin: int) -> int:
    """Hashes of whole numbers are the same in every process. These are doubled, because -1 hashes as -2 does."""
    return hash(tuple(2 * (number - origin) for move in moves for number in move))
