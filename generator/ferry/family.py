"""What the generator needs to know of ferry cards."""

import random
from collections.abc import Hashable, Sequence

from core.ferry.card import FerryCard
from core.kit import Band, Kit
from core.language import tr
from core.search.outcome import Budget
from generator.ferry.request import FerryRequest
from generator.ferry.titles import any_title
from generator.order import Order
from generator.request import ImpossibleRequest, Request

_FEWEST_CROSSINGS = 5  # three leave no room for a rule that a child would have to think about


class FerryFamily:
    kinds: tuple[str, ...] = ("ferry",)
    request_type: type[Request] = FerryRequest
    ignored_wishes: tuple[str, ...] = ("both_kinds", "max_spare", "allow_idle_planks")
    anneals_in_a_kernel = False
    has_longest = False
    any_title = staticmethod(any_title)

    def refusal(self) -> str:
        return tr("ferry cards have no board, stumps, planks or cat; leave those wishes out")

    def request_like(self, card: FerryCard, kit: Kit | None) -> Request:
        return FerryRequest()

    def with_same_rules(self, request: FerryRequest, card: FerryCard) -> Request:
        return request

    def lengths(self, request: FerryRequest, band: Band) -> range:
        if request.moves is None:
            return range(max(band.low, _FEWEST_CROSSINGS), band.high + 1, 2)
        if request.moves % 2 == 0:
            message = tr(
                "no ferry card takes {number} crossings: the boat starts on the near bank and must end on "
                "the far one, so the number is always odd",
                number=request.moves,
            )
            raise ImpossibleRequest(message)
        if request.moves == 1:
            raise ImpossibleRequest(tr("if one crossing is enough, no rule can matter; ask for 3 or more"))
        return range(band.low, band.high + 1, 2)

    def order(self, plain: Order, index: int) -> Order:
        return plain

    def deck_title(self, request: FerryRequest) -> str:
        return tr("{band} ferry puzzles", band=request.band) if request.band else tr("Ferry puzzles")

    def advice(self, request: FerryRequest) -> list[str]:
        return [*([tr("more shortest solutions")] if request.max_solutions else []), tr("fewer moves")]

    def habits(self, request: FerryRequest, card: FerryCard) -> tuple[Hashable, ...]:
        return ()

    def check_possible(self, order: Order) -> None:
        """No model of ferry cards proves anything."""

    def make_card(
        self, order: Order, rng: random.Random, avoid: Sequence[FerryCard], budget: Budget
    ) -> FerryCard | None:
        from generator.ferry.maker import make_ferry_card

        return make_ferry_card(order, rng, budget)
