"""What the generator needs to know of ferry cards."""

import random

from core.ferry.card import FerryCard
from core.kit import Band, Kit
from core.language import tr, tr_count
from core.search.outcome import Budget
from generator.compose.candidate import Stretch
from generator.ferry import course
from generator.ferry.request import FerryRequest
from generator.ferry.titles import any_title
from generator.order import Found, Order
from generator.request import ImpossibleRequest, Request

_FEWEST_CROSSINGS = 5  # three leave no room for a rule that a child would have to think about


class FerryFamily:
    kinds: tuple[str, ...] = ("ferry",)
    request_type: type[Request] = FerryRequest
    ignored_wishes: tuple[str, ...] = ("both_kinds", "max_spare", "allow_idle_planks")
    anneals_in_a_kernel = False
    has_longest = False
    any_title = staticmethod(any_title)
    standards = staticmethod(course.standards)
    candidate = staticmethod(course.candidate)

    def refusal(self) -> str:
        return tr("ferry cards have no board, stumps, planks or cat; leave those wishes out")

    def request_like(self, card: FerryCard, kit: Kit | None) -> Request:
        return FerryRequest()

    def with_same_rules(self, request: FerryRequest, card: FerryCard) -> Request:
        return request

    def lengths(self, request: FerryRequest, band: Band) -> range:
        if request.moves is None:
            return range(max(band.low, _FEWEST_CROSSINGS), band.high + 1, 2)
        if request.most_moves and (odd := range(max(band.low, 3) | 1, band.high + 1, 2)):
            return odd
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

    def usual_longest(self, request: FerryRequest) -> int:
        return request.bands[-1].high

    def order(self, plain: Order, index: int) -> Order:
        return plain

    def deck_title(self, request: FerryRequest) -> str:
        return tr("{band} ferry puzzles", band=request.band) if request.band else tr("Ferry puzzles")

    def kind_text(self, kind: str) -> str:
        return tr("Ferry puzzles")

    def cards_text(self, kind: str, band: str, count: int) -> str:
        return tr_count("{count} {band} ferry card", "{count} {band} ferry cards", count, band=band)

    def advice(self, request: FerryRequest, too_long: bool) -> list[str]:
        return [*([tr("more shortest solutions")] if request.max_solutions else []), tr("fewer moves")]

    def check_possible(self, order: Order, budget: Budget) -> str:
        return ""  # no model of ferry cards proves anything

    def make_card(self, order: Order, rng: random.Random, budget: Budget) -> Found:
        from generator.ferry.maker import make_ferry_card

        return make_ferry_card(order, rng, budget)

    def stretches(self, card: FerryCard, budget: Budget) -> tuple[Stretch, ...]:
        return ()  # with another cast, the same crossings are another story
