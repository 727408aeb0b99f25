"""The problem of choosing a course, as limits and conflicts, and the plain statement of what a choice lacks.

Length must rise, and effort with it, so any choice has one order: that of the `line`, on which the whole pool stands
by length and then effort. A card is known by its index there. `model.py` states the same problem to CP-SAT.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from core.families import family_of
from core.language import tr
from generator.compose.candidate import FLAWED, STALE, Candidate, StretchIndex
from generator.compose.standards import FIRM, SLIGHT, SOUND, VITAL, Quota, Standards

_DIP_BETWEEN_BANDS_PRICE = 8
_SAME_SIGNATURE_PRICE = 12


class Place(NamedTuple):
    """Room for one card of a group, best of about this length."""

    group: int
    target: int


class Entry(NamedTuple):
    candidate: Candidate
    group: int
    must_stay: bool = False


class Lack(NamedTuple):
    """A missed standard. It would help to replace one of the `culprits` by a card with `want` and without `avoid`."""

    cost: int
    note: str
    culprits: tuple[int, ...]
    want: str = ""
    avoid: str = ""


@dataclass(frozen=True)
class Limit:
    """The `amounts` of the chosen cards add up to at most `bound`. Each `unit` more, or part of one, costs `price`."""

    amounts: dict[int, int]
    bound: int
    price: int
    note: str = ""
    unit: int = 1
    trait: str = ""
    among: Collection[int] = ()


@dataclass(frozen=True)
class Conflict:
    """It costs `price` to choose this card with any of the `others`."""

    card: int
    others: list[int]
    price: int
    note: str = ""


class Course:
    """Each group must have as many entries as places."""

    def __init__(self, places: Sequence[Place], entries: Sequence[Entry], standards: Standards) -> None:
        self.places, self.standards = places, standards
        self.origins = sorted(range(len(entries)), key=lambda at: _rank(entries[at].candidate))
        self.entries = [entries[at] for at in self.origins]
        self.line = [entry.candidate for entry in self.entries]
        self.sizes = Counter(place.group for place in places)
        self.members: dict[int, list[int]] = defaultdict(list)
        for index, entry in enumerate(self.entries):
            self.members[entry.group].append(index)
        self.limits = [*self._spread(), *self._shares(), *self._quotas(), *self._coverage(), *self._habits()]
        self.limits += self._signatures()
        self.conflicts = [conflict for conflict in (*self._dips(), *self._likenesses()) if conflict.others]

    def ideas_of(self, index: int) -> list[str]:
        return [idea for idea in self.standards.ideas if idea in self.line[index].traits]

    def lacks(self, choice: Collection[int]) -> list[Lack]:
        chosen = set(choice)
        lacks = [lack for limit in self.limits if (lack := _overstep(limit, chosen))]
        for conflict in self.conflicts:
            if conflict.card in chosen and (others := sorted(chosen.intersection(conflict.others))):
                lacks.append(Lack(conflict.price, conflict.note, (conflict.card, *others)))
        return [*lacks, *self._crowding(sorted(chosen))]

    def cost(self, choice: Collection[int]) -> int:
        return sum(lack.cost for lack in self.lacks(choice))

    def _crowding(self, choice: list[int]) -> Iterator[Lack]:
        if not self.standards.teaches:
            return
        seen: set[str] = set()
        for at, index in enumerate(choice):
            new = [idea for idea in self.ideas_of(index) if idea not in seen]
            if len(new) > 1:
                note = tr("A card brings in more than one new idea at once.")
                yield Lack(FIRM, note, tuple(choice[max(0, at - 2) : at + 1]), want=new[0])
            seen.update(new)

    def _spread(self) -> Iterator[Limit]:
        """Up to each length there are as many cards as places, so a card pays for each move that it is off."""
        for group, members in self.members.items():
            targets = [place.target for place in self.places if place.group == group]
            lengths = sorted({*targets, *(self.line[index].moves for index in members)})
            for length, longer in pairwise(lengths):
                short = [index for index in members if self.line[index].moves <= length]
                wanted = sum(target <= length for target in targets)
                price = self.standards.off_length_price * (longer - length)
                yield Limit(dict.fromkeys(short, 1), wanted, price)
                yield Limit(dict.fromkeys(short, -1), -wanted, price)

    def _shares(self) -> Iterator[Limit]:
        for share in self.standards.shares:
            counts = {index: one.counts.get(share.sort, 0) for index, one in enumerate(self.line)}
            surplus = {index: 100 * count - share.percent * self.line[index].moves for index, count in counts.items()}
            yield Limit(surplus, 0, FIRM if share.note else SLIGHT, share.note, unit=100)
            yield Limit(counts, 0, 1)
        for sort in self.standards.dislikes:
            yield Limit({index: one.counts.get(sort, 0) for index, one in enumerate(self.line)}, 0, 1)

    def _quotas(self) -> Iterator[Limit]:
        stale = Quota(STALE, 0, 0, VITAL, tr("A card repeats a stretch of an earlier card."))
        flawed = Quota(FLAWED, 0, 0, VITAL, tr("A card has a flaw that the deck report would name."))
        for quota in (*self.standards.quotas, stale, flawed):
            among = [at for at, one in enumerate(self.line) if quota.bands is None or one.card.band in quota.bands]
            having = [index for index in among if quota.trait in self.line[index].traits]
            if len(having) > quota.most:
                yield Limit(dict.fromkeys(having, 1), quota.most, quota.price, quota.note, trait=quota.trait)
            if quota.fewest:
                amounts = dict.fromkeys(having, -1)
                yield Limit(amounts, -quota.fewest, quota.price, quota.note, trait=quota.trait, among=among)

    def _coverage(self) -> Iterator[Limit]:
        for idea, usual_length in self.standards.ideas.items():
            having = {index: -1 for index, one in enumerate(self.line) if idea in one.traits}
            among = [index for index, one in enumerate(self.line) if one.moves >= usual_length]
            if self.standards.covers:
                yield Limit(having, -1, FIRM, tr("An idea is missing from the set."), trait=idea, among=among)
                note = tr("An idea does not come back after its first card.")
                yield Limit(having, -2, SOUND, note, trait=idea, among=among)
            else:
                yield Limit(having, -1, SLIGHT)

    def _habits(self) -> Iterator[Limit]:
        note = tr("Many cards of one band have the same pieces, start or goal.")
        for group, members in self.members.items():
            sharing: dict[Hashable, list[int]] = defaultdict(list)
            for index in members:
                for habit in self.standards.habits:
                    sharing[habit, self.line[index].habits.get(habit)].append(index)
            size = self.sizes[group]
            for alike in sharing.values():
                for share, price, words in ((0.6, SOUND, note), (0.4, SLIGHT, "")):
                    if min(len(alike), size) > (most := math.ceil(share * size)):
                        yield Limit(dict.fromkeys(alike, 1), most, price, words)

    def _signatures(self) -> Iterator[Limit]:
        sharing: dict[Hashable, list[int]] = defaultdict(list)
        for index, one in enumerate(self.line):
            for habit in one.habits.keys() & self.standards.signatures:
                sharing[habit, one.habits[habit]].append(index)
        for alike in sorted(sharing.values()):
            if len(alike) > 1:
                yield Limit(dict.fromkeys(alike, 1), 1, _SAME_SIGNATURE_PRICE)

    def _dips(self) -> Iterator[Conflict]:
        note = tr("Within a band, the simulated player finds a card easier than the one before it.")
        for index, one in enumerate(self.line):
            harder = [earlier for earlier in range(index) if self.line[earlier].effort > one.effort]
            same_band = [earlier for earlier in harder if self.line[earlier].card.band == one.card.band]
            yield Conflict(index, same_band, self.standards.dip_price, note)
            yield Conflict(index, sorted(set(harder) - set(same_band)), _DIP_BETWEEN_BANDS_PRICE)

    def _likenesses(self) -> Iterator[Conflict]:
        price, note = (SLIGHT, "") if self.standards.kindred else (FIRM, tr("Two cards look or play alike."))
        stretches = StretchIndex()
        for index, one in enumerate(self.line):
            look_alike = family_of(one.card).look_alike
            alike = {earlier for earlier in range(index) if look_alike(self.line[earlier].card, one.card)}
            yield Conflict(index, sorted(alike | stretches.sharing(one.stretches)), price, note)
            stretches.add(one.stretches, index)


def _rank(candidate: Candidate) -> tuple[int, float]:
    return candidate.moves, candidate.effort


def _overstep(limit: Limit, chosen: set[int]) -> Lack | None:
    excess = sum(limit.amounts.get(index, 0) for index in chosen) - limit.bound
    if excess <= 0:
        return None
    cost = limit.price * math.ceil(excess / limit.unit)
    if limit.among:
        without = sorted(chosen.intersection(limit.among) - limit.amounts.keys())
        return Lack(cost, limit.note, tuple(without), want=limit.trait)
    adding = sorted(index for index in chosen if limit.amounts.get(index, 0) > 0)
    return Lack(cost, limit.note, tuple(adding), avoid=limit.trait)
