"""Puts cards in order of difficulty."""

import math
from collections.abc import Callable, Sequence

from core.analysis.effort import MOST_POSITIONS, effort_of
from core.card import Card
from core.families import FAMILIES, family_of
from core.kit import Kit
from core.progress import counted_off
from core.search.outcome import Budget
from core.solving import Result


def difficulty_rank(
    card: Card, result: Result, kit: Kit | None, budget: Budget = Budget(MOST_POSITIONS)
) -> tuple[float, float, float]:
    """By band, and then by effort. Cards too large to simulate end their band, and unsolved ones come last."""
    if result.moves is None:
        return math.inf, math.inf, math.inf
    return band_rank(card, result, kit), effort_of(card, budget), result.moves


def band_rank(card: Card, result: Result, kit: Kit | None) -> int:
    """The place of a solved card's band in its table."""
    return [band.name for band in family_of(card).bands(kit)].index(result.band or "")


def by_difficulty(
    cards: Sequence[Card], result_of: Callable[[Card], Result], kit: Kit | None, budget: Budget = Budget()
) -> list[int]:
    """The cards' indexes, each kind as a course of its own."""
    kinds = list(FAMILIES)
    ranks = [
        (kinds.index(card.kind), difficulty_rank(card, result_of(card), kit, budget)) for card in counted_off(cards)
    ]
    return sorted(range(len(cards)), key=ranks.__getitem__)
