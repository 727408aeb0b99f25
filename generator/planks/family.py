"""What the generator needs to know of crossings and rescues."""

import random
from collections.abc import Hashable, Sequence
from dataclasses import replace

from core.formats.kits import bundled_kit
from core.kit import Band, Kit
from core.language import tr, translatable
from core.planks.card import PlankCard, plank_length
from core.search.outcome import Budget
from generator.planks.order import PlankOrder, plank_order
from generator.planks.request import PlankRequest
from generator.planks.titles import any_title
from generator.request import Request

# Translators: {board} is the name of a kit or a size such as "6 by 8", and {band} is a band such as "expert".
_DECK_TITLES = {
    ("crossing",): (translatable("{board} crossings"), translatable("{board} {band} crossings")),
    ("rescue",): (translatable("{board} cat rescues"), translatable("{board} {band} cat rescues")),
    ("crossing", "rescue"): (translatable("{board} deck"), translatable("{board} {band} deck")),
}


class PlankFamily:
    kinds: tuple[str, ...] = ("crossing", "rescue")
    request_type: type[Request] = PlankRequest
    ignored_wishes: tuple[str, ...] = ()
    anneals_in_a_kernel = True
    has_longest = True
    order = staticmethod(plank_order)
    any_title = staticmethod(any_title)

    def refusal(self) -> str:
        return tr("plank cards have no travellers and no boat; leave those wishes out, or ask for ferry cards")

    def request_like(self, card: PlankCard, kit: Kit | None) -> Request:
        return PlankRequest(kind=card.kind, kit=kit, size=None if kit else (card.width, card.height))

    def with_same_rules(self, request: PlankRequest, card: PlankCard) -> Request:
        if not card.is_rescue:
            return request
        return replace(request, cat_rule="rests" if card.cat_rests else "one-walk")

    def lengths(self, request: PlankRequest, band: Band) -> range:
        return range(band.low, band.high + 1)

    def deck_title(self, request: PlankRequest) -> str:
        if request.deck_kit:
            board = (request.kit or bundled_kit("junior")).name
        else:
            board = tr("{width} by {height}", width=request.board[0], height=request.board[1])
        plain, with_band = _DECK_TITLES[request.kinds]
        return tr(with_band if request.band else plain, board=board, band=request.band)

    def advice(self, request: PlankRequest) -> list[str]:
        ideas = (
            (tr("fewer pins"), request.sketch),
            (tr("no symmetry"), request.symmetry != "none"),
            (tr("a wider range of stumps"), request.stumps),
            (tr("stumps on the shores"), request.bare_shores),
            (tr("another cat rule"), request.cat_rule == "needs-rest" or request.hollow),
            (tr("more shortest solutions"), True),
            (tr("fewer moves"), True),
            (tr("a larger board or more planks"), True),
        )
        return [idea for idea, applies in ideas if applies]

    def habits(self, request: PlankRequest, card: PlankCard) -> tuple[Hashable, ...]:
        if request.planks or not request.is_full_deck:
            return ()
        return tuple(sorted(map(plank_length, card.planks))), card.start, card.goal

    def check_possible(self, order: PlankOrder) -> None:
        from generator.planks.layouts import check_possible

        check_possible(order)

    def make_card(
        self, order: PlankOrder, rng: random.Random, avoid: Sequence[PlankCard], budget: Budget
    ) -> PlankCard | None:
        from generator.planks.maker import make_plank_card

        return make_plank_card(order, rng, avoid, budget)
