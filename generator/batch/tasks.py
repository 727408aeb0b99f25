"""The work that is sent to workers. Only they import OR-Tools and Numba."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Event
from typing import NamedTuple

from core.card import Card
from core.search.outcome import Budget
from generator.compose.candidate import Candidate, Stretch
from generator.compose.choosing import Choice, choose
from generator.compose.problem import Entry, Vacancy
from generator.compose.standards import Standards
from generator.families import family_for
from generator.order import Found, Order, seeded
from generator.request import Request

POSITIONS_TO_MEASURE = 50_000


class Made(NamedTuple):
    found: Found
    candidate: Candidate | None


def check_orders(orders: Sequence[Order], cancel: Event | None) -> list[str]:
    """Raises ImpossibleRequest if CP-SAT proves that an order can't be met. Returns what else it proved."""
    proofs = []
    for order in orders:
        budget = Budget(cancel=cancel)
        budget.check_cancelled()
        proofs.append(family_for(order.kind).check_possible(order, budget))
    return list(dict.fromkeys(filter(None, proofs)))


def make_card(order: Order, number: int, attempt: int, cancel: Event | None) -> Made:
    seed = order.request.seed
    found = family_for(order.kind).make_card(order, seeded(seed, number, attempt), Budget(cancel=cancel))
    if found.card:
        found = replace(found, card=replace(found.card, seed=f"{seed}/{number}"))
    return measure_found(found, order.request, cancel)


def measure_found(found: Found, request: Request, cancel: Event | None) -> Made:
    return Made(found, measure_cards([found.card], request, cancel)[0] if found.card else None)


def measure_cards(cards: Sequence[Card], request: Request, cancel: Event | None) -> list[Candidate]:
    return [family_for(card.kind).candidate(card, request, Budget(POSITIONS_TO_MEASURE, cancel)) for card in cards]


def find_stretches(cards: Sequence[Card], cancel: Event | None) -> list[Stretch]:
    budget = Budget(POSITIONS_TO_MEASURE, cancel)
    return [stretch for card in cards for stretch in family_for(card.kind).stretches(card, budget)]


def choose_cards(
    vacancies: Sequence[Vacancy], pool: Sequence[Entry], standards: Standards, work: float, cancel: Event | None
) -> Choice:
    return choose(vacancies, pool, standards, work)
