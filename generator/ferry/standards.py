"""What a set of ferry cards is judged by."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace

from core.analysis.effort import effort_of
from core.ferry import rule_kinds as kinds
from core.ferry.card import FERRY_BANDS, FerryCard
from core.ferry.groups import stem_of
from core.ferry.quality import MOST_DISTINCT_SOLUTIONS, best_of
from core.ferry.rule_kinds import rule_kinds
from core.ferry.sentences import printed_rules
from core.ferry.stories import REASONS, reasons_for, story_for
from core.language import tr
from core.search.outcome import Budget
from generator.compose.candidate import Candidate
from generator.compose.standards import FIRM, SOUND, VITAL, Quota, Standards
from generator.ferry.implausibility import implausibility_of
from generator.ferry.request import USUAL_RULES, USUAL_TRAVELLERS, FerryRequest
from generator.order import Order

EASY_FROM = {
    kinds.CONFLICT: 3,
    kinds.ESCORT: 5,
    kinds.BOAT_ONLY: 7,
    kinds.WEIGHT: 7,
    kinds.OUTNUMBER: 8,
    kinds.FAR_START: 8,
    kinds.TIE: 11,
    kinds.BANKS_ONLY: 11,
    kinds.ISLAND: 12,
    kinds.TIME: 9,
}
"""The length from which a card can easily be made to need each kind of rule, in the order of teaching."""
_LARGE, _MANY_SOLUTIONS, _IMPLAUSIBLE, _WORDY = "large", "many-solutions", "implausible", "wordy"
_WORDS_IN_A_STORY = 30  # more make the print small
_REPEATED_LINES = ((20, 10), (10, SOUND))
"""Pairs of a number of cards, and the price of telling one line of a story more than once among that many."""
_MOST_POSITIONS_TO_SIMULATE = 20_000  # enough for eight travellers and an island; the readable rules are slow
_FEWEST_FOR_EVERY_KIND, _FEWEST_TO_COVER = 16, 30
_THRIFT_IN_A_SHORT_COURSE = 0.3  # it has few standards to meet


def candidate(card: FerryCard, request: FerryRequest, budget: Budget) -> Candidate:
    traits = set(rule_kinds(card))
    rules = len(printed_rules(card)) + (card.load_limit is not None)
    most_travellers, most_rules = request.max_travellers or USUAL_TRAVELLERS, request.max_rules or USUAL_RULES
    if len(card.travellers) > most_travellers or rules > most_rules:
        traits.add(_LARGE)
    best = best_of(card, Budget(cancel=budget.cancel))
    if best and best.distinct > (request.max_solutions or MOST_DISTINCT_SOLUTIONS):
        traits.add(_MANY_SOLUTIONS)
    effort = effort_of(card, replace(budget, max_positions=_MOST_POSITIONS_TO_SIMULATE))
    counts = {_IMPLAUSIBLE: implausibility_of(card), _WORDY: max(0, len(story_for(card).split()) - _WORDS_IN_A_STORY)}
    return Candidate(card, effort, story_lines(card) | traits, counts, _signatures(card))


def _signatures(card: FerryCard) -> dict[str, Hashable]:
    """Two cards that agree in any of these seem alike. `newest_kind` is the card's kind of rule that is taught last."""
    newest_kind = max(rule_kinds(card), key=list(EASY_FROM).index, default=kinds.CONFLICT)
    rowers = frozenset(stem_of(one.name) for one in card.travellers if one.rows)
    signatures: dict[str, Hashable] = {"rowers": (rowers, newest_kind), "story": (story_lines(card), newest_kind)}
    if newest_kind != kinds.CONFLICT:
        signatures["newest_kind"] = card.band, newest_kind
    return signatures


def story_lines(card: FerryCard) -> frozenset[str]:
    """They are traits of the card, so that a set does not tell one joke too often."""
    return frozenset(reason.sentence for reason in reasons_for(card))


def standards(orders: Sequence[Order]) -> Standards:
    request = orders[0].request
    assert isinstance(request, FerryRequest)
    bands = {order.band for order in orders}
    teaches = request.bands[0] in bands and len(bands) > 1
    ideas = {kind: length for kind, length in EASY_FROM.items() if kind in request.permitted - request.needed}
    if kinds.TIME in ideas:
        # A bridge takes many times the effort of a boat, so effort falls after it unless it ends the course.
        ideas[kinds.TIME] = max(ideas[kinds.TIME], *(order.target for order in orders))
    return Standards(
        ideas=ideas,
        teaches=teaches,
        covers=teaches and len(orders) >= _FEWEST_TO_COVER,
        kept_low=(_IMPLAUSIBLE, _WORDY),
        quotas=tuple(_quotas(len(orders), ideas, teaches)),
        varied_in_the_set=("rowers", "story", "newest_kind"),
        fall_price=2 * FIRM if teaches else SOUND,
        thrift=_THRIFT_IN_A_SHORT_COURSE if teaches and len(orders) < _FEWEST_FOR_EVERY_KIND else 1,
    )


def _quotas(count: int, ideas: Mapping[str, int], teaches: bool) -> Iterator[Quota]:
    yield Quota(_LARGE, 0, 0, VITAL, tr("A card has over 8 travellers or 4 rules: no smaller one was found."))
    yield Quota(_MANY_SOLUTIONS, 0, 0, VITAL, tr("A card has over 12 distinct solutions: no narrower one was found."))
    for kind in sorted(ideas.keys() - {kinds.CONFLICT}):
        fewest = 1 if teaches and count >= _FEWEST_FOR_EVERY_KIND else 0
        yield Quota(kind, 0, math.ceil(count / (20 if kind == kinds.TIME else 5)), SOUND)  # bridges would come in a row
        bands = frozenset(band.name for band in FERRY_BANDS if band.high >= ideas[kind])
        yield Quota(kind, fewest, count, 3 * SOUND, tr("An idea is missing from the set."), bands)
    for reason in REASONS:
        for cards_to_a_line, price in _REPEATED_LINES:
            yield Quota(reason.sentence, 0, math.ceil(count / cards_to_a_line), price)
