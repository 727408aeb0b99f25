"""The work that is sent to workers. Only they import OR-Tools and Numba."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Event

from core.analysis.effort import effort_of
from core.card import Card
from core.search.outcome import Budget
from generator.chain import Chain, Stretch
from generator.orders import Order, seeded

_POSITIONS_FOR_EFFORT = 20_000


def check_orders(orders: Sequence[Order], cancel: Event | None) -> None:
    """Raises ImpossibleRequest if CP-SAT proves that one of the orders can't be met."""
    for order in orders:
        if order.kind != "ferry":
            from generator.planks.layouts import check_possible

            Budget(cancel=cancel).check_cancelled()
            check_possible(order)


def make_card(order: Order, slot: int, attempt: int, avoid: Sequence[Card], cancel: Event | None) -> Card | None:
    rng, budget = seeded(order.request.seed, slot, attempt), Budget(cancel=cancel)
    card: Card | None
    if order.kind == "ferry":
        from generator.ferry.maker import make_ferry_card

        card = make_ferry_card(order, rng, budget)
    else:
        from generator.planks.maker import make_plank_card

        card = make_plank_card(order, rng, avoid, budget)
    return card and replace(card, seed=f"{order.request.seed}/{slot}")


def measure_efforts(cards: Sequence[Card], cancel: Event | None) -> list[float]:
    return [effort_of(card, Budget(_POSITIONS_FOR_EFFORT, cancel)) for card in cards]


def climb_on(order: Order, turn: int, chain: Chain, stretch: Stretch, cancel: Event | None) -> Chain:
    from generator.planks.climb import climb

    return climb(order, chain, stretch, seeded(order.request.seed, turn), Budget(cancel=cancel))
