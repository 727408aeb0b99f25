"""Do a card's decoy stumps tempt?"""

from collections.abc import Iterable
from itertools import permutations

from core.card import Point, Problem
from core.language import tr
from core.planks.card import PlankCard
from core.planks.labels import labels_of
from core.planks.moves import Carry, Move
from core.planks.profile import profile_of
from core.planks.rules import PlankPuzzle, aim_of, reaches
from core.search.outcome import Budget


def tempting_stumps(card: PlankCard, path: Iterable[Move]) -> frozenset[Point]:
    """The stumps that the solution `path` never uses, though a player on it could take a step to them that looks right.

    Such a step lays a plank to the stump from one that is further from the mover's aim.
    """
    puzzle = PlankPuzzle(card)
    position, used, tempting = puzzle.first, card.occupied(), set()
    for played in path:
        carries = [move for move in puzzle.moves(position) if isinstance(move, Carry)]
        for mover, reach in reaches(position).items():
            aim = aim_of(card, position, mover)
            for target in (move.target for move in carries if move.source[0] in reach):
                away = {end: min(card.board.distance(end, stump) for stump in aim) for end in target}
                tempting |= {end for end, other in permutations(target) if end not in reach and away[end] < away[other]}
        if isinstance(played, Carry):
            used.update(played.target)
        position = puzzle.apply(position, played)
    return frozenset(tempting - used)


def decoy_notes(card: PlankCard, budget: Budget) -> list[Problem]:
    """Advice on the decoys of a solvable card that mislead nobody."""
    profile = profile_of(card, budget) if card.decoys else None
    if profile is None:
        return []
    used = card.occupied().union(*(move.target for move in profile.path if isinstance(move, Carry)))
    notes = []
    for decoy in sorted(card.decoys - tempting_stumps(card, profile.path)):
        hole = labels_of(card).hole(decoy)
        if decoy not in card.stumps:
            message = tr("{hole} is marked as a decoy, but holds no stump.", hole=hole)
        elif decoy in used:
            message = tr("The stump at {hole} is marked as a decoy, but the solution uses it.", hole=hole)
        else:
            message = tr("The decoy at {hole} tempts nobody: a step to it never looks like progress.", hole=hole)
        notes.append(Problem(message, (decoy,), "dull-decoy"))
    return notes
