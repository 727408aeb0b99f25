"""Puts cards in order of difficulty."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

from core.analysis.effort import effort_of
from core.card import Card
from core.families import FAMILIES
from core.progress import counted_off
from core.search.outcome import Budget

_SHARE_FOR_LENGTHS = 0.35


def by_difficulty(
    cards: Sequence[Card], length_of: Callable[[Card], int | None], budget: Budget = Budget()
) -> list[int]:
    """The cards' indexes by kind, then length, then simulated effort. Any without a length end their kind."""
    kinds = list(FAMILIES)
    by_grade: dict[tuple[int, float], list[int]] = defaultdict(list)
    for index, card in enumerate(counted_off(cards, 0, _SHARE_FOR_LENGTHS)):
        length = length_of(card)
        by_grade[kinds.index(card.kind), math.inf if length is None else length].append(index)
    tied = [index for (_, length), same in by_grade.items() if len(same) > 1 and length != math.inf for index in same]
    efforts = {index: effort_of(cards[index], budget) for index in counted_off(tied, _SHARE_FOR_LENGTHS, 1)}
    return [index for grade in sorted(by_grade) for index in sorted(by_grade[grade], key=lambda at: efforts.get(at, 0))]
