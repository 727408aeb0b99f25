"""One part of a batch: a pool of cards is made, CP-SAT chooses from it, and more are made for what the choice lacks.

A part does no work itself. Its script yields assignments and is sent their results, so that many parts can share the
workers and yet each depends on nothing but its own results. An order's `number` is its index in the whole batch.
A group is a set of orders that any of its cards could fill, such as the Beginner crossings.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from generator.batch.dispatcher import Assignment, Key, Script
from generator.batch.pool import Pool
from generator.batch.shortfall import OUT_OF_NEW_CARDS, reason_for
from generator.batch.tasks import Made, choose_cards, make_card
from generator.batch.thoroughness import Thoroughness
from generator.batch.variety import Variety
from generator.compose.candidate import Candidate
from generator.compose.choosing import Choice
from generator.compose.problem import Entry, Vacancy
from generator.compose.standards import Standards
from generator.compose.steering import with_lessons
from generator.families import family_for
from generator.order import Order, seeded

_MOST_FAILURES = 2
_PATIENCE_WITH_AN_EXTRA = 0.5
_PATIENCE_WHEN_STRUGGLING = 0.1
_MOST_WORK_TO_REPEAT = 0.06  # a group whose cards take more gets no extras
_TWINS_BEFORE_TAKING_ANY_CARD = 4

Pilots = Mapping[Hashable, Sequence[Assignment]]
"""For each group of orders, its first two cards in the whole batch. How they go tells every part what to expect."""


class Part:
    """`orders`, by number, are of one request and kind. No card may be a twin of a `known` one."""

    def __init__(self, orders: dict[int, Order], thoroughness: Thoroughness, known: Variety, pilots: Pilots) -> None:
        self.orders, self.pool = orders, Pool(known)
        self.chosen: list[Entry] = []
        self.notes: list[tuple[str, list[Candidate]]] = []  # each with the cards that it speaks of
        self._usual_thoroughness, self._pilots = thoroughness, pilots
        groups = list(dict.fromkeys(order.group for order in orders.values()))
        self._group_of = {number: groups.index(order.group) for number, order in orders.items()}
        self._numbers_in: dict[int, list[int]] = defaultdict(list)
        for number, group in self._group_of.items():
            self._numbers_in[group].append(number)
        self._attempts: Counter[int] = Counter()
        self._struggling: set[int] = set()
        first_number, first = next(iter(orders.items()))
        self.kind, self.series = first.kind, (first.request, first.kind)
        self._rng = seeded(first.request.seed, first_number, "part")

    @cached_property
    def standards(self) -> Standards:
        return family_for(self.kind).standards(list(self.orders.values()))

    @cached_property
    def _thoroughness(self) -> Thoroughness:
        """Only a part that has rounds of replacements can afford to be thrifty."""
        usual = self._usual_thoroughness
        thrift = self.standards.thrift if usual.rounds else 1
        return replace(usual, patience=usual.patience * thrift, extras=usual.extras * thrift)

    @cached_property
    def _teaching_orders(self) -> dict[int, Order]:
        """The orders, each with the ideas that its card should teach the player, or should not yet need."""
        patient = [replace(order, patience=self._thoroughness.patience) for order in self.orders.values()]
        return dict(zip(self.orders, with_lessons(patient, self.standards, self._rng), strict=True))

    def first_assignment(self, number: int) -> Assignment:
        return Assignment(make_card, (self._teaching_orders[number], number, 0), key=(number, 0))

    def script(self) -> Script:
        yield from self._learn_from_the_pilots()
        hopeful = [number for number, group in self._group_of.items() if self._is_hopeful(group)]
        yield from self._make([(number, self._teaching_orders[number]) for number in hopeful])
        yield from self._make(self._extras())
        yield from self._compose()

    def repeats(self, earlier: Variety) -> bool:
        """Whether the choice repeats cards of the parts that were settled while it was made."""
        chosen = (entry.candidate for entry in self.chosen)
        clashes = any(earlier.has_twin(one.card) or earlier.has_stretch(one) for one in chosen)
        return clashes and not self.pool.is_apart_from(earlier)

    def script_to_avoid(self, earlier: Variety) -> Script:
        self.pool.keep_apart_from(earlier)
        yield from self._compose()

    def best_so_far(self, made: Mapping[Key, Made]) -> list[Candidate]:
        """Until there is a choice, the first card that was made for each order."""
        if self.chosen:
            return [entry.candidate for entry in self.chosen]
        firsts = (made[number, 0].candidate for number in self.orders if (number, 0) in made)
        return [candidate for candidate in firsts if candidate]

    def outcome(self) -> dict[int, Candidate | str]:
        """For each order its card, or the reason why there is none."""
        waiting: dict[int, list[Candidate]] = defaultdict(list)
        for entry in self.chosen:
            waiting[entry.group].append(entry.candidate)
        outcome: dict[int, Candidate | str] = {}
        for number, group in self._group_of.items():
            history = self.pool.histories[group]
            if waiting[group]:
                outcome[number] = waiting[group].pop(0)
            else:
                outcome[number] = OUT_OF_NEW_CARDS if history.out_of_new_cards else reason_for(history.failures)
        return outcome

    def _learn_from_the_pilots(self) -> Script:
        """A group is given up if both of its pilots fail, and gets little work if neither went well."""
        pairs = {group: self._pilots[self.orders[numbers[0]].group] for group, numbers in self._numbers_in.items()}
        went_badly: dict[int, list[Made]] = {group: [] for group, pair in pairs.items() if len(pair) == 2}
        for pilot in range(2):
            results: list[Made] = yield [pairs[group][pilot] for group in went_badly]
            went_badly = {
                group: [*went_badly[group], made]
                for group, made in zip(went_badly, results, strict=True)
                if made.candidate is None or made.found.struggled
            }
        for group, both in went_badly.items():
            if any(made.candidate for made in both):
                self._struggling.add(group)
            else:
                for made in both:
                    self.pool.add(made, group, extra=False)

    def _make(self, orders: Sequence[tuple[int, Order]]) -> Script:
        # Long cards go first. They take longest; and they are the rarer, while of two twins the pool keeps the first.
        orders = sorted(orders, key=lambda numbered: -numbered[1].target)
        assignments = []
        for number, order in orders:
            attempt = self._attempts[number]
            self._attempts[number] += 1
            if self._group_of[number] in self._struggling:
                order = replace(order, patience=order.patience * _PATIENCE_WHEN_STRUGGLING)
            assignments.append(Assignment(make_card, (order, number, attempt), key=(number, attempt)))
        results: list[Made] = yield assignments
        for (number, order), made in zip(orders, results, strict=True):
            self.pool.add(made, self._group_of[number], order.extra)

    def _extras(self) -> list[tuple[int, Order]]:
        """More cards to choose from. The more work a group's cards take, the fewer."""
        extras = []
        for group, numbers in self._numbers_in.items():
            if len(self.orders) > 1 and self._can_afford_extras(group):
                affordable = self._thoroughness.work_on_extras / max(1e-6, self.pool.histories[group].usual_work)
                count = round(min(self._thoroughness.extras, affordable) * len(numbers))
                shuffled = self._rng.sample(numbers, len(numbers))
                extras += [shuffled[at % len(shuffled)] for at in range(count)]
        return [(number, self._as_extra(self._teaching_orders[number])) for number in extras]

    def _is_hopeful(self, group: int) -> bool:
        history = self.pool.histories[group]
        most_failures = min(_MOST_FAILURES, len(self._numbers_in[group]))
        return history.failures_in_a_row < most_failures and not history.out_of_new_cards

    def _can_afford_extras(self, group: int) -> bool:
        is_cheap = self.pool.histories[group].usual_work < _MOST_WORK_TO_REPEAT
        return is_cheap and self._is_hopeful(group) and group not in self._struggling

    def _has_work_left(self, group: int) -> bool:
        return self.pool.histories[group].work_on_extras < self.standards.work_on_a_group * len(self._numbers_in[group])

    def _as_extra(self, order: Order) -> Order:
        return replace(order, extra=True, patience=self._thoroughness.patience * _PATIENCE_WITH_AN_EXTRA)

    def _refills(self) -> list[tuple[int, Order]]:
        """Orders for the groups that have fewer cards than they need. Any length in the band will do."""
        sizes, orders = self.pool.sizes(), []
        for group, numbers in self._numbers_in.items():
            history, missing = self.pool.histories[group], len(numbers) - sizes[group]
            if missing <= 0 or not self._is_hopeful(group):
                continue
            # After a failure, one is enough to learn whether to give up. After twins, most will be twins again.
            count = 1 if history.failures_in_a_row else max(missing, min(history.twins_in_a_row, 8))
            # Bettering a card leads to the same few cards, so after many twins the first card found is taken.
            patience = self._thoroughness.patience if history.twins_in_a_row < _TWINS_BEFORE_TAKING_ANY_CARD else 0
            for number in self._rng.choices(numbers, k=count):
                order = self.orders[number]
                target = self._rng.choice(order.lengths[:20])
                orders.append((number, replace(order, target=target, unlike=tuple(history.twins), patience=patience)))
        return orders

    def _compose(self) -> Script:
        while refills := self._refills():
            yield from self._make(refills)
        thoroughness, sizes = self._thoroughness, self.pool.sizes()
        vacancies = [
            Vacancy(group, self.orders[number].target)
            for group, numbers in self._numbers_in.items()
            for number in numbers[: sizes[group]]
        ]
        self.chosen, self.notes = [], []
        most_rounds = min(self.standards.most_rounds, len(vacancies))  # so that a lone card costs no more than one card
        for rounds in range(1, most_rounds + 1):
            entries = list(self.pool.entries)
            (choice,) = yield [
                Assignment(choose_cards, (vacancies, entries, self.standards, thoroughness.choosing_work))
            ]
            self.chosen = [entries[index] for index in choice.entries]
            self.notes = [
                (missed.note, [entries[index].candidate for index in missed.cards])
                for missed in choice.missed
                if missed.price >= thoroughness.notes_from_price
            ]
            worst = max((missed.price for missed in choice.missed), default=0)
            is_good_enough = rounds > thoroughness.rounds and worst < thoroughness.insists_from_price
            replacements = self._replacements(choice, vacancies)
            if not replacements or is_good_enough or rounds == most_rounds:
                return
            yield from self._make(replacements)

    def _replacements(self, choice: Choice, vacancies: Sequence[Vacancy]) -> list[tuple[int, Order]]:
        """Each aims at the length that its place in the course should have."""
        orders, targets = [], sorted(vacancy.target for vacancy in vacancies)
        for position, want, avoid in choice.to_make:
            group, card = self.chosen[position].group, self.chosen[position].candidate.card
            if self._can_afford_extras(group) and self._has_work_left(group):
                number = min(self._numbers_in[group], key=lambda number: self._misfit(number, targets[position]))
                order = replace(self.orders[number], target=targets[position], want=want, avoid=avoid, replaces=card)
                orders.append((number, self._as_extra(order)))
        return orders

    def _misfit(self, number: int, moves: int) -> float:
        """How far an order's length is from this one. With a little noise, as orders of one length may still differ."""
        return abs(self.orders[number].target - moves) + 2 * self._rng.random()
