"""Adding stumps that tempt the player, and that no shortest solution uses."""

from dataclasses import replace

from core.card import Point
from core.planks.card import PlankCard
from core.planks.decoys import tempting_stumps
from core.planks.moves import Carry
from core.planks.search import PlankSearch
from core.search.outcome import Budget
from generator.planks.order import PlankOrder


def with_decoys(card: PlankCard, order: PlankOrder, count: int, budget: Budget) -> PlankCard | None:
    """The card with `count` more decoys, each where it opens the most positions. None if there is no room for them."""
    plain = PlankSearch(card, budget).solve()
    laid = [*card.planks, *(move.target for move in plain.path if isinstance(move, Carry))]
    barred = order.no_stump | {hole for plank in laid for hole in card.board.under(plank)}
    free = set(order.board.water) - barred - card.stumps - card.rocks
    added: frozenset[Point] = frozenset()
    while len(added) < count:
        positions: dict[frozenset[Point], int] = {}
        for hole in sorted(free - added):
            more = added | {hole, order.partner(hole)}
            if len(more) <= count and more <= free and _could_hold_a_plank(card, hole):
                outcome = PlankSearch(_with(card, more), budget).solve()
                if (len(outcome.path), outcome.ways) == (len(plain.path), plain.ways):
                    positions[more] = outcome.positions
        ranked = sorted(positions, key=positions.__getitem__, reverse=True)
        best = next((more for more in ranked if more <= tempting_stumps(_with(card, more), plain.path)), None)
        if best is None:
            return None
        added = best
    return _with(card, added)


def _could_hold_a_plank(card: PlankCard, hole: Point) -> bool:
    lengths = card.board.lengths(card.planks)
    return any(card.board.length(place) in lengths for place in card.places_at(hole))


def _with(card: PlankCard, decoys: frozenset[Point]) -> PlankCard:
    return replace(card, stumps=card.stumps | decoys, decoys=card.decoys | decoys)
