"""What the generator needs to know of ferry cards."""

import random
from dataclasses import replace

from core.ferry.card import FerryCard
from core.ferry.rule_kinds import RULE_KINDS, rule_kinds
from core.ferry.titles import any_title
from core.kit import Band, Kit, band_word
from core.language import tr, tr_count
from core.search.outcome import Budget
from generator.compose.candidate import Stretch
from generator.ferry.request import EVEN_KINDS, KERNELS, FerryRequest
from generator.ferry.standards import candidate, standards
from generator.order import Found, Order
from generator.request import ImpossibleRequest, Request

_FEWEST_CROSSINGS = 3
_USUAL_FEWEST_CROSSINGS = 5  # three leave little room for a rule that a child would have to think about


class FerryFamily:
    kinds: tuple[str, ...] = ("ferry",)
    request_type: type[Request] = FerryRequest
    ignored_wishes: tuple[str, ...] = ("both_kinds", "max_spare", "allow_idle_planks")
    kernels = KERNELS
    has_longest = False
    any_title = staticmethod(any_title)
    standards = staticmethod(standards)
    candidate = staticmethod(candidate)

    def refusal(self) -> str:
        return tr("ferry cards have no board, stumps, planks or cat; leave those wishes out")

    def request_like(self, card: FerryCard, kit: Kit | None) -> Request:
        return FerryRequest()

    def with_same_rules(self, request: FerryRequest, card: FerryCard) -> Request:
        has = rule_kinds(card)
        return (
            replace(request, without_rules=tuple(kind for kind in RULE_KINDS if kind not in has))
            if card.rules
            else request
        )

    def lengths(self, request: FerryRequest, band: Band) -> range:
        request.refuse_clashes()
        may_be_even = not request.permitted.isdisjoint(EVEN_KINDS)
        fewest = max(band.low, _FEWEST_CROSSINGS if request.moves else _USUAL_FEWEST_CROSSINGS)
        if fewest > band.high:
            raise ImpossibleRequest(tr("with so few crossings no rule can matter; ask for 3 or more"))
        lengths = range(fewest, band.high + 1) if may_be_even else range(fewest | 1, band.high + 1, 2)
        if not lengths:
            message = tr(
                "no ferry card takes {number} crossings unless it has an island, or someone who starts on the far "
                "bank: otherwise the number is always odd",
                number=band.high,
            )
            raise ImpossibleRequest(message)
        return lengths

    def usual_longest(self, request: FerryRequest) -> int:
        return request.bands[-1].high

    def order(self, plain: Order, index: int) -> Order:
        return plain

    def deck_title(self, request: FerryRequest) -> str:
        return tr("{band} ferry puzzles", band=band_word(request.band)) if request.band else tr("Ferry puzzles")

    def kind_text(self, kind: str) -> str:
        return tr("Ferry puzzles")

    def cards_text(self, kind: str, band: str, count: int) -> str:
        return tr_count("{count} {band} ferry card", "{count} {band} ferry cards", count, band=band)

    def advice(self, request: FerryRequest, too_long: bool) -> list[str]:
        ideas = {
            tr("more distinct solutions"): request.max_solutions,
            tr("more travellers"): request.max_travellers,
            tr("more rules"): request.max_rules,
            tr("other kinds of rule"): request.rules or request.without_rules,
        }
        return [*(idea for idea, wish in ideas.items() if wish), tr("another length")]

    def check_possible(self, order: Order, budget: Budget) -> str:
        return ""  # no model of ferry cards proves anything

    def make_card(self, order: Order, rng: random.Random, budget: Budget) -> Found:
        from generator.ferry.maker import make_ferry_card

        return make_ferry_card(order, rng, budget)

    def stretches(self, card: FerryCard, budget: Budget) -> tuple[Stretch, ...]:
        return ()  # with another cast, the same crossings are another story
