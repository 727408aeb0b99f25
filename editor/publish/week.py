"""Choosing the cards of a week's worksheets."""

import functools
import math
from collections.abc import Callable, Sequence
from itertools import cycle

from core.analysis.ordering import difficulty_rank
from editor.publish.proofs import Proof

Suits = Callable[[Proof], bool]
"""Whether a group may be given a card. Each group may have all that the groups before it may."""


def plan_week(
    proofs: Sequence[Proof], groups: int, days: int, longest: Sequence[int] = (), easiest: bool = False
) -> list[list[Proof]]:
    """For each day, a card for each group, the easiest first. There are fewer days if the cards run out.

    No card is used twice, and none has more moves than its group's `longest`. Where the deck allows it, all groups
    have the same kind of card on one day, so that their sheets look alike. The first day of a kind has its easiest
    cards. The other days' are spread over the rest, or else are the `easiest` of the rest.
    """
    limits = _limits(proofs, longest or [math.inf] * groups)
    ranked = sorted(filter(limits[-1], proofs), key=_by_length)
    days = min(days, _days_in(ranked, limits))
    kinds = dict.fromkeys(proof.card.kind for proof in proofs)
    pools = [[proof for proof in ranked if proof.card.kind == kind] for kind in kinds]
    most_days = [_days_in(pool, limits) for pool in pools]
    if sum(most_days) < days:
        pools, most_days = [ranked], [days]
    shares = [0] * len(pools)
    for index in cycle(range(len(pools))):
        if sum(shares) == days:
            break
        if shares[index] < most_days[index]:
            shares[index] += 1
    week = []
    for pool, share in zip(pools, shares, strict=True):
        if share:
            # Effort takes a simulation, so only the cards that were chosen by length are ranked by it.
            chosen = [proof for day in _days_from(pool, limits, share, easiest) for proof in day]
            week += _days_from(sorted(chosen, key=_by_effort), limits, share, easiest=True)
    return week


def _is_timed(proof: Proof) -> bool:
    return proof.result.time is not None


def _by_length(proof: Proof) -> tuple[bool, int]:
    """A race against the clock has few moves, but asks for sums and for the best of many ways."""
    return _is_timed(proof), proof.result.moves or 0


def _by_effort(proof: Proof) -> tuple[bool, tuple[float, ...]]:
    return _is_timed(proof), _rank(proof.card, proof.result, proof.kit)


_rank = functools.lru_cache(maxsize=512)(difficulty_rank)  # the Print dialog plans again at each change


def _limits(proofs: Sequence[Proof], longest: Sequence[float]) -> list[Suits]:
    """The weakest of several groups gets no timed card, unless that is what the deck is mostly made of."""
    spare_the_weakest = len(longest) > 1 and 2 * sum(map(_is_timed, proofs)) <= len(proofs)

    def limit(group: int) -> Suits:
        untimed = spare_the_weakest and group == 0
        return lambda proof: (proof.result.moves or 0) <= longest[group] and not (untimed and _is_timed(proof))

    return [limit(group) for group in range(len(longest))]


def _days_in(pool: Sequence[Proof], limits: Sequence[Suits]) -> int:
    """A group shares the cards that suit it with all the groups before it."""
    return min(sum(map(suits, pool)) // sharers for sharers, suits in enumerate(limits, 1))


def _days_from(ranked: list[Proof], limits: Sequence[Suits], days: int, easiest: bool) -> list[list[Proof]]:
    """Each group takes the easiest card that is left for its first day, and the others from its part of the pool."""
    rank = {proof.number: index for index, proof in enumerate(ranked)}
    free, runs, hardest_taken = list(ranked), [], 0
    for group, suits in enumerate(limits):
        first, *others = filter(suits, free)
        for_later_groups = min(len(limits) - group - 1, len(others) - (days - 1))
        others = others[for_later_groups:]
        end_of_part = 0 if easiest else (group + 1) * len(ranked) / len(limits)
        end = max(days - 1, sum(rank[proof.number] < end_of_part for proof in others))
        start = min(end - (days - 1), sum(rank[proof.number] < hardest_taken for proof in others))
        run = [first, *(others[start + day * (end - start) // (days - 1) - 1] for day in range(1, days))]
        runs.append(run)
        hardest_taken = rank[run[-1].number]
        taken = {proof.number for proof in run}
        free = [proof for proof in free if proof.number not in taken]
    week = []
    for day in zip(*runs, strict=True):
        in_order = sorted(day, key=lambda proof: rank[proof.number])
        suits_all = all(suits(proof) for suits, proof in zip(limits, in_order, strict=True))
        week.append(in_order if suits_all else list(day))
    return week
