"""Is the deck good? Each card against its claims and its kit, and the cards against each other."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from core.analysis.deck_statistics import (
    FEWEST_CARDS_OF_A_COURSE,
    KindStatistics,
    course_advice,
    crowded_lessons,
    kind_statistics,
)
from core.analysis.effort import effort_of
from core.analysis.ordering import band_rank
from core.card import Card, card_name
from core.deck import Deck
from core.errors import SearchLimit
from core.families import family_of, kind_title
from core.kit import Band, band_of, band_word, grade
from core.language import tr, tr_count
from core.progress import counted_off
from core.search.outcome import Budget
from core.solving import Verdict, judge_card
from core.words import sentence, suggestion

FULL_BAND = 5
_MOST_COMPARED = 12
_MOST_POSITIONS_FOR_ORDER = 20_000


@dataclass(frozen=True)
class Finding:
    """`card` counts from 0, and is None for the deck as a whole. Advice does not `fail` a check.

    `flaw` is the code by which the finding can be marked as meant, if it can.
    """

    card: int | None
    code: str
    message: str
    fails: bool = True
    flaw: str = ""


@dataclass(frozen=True)
class Gap:
    """`count` cards of a kind that the deck lacks, with lengths in `band`."""

    kind: str
    band: Band
    count: int


@dataclass(frozen=True)
class Report:
    verdicts: tuple[Verdict, ...]
    findings: tuple[Finding, ...]
    gaps: tuple[Gap, ...]
    statistics: tuple[KindStatistics, ...] = ()

    @property
    def ok(self) -> bool:
        return not any(finding.fails for finding in self.findings)


def check_deck(
    deck: Deck, budget: Budget = Budget(), judge: Callable[[Card], Verdict] | None = None, numbers: Sequence[int] = ()
) -> Report:
    """Messages call the cards by their `numbers`, if they were picked from a larger deck."""
    numbers = numbers or range(1, len(deck.cards) + 1)
    verdicts = tuple(
        judge(card) if judge else judge_card(card, deck.kit, budget) for card in counted_off(deck.cards, 0, 0.8)
    )
    findings = [found for index, verdict in enumerate(verdicts) for found in _card_findings(deck, index, verdict)]
    findings += _twins(deck, verdicts, numbers, budget)
    if not deck.own_order:
        findings += _out_of_order(deck, verdicts, numbers, budget)
    profiles = [verdict.result.profile for verdict in verdicts]
    statistics = kind_statistics(deck.cards, profiles)
    if _is_a_course(verdicts) and not deck.own_order:
        findings += [Finding(index, "new-tricks", message, fails=False) for index, message in crowded_lessons(profiles)]
    findings.sort(key=lambda finding: finding.card or 0)
    gaps = tuple(_gaps(deck, verdicts))
    findings += [Finding(None, "gap", _gap_message(gap), fails=False) for gap in gaps]
    for kind in statistics:
        findings += [Finding(None, code, message, fails=False) for code, message in course_advice(kind)]
    findings += _count_findings(deck)
    return Report(verdicts, tuple(findings), gaps, statistics)


def _is_a_course(verdicts: Sequence[Verdict]) -> bool:
    """A few cards, or cards of one band, are not expected to teach."""
    bands = [verdict.result.band for verdict in verdicts if verdict.result.profile]
    return len(bands) >= FEWEST_CARDS_OF_A_COURSE and len(set(bands)) > 1


def _gap_message(gap: Gap) -> str:
    band = gap.band
    return tr_count(
        "{kind}: there is room for {count} more {band} card, of length {lengths}.",
        "{kind}: there is room for {count} more {band} cards, of length {lengths}.",
        gap.count,
        kind=kind_title(gap.kind),
        band=band.label,
        lengths=f"{band.low}–{band.high}" if band.high > band.low else band.low,
    )


def _count_findings(deck: Deck) -> Iterator[Finding]:
    if deck.wanted is not None and deck.wanted != len(deck.cards):
        message = tr_count(
            "The deck wants {count} card, and has {cards}.",
            "The deck wants {count} cards, and has {cards}.",
            deck.wanted,
            cards=len(deck.cards),
        )
        yield Finding(None, "count", message, fails=False)


def _card_findings(deck: Deck, index: int, verdict: Verdict) -> Iterator[Finding]:
    result, quality = verdict.result, verdict.quality
    yield from (Finding(index, "invalid", problem.message) for problem in result.problems)
    yield from (Finding(index, "kit", problem.message) for problem in verdict.misfits)
    if result.status == "unsolvable":
        yield Finding(index, "unsolvable", tr("The card is unsolvable. {reason}", reason=result.reason).strip())
    if result.status == "limit":
        yield Finding(index, "limit", result.reason)
    if result.moves is None:
        return
    yield from _claim_findings(deck, index, result.moves)
    if result.profile_gave_up:
        yield Finding(index, "tricks-unknown", result.reason, fails=False)
    if quality is None:
        yield Finding(index, "limit", tr("The search gave up while looking for idle and spare pieces."))
    else:
        yield from (Finding(index, "quality", flaw.message, flaw=flaw.code) for flaw in quality.flaws)
        yield from (Finding(index, note.code, note.message, fails=False, flaw=note.code) for note in quality.notes)


def _claim_findings(deck: Deck, index: int, moves: int) -> Iterator[Finding]:
    card = deck.cards[index]
    family = family_of(card)
    length, bands = family.length_text(moves), family.bands(deck.kit)
    band = grade(bands, moves).name
    if card.moves not in (None, moves):
        yield Finding(
            index, "length", tr("The card claims {claim}, but takes {length}.", claim=card.moves, length=length)
        )
    if card.placed and card.band:
        if band_of(card, bands, moves).name != card.band:
            advice = suggestion(card.band, (one.name for one in bands))
            message = tr('there is no band "{name}"; {advice}', name=card.band, advice=advice)
            yield Finding(index, "band", sentence(message))
    elif card.band is not None and card.band != band:
        message = tr(
            "The card claims the {claim} band, but {length} is {band}.",
            claim=band_word(card.band),
            length=length,
            band=band_word(band),
        )
        yield Finding(index, "band", message)
    elif card.band and moves < bands[0].low:
        message = tr("At {length}, the card is short even for its band.", length=length)
        yield Finding(index, "short", message, fails=False)


def _twins(deck: Deck, verdicts: Sequence[Verdict], numbers: Sequence[int], budget: Budget) -> Iterator[Finding]:
    by_key: dict[Hashable, list[int]] = defaultdict(list)
    by_band: dict[tuple[str, str | None], list[int]] = defaultdict(list)
    for index, card in enumerate(counted_off(deck.cards, 0.8, 1)):
        if verdicts[index].result.status == "invalid":
            continue
        family = family_of(card)
        same_key = by_key[family.twin_key(card)]
        try:
            twin = next((at for at in same_key[-_MOST_COMPARED:] if family.twins(deck.cards[at], card, budget)), None)
        except SearchLimit:
            twin = None
        if twin is None:
            same_key.append(index)
            by_band[card.kind, verdicts[index].result.band].append(index)
        else:
            other = card_name(numbers[twin], deck.cards[twin].title)
            message = tr("This is the same puzzle as {other}, though it may look different.", other=other)
            yield Finding(index, "duplicate", message)
    for (_, band), indexes in by_band.items():
        # In a large set some cards are bound to look alike, and no player sees them side by side.
        if band is None or len(indexes) > _MOST_COMPARED:
            continue
        for first, second in combinations(indexes, 2):
            if family_of(deck.cards[first]).look_alike(deck.cards[first], deck.cards[second]):
                other = card_name(numbers[first], deck.cards[first].title)
                message = tr("This differs from {other} in under four holes.", other=other)
                yield Finding(second, "near-duplicate", message, fails=False)


def _out_of_order(deck: Deck, verdicts: Sequence[Verdict], numbers: Sequence[int], budget: Budget) -> Iterator[Finding]:
    """Within a band, a card may be shorter than the one before it if it takes the simulated player longer."""
    budget = replace(budget, max_positions=min(budget.max_positions, _MOST_POSITIONS_FOR_ORDER))

    def is_easier(card: Card, earlier: Card) -> bool:
        return not (card.placed or earlier.placed) and effort_of(card, budget) <= effort_of(earlier, budget)

    last: dict[str, int] = {}
    for index, (card, verdict) in enumerate(zip(deck.cards, verdicts, strict=True)):
        if verdict.result.moves is None:
            continue
        before, last[card.kind] = last.get(card.kind, index), index
        earlier, earlier_result = deck.cards[before], verdicts[before].result
        rise = band_rank(card, verdict.result, deck.kit) - band_rank(earlier, earlier_result, deck.kit)
        moves, longer = verdict.result.moves, earlier_result.moves or 0
        if rise < 0:
            message = tr("Out of order: it is in an easier band than card {number}.", number=numbers[before])
            yield Finding(index, "order", message, fails=False)
        elif rise == 0 and moves < longer and is_easier(card, earlier):
            message = tr(
                "Out of order: it is shorter than card {number} ({moves} against {longer}).",
                number=numbers[before],
                moves=moves,
                longer=longer,
            )
            yield Finding(index, "order", message, fails=False)


def is_a_jump(shorter: int, longer: int) -> bool:
    """Whether a player would feel it if one of these lengths came right after the other."""
    return longer - shorter > max(4, shorter // 3)


def _gaps(deck: Deck, verdicts: Sequence[Verdict]) -> Iterator[Gap]:
    """Bands with fewer cards than their neighbours, and jumps in length that a player would feel.

    Cards count by their length, so that placing one in another band leaves no gap to be told of.
    """
    lengths: dict[str, dict[str | None, list[int]]] = defaultdict(lambda: defaultdict(list))
    samples = {card.kind: card for card in deck.cards}
    for card, verdict in zip(deck.cards, verdicts, strict=True):
        if verdict.result.moves is not None:
            by_length = grade(family_of(card).bands(deck.kit), verdict.result.moves)
            lengths[card.kind][by_length.name].append(verdict.result.moves)
    for kind, by_band in lengths.items():
        bands = family_of(samples[kind]).bands(deck.kit)
        if len(by_band) < 2:
            continue  # a set of one band is meant to be so
        usual = min(FULL_BAND, max(map(len, by_band.values())))
        for band in bands:
            moves = sorted(length for length in by_band[band.name] if band.low <= length <= band.high)
            if len(by_band[band.name]) < usual:
                yield Gap(kind, band, usual - len(by_band[band.name]))
                continue
            for shorter, longer in pairwise(moves):
                if is_a_jump(shorter, longer):
                    yield Gap(kind, Band(band.name, shorter + 2, longer - 2), 1)
