"""Do a card's decoy stumps tempt?"""

from collections.abc import Iterable
from itertools import permutations

from core.card import Point
from core.planks.card import PlankCard, steps_between
from core.planks.moves import Carry, Move
from core.planks.rules import PlankPuzzle


def tempting_stumps(card: PlankCard, path: Iterable[Move]) -> frozenset[Point]:
    """The stumps that the solution `path` never uses, though a player on it could take a step to them that looks right.

    Such a step lays a plank to the stump from one that is further from the goal, or in a rescue from the cat.
    """
    puzzle = PlankPuzzle(card)
    position, used, tempting = puzzle.first, card.occupied(), set()
    for played in path:
        aim, reach = position.cat or card.goal, puzzle.reach(position)
        assert aim is not None
        for move in puzzle.moves(position):
            if isinstance(move, Carry):
                for stump, other_end in permutations(move.target):
                    if stump not in reach and steps_between(stump, aim) < steps_between(other_end, aim):
                        tempting.add(stump)
        if isinstance(played, Carry):
            used.update(played.target)
        position = puzzle.apply(position, played)
    return frozenset(tempting - used)
