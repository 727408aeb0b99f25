"""One part of a batch: a pool is made, CP-SAT chooses from it, and more is made for whatever the choice lacks.

A part does no work itself. Its steps yield jobs and are sent their results, so that many parts can share the workers
and yet each depends on nothing but its own results.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from generator.batch.pool import Pool
from generator.batch.shortfall import OUT_OF_NEW_CARDS, reason_for
from generator.batch.tasks import Made, choose_cards, make_card
from generator.batch.variety import Variety
from generator.compose.candidate import Candidate
from generator.compose.choosing import Choice
from generator.compose.course import Entry, Place
from generator.compose.standards import STRONG, VITAL, Standards
from generator.compose.steering import with_syllabus
from generator.families import family_for
from generator.order import Order, seeded


class Job(NamedTuple):
    """A job that makes a card has a `key`, its slot and attempt. Jobs with one key are one job."""

    task: Callable[..., Any]
    arguments: tuple[Any, ...]
    key: tuple[int, int] | None = None


Steps = Generator[list[Job], list[Any], None]


@dataclass(frozen=True)
class Care:
    """How much a part spends on having a choice. Work is in shares of a card's budget, for each place.

    Up to `spares` more cards are made for each place, as far as `spare_work` goes. Then come up to `rounds` of steered
    cards while any standard gives; and as many again while one gives that costs `stubborn_from`. Less is not noted.
    """

    patience: float
    spares: float
    spare_work: float
    rounds: int
    stubborn_from: int
    noted_from: int
    choosing_work: float


THOROUGH = Care(1, spares=2, spare_work=0.015, rounds=3, stubborn_from=STRONG, noted_from=0, choosing_work=0.4)
BRISK = Care(0.5, spares=0.4, spare_work=0.001, rounds=0, stubborn_from=VITAL, noted_from=VITAL, choosing_work=0.1)
HASTY = Care(1, spares=0, spare_work=0, rounds=0, stubborn_from=10**9, noted_from=10**9, choosing_work=0.1)
_MOST_FAILURES = 2
_MOST_ROUNDS = 10
_SPARE_PATIENCE = 0.5
_DEAREST_SPARE = 0.06
_FEWEST_REFILLS = 4


class Part:
    """`orders`, by slot, are of one request and kind. `scouts` has for each group the first jobs of the whole batch."""

    def __init__(self, orders: dict[int, Order], care: Care, known: Variety, scouts: dict[Hashable, list[Job]]) -> None:
        self.orders, self.pool = orders, Pool(known)
        self.chosen: list[Entry] = []
        self.notes: list[str] = []
        self._care, self._scouts = care, scouts
        self._slots: dict[int, list[int]] = defaultdict(list)
        self._group_of: dict[int, int] = {}
        numbers: dict[Hashable, int] = {}
        for slot, order in orders.items():
            self._group_of[slot] = numbers.setdefault(order.group, len(numbers))
            self._slots[self._group_of[slot]].append(slot)
        self._attempts: Counter[int] = Counter()
        self._struggling: set[int] = set()
        first_slot, first = next(iter(orders.items()))
        self.series = first.request, first.kind
        self._rng = seeded(first.request.seed, first_slot, "part")

    @cached_property
    def standards(self) -> Standards:
        orders = list(self.orders.values())
        return family_for(orders[0].kind).standards(orders)

    @cached_property
    def _steered(self) -> dict[int, Order]:
        patient = [replace(order, patience=self._care.patience) for order in self.orders.values()]
        return dict(zip(self.orders, with_syllabus(patient, self.standards, self._rng), strict=True))

    def first_job(self, slot: int) -> Job:
        return Job(make_card, (self._steered[slot], slot, 0), (slot, 0))

    def steps(self) -> Steps:
        yield from self._hear_scouts()
        slots = [slot for slot in self.orders if self._is_hopeful(self._group_of[slot])]
        yield from self._make([(slot, self._steered[slot]) for slot in slots])
        yield from self._make(self._spares())
        yield from self._compose()

    def repeats(self, earlier: Variety) -> bool:
        """Whether the choice clashes with the parts that were settled while it was made."""
        chosen = (entry.candidate for entry in self.chosen)
        clashes = any(earlier.has_twin(one.card) or earlier.has_stretch(one) for one in chosen)
        return clashes and not self.pool.is_apart_from(earlier)

    def steps_apart_from(self, earlier: Variety) -> Steps:
        self.pool.keep_apart_from(earlier)
        yield from self._compose()

    def best_so_far(self, made: Mapping[tuple[int, int], Made]) -> list[Candidate]:
        """Until there is a choice, the first card that was made for each slot."""
        if self.chosen:
            return [entry.candidate for entry in self.chosen]
        firsts = (made[slot, 0].candidate for slot in self.orders if (slot, 0) in made)
        return [candidate for candidate in firsts if candidate]

    def outcome(self) -> dict[int, Candidate | str]:
        """For each slot its card, or the reason why there is none."""
        waiting: dict[int, list[Candidate]] = defaultdict(list)
        for entry in self.chosen:
            waiting[entry.group].append(entry.candidate)
        outcome: dict[int, Candidate | str] = {}
        for slot, group in self._group_of.items():
            record = self.pool.yields[group]
            if waiting[group]:
                outcome[slot] = waiting[group].pop(0)
            else:
                outcome[slot] = OUT_OF_NEW_CARDS if record.out_of_new_cards else reason_for(record.failures)
        return outcome

    def _hear_scouts(self) -> Steps:
        """If a group's first two cards both fail, or both struggle, its other cards are spared the same."""
        doubtful: dict[int, list[Made]] = {group: [] for group in self._slots}
        for turn in range(2):
            scouts = {group: self._scouts[self.orders[self._slots[group][0]].group] for group in doubtful}
            jobs = {group: pair[turn] for group, pair in scouts.items() if len(pair) == 2}
            results: list[Made] = yield list(jobs.values())
            doubtful = {
                group: [*doubtful[group], made]
                for group, made in zip(jobs, results, strict=True)
                if made.candidate is None or made.found.struggled
            }
        for group, both in doubtful.items():
            if any(made.candidate for made in both):
                self._struggling.add(group)
            else:
                for made in both:
                    self.pool.add(made, group, spare=False)

    def _make(self, orders: Sequence[tuple[int, Order]]) -> Steps:
        jobs = []
        for slot, order in orders:
            attempt = self._attempts[slot]
            self._attempts[slot] += 1
            if self._group_of[slot] in self._struggling:
                order = replace(order, patience=order.patience / 10)
            jobs.append(Job(make_card, (order, slot, attempt), (slot, attempt)))
        results: list[Made] = yield jobs
        # Of two twins the pool keeps the first, and long cards are the rarer.
        longest_first = sorted(zip(orders, results, strict=True), key=lambda pair: -pair[0][1].target)
        for (slot, order), made in longest_first:
            self.pool.add(made, self._group_of[slot], order.spare)

    def _spares(self) -> list[tuple[int, Order]]:
        spares = []
        for group, slots in self._slots.items():
            each = min(self._care.spares, self._care.spare_work / max(1e-6, self.pool.yields[group].usual_work))
            if len(self.orders) > 1 and self._can_afford_spares(group):
                self._rng.shuffle(turns := list(slots))
                spares += [turns[number % len(turns)] for number in range(round(each * len(slots)))]
        return [(slot, self._as_spare(self._steered[slot])) for slot in spares]

    def _is_hopeful(self, group: int) -> bool:
        record = self.pool.yields[group]
        return record.failures_running < min(_MOST_FAILURES, len(self._slots[group])) and not record.out_of_new_cards

    def _can_afford_spares(self, group: int) -> bool:
        record = self.pool.yields[group]
        return self._is_hopeful(group) and record.usual_work < _DEAREST_SPARE and group not in self._struggling

    def _as_spare(self, order: Order) -> Order:
        return replace(order, spare=True, patience=self._care.patience * _SPARE_PATIENCE)

    def _refill(self) -> Steps:
        """Until each group has a card for each place. A card of any length in the band will do."""
        while True:
            sizes, orders = self.pool.sizes(), []
            for group, slots in self._slots.items():
                record, missing = self.pool.yields[group], len(slots) - sizes[group]
                if missing > 0 and self._is_hopeful(group):
                    for _ in range(1 if record.failures_running else max(missing, min(record.twins_running, 8))):
                        order = self.orders[slot := self._rng.choice(slots)]
                        target, unlike = self._rng.choice(order.lengths[:20]), tuple(record.twins)
                        # Steering leads to the same few cards, so after many twins there is none.
                        patience = self._care.patience if record.twins_running < _FEWEST_REFILLS else 0
                        orders.append((slot, replace(order, target=target, unlike=unlike, patience=patience)))
            if not orders:
                return
            yield from self._make(orders)

    def _compose(self) -> Steps:
        yield from self._refill()
        care, sizes = self._care, self.pool.sizes()
        slots = [slot for group, own in self._slots.items() for slot in own[: sizes[group]]]
        places = [Place(self._group_of[slot], self.orders[slot].target) for slot in slots]
        self.chosen, self.notes = [], []
        most_rounds = min(_MOST_ROUNDS, len(places))  # so that a lone card costs no more than one card
        for round_number in range(most_rounds):
            entries = list(self.pool.entries)
            choice: Choice = (yield [Job(choose_cards, (places, entries, self.standards, care.choosing_work))])[0]
            self.chosen = [entries[index] for index in choice.entries]
            self.notes = [note for note, price in choice.gave.items() if price >= care.noted_from]
            dearest = max(choice.gave.values(), default=0)
            orders = self._replacements(choice)
            good_enough = round_number >= care.rounds and dearest < care.stubborn_from
            if not orders or good_enough or round_number == most_rounds - 1:
                return
            yield from self._make(orders)

    def _replacements(self, choice: Choice) -> list[tuple[int, Order]]:
        orders = []
        for position, want, avoid in choice.to_make:
            candidate, group, _ = self.chosen[position]
            if self._can_afford_spares(group):
                slot = min(self._slots[group], key=lambda slot: self._misfit(slot, candidate))
                order = replace(self.orders[slot], target=candidate.moves, want=want, avoid=avoid)
                orders.append((slot, self._as_spare(order)))
        return orders

    def _misfit(self, slot: int, candidate: Candidate) -> float:
        """With a little noise, because orders of one length may still differ."""
        return abs(self.orders[slot].target - candidate.moves) + 2 * self._rng.random()
