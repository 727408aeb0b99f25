"""What a card's solution should be like: the one place where such a wish is defined.

The annealer is drawn towards them by `solution_kernel.solution_cost`, and the core has the last word in `met_by`.
"""

from dataclasses import dataclass, replace

from core.kit import solutions_allowed
from core.planks.card import PlankCard
from core.search.outcome import Budget
from core.solving import Result, solve_card
from generator.planks.order import PlankOrder


@dataclass(frozen=True)
class SolutionWishes:
    moves: int
    most_solutions: int
    needs_rest: bool

    def met_by(self, card: PlankCard, result: Result, budget: Budget) -> bool:
        if result.moves != self.moves or (result.shortest_solutions or 0) > self.most_solutions:
            return False
        return not self.needs_rest or solve_card(replace(card, cat_rests=False), None, budget).status == "unsolvable"


def solution_wishes(order: PlankOrder, moves: int) -> SolutionWishes:
    request = order.request
    return SolutionWishes(
        moves=moves,
        most_solutions=request.max_solutions or solutions_allowed(request.bands, moves),
        needs_rest=order.cat_rule == "needs-rest",
    )
