"""The problem of choosing a course from a pool, as limits and conflicts; and what any choice costs, in plain Python.

A course runs from short to long, and among equal lengths from easy to hard. So the pool is `ranked` that way once,
and a choice is only a set of indexes in that list. `model.py` states the same costs to CP-SAT.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

from core.analysis.deck_report import is_a_jump
from core.analysis.effort import falls
from core.language import tr
from generator.compose.candidate import FLAWED, REPEATS_AN_EARLIER, Candidate, StretchIndex
from generator.compose.standards import FIRM, SLIGHT, SOUND, STRONG, VITAL, Quota, Standards

_SAME_FEATURE_PRICE = 12


class Vacancy(NamedTuple):
    """Room in the course for one card of a group, which is usually a band. It should be `target` moves long."""

    group: int
    target: int


class Entry(NamedTuple):
    candidate: Candidate
    group: int
    must_stay: bool = False


class Shortcoming(NamedTuple):
    """A missed standard. The `note` speaks of the cards in `about`, or with none of the whole set.

    It would help to replace one of the `culprits` by a card that has the trait `want`, and not the trait `avoid`.
    """

    cost: int
    note: str
    culprits: tuple[int, ...]
    about: tuple[int, ...] = ()
    want: str = ""
    avoid: str = ""
    stands_alone: bool = False
    """Whether the note is about how these cards bear on each other, so that no other cards can be named with them."""


@dataclass(frozen=True)
class Limit:
    """The `amounts` of the chosen cards add up to at most `bound`. Each `unit` more, or part of one, costs `price`.

    "At least n" is written with amounts of -1 and a bound of -n. Cards `among` those given may then be replaced by
    ones with the `trait`.
    """

    amounts: dict[int, int]
    bound: int
    price: int
    note: str = ""
    unit: int = 1
    trait: str = ""
    among: Collection[int] = ()


@dataclass(frozen=True)
class Conflict:
    """It costs `price` to choose this card with any of the `others`. The note may speak of them too."""

    card: int
    others: list[int]
    price: int
    note: str = ""
    names_others: bool = False


class Problem:
    """Each group must have as many entries as vacancies."""

    def __init__(self, vacancies: Sequence[Vacancy], entries: Sequence[Entry], standards: Standards) -> None:
        self.vacancies, self.standards = vacancies, standards
        self.pool_indexes = sorted(range(len(entries)), key=lambda at: _rank(entries[at].candidate))
        self.entries = [entries[at] for at in self.pool_indexes]
        self.ranked = [entry.candidate for entry in self.entries]
        self.sizes = Counter(vacancy.group for vacancy in vacancies)
        self.members: dict[int, list[int]] = defaultdict(list)
        for index, entry in enumerate(self.entries):
            self.members[entry.group].append(index)
        self.limits = [
            *self._lengths(),
            *self._spread(),
            *self._shares(),
            *self._quotas(),
            *self._coverage(),
            *self._sameness_in_bands(),
            *self._sameness_in_the_set(),
        ]
        self.conflicts = [conflict for conflict in (*self._drops_in_effort(), *self._likenesses()) if conflict.others]

    def ideas_of(self, index: int) -> list[str]:
        return [idea for idea in self.standards.ideas if idea in self.ranked[index].traits]

    def shortcomings(self, choice: Collection[int]) -> list[Shortcoming]:
        chosen = set(choice)
        shortcomings = [shortcoming for limit in self.limits if (shortcoming := _excess_over(limit, chosen))]
        for conflict in self.conflicts:
            if conflict.card in chosen and (others := sorted(chosen.intersection(conflict.others))):
                culprits = (conflict.card, *others)
                about = culprits if conflict.names_others else (conflict.card,)
                shortcomings.append(
                    Shortcoming(conflict.price, conflict.note, culprits, about, stands_alone=conflict.names_others)
                )
        return [*shortcomings, *self._crowded_lessons(sorted(chosen))]

    def cost(self, choice: Collection[int]) -> int:
        return sum(shortcoming.cost for shortcoming in self.shortcomings(choice))

    def _crowded_lessons(self, choice: list[int]) -> Iterator[Shortcoming]:
        if not self.standards.teaches:
            return
        seen: set[str] = set()
        for at, index in enumerate(choice):
            new = [idea for idea in self.ideas_of(index) if idea not in seen]
            if len(new) > 1:
                note = tr("A card brings in more than one new idea at once.")
                yield Shortcoming(FIRM, note, tuple(choice[max(0, at - 2) : at + 1]), about=(index,), want=new[0])
            seen.update(new)

    def _lengths(self) -> Iterator[Limit]:
        """For each length, as many cards as vacancies should be that short. So each move off target is paid for."""
        for group, members in self.members.items():
            targets = [vacancy.target for vacancy in self.vacancies if vacancy.group == group]
            lengths = sorted({*targets, *(self.ranked[index].moves for index in members)})
            for length, longer in pairwise(lengths):
                short = [index for index in members if self.ranked[index].moves <= length]
                wanted = sum(target <= length for target in targets)
                price = self.standards.off_length_price * (longer - length)
                yield Limit(dict.fromkeys(short, 1), wanted, price)
                yield Limit(dict.fromkeys(short, -1), -wanted, price)

    def _spread(self) -> Iterator[Limit]:
        if not self.standards.spreads_lengths:
            return
        note = tr("The lengths of a band's cards are unevenly spread.")
        for group, members in self.members.items():
            wanted = Counter(vacancy.target for vacancy in self.vacancies if vacancy.group == group)
            for length in sorted({*wanted, *(self.ranked[index].moves for index in members)}):
                so_long = [index for index in members if self.ranked[index].moves == length]
                yield Limit(dict.fromkeys(so_long, 1), max(1, wanted[length]) + 1, SOUND, note)
                if wanted[length] > 1:
                    near = [index for index in members if abs(self.ranked[index].moves - length) <= 1]
                    yield Limit(dict.fromkeys(so_long, -1), -1, SOUND, note, among=near)
            for shorter, longer in combinations(members, 2):
                low, high = self.ranked[shorter].moves, self.ranked[longer].moves
                if is_a_jump(low, high):
                    between = [index for index in members if low < self.ranked[index].moves < high]
                    yield Limit({shorter: 1, longer: 1} | dict.fromkeys(between, -1), 1, STRONG, note)

    def _shares(self) -> Iterator[Limit]:
        for share in self.standards.shares:
            counts = {index: one.counts.get(share.sort, 0) for index, one in enumerate(self.ranked)}
            surplus = {index: 100 * count - share.percent * self.ranked[index].moves for index, count in counts.items()}
            yield Limit(surplus, 0, share.price, share.note, unit=100)
            yield Limit(counts, 0, 1)
        for sort in self.standards.kept_low:
            yield Limit({index: one.counts.get(sort, 0) for index, one in enumerate(self.ranked)}, 0, 1)

    def _quotas(self) -> Iterator[Limit]:
        repeating = Quota(REPEATS_AN_EARLIER, 0, 0, VITAL, tr("A card repeats a stretch of an earlier card."))
        flawed = Quota(FLAWED, 0, 0, VITAL, tr("A card has a flaw that the deck report would name."))
        for quota in (*self.standards.quotas, repeating, flawed):
            among = [at for at, one in enumerate(self.ranked) if quota.bands is None or one.card.band in quota.bands]
            having = [index for index in among if quota.trait in self.ranked[index].traits]
            if len(having) > quota.most:
                yield Limit(dict.fromkeys(having, 1), quota.most, quota.price, quota.note, trait=quota.trait)
            if quota.fewest:
                amounts = dict.fromkeys(having, -1)
                yield Limit(amounts, -quota.fewest, quota.price, quota.note, trait=quota.trait, among=among)

    def _coverage(self) -> Iterator[Limit]:
        for idea, usual_length in self.standards.ideas.items():
            having = {index: -1 for index, one in enumerate(self.ranked) if idea in one.traits}
            among = [index for index, one in enumerate(self.ranked) if one.moves >= usual_length]
            if self.standards.covers:
                yield Limit(having, -1, FIRM, tr("An idea is missing from the set."), trait=idea, among=among)
                note = tr("An idea does not come back after its first card.")
                yield Limit(having, -2, SOUND, note, trait=idea, among=among)
            else:
                yield Limit(having, -1, SLIGHT)

    def _sameness_in_bands(self) -> Iterator[Limit]:
        note = tr("Many cards of one band have the same pieces, start or goal.")
        for group, members in self.members.items():
            sharing: dict[Hashable, list[int]] = defaultdict(list)
            for index in members:
                for feature in self.standards.varied_in_a_band:
                    sharing[feature, self.ranked[index].features.get(feature)].append(index)
            size = self.sizes[group]
            for alike in sharing.values():
                for share, price, words in ((0.6, SOUND, note), (0.4, SLIGHT, "")):
                    if min(len(alike), size) > (most := math.ceil(share * size)):
                        yield Limit(dict.fromkeys(alike, 1), most, price, words)

    def _sameness_in_the_set(self) -> Iterator[Limit]:
        sharing: dict[Hashable, list[int]] = defaultdict(list)
        for index, one in enumerate(self.ranked):
            for feature in one.features.keys() & self.standards.varied_in_the_set:
                sharing[feature, one.features[feature]].append(index)
        for alike in sorted(sharing.values()):
            if len(alike) > 1:
                yield Limit(dict.fromkeys(alike, 1), 1, _SAME_FEATURE_PRICE)

    def _drops_in_effort(self) -> Iterator[Conflict]:
        """No drop is wanted within a band, and no real fall anywhere. A card that the designer has placed is exempt."""
        note = tr("The simulated player finds a card easier than one before it.")
        for index, one in enumerate(self.ranked):
            harder = [at for at in range(index) if one.effort < self.ranked[at].effort < math.inf]
            harder = [at for at in harder if not (one.card.placed or self.ranked[at].card.placed)]
            much_harder = [at for at in harder if falls(self.ranked[at].effort, one.effort)]
            same_band = [at for at in harder if self.ranked[at].card.band == one.card.band and at not in much_harder]
            yield Conflict(index, much_harder, self.standards.fall_price, note)
            yield Conflict(index, same_band, self.standards.easier_price, note)

    def _likenesses(self) -> Iterator[Conflict]:
        price = self.standards.alike_price
        note = tr("Two cards look or play alike.") if price > SLIGHT else ""
        stretches = StretchIndex()
        for index, one in enumerate(self.ranked):
            alike = {earlier for earlier in range(index) if one.resembles(self.ranked[earlier])}
            yield Conflict(index, sorted(alike | stretches.sharing(one.stretches)), price, note, names_others=True)
            stretches.add(one.stretches, index)


def _rank(candidate: Candidate) -> tuple[int, int, float]:
    return candidate.band_rank, candidate.moves, candidate.effort


def _excess_over(limit: Limit, chosen: set[int]) -> Shortcoming | None:
    excess = sum(limit.amounts.get(index, 0) for index in chosen) - limit.bound
    if excess <= 0:
        return None
    cost = limit.price * math.ceil(excess / limit.unit)
    if limit.among:
        without = sorted(chosen.intersection(limit.among) - limit.amounts.keys())
        return Shortcoming(cost, limit.note, tuple(without), want=limit.trait)
    adding = sorted(index for index in chosen if limit.amounts.get(index, 0) > 0)
    about = tuple(adding) if limit.unit == 1 else ()  # a share of the moves is no one card's fault
    return Shortcoming(cost, limit.note, tuple(adding), about, avoid=limit.trait)
