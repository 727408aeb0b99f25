"""Filling a request's orders on many workers, with a result that does not depend on them.

The orders are split into parts, which are composed side by side but settled strictly in the order planned. So whether
a part repeats an earlier one, and must choose again, is the same for any number of workers.
"""

import math
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from threading import Event

from core.card import Card
from core.deck import Deck
from core.language import language_named
from generator.batch.jobs import Jobs, Running
from generator.batch.journal import Journal
from generator.batch.kept import Kept
from generator.batch.part import BRISK, HASTY, THOROUGH, Job, Part, Steps
from generator.batch.runners import Runner
from generator.batch.shortfall import OUT_OF_NEW_CARDS, is_proof, shortfall_text
from generator.batch.tasks import check_orders, find_stretches, measure_cards
from generator.batch.variety import Variety
from generator.compose.candidate import Candidate
from generator.families import family_for, note_on
from generator.order import Order
from generator.planning import plan_orders
from generator.request import Request
from generator.titles import deck_title
from generator.warm_up import get_ready

_LARGEST_PART = 32
_LARGEST_THOROUGH_BATCH = 128
_MOST_EXCLUDED_STRETCHES = 5000  # cards
_CARDS_IN_A_JOB = 100
_PARTS_AHEAD = 8  # for each worker
_BARREN_PARTS_TO_GIVE_UP = 2


class Batch:
    """With `one_by_one` the cards are alternatives and no set: each is settled as soon as it is made."""

    def __init__(
        self,
        request: Request,
        excluded: Iterable[Card] = (),
        journal: Journal | None = None,
        orders: Sequence[Order] | None = None,
        one_by_one: bool = False,
    ) -> None:
        self.request = request
        self.orders = plan_orders(request) if orders is None else list(orders)
        self._proved: list[str] = []
        self._gave: dict[str, None] = {}
        self.finished = False
        self._journal, self._one_by_one = journal, one_by_one
        excluded = list(excluded)
        self._excluded = Variety(excluded)
        self._kept = Kept(request.seed, (card.title for card in excluded), self._is_small and not one_by_one)
        self.cards = self._kept.cards
        self._missed: list[tuple[Order, str]] = []
        self._settled = 0
        self._barren: Counter[Hashable] = Counter()
        self._scouts: dict[Hashable, list[Job]] = defaultdict(list)
        self._under_way: deque[tuple[Part, Running]] = deque()
        self._jobs: Jobs | None = None
        self._provisional: dict[Card, Card] = {}  # each with a title
        self._waiting = deque(self._plan_parts())
        if journal:
            self._take_over(journal)

    @property
    def _is_small(self) -> bool:
        return len(self.orders) <= _LARGEST_THOROUGH_BATCH

    @property
    def notes(self) -> list[str]:
        """What CP-SAT proved about the request, and where a standard had to give."""
        return [*self._proved, *self._gave]

    def run(
        self,
        runner: Runner,
        cancel: Event,
        on_settled: Callable[[Card], None] = lambda card: None,
        on_progress: Callable[[], None] = lambda: None,
        on_step: Callable[[str], None] = lambda words: None,
        seconds: float = math.inf,
    ) -> None:
        """Work until every order is settled, `cancel` is set or the `seconds` are up. Raises ImpossibleRequest.

        Any kernels that must be compiled come first. `on_step` hears of each, and the clock starts after them.
        """
        self._jobs = jobs = Jobs(runner, self._journal)
        essences = list(dict.fromkeys(order.essence() for order in self.orders))
        proofs = jobs.submit(Job(check_orders, (essences,)))
        get_ready(family_for(self.request.kind).kernels, runner, cancel, on_step, proofs)
        deadline = time.monotonic() + seconds
        preparing = Running(self._prepare(), jobs)
        try:
            while self._waiting or self._under_way or not preparing.finished:
                if cancel.is_set() or time.monotonic() > deadline:
                    break
                preparing.advance()
                if preparing.finished:
                    self._start_parts(jobs, runner.width)
                    for _, running in self._under_way:
                        running.advance()
                if proofs.done():
                    self._proved = proofs.result()
                if (proofs.done() and self._settle_the_first(jobs, on_settled)) or jobs.wait():
                    on_progress()
        finally:
            self.finished = preparing.finished and not (self._waiting or self._under_way)
            for candidate in self._unsettled():
                self._kept.keep(candidate)
            self._under_way.clear()

    def provisional_cards(self) -> list[Card]:
        """The best so far of the parts that are not settled. Any of them may yet be replaced."""
        earlier, cards = self._provisional, [candidate.card for candidate in self._unsettled()]
        self._provisional = {card: earlier.get(card) or self._kept.titled(card, card.seed) for card in cards}
        return list(self._provisional.values())

    def progress(self) -> tuple[int, float]:
        """For how many orders some card has been made; and the share of all the work that is done, roughly."""
        made = Counter(slot for slot, _ in self._jobs.made) if self._jobs else Counter()
        with_a_card, done = self._settled, float(self._settled)
        for part, _ in self._under_way:
            with_a_card += sum(slot in made for slot in part.orders)
            jobs_for_an_order = sum(made[slot] for slot in part.orders) / len(part.orders)
            done += len(part.orders) * jobs_for_an_order / (jobs_for_an_order + 1)
        return with_a_card, done / len(self.orders)

    def deck(self, language: str | None = None) -> Deck:
        """With a `language`, the deck names it as its own."""
        cards = self._kept.in_order(list(dict.fromkeys(order.kind for order in self.orders)))
        return Deck(
            cards,
            deck_title(self.request),
            self.request.deck_kit,
            language=language_named(language) if language else "",
        )

    def covers_every_group(self) -> bool:
        missed = Counter(order.group for order, reason in self._missed if not is_proof(reason))
        ordered = Counter(order.group for order in self.orders)
        return bool(self.cards) and all(missed[group] < count for group, count in ordered.items())

    def shortfall(self) -> str:
        """What was not found and what to relax, or nothing. Nobody misses a band that a sketch is proved to lack."""
        if self.request.count or not self.cards:
            return shortfall_text(self._missed)
        missed = [(order, reason) for order, reason in self._missed if not is_proof(reason)]
        if self.request.has_few_answers:
            missed = [(order, reason) for order, reason in missed if reason != OUT_OF_NEW_CARDS]
        return shortfall_text(missed)

    def _plan_parts(self) -> Iterator[Part]:
        """A part has cards of one request and kind, from all of their bands."""
        series: dict[Hashable, list[int]] = defaultdict(list)
        for slot in range(self._journal.settled_singly if self._journal else 0, len(self.orders)):
            series[self.orders[slot].request, self.orders[slot].kind].append(slot)
        size, care = _LARGEST_PART, THOROUGH if self._is_small else BRISK
        if self._one_by_one:
            size, care = 1, HASTY
        pieces = []
        for slots in series.values():
            count = math.ceil(len(slots) / size)
            pieces += [slots[at * len(slots) // count : (at + 1) * len(slots) // count] for at in range(count)]
        for slots in sorted(pieces):
            part = Part({slot: self.orders[slot] for slot in slots}, care, self._excluded, self._scouts)
            for slot in slots:
                if len(scouts := self._scouts[self.orders[slot].group]) < 2:
                    scouts.append(part.first_job(slot))
            yield part

    def _take_over(self, journal: Journal) -> None:
        """What an earlier run of the same request got through."""
        for slot, outcome in journal.settled.items():
            if isinstance(outcome, str):
                self._missed.append((self.orders[slot], outcome))
            else:
                self._kept.take_over(outcome)
        self._settled = len(journal.settled)
        self._gave = dict.fromkeys(journal.notes)
        while self._waiting and self._waiting[0].orders.keys() <= journal.settled.keys():
            part = self._waiting.popleft()
            self._note_yield(part, any(not isinstance(journal.settled[slot], str) for slot in part.orders))

    def _prepare(self) -> Steps:
        """Learn the stretches that must not come back, and the efforts of cards that were taken over."""
        kinds = {order.kind for order in self.orders}
        excluded = [card for card in self._excluded.cards if card.kind in kinds][-_MOST_EXCLUDED_STRETCHES:]
        for stretches in (yield [Job(find_stretches, (chunk,)) for chunk in _chunks(excluded)]):
            self._excluded.stretches.add(stretches)
        for candidates in (yield [Job(measure_cards, (chunk, self.request)) for chunk in _chunks(self.cards)]):
            for candidate in candidates:
                self._kept.learn(candidate)

    def _start_parts(self, jobs: Jobs, width: int) -> None:
        while self._waiting and jobs.is_short_of_work and len(self._under_way) < _PARTS_AHEAD * max(1, width):
            part = self._waiting.popleft()
            if not self._is_given_up(part):
                for slot, order in part.orders.items():
                    if (slot, 0) in (scout.key for scout in self._scouts[order.group]):
                        jobs.submit(part.first_job(slot))
            self._under_way.append((part, Running(self._steps_of(part), jobs)))

    def _steps_of(self, part: Part) -> Steps:
        if not self._is_given_up(part):
            yield from part.steps()

    def _is_given_up(self, part: Part) -> bool:
        return self._barren[part.series] >= _BARREN_PARTS_TO_GIVE_UP

    def _note_yield(self, part: Part, has_cards: bool) -> None:
        self._barren[part.series] = 0 if has_cards else self._barren[part.series] + 1

    def _settle_the_first(self, jobs: Jobs, on_settled: Callable[[Card], None]) -> bool:
        if not self._under_way:
            return False
        part, running = self._under_way[0]
        if self._is_given_up(part):
            reasons = (reason for order, reason in reversed(self._missed) if order.kind == part.series[1])
            self._settle(part, dict.fromkeys(part.orders, next(reasons, OUT_OF_NEW_CARDS)), [], on_settled)
        elif not running.finished:
            return False
        elif part.repeats(self._kept.variety):
            self._under_way[0] = part, Running(part.steps_apart_from(self._kept.variety), jobs)
            return True
        else:
            self._settle(part, part.outcome(), part.notes, on_settled)
        scouts = {scout.key for order in part.orders.values() for scout in self._scouts[order.group]}
        jobs.forget(lambda key: key[0] in part.orders and key not in scouts)
        return True

    def _settle(
        self, part: Part, outcome: dict[int, Candidate | str], notes: list[str], on_settled: Callable[[Card], None]
    ) -> None:
        self._under_way.popleft()
        settled: dict[int, Card | str] = {}
        for slot, one in outcome.items():
            if isinstance(one, str):
                self._missed.append((self.orders[slot], one))
            settled[slot] = one if isinstance(one, str) else self._kept.keep(one)
        cards = [card for card in settled.values() if not isinstance(card, str)]
        self._settled += len(settled)
        self._note_yield(part, bool(cards))
        notes = [note_on(part.series[1], note) for note in notes]
        self._gave.update(dict.fromkeys(notes))
        if self._journal:
            self._journal.record_settled(settled, notes)
        for card in cards:
            on_settled(card)

    def _unsettled(self) -> list[Candidate]:
        """After a stop, these are worth saving too."""
        seen, candidates = Variety(), []
        for part, _ in self._under_way:
            for candidate in part.best_so_far(self._jobs.made if self._jobs else {}):
                if not any(known.has_twin(candidate.card) for known in (self._excluded, self._kept.variety, seen)):
                    seen.add(candidate.card)
                    candidates.append(candidate)
        return candidates


def _chunks(cards: Sequence[Card]) -> list[Sequence[Card]]:
    return [cards[at : at + _CARDS_IN_A_JOB] for at in range(0, len(cards), _CARDS_IN_A_JOB)]
