"""The smallest edits after which the solution that the designer means wins, and no other is better."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from heapq import nlargest
from typing import Any

from core.card import Card
from core.errors import BadInput, IllegalMove, MalformedMove
from core.families import family_of
from core.family import Quality
from core.kit import Kit
from core.language import tr
from core.own_solution import code_of, played_out
from core.puzzle import cost_of
from core.search.outcome import Budget
from core.solving import Result, judge_card, solution_code, solve_card

MOST_FIXES = 6
_MOST_REPAIRS, _REPAIR_BEAM = 6, 30


@dataclass(frozen=True)
class _Reach:
    """How far a search goes.

    As a `last_resort`, an edit may bring a rock, or leave the present shortcut open and only make room for the next.
    """

    edits: int
    beam: int
    cards: int
    last_resort: bool


_NEAR = _Reach(edits=6, beam=40, cards=4000, last_resort=False)
_FURTHER = _Reach(edits=16, beam=8, cards=3000, last_resort=True)


@dataclass(frozen=True)
class Fix:
    """A card on which the designer's solution is a best one. `edits` and `flaws` are sentences."""

    card: Card
    edits: tuple[str, ...]
    shortest_solutions: int
    flaws: tuple[str, ...] = ()


@dataclass(frozen=True)
class KeptSolution:
    """`card` holds the designer's solution. `shortcut` is a better one, if there is any, and `fixes` close it.

    `cause` says in words where the shortcut saves its moves, and `gaps` are the places on the board that it names.
    """

    card: Card
    moves: int
    shortcut: tuple[str, ...] = ()
    fixes: tuple[Fix, ...] = ()
    cause: str = ""
    gaps: tuple[Any, ...] = ()


def with_own_solution(card: Card, code: str) -> Card:
    """The card with a winning solution stored in it, tidily written. Raises BadInput, IllegalMove or MalformedMove."""
    if faults := family_of(card).faults(card):
        raise BadInput(" ".join(fault.message for fault in faults))
    if not code.strip():
        raise BadInput(tr("the card has no solution of yours to keep"))
    return replace(card, own_solution=code_of(card, played_out(card, code).moves))


def keep_solution(card: Card, code: str, kit: Kit | None = None, budget: Budget = Budget()) -> KeptSolution:
    """Raises as `with_own_solution` does, and SearchLimit if the card itself is too large."""
    card = with_own_solution(card, code)
    own = played_out(card, code)
    best = solve_card(card, kit, budget)
    if best.status == "limit":
        raise budget.exceeded()
    if best.cost == _own_cost(card):
        return KeptSolution(card, len(own.moves))
    found = KeptSolution(card, len(own.moves), best.solution)
    if circle := _circle_in(own.positions):
        return replace(found, cause=circle)
    shortcut = played_out(card, solution_code(card, best.solution))
    cause = family_of(card).what_only_shortcut_uses(card, shortcut.moves, own.moves)
    unedited = [(Fix(card.unclaimed(), (), 0), best)]
    fixes = _closing(unedited, _NEAR, kit, budget)
    if not fixes and cause.can_be_closed:
        fixes = _closing(unedited, _FURTHER, kit, budget)
    words = cause.words or tr("The shortcut uses nothing that yours does not, and leaves some of it out.")
    return replace(found, fixes=tuple(_best_first(fixes, kit, budget)), cause=words, gaps=cause.gaps)


def repairs_for_own_solution(card: Card, kit: Kit | None, budget: Budget) -> list[Fix]:
    """For a valid card on which the designer's solution no longer wins."""
    playable = [_solved(fix.card, fix.edits, kit, budget) for fix in _playable_again(card, kit, budget)]
    fixes = [fix for fix, best in playable if best.cost == _own_cost(fix.card)]
    return _best_first(fixes or _closing(playable, _NEAR, kit, budget), kit, budget)


def _own_cost(card: Card) -> float:
    return cost_of(family_of(card).puzzle(card), played_out(card, card.own_solution).moves)


def _circle_in(positions: tuple[Any, ...]) -> str:
    for last, position in enumerate(positions):
        first = positions.index(position) + 1
        if first <= last:
            return tr("Your moves {first} to {last} go in a circle: they end where they began.", first=first, last=last)
    return ""


def _solved(card: Card, edits: tuple[str, ...], kit: Kit | None, budget: Budget) -> tuple[Fix, Result]:
    result = solve_card(card, kit, budget)
    return Fix(card, edits, result.shortest_solutions or 0), result


def _playable_again(card: Card, kit: Kit | None, budget: Budget) -> list[Fix]:
    """One edit, then two, and so on, from the cards on which the designer's solution gets furthest."""
    layer, seen = [Fix(card.unclaimed(), (), 0)], {card.unclaimed()}
    for _ in range(_MOST_REPAIRS):
        following = []
        for parent in layer:
            for edit, edited in _new_edits(parent.card, seen, kit, budget):
                following.append(Fix(edited, (*parent.edits, edit), 0))
        if found := [fix for fix in following if _wins(fix.card, fix.card.own_solution)]:
            return found
        layer = nlargest(_REPAIR_BEAM, following, key=lambda fix: _moves_playable(fix.card))
    return []


def _moves_playable(card: Card) -> tuple[int, int]:
    """How many moves of the designer's solution can be made, and then how many moves are on offer where it stops."""
    puzzle = family_of(card).puzzle(card)
    position, made = puzzle.first, 0
    with suppress(IllegalMove, MalformedMove):
        for move in puzzle.read(card.own_solution):
            position, made = puzzle.apply(position, move), made + 1
    return made, sum(1 for _ in puzzle.moves(position))


def _closing(layer: list[tuple[Fix, Result]], reach: _Reach, kit: Kit | None, budget: Budget) -> list[Fix]:
    """One edit more, then two, and so on, from the cards whose shortcuts are the longest and the fewest."""
    seen = {fix.card for fix, _ in layer}
    solved = 0
    for _ in range(reach.edits):
        found, following = [], []
        for parent, best in layer:
            shortcut = solution_code(parent.card, best.solution)
            for edit, edited in _new_edits(parent.card, seen, kit, budget, reach.last_resort):
                if (reach.last_resort or not _wins(edited, shortcut)) and _wins(edited, edited.own_solution):
                    fix, result = _solved(edited, (*parent.edits, edit), kit, budget)
                    solved += 1
                    if result.cost == _own_cost(edited):
                        found.append(fix)
                    elif result.status == "solved":
                        following.append((fix, result))
            if solved > reach.cards or len(found) >= 4 * MOST_FIXES:
                return found
        if found:
            return found
        following.sort(key=lambda pair: (-(pair[1].cost or 0), pair[0].shortest_solutions))
        layer = following[: reach.beam]
    return []


def _new_edits(
    card: Card, seen: set[Card], kit: Kit | None, budget: Budget, last_resort: bool = False
) -> Iterator[tuple[str, Card]]:
    """Adds each to those `seen`."""
    family = family_of(card)
    for edit, edited in family.small_edits(card, kit, last_resort):
        budget.check_cancelled()
        if edited not in seen and not family.faults(edited):
            seen.add(edited)
            yield edit, edited


def _wins(card: Card, code: str) -> bool:
    try:
        played_out(card, code)
    except (IllegalMove, MalformedMove):
        return False
    return True


def _best_first(fixes: list[Fix], kit: Kit | None, budget: Budget) -> list[Fix]:
    """With their flaws: the fewest first, then the fewest solutions, then the fewest spare pieces."""
    ranks = {}
    for fix in fixes:
        quality = judge_card(fix.card, kit, budget).quality or Quality()
        judged = replace(fix, flaws=tuple(flaw.message for flaw in quality.flaws))
        ranks[judged] = len(judged.flaws), fix.shortest_solutions, len(quality.slack.spare_stumps)
    return sorted(ranks, key=ranks.__getitem__)[:MOST_FIXES]
