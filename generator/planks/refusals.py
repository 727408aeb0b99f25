"""Proving that an order for a plank card has no answer, and saying no more than was proved."""

from contextlib import suppress
from dataclasses import replace

from core.language import tr
from core.search.outcome import Budget
from core.words import listed
from generator.planks import wish_words
from generator.planks.layouts import model_for
from generator.planks.listing import listing_for
from generator.planks.order import PlankOrder
from generator.request import ImpossibleRequest, moves_text
from generator.sat import refuse_if_impossible

# An earlier move must empty a place, or bring a plank in reach; a plank left behind takes two more to get back to.
_FEWEST_MOVES = {"fetch": 2, "put-back": 2, "unblock": 2, "come-back": 4, "rest": 3}
_FEWEST_MOVES |= {"make-way": 2, "hand-over": 4}  # one lays a plank and leaves it; the other comes, and lifts it


def check_possible(order: PlankOrder, budget: Budget) -> str:
    """Raises ImpossibleRequest. Returns the range of lengths of a sketch whose layouts could all be listed."""
    request = order.request
    if listing := listing_for(order, budget):
        every_band = not (request.band or request.moves)
        if listing.layouts and (every_band or not listing.layouts.keys().isdisjoint(order.lengths)):
            return listing.proof
        if listing.layouts:
            length = moves_text(order.lengths[0], order.lengths[-1])
            message = tr("no card of this shape takes {length}. {proof}", length=length, proof=listing.proof)
            raise ImpossibleRequest(message, (length,))
    _check_tricks(order)
    try:
        _check_layout(order)
    except ImpossibleRequest as clash:
        raise ImpossibleRequest(_qualified(clash, order), clash.wishes, clash.holes) from None
    if listing:
        raise ImpossibleRequest(listing.proof)
    return ""


def _check_layout(order: PlankOrder) -> None:
    layout = model_for(order)
    refuse_if_impossible(layout.model, layout.wishes)


def _check_tricks(order: PlankOrder) -> None:
    for trick in order.request.tricks:
        if order.lengths[-1] < _FEWEST_MOVES.get(trick, 1):
            wishes = (tr('the trick "{trick}"', trick=trick), moves_text(order.lengths[0], order.lengths[-1]))
            raise ImpossibleRequest(tr("these wishes clash: {wishes}", wishes=listed(wishes)), wishes)


def _qualified(clash: ImpossibleRequest, order: PlankOrder) -> str:
    """The clash, with what the generator took for granted, and the way out if it concerns rescues alone."""
    message = str(clash)
    about_the_board = wish_words.board(order, model_for(order).lengths) in clash.wishes
    if about_the_board and not order.is_rescue and not (order.pinned.start and order.pinned.goal):
        message = tr(
            "{clash}, from shore to shore. To start or end elsewhere, pin the hiker and the goal in a sketch",
            clash=message,
        )
    if order.is_rescue and "crossing" in order.request.kinds:
        with suppress(ImpossibleRequest):
            _check_layout(replace(order, kind="crossing", cat_rule=""))
            return tr("{clash}. Ask for crossings alone (--kind crossing) to leave the rescues out", clash=message)
    return message
