"""What the generator needs to know of crossings and rescues."""

import random
from dataclasses import replace

from core.formats.kits import bundled_kit
from core.kit import Band, Kit, band_word
from core.language import tr, tr_count, translatable
from core.planks.card import PlankCard
from core.planks.titles import any_title
from core.search.outcome import Budget
from generator.order import Found
from generator.planks.measuring import candidate_of, stretches_in
from generator.planks.order import PlankOrder, plank_order
from generator.planks.request import MOST_ROCKS, PlankRequest
from generator.planks.standards import standards_for
from generator.request import Request

# Translators: {board} is the name of a kit or a size such as "6 by 8", and {band} is a band such as "expert".
_DECK_TITLES = {
    ("crossing",): (translatable("{board} crossings"), translatable("{board} {band} crossings")),
    ("rescue",): (translatable("{board} cat rescues"), translatable("{board} {band} cat rescues")),
    ("crossing", "rescue"): (translatable("{board} deck"), translatable("{board} {band} deck")),
}
# Translators: as above, for crossings in which the hiker and the friend both move until they meet.
_MEETING_TITLES = (translatable("{board} meetings"), translatable("{board} {band} meetings"))


class PlankFamily:
    kinds: tuple[str, ...] = ("crossing", "rescue")
    request_type: type[Request] = PlankRequest
    ignored_wishes: tuple[str, ...] = ()
    kernels = "generator"
    has_longest = True
    order = staticmethod(plank_order)
    any_title = staticmethod(any_title)
    standards = staticmethod(standards_for)
    candidate = staticmethod(candidate_of)
    stretches = staticmethod(stretches_in)

    def refusal(self) -> str:
        return tr("plank cards have no travellers and no boat; leave those wishes out, or ask for ferry cards")

    def request_like(self, card: PlankCard, kit: Kit | None) -> Request:
        if kit and kit.grid == card.grid:
            request = PlankRequest(kind=card.kind, kit=kit)
        else:
            request = PlankRequest(kind=card.kind, size=(card.width, card.height), grid=card.grid)
        return replace(request, friend_moves=card.friend_moves and not card.is_rescue)

    def with_same_rules(self, request: PlankRequest, card: PlankCard) -> Request:
        request = replace(request, rocks=min(len(card.rocks), MOST_ROCKS) or None)
        if not card.is_rescue:
            return replace(request, friend_moves=card.friend_moves)
        return replace(request, cat_rule="rests" if card.cat_rests else "one-walk")

    def lengths(self, request: PlankRequest, band: Band) -> range:
        return range(band.low, band.high + 1)

    def usual_longest(self, request: PlankRequest) -> int:
        planks = request.planks or (request.deck_kit or bundled_kit("classic")).planks
        longest = len(request.board.holes) * max(len(planks), 4) // 5
        return longest * 3 // 5 if request.friend_moves else longest  # two who walk towards each other meet sooner

    def deck_title(self, request: PlankRequest) -> str:
        if request.deck_kit:
            board = request.base_kit.word
        elif request.board.is_hex:
            board = tr("{width} by {height} hex", width=request.board.width, height=request.board.height)
        else:
            board = tr("{width} by {height}", width=request.board.width, height=request.board.height)
        plain, with_band = _MEETING_TITLES if request.friend_moves else _DECK_TITLES[request.kinds]
        return tr(with_band if request.band else plain, board=board, band=band_word(request.band or ""))

    def kind_text(self, kind: str) -> str:
        return tr("Cat rescues") if kind == "rescue" else tr("Crossings")

    def cards_text(self, kind: str, band: str, count: int) -> str:
        if kind == "rescue":
            return tr_count("{count} {band} rescue card", "{count} {band} rescue cards", count, band=band)
        return tr_count("{count} {band} crossing card", "{count} {band} crossing cards", count, band=band)

    def advice(self, request: PlankRequest, too_long: bool) -> list[str]:
        fewest, most = request.stumps or (0, 0)
        ideas = (
            (tr("fewer moves"), too_long),
            (tr("more moves"), not too_long),
            (tr("fewer pins"), request.sketch),
            (tr("no symmetry"), request.symmetry != "none"),
            (tr("more stumps"), too_long and most),
            (tr("fewer stumps"), not too_long and fewest),
            (tr("more spare stumps"), not too_long and (fewest or request.symmetry != "none")),
            (tr("fewer planks"), not too_long and request.planks),
            (tr("fewer rocks"), request.rocks),
            (tr("fewer decoys"), request.decoys),
            (tr("other tricks"), request.tricks or request.without_tricks),
            (tr("stumps on the shores"), request.bare_shores),
            (tr("another cat rule"), request.cat_rule == "needs-rest" or request.hollow),
            (tr("more shortest solutions"), request.max_solutions),
            (tr("a larger board or more planks"), too_long),
        )
        return [idea for idea, applies in ideas if applies]

    def check_possible(self, order: PlankOrder, budget: Budget) -> str:
        from generator.planks.refusals import check_possible

        return check_possible(order, budget)

    def make_card(self, order: PlankOrder, rng: random.Random, budget: Budget) -> Found:
        from generator.planks.listing import listed_card, listing_for
        from generator.planks.maker import make_plank_card
        from generator.planks.meeting_maker import MeetingMaker

        if listing := listing_for(order, budget):
            return listed_card(listing, order, rng, budget)
        if order.request.friend_moves and not order.request.sketch:
            return MeetingMaker(order, rng, budget).make()
        return make_plank_card(order, rng, budget)
