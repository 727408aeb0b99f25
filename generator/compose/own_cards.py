"""Composing from the designer's own cards: "the best 12 of these 60, keeping these three"."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from core.analysis.ordering import band_rank
from core.card import Card, card_name
from core.errors import BadInput
from core.kit import Kit, band_named
from core.language import tr, tr_count
from core.search.outcome import Budget
from core.solving import judge_card
from generator.compose.candidate import FLAWED, Candidate
from generator.compose.choosing import choose
from generator.compose.problem import Entry, Vacancy
from generator.families import family_for
from generator.notes import note_on, with_names
from generator.planning import group_orders

Key = TypeVar("Key", bound=Hashable)

MOST_CHOSEN = 200
_SHORTLIST = 240  # of one kind
_POSITIONS_TO_MEASURE = 200_000
_WORK = 3.0


class Composed(NamedTuple):
    """`indexes` are those of the chosen cards, in the order of the course. `notes` name the standards missed."""

    indexes: tuple[int, ...]
    notes: tuple[str, ...]


def compose_from(
    cards: Sequence[Card],
    count: int,
    keep: Collection[int] = (),
    kit: Kit | None = None,
    budget: Budget = Budget(),
    on_progress: Callable[[float], None] = lambda share: None,
    numbers: Sequence[int] | None = None,
) -> Composed:
    """The best `count` of the cards, with those whose indexes are in `keep`. Each kind is a course of its own.

    Messages name the cards by their `numbers`, which by default count from 1.
    """
    keep, numbers = set(keep), numbers or range(1, len(cards) + 1)
    names = [card_name(number, card.title) for number, card in zip(numbers, cards, strict=True)]
    _check_numbers(len(cards), count, keep)
    candidates: dict[int, Candidate] = {}
    for index, card in enumerate(cards):
        if candidate := _measured(card, kit, budget):
            candidates[index] = candidate
        elif index in keep:
            raise BadInput(tr("{card} has no known solution, so it has no place in a course", card=names[index]))
        on_progress(index / len(cards))
    if len(candidates) < count:
        message = tr_count("only {count} card has a solution", "only {count} cards have a solution", len(candidates))
        raise BadInput(message)
    indexes: list[int] = []
    notes: list[str] = []
    if left_out := [name for index, name in enumerate(names) if index not in candidates]:
        note = tr_count(
            "{count} card without a solution was left out.",
            "{count} cards without a solution were left out.",
            len(left_out),
        )
        notes.append(with_names(note, left_out))
    kinds = Counter(one.card.kind for one in candidates.values())
    for kind, share in _shared_out(count, kinds, Counter(cards[index].kind for index in keep)).items():
        if share:
            budget.check_cancelled()
            own = {index: one for index, one in candidates.items() if one.card.kind == kind}
            course = _one_course(own, share, keep, kit, names)
            indexes += course.indexes
            notes += course.notes
    return Composed(tuple(indexes), tuple(notes))


def _check_numbers(available: int, count: int, keep: set[int]) -> None:
    most = min(available, MOST_CHOSEN)
    if not 1 <= count <= most:
        raise BadInput(tr("the number of cards to choose must be from 1 to {most}", most=most))
    if not keep <= set(range(available)):
        raise BadInput(tr("a card to keep is not among the cards to choose from"))
    if len(keep) > count:
        raise BadInput(tr("{kept} cards are to be kept, but only {count} chosen", kept=len(keep), count=count))


def _measured(card: Card, kit: Kit | None, budget: Budget) -> Candidate | None:
    verdict = judge_card(card, kit, budget)
    if not verdict.result.moves:
        return None
    family = family_for(card.kind)
    graded = replace(card, moves=verdict.result.moves, band=verdict.result.band)
    budget = replace(budget, max_positions=min(budget.max_positions, _POSITIONS_TO_MEASURE))
    candidate = family.candidate(graded, family.request_like(card, kit), budget)
    candidate = replace(candidate, band_rank=band_rank(card, verdict.result, kit))
    is_flawed = verdict.misfits or (verdict.quality and verdict.quality.flaws)
    return replace(candidate, traits=candidate.traits | {FLAWED}) if is_flawed else candidate


def _shared_out(count: int, available: Mapping[Key, int], kept: Mapping[Key, int]) -> dict[Key, int]:
    """As evenly as the cards that there are, and those that must stay, allow."""
    shares = {key: kept.get(key, 0) for key in available}
    for _ in range(count - sum(shares.values())):
        shares[min((key for key in shares if shares[key] < available[key]), key=shares.__getitem__)] += 1
    return shares


def _one_course(
    candidates: dict[int, Candidate], count: int, keep: set[int], kit: Kit | None, names: list[str]
) -> Composed:
    sample = next(iter(candidates.values())).card
    family = family_for(sample.kind)
    request = family.request_like(sample, kit)
    by_band: dict[str, list[int]] = defaultdict(list)
    for index in sorted(candidates, key=lambda index: (candidates[index].band_rank, candidates[index].moves)):
        by_band[candidates[index].card.band or ""].append(index)
    sizes = {band: len(members) for band, members in by_band.items()}
    kept = {band: len(keep.intersection(members)) for band, members in by_band.items()}
    orders, vacancies, pool, card_indexes = [], [], [], []
    for group, (band, share) in enumerate(_shared_out(count, sizes, kept).items()):
        members = _shortlist(by_band[band], candidates, keep, most=max(share, _SHORTLIST * share // count))
        lengths = [candidates[index].moves for index in members]
        orders += group_orders(request, sample.kind, band_named(request.bands, band), share)
        # The targets are spread as the lengths are: the middle one of each equal slice.
        vacancies += [Vacancy(group, lengths[(2 * at + 1) * len(lengths) // (2 * share)]) for at in range(share)]
        pool += [Entry(candidates[index], group, index in keep) for index in members]
        card_indexes += members
    choice = choose(vacancies, pool, family.standards(orders), _WORK)
    notes = []
    for missed in choice.missed:
        notes.append(note_on(sample.kind, missed.note, [names[card_indexes[entry]] for entry in missed.cards]))
    return Composed(tuple(card_indexes[entry] for entry in choice.entries), tuple(notes))


def _shortlist(members: list[int], candidates: dict[int, Candidate], keep: set[int], most: int) -> list[int]:
    """Of very many cards, those with the fewest poor moves. They stay in order of length."""

    def rank(index: int) -> tuple[bool, bool, float]:
        one = candidates[index]
        return index not in keep, FLAWED in one.traits, sum(one.counts.values()) / one.moves

    best = set(sorted(members, key=rank)[:most])
    return [index for index in members if index in best]
