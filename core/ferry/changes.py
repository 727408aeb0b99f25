"""Harder, Easier and Repair for a valid ferry card. Each gives a few different proposals, the best first."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import islice

from core.errors import SearchLimit
from core.ferry.card import FerryCard
from core.ferry.likeness import cast_key
from core.ferry.nearby import small_edits
from core.ferry.quality import MOST_DISTINCT_SOLUTIONS, Best, best_of, rule_effects
from core.ferry.world import crowding, is_natural
from core.search.outcome import Budget

MOST_PROPOSALS = 6
_MOST_EDITS = 3
_BEAM = 8
_MOST_TRIED, _FEWEST_TRIED = 1500, 40
_POSITIONS_FOR_ALL_TRIES = 3_000_000

Edited = tuple[FerryCard, tuple[str, ...]]


@dataclass(frozen=True)
class Proposal:
    """A changed card, its best solution, and the `edits` in words. `idle` has the rules that would not matter on it."""

    card: FerryCard
    best: Best
    edits: tuple[str, ...]
    idle: tuple[str, ...] = ()


def harder(card: FerryCard, budget: Budget = Budget()) -> list[Proposal]:
    now = best_of(card, budget)
    if now is None:
        return []
    return _proposals(card, budget, lambda best: _length(best) > _length(now), now.crossings)


def easier(card: FerryCard, budget: Budget = Budget()) -> list[Proposal]:
    now = best_of(card, budget)
    if now is None or now.crossings == 1:
        return []
    return _proposals(card, budget, lambda best: _length(best) < _length(now), now.crossings)


def repaired(card: FerryCard, budget: Budget = Budget()) -> list[Proposal]:
    """Solvable cards close to an unsolvable one."""
    return [] if best_of(card, budget) else _proposals(card, budget, lambda best: True, 0)


def _length(best: Best) -> tuple[int, float]:
    return best.crossings, best.time


def _proposals(card: FerryCard, budget: Budget, fits: Callable[[Best], bool], crossings: int) -> list[Proposal]:
    """Good cards come first: with natural rules that all matter, and few solutions. Then the least changed.

    A harder card should keep the rules that it had.
    """
    found = []
    for proposal in _nearest(card, budget, fits):
        try:
            idle = [effect.sentence for effect in rule_effects(proposal.card, budget) if effect.best == proposal.best]
        except SearchLimit:
            continue
        found.append(replace(proposal, idle=tuple(idle)))

    def rank(proposal: Proposal) -> tuple[int, ...]:
        changed, best = proposal.card, proposal.best
        return (
            len(proposal.idle),
            best.crossings > crossings > 0 and len(changed.rules) < len(card.rules),
            _odd_rules(card, changed) + crowding(changed),
            best.distinct > MOST_DISTINCT_SOLUTIONS,
            len(proposal.edits),
            abs(len(changed.travellers) - len(card.travellers)),
            abs(best.crossings - crossings),
            best.distinct,
        )

    return sorted(found, key=rank)[:MOST_PROPOSALS]


def _odd_rules(card: FerryCard, changed: FerryCard) -> int:
    """How many of the rules that were added nobody would guess."""
    if len(changed.rules) <= len(card.rules):
        return 0
    return sum(not is_natural(rule) for rule in changed.rules if rule not in card.rules and len(rule.sides) == 2)


def _nearest(card: FerryCard, budget: Budget, fits: Callable[[Best], bool]) -> list[Proposal]:
    """The cards that fit, after as few edits as give a choice. Of each layer, only the longest go on."""
    positions = (2 if card.island is None else 3) ** len(card.travellers)
    tries = max(_FEWEST_TRIED, min(_MOST_TRIED, _POSITIONS_FOR_ALL_TRIES // positions))
    layer: list[Edited] = [(card, ())]
    seen, found = {cast_key(card)}, []
    for _ in range(_MOST_EDITS):
        misses = {}
        for changed, edits in islice(_unseen_edits(layer, seen), tries):
            tries -= 1
            try:
                best = best_of(changed, budget)
            except SearchLimit:
                continue
            if best and fits(best):
                found.append(Proposal(changed, best, edits))
            elif not _odd_rules(card, changed):
                misses[changed, edits] = best.crossings if best else 0
        if len(found) >= MOST_PROPOSALS // 2:
            break
        layer = nlargest(_BEAM, misses, key=misses.__getitem__)
    return sorted(found, key=lambda proposal: _odd_rules(card, proposal.card))[: 8 * MOST_PROPOSALS]


def _unseen_edits(layer: list[Edited], seen: set[Hashable]) -> Iterator[Edited]:
    for parent, edits in layer:
        for words, changed in small_edits(parent):
            if (key := cast_key(changed)) not in seen:
                seen.add(key)
                yield changed, (*edits, words)
