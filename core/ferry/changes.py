"""Harder, Easier and Repair for a valid ferry card. Each gives a few different proposals, the best first.

Where the card holds its designer's own solution, each proposal is true to it, and holds what it has become.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import islice

from core.analysis.shortcuts import repairs_for_own_solution
from core.errors import SearchLimit
from core.ferry.card import FerryCard
from core.ferry.edits import with_rules
from core.ferry.faithful import Trips, with_trips_added, with_trips_left_out
from core.ferry.likeness import cast_key
from core.ferry.nearby import small_edits
from core.ferry.quality import MOST_DISTINCT_SOLUTIONS, Best, best_of, has_a_rule, rule_effects
from core.ferry.stories import story_for, translated_story
from core.ferry.world import odd_rules, odd_travellers
from core.language import current_language
from core.own_solution import code_of, working_solution
from core.search.outcome import Budget

MOST_PROPOSALS = 6
_MOST_EDITS = 3
_ENOUGH_GOOD_ONES = 3
_MOST_JUDGED = 60  # of each layer
_BEAM = 6
_MOST_TRIED, _FEWEST_TRIED = 3000, 40
_POSITIONS_FOR_ALL_TRIES = 3_000_000

Edited = tuple[FerryCard, tuple[str, ...]]
Adapt = Callable[[Trips, FerryCard, Best, Budget], Trips]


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
    return _proposals(card, budget, lambda best: _length(best) > _length(now), now.crossings, with_trips_added)


def easier(card: FerryCard, budget: Budget = Budget()) -> list[Proposal]:
    now = best_of(card, budget)
    if now is None or now.crossings == 1:
        return []
    return _proposals(card, budget, lambda best: _length(best) < _length(now), now.crossings, with_trips_left_out)


def repaired(card: FerryCard, budget: Budget = Budget()) -> list[Proposal]:
    """Solvable cards close to an unsolvable one, or those on which the designer's solution is again a best one."""
    if not card.own_solution:
        return [] if best_of(card, budget) else _proposals(card, budget, lambda best: True, 0)
    proposals = []
    for fix in repairs_for_own_solution(card, None, budget):
        if isinstance(fix.card, FerryCard) and (best := best_of(fix.card, budget)):
            proposals.append(_with_idle_rules(Proposal(fix.card, best, fix.edits), budget))
    return proposals


def _with_idle_rules(proposal: Proposal, budget: Budget) -> Proposal:
    effects = rule_effects(proposal.card, budget)
    return replace(proposal, idle=tuple(effect.sentence for effect in effects if effect.best == proposal.best))


def _true_to(own: Trips, adapt: Adapt, proposals: Iterable[Proposal], budget: Budget) -> Iterator[Proposal]:
    for proposal in proposals:
        if trips := adapt(own, proposal.card, proposal.best, budget):
            yield replace(proposal, card=replace(proposal.card, own_solution=code_of(proposal.card, trips)))


def _length(best: Best) -> tuple[int, float]:
    return best.crossings, best.time


def _proposals(
    card: FerryCard, budget: Budget, fits: Callable[[Best], bool], crossings: int, adapt: Adapt | None = None
) -> list[Proposal]:
    """Good cards come first: with natural rules that all matter, and few solutions. Then the least changed."""

    def drawbacks(proposal: Proposal) -> tuple[int, ...]:
        changed, is_harder = proposal.card, proposal.best.crossings > crossings > 0
        return (
            has_a_rule(card) and not has_a_rule(changed),
            len(proposal.idle),
            is_harder and len(changed.rules) < len(card.rules),
            _implausible_changes(card, changed),
        )

    def rank(proposal: Proposal) -> tuple[int, ...]:
        return (
            *drawbacks(proposal),
            proposal.best.distinct > MOST_DISTINCT_SOLUTIONS,
            len(proposal.edits),
            abs(len(proposal.card.travellers) - len(card.travellers)),
            abs(proposal.best.crossings - crossings),
            proposal.best.distinct,
        )

    own = working_solution(card).moves if card.own_solution else ()
    found: list[Proposal] = []
    for layer in _layers(card, budget, fits):
        ranked = sorted(layer, key=rank)
        for proposal in islice(_true_to(own, adapt, ranked, budget) if own and adapt else ranked, _MOST_JUDGED):
            with suppress(SearchLimit):
                found.append(_with_idle_rules(proposal, budget))
        if sum(not any(drawbacks(proposal)) for proposal in found) >= _ENOUGH_GOOD_ONES:
            break
    best_few = _without_needless_edits(sorted(found, key=rank))[:MOST_PROPOSALS]
    return [replace(proposal, card=_retold(proposal.card, card)) for proposal in best_few]


def _retold(changed: FerryCard, card: FerryCard) -> FerryCard:
    """A story that we told follows the new rules, even if we word it otherwise now. The designer's own stays."""
    if translated_story(card.story, current_language()) is None:
        return changed
    return replace(changed, story=translated_story(story_for(changed)) or "")


def _without_needless_edits(ranked: list[Proposal]) -> list[Proposal]:
    """A proposal goes if a better one makes only some of its edits."""
    kept: list[Proposal] = []
    for proposal in ranked:
        if not any(set(better.edits) < set(proposal.edits) for better in kept):
            kept.append(proposal)
    return kept


def _implausible_changes(card: FerryCard, changed: FerryCard) -> int:
    """The added rules that nobody would guess, plus the added oddities such as a second Mother or a rowing goat."""
    added = [rule for rule in changed.rules if rule not in card.rules] if len(changed.rules) > len(card.rules) else []
    return odd_rules(with_rules(changed, added)) + max(0, odd_travellers(changed) - odd_travellers(card))


def _layers(card: FerryCard, budget: Budget, fits: Callable[[Best], bool]) -> Iterator[list[Proposal]]:
    """The cards that fit after one edit, then after two, and so on.

    Each layer edits the longest of the last layer's other cards, and some unsolvable ones: a card is often hardest
    when it is only one edit away from having no solution.
    """
    positions = (2 if card.island is None else 3) ** len(card.travellers)
    tries = max(_FEWEST_TRIED, min(_MOST_TRIED, _POSITIONS_FOR_ALL_TRIES // positions))
    parents: list[Edited] = [(card, ())]
    seen = {cast_key(card)}
    for _ in range(_MOST_EDITS):
        fitting, lengths, unsolvable = [], {}, []
        for changed, edits in islice(_unseen_edits(parents, seen), tries):
            tries -= 1
            try:
                best = best_of(changed, budget)
            except SearchLimit:
                continue
            if best and fits(best):
                fitting.append(Proposal(changed, best, edits))
            elif _implausible_changes(card, changed):
                continue
            elif best:
                lengths[changed, edits] = best.crossings
            else:
                unsolvable.append((changed, edits))
        yield fitting
        unsolvable.sort(key=lambda edited: -len(edited[0].travellers))
        parents = [*unsolvable[:_BEAM], *nlargest(_BEAM, lengths, key=lengths.__getitem__)]


def _unseen_edits(layer: list[Edited], seen: set[Hashable]) -> Iterator[Edited]:
    for parent, edits in layer:
        for words, changed in small_edits(parent):
            if (key := cast_key(changed)) not in seen:
                seen.add(key)
                yield changed, (*edits, words)
