"""The work that is sent to workers. Only they import OR-Tools and Numba."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Event

from core.analysis.effort import effort_of
from core.card import Card
from core.search.outcome import Budget
from generator.families import family_for
from generator.order import Order, seeded

_POSITIONS_FOR_EFFORT = 20_000


def check_orders(orders: Sequence[Order], cancel: Event | None) -> None:
    """Raises ImpossibleRequest if CP-SAT proves that one of the orders can't be met."""
    for order in orders:
        Budget(cancel=cancel).check_cancelled()
        family_for(order.kind).check_possible(order)


def make_card(order: Order, slot: int, attempt: int, avoid: Sequence[Card], cancel: Event | None) -> Card | None:
    rng = seeded(order.request.seed, slot, attempt)
    card = family_for(order.kind).make_card(order, rng, avoid, Budget(cancel=cancel))
    return card and replace(card, seed=f"{order.request.seed}/{slot}")


def measure_efforts(cards: Sequence[Card], cancel: Event | None) -> list[float]:
    return [effort_of(card, Budget(_POSITIONS_FOR_EFFORT, cancel)) for card in cards]
