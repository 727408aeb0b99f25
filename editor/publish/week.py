"""Choosing the cards of a week's worksheets."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle

from editor.publish.proofs import Proof


def plan_week(proofs: Sequence[Proof], groups: int, days: int) -> list[list[Proof]]:
    """For each day, a card for each group, the easiest first. There are fewer days if the cards run out.

    No card is used twice. Where the deck allows it, all groups have the same kind of card on one day, so that their
    sheets look alike, and each group's cards of a kind grow longer through the week.
    """
    days = min(days, len(proofs) // groups)
    by_kind: dict[str, list[Proof]] = defaultdict(list)
    for proof in proofs:
        by_kind[proof.card.kind].append(proof)
    pools = list(by_kind.values())
    if sum(len(pool) // groups for pool in pools) < days:
        pools = [list(proofs)]
    shares = [0] * len(pools)
    for index, pool in cycle(enumerate(pools)):
        if sum(shares) == days:
            break
        if shares[index] < len(pool) // groups:
            shares[index] += 1
    return [day for pool, share in zip(pools, shares, strict=True) for day in _days_from(pool, groups, share)]


def _days_from(pool: list[Proof], groups: int, days: int) -> list[list[Proof]]:
    """Pick cards evenly from the pool, easiest first, and give each group a run of neighbouring ones."""
    ranked = sorted(pool, key=lambda proof: proof.result.moves or 0)
    chosen = [ranked[slot * len(ranked) // (groups * days)] for slot in range(groups * days)]
    return [[chosen[group * days + day] for group in range(groups)] for day in range(days)]
