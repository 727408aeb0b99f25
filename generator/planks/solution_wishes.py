"""What a card's solution should be like: the one place where such a wish is defined.

A wish is a bound on one of the measures of `solution_kernel.py`, under the same name. The annealer pays its price for
each step outside the bound. Of the firm tricks the core has the last word, in `met_by`.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from core.kit import solutions_allowed
from core.planks.card import PlankCard
from core.planks.profile import profile_of
from core.planks.tricks import TRICKS
from core.search.outcome import Budget
from core.solving import Result, solve_card
from generator.planks.order import PlankOrder

# The most of a set's moves, in percent, that may be each of these
MOST_PERCENT = {"repeats": 10, "forced": 20, "dry": 7}
PADDING_PRICE = 1.5
_SAND_PRICE = 2.0
_LONGEST_EVEN_MEETING = 13  # up to this length, each of two movers is asked for a quarter of the moves


class Bound(NamedTuple):
    """`price` is in moves: what the annealer would as soon be off the target length."""

    least: int
    most: int
    price: float


_NEEDED, _NOT_NEEDED = Bound(1, 1, 1.5), Bound(0, 0, 1.0)


@dataclass(frozen=True)
class SolutionWishes:
    """A card should be `target` moves long and keep to the `preferred` bounds. The rest it must do."""

    target: int
    lengths: range
    most_solutions: int
    needs_rest: bool
    firm: dict[str, Bound]
    preferred: dict[str, Bound]

    def met_by(self, card: PlankCard, result: Result, budget: Budget) -> bool:
        """May raise SearchLimit."""
        solutions = result.distinct_solutions or result.shortest_solutions or 0
        if result.moves not in self.lengths or solutions > self.most_solutions:
            return False
        if self.needs_rest and solve_card(replace(card, cat_rests=False), None, budget).status != "unsolvable":
            return False
        tricks = {name: bound for name, bound in self.firm.items() if name in TRICKS}
        if not tricks:
            return True
        profile = profile_of(card, budget)
        return profile is not None and all((name in profile.tricks) == bound.least for name, bound in tricks.items())

    def insisting_on(self, *measures: str) -> Self:
        """With these preferred bounds firm. The kernel alone holds a card to them."""
        return replace(self, firm=self.firm | {name: self.preferred[name] for name in measures})


def solution_wishes(order: PlankOrder, target: int) -> SolutionWishes:
    request = order.request
    most_solutions = request.max_solutions or solutions_allowed(request.bands, target)
    lengths = order.lengths
    if not request.max_solutions:
        # A range of lengths may run into a band that allows fewer solutions.
        shortest = next(moves for moves in lengths if solutions_allowed(request.bands, moves) >= most_solutions)
        lengths = range(shortest, lengths.stop)
    return SolutionWishes(
        target=target,
        lengths=lengths,
        most_solutions=most_solutions,
        needs_rest=order.cat_rule == "needs-rest",
        firm=dict.fromkeys(request.tricks, _NEEDED) | dict.fromkeys(request.without_tricks, _NOT_NEEDED),
        preferred=_standards(order, target) | _steering(order),
    )


def _standards(order: PlankOrder, moves: int) -> dict[str, Bound]:
    """What keeps a set of such cards inside its standards. Some will do better, so each may do a little worse."""

    def share(measure: str, price: float) -> Bound:
        return Bound(0, (moves * MOST_PERCENT[measure] + 30) // 100, price)

    bounds = {
        "padding": Bound(0, 0, PADDING_PRICE),
        "repeats": share("repeats", 0.7),
        "forced": share("forced", 0.5),
        "dry": share("dry", 0.7),
        "beached": Bound(0, sum(map(order.board.is_along_a_shore, order.pinned.planks)), _SAND_PRICE),
        "unused": Bound(0, 0, 0.7),
    }
    if order.request.friend_moves:
        bounds |= _standards_for_two(moves)
    if order.band == order.request.bands[0]:
        bounds |= {"dry": Bound(0, 0, 1.5), "bridged": Bound(0, 0, 1.5)}
    return bounds


def _standards_for_two(moves: int) -> dict[str, Bound]:
    """The easy way to a long card is to leave one of the two out, so that is dear. Few are found if much more is."""
    if moves <= _LONGEST_EVEN_MEETING:
        return {"lesser-share": Bound(max(1, (moves + 3) // 4), moves, 2.0)}
    return {
        "lesser-share": Bound(3, moves, 2.5),
        "padding": Bound(0, 0, 2.0),
        "repeats": Bound(0, moves // 8, 0.35),
        "forced": Bound(0, moves // 5, 0.15),
        "dry": Bound(0, moves // 10, 0.25),
    }


def _steering(order: PlankOrder) -> dict[str, Bound]:
    """The tricks that the set would like of this card. Whether the cat rests is for the cat rule to say."""
    tricks = [name for name in TRICKS if name != "rest"]
    unwanted = {name: _NOT_NEEDED for name in tricks if name in order.avoid}
    return unwanted | {name: _NEEDED for name in tricks if name in order.want}
