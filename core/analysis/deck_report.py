"""Is the deck good? Each card against its claims and its kit, and the cards against each other."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from core.card import Card, card_name
from core.deck import Deck
from core.errors import SearchLimit
from core.families import family_of
from core.kit import Band
from core.search.outcome import Budget
from core.solving import Verdict, judge_card
from core.words import counted, sentence

FULL_BAND = 5
_MOST_COMPARED = 12


@dataclass(frozen=True)
class Finding:
    """`card` counts from 0, and is None for the deck as a whole. Advice does not `fail` a check."""

    card: int | None
    code: str
    message: str
    fails: bool = True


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

    @property
    def ok(self) -> bool:
        return not any(finding.fails for finding in self.findings)


def check_deck(deck: Deck, budget: Budget = Budget(), judge: Callable[[Card], Verdict] | None = None) -> Report:
    verdicts = tuple(judge(card) if judge else judge_card(card, deck.kit, budget) for card in deck.cards)
    findings = [found for index, verdict in enumerate(verdicts) for found in _card_findings(deck, index, verdict)]
    findings += [*_twins(deck, verdicts, budget), *_out_of_order(deck, verdicts)]
    findings.sort(key=lambda finding: finding.card or 0)
    gaps = tuple(_gaps(deck, verdicts))
    for gap in gaps:
        lengths = (
            f"{gap.band.low} to {gap.band.high} moves" if gap.band.high > gap.band.low else f"{gap.band.low} moves"
        )
        message = f"A gap: room for {counted(gap.count, f'more {gap.band.label} {gap.kind} card')} ({lengths})."
        findings.append(Finding(None, "gap", message, fails=False))
    return Report(verdicts, tuple(findings), gaps)


def _card_findings(deck: Deck, index: int, verdict: Verdict) -> Iterator[Finding]:
    card, result = deck.cards[index], verdict.result
    yield from (Finding(index, "invalid", problem.message) for problem in result.problems)
    yield from (Finding(index, "kit", problem.message) for problem in verdict.misfits)
    if result.status == "unsolvable":
        yield Finding(index, "unsolvable", f"The card is unsolvable. {result.reason}".strip())
    if result.status == "limit":
        yield Finding(index, "limit", result.reason)
    if result.moves is None:
        return
    length = counted(result.moves, family_of(card).move_word)
    if card.moves not in (None, result.moves):
        yield Finding(index, "length", f"The card claims {card.moves}, but takes {length}.")
    if card.band not in (None, result.band):
        yield Finding(index, "band", f"The card claims the {card.band} band, but {length} is {result.band}.")
    elif card.band and result.moves < family_of(card).bands(deck.kit)[0].low:
        yield Finding(index, "short", f"At {length}, the card is short even for its band.", fails=False)
    if verdict.quality is None:
        yield Finding(index, "limit", "The search gave up while looking for idle and spare pieces.")
    else:
        yield from (Finding(index, "quality", flaw.message) for flaw in verdict.quality.flaws)


def _twins(deck: Deck, verdicts: Sequence[Verdict], budget: Budget) -> Iterator[Finding]:
    by_key: dict[Hashable, list[int]] = defaultdict(list)
    by_band: dict[tuple[str, str | None], list[int]] = defaultdict(list)
    for index, card in enumerate(deck.cards):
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
            other = card_name(twin + 1, deck.cards[twin].title)
            how = "renamed" if card.kind == "ferry" else "mirrored, shifted or at another position"
            yield Finding(index, "duplicate", f"This is the same puzzle as {other}, perhaps {how}.")
    for (_, band), indexes in by_band.items():
        # In a large set some cards are bound to look alike, and no player sees them side by side.
        for first, second in combinations(indexes if band and len(indexes) <= _MOST_COMPARED else (), 2):
            if family_of(deck.cards[first]).look_alike(deck.cards[first], deck.cards[second]):
                other = card_name(first + 1, deck.cards[first].title)
                yield Finding(second, "near-duplicate", f"This differs from {other} in under four holes.", fails=False)


def _out_of_order(deck: Deck, verdicts: Sequence[Verdict]) -> Iterator[Finding]:
    last: dict[str, tuple[int, int]] = {}
    for index, (card, verdict) in enumerate(zip(deck.cards, verdicts, strict=True)):
        if (moves := verdict.result.moves) is not None:
            before, longer = last.get(card.kind, (0, 0))
            if moves < longer:
                message = f"out of order: it is shorter than card {before + 1} ({moves} against {longer})"
                yield Finding(index, "order", sentence(message), fails=False)
            last[card.kind] = index, moves


def _gaps(deck: Deck, verdicts: Sequence[Verdict]) -> Iterator[Gap]:
    """Bands with fewer cards than their neighbours, and jumps in length that a player would feel."""
    lengths: dict[str, dict[str | None, list[int]]] = defaultdict(lambda: defaultdict(list))
    samples = {card.kind: card for card in deck.cards}
    for card, verdict in zip(deck.cards, verdicts, strict=True):
        if verdict.result.moves is not None:
            lengths[card.kind][verdict.result.band].append(verdict.result.moves)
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
                if longer - shorter > max(4, shorter // 3):
                    yield Gap(kind, Band(band.name, shorter + 2, longer - 2), 1)
