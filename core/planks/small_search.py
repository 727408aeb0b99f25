"""Solves a small plank card in less time than the kernel takes to load.

It tries moves in the kernel's order, so that of several shortest solutions both name the same one.
"""

from dataclasses import dataclass, field
from functools import partial

from core.card import Point
from core.planks.card import Plank, PlankCard
from core.planks.moves import CatWalk, Move, Position
from core.planks.profile import profile_from
from core.planks.rules import PlankPuzzle
from core.planks.solutions import Stage
from core.profile import Profile
from core.search.outcome import Budget, Outcome


@dataclass(eq=False)
class _Visit:
    """`planks` is in the kernel's order, in which a plank keeps its turn when it is moved."""

    position: Position
    planks: tuple[Plank, ...]
    path: tuple[Move, ...]
    ways: int = 0
    came_from: list["_Visit"] = field(default_factory=list)


def search_small(card: PlankCard, budget: Budget) -> tuple[Outcome, Profile] | None:
    """None unless the card is solved within the budget. May raise SearchLimit."""
    puzzle = PlankPuzzle(card)
    planks = tuple(sorted(card.planks, key=lambda plank: (plank[0][1], plank[0][0], _is_upright(plank))))
    layer, seen = [_Visit(puzzle.first, planks, (), ways=1)], {puzzle.first}
    while not (wins := [visit for visit in layer if puzzle.won(visit.position)]):
        following: dict[Position, _Visit] = {}
        for visit in layer:
            for move, after in _successors(puzzle, visit):
                if after not in seen:
                    seen.add(after)
                    following[after] = _Visit(after, _planks_after(visit.planks, move), (*visit.path, move))
                if after in following:
                    following[after].ways += visit.ways
                    following[after].came_from.append(visit)
            if len(seen) > budget.max_positions:
                return None
        if not following:
            return None
        layer = list(following.values())
    outcome = Outcome("solved", wins[0].path, sum(win.ways for win in wins), len(seen))
    return outcome, profile_from(card, _first_stage(puzzle, wins), budget)


def _first_stage(puzzle: PlankPuzzle, wins: list[_Visit]) -> Stage:
    leading_to: dict[_Visit, list[Stage]] = {win: [] for win in wins}
    while True:
        earlier: dict[_Visit, list[Stage]] = {}
        for visit, following in leading_to.items():
            neighbours = [after for _, after in _successors(puzzle, visit)]
            stage = Stage(visit.position, len(neighbours))
            for after in following:
                stage.lead_to(after)
            if not visit.came_from:
                return stage
            for before in sorted(visit.came_from, key=lambda before: neighbours.index(before.position)):
                earlier.setdefault(before, []).append(stage)
        leading_to = earlier


def _successors(puzzle: PlankPuzzle, visit: _Visit) -> list[tuple[Move, Position]]:
    order = partial(_kernel_order, visit.planks, set(puzzle.reach(visit.position)))
    return [(move, puzzle.apply(visit.position, move)) for move in sorted(puzzle.moves(visit.position), key=order)]


def _kernel_order(planks: tuple[Plank, ...], reach: set[Point], move: Move) -> tuple[int, ...]:
    """Carries come stump by stump: to the right of it, below, to the left, above. The cat's walks come last."""
    if isinstance(move, CatWalk):
        return 1, *_turn_of(planks, move.target)
    near, far = move.target
    stump, side = (near, 0) if near in reach else (far, 2)
    return 0, *_turn_of(planks, stump), side + _is_upright(move.target), planks.index(move.source)


def _turn_of(planks: tuple[Plank, ...], stump: Point) -> tuple[int, int]:
    return next((turn, plank.index(stump)) for turn, plank in enumerate(planks) if stump in plank)


def _planks_after(planks: tuple[Plank, ...], move: Move) -> tuple[Plank, ...]:
    if isinstance(move, CatWalk):
        return planks
    return tuple(move.target if plank == move.source else plank for plank in planks)


def _is_upright(plank: Plank) -> bool:
    return plank[0][0] == plank[1][0]
