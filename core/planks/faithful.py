"""Harder, Easier and Repair, true to the designer's own solution where the card holds one."""

from dataclasses import replace
from itertools import islice

from core.analysis.shortcuts import repairs_for_own_solution
from core.kit import Kit
from core.own_solution import abridged, code_of
from core.planks import changes
from core.planks.card import PlankCard
from core.planks.changes import MOST_PROPOSALS, Proposal, fewest_edits, proposal_of, spread
from core.planks.idea import idea_in, presence_of, solution_meant
from core.planks.rules import PlankPuzzle
from core.planks.way_in import ways_in
from core.search.outcome import Budget

_MOST_MOVES_ADDED = 4


def harder(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    """Ways in that add a move or a few. Where the designer's is the only shortest solution, no other is let in."""
    if not card.own_solution:
        return changes.harder(card, kit, budget)
    solution = solution_meant(card, budget)
    moves = len(solution.moves)
    idea = idea_in(card, solution, 1, moves)
    presence = presence_of(idea, card, budget)
    idea = replace(idea, compulsory=presence.in_all or presence.solution is None)
    found = ways_in(card, idea, range(moves + 1, moves + _MOST_MOVES_ADDED + 1), kit, budget)
    return spread(list(islice(found, MOST_PROPOSALS)), moves)


def easier(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    """Cards on which the designer's solution, with some moves left out, is a shortest one."""
    if not card.own_solution:
        return changes.easier(card, kit, budget)
    own = solution_meant(card, budget).moves

    def fits(changed: PlankCard, length: int) -> bool:
        return length < len(own) and len(abridged(PlankPuzzle(changed), own)) == length

    def with_its_solution(proposal: Proposal) -> Proposal:
        code = code_of(proposal.card, abridged(PlankPuzzle(proposal.card), own))
        return proposal_of(replace(proposal.card, own_solution=code), kit, budget)

    found = fewest_edits(replace(card, own_solution=""), kit, budget, fits) if len(own) > 1 else []
    return list(map(with_its_solution, spread(found, len(own))))


def repaired(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    if not card.own_solution:
        return changes.repaired(card, kit, budget)
    cards = (fix.card for fix in repairs_for_own_solution(card, kit, budget))
    return [proposal_of(mended, kit, budget) for mended in cards if isinstance(mended, PlankCard)]
