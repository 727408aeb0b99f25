"""Keep My Solution: the smallest edits that leave no solution better than the one that the designer means."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.card import Card
from core.errors import BadInput, IllegalMove, MalformedMove
from core.families import family_of
from core.family import Quality
from core.kit import Kit
from core.language import tr
from core.own_solution import played_out
from core.puzzle import cost_of
from core.search.outcome import Budget
from core.solving import Result, judge_card, solution_code, solve_card

MOST_FIXES = 6
_MOST_EDITS = 6
_MOST_SOLVED = 4000
_BEAM = 40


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

    `cause` is a sentence that says where the shortcut saves its moves.
    """

    card: Card
    moves: int
    shortcut: tuple[str, ...] = ()
    fixes: tuple[Fix, ...] = ()
    cause: str = ""


def with_own_solution(card: Card, code: str) -> Card:
    """The card with a winning solution stored in it, tidily written. Raises BadInput, IllegalMove or MalformedMove."""
    family = family_of(card)
    if faults := family.faults(card):
        raise BadInput(" ".join(fault.message for fault in faults))
    if not code.strip():
        raise BadInput(tr("the card has no solution of yours to keep"))
    moves = played_out(card, code).moves
    return replace(card, own_solution=solution_code(card, tuple(map(family.puzzle(card).write, moves))))


def keep_solution(card: Card, code: str, kit: Kit | None = None, budget: Budget = Budget()) -> KeptSolution:
    """Raises as `with_own_solution` does, and SearchLimit if the card itself is too large."""
    card = with_own_solution(card, code)
    moves = played_out(card, code).moves
    own_cost, own_moves = cost_of(family_of(card).puzzle(card), moves), len(moves)
    best = solve_card(card, kit, budget)
    if best.status == "limit":
        raise budget.exceeded()
    if best.cost == own_cost:
        return KeptSolution(card, own_moves)
    fixes = _best_first(_nearest_fixes(card, best, own_cost, kit, budget), kit, budget)
    return KeptSolution(card, own_moves, best.solution, tuple(fixes[:MOST_FIXES]), _cause(card, best))


def _cause(card: Card, best: Result) -> str:
    own, shortcut = played_out(card, card.own_solution), played_out(card, solution_code(card, best.solution))
    for last, position in enumerate(own.positions):
        first = own.positions.index(position) + 1
        if first <= last:
            return tr("Your moves {first} to {last} go in a circle: they end where they began.", first=first, last=last)
    used = family_of(card).what_only_shortcut_uses(card, shortcut.moves, own.moves)
    return used or tr("The shortcut uses nothing that yours does not, and leaves some of it out.")


def _nearest_fixes(card: Card, best: Result, own_cost: float, kit: Kit | None, budget: Budget) -> list[Fix]:
    """One edit, then two, and so on. Each edit must break the best solution of the card before it."""
    layer: list[tuple[Fix, Result]] = [(Fix(card.unclaimed(), (), 0), best)]
    seen = {card.unclaimed()}
    for _ in range(_MOST_EDITS):
        found, following = [], []
        for parent, shortcut in layer:
            for edit, edited in _edits_against(parent.card, shortcut, kit, budget):
                if edited in seen:
                    continue
                seen.add(edited)
                result = solve_card(edited, kit, budget)
                fix = Fix(edited, (*parent.edits, edit), result.shortest_solutions or 0)
                if result.cost == own_cost:
                    found.append(fix)
                elif result.status == "solved":
                    following.append((fix, result))
            if len(seen) > _MOST_SOLVED or len(found) >= 4 * MOST_FIXES:
                return found
        if found:
            return found
        following.sort(key=lambda pair: (-(pair[1].cost or 0), pair[0].shortest_solutions))
        layer = following[:_BEAM]
    return []


def _edits_against(card: Card, shortcut: Result, kit: Kit | None, budget: Budget) -> Iterator[tuple[str, Card]]:
    family = family_of(card)
    shortcut_code = solution_code(card, shortcut.solution)
    for edit, edited in family.small_edits(card, kit):
        budget.check_cancelled()
        if not _wins(edited, shortcut_code) and _wins(edited, card.own_solution) and not family.faults(edited):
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
    return sorted(ranks, key=ranks.__getitem__)
