"""What a set of ferry cards is judged by."""

from collections.abc import Sequence

from core.analysis.effort import effort_of
from core.ferry.card import FerryCard
from core.search.outcome import Budget
from generator.compose.candidate import Candidate
from generator.compose.standards import Standards
from generator.ferry.request import FerryRequest
from generator.order import Order

# The length at which a card can easily be made to need each kind of rule
_EASY_FROM = {"conflict": 5, "load": 5, "outnumber": 7}


def candidate(card: FerryCard, request: FerryRequest, budget: Budget) -> Candidate:
    rules = {"conflict": card.conflicts, "load": card.load_limit, "outnumber": card.outnumber}
    return Candidate(card, effort_of(card, budget), frozenset(name for name, has in rules.items() if has))


def standards(orders: Sequence[Order]) -> Standards:
    return Standards(ideas=_EASY_FROM, teaches=any(order.rank == 0 for order in orders))
