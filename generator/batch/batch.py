"""Filling a request's orders on many workers, with a result that does not depend on how many there are.

The orders are split into parts, which are worked on side by side. A part is *settled* when its cards become final, and
that happens strictly in the order planned. So whether a part repeats an earlier one, and must choose again, is fixed.
"""

import math
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from threading import Event

from core.card import Card
from core.deck import Deck
from core.language import language_named, tr
from generator.batch.dispatcher import Assignment, Dispatcher, RunningScript, Script
from generator.batch.journal import Journal
from generator.batch.kept import Kept
from generator.batch.part import Part
from generator.batch.runners import Runner
from generator.batch.shortfall import OUT_OF_NEW_CARDS, is_proof, shortfall_text
from generator.batch.tasks import check_orders, find_stretches, measure_cards
from generator.batch.thoroughness import FOR_A_COURSE, FOR_A_STOCK, FOR_ALTERNATIVES
from generator.batch.variety import Variety
from generator.compose.candidate import Candidate
from generator.families import family_for
from generator.notes import note_on
from generator.order import Order
from generator.planning import plan_orders
from generator.request import Request
from generator.titles import deck_title
from generator.warm_up import get_ready

_LARGEST_PART = 32
_LARGEST_THOROUGH_BATCH = 128
_MOST_EXCLUDED_STRETCHES = 5000  # cards
_CARDS_IN_AN_ASSIGNMENT = 100
_PARTS_AHEAD = 8  # for each worker
_EMPTY_PARTS_TO_GIVE_UP = 2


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
        self._missed_standards: dict[str, None] = {}
        self.finished = False
        self._journal, self._one_by_one = journal, one_by_one
        excluded = list(excluded)
        self._excluded = Variety(excluded)
        self._kept = Kept(request.seed, (card.title for card in excluded), self._is_small and not one_by_one)
        self.cards = self._kept.cards
        self._unfilled: list[tuple[Order, str]] = []
        self._settled = 0
        self._empty_parts: Counter[Hashable] = Counter()  # in a row, for each request and kind
        self._pilots: dict[Hashable, list[Assignment]] = defaultdict(list)
        self._under_way: deque[tuple[Part, RunningScript]] = deque()
        self._dispatcher: Dispatcher | None = None
        self._provisional: dict[Card, Card] = {}  # each with a title
        self._waiting = deque(self._plan_parts())
        if journal:
            self._take_over(journal)

    @property
    def _is_small(self) -> bool:
        return len(self.orders) <= _LARGEST_THOROUGH_BATCH

    @property
    def notes(self) -> list[str]:
        """What CP-SAT proved about the request, and the standards that were missed."""
        return [*self._proved, *self._missed_standards]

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
        self._dispatcher = dispatcher = Dispatcher(runner, self._journal)
        requirements = list(dict.fromkeys(order.requirements() for order in self.orders))
        proofs = dispatcher.submit(Assignment(check_orders, (requirements,)))
        get_ready(family_for(self.request.kind).kernels, runner, cancel, on_step, proofs)
        deadline = time.monotonic() + seconds
        preparing = RunningScript(self._prepare(), dispatcher)
        try:
            while self._waiting or self._under_way or not preparing.finished:
                if cancel.is_set() or time.monotonic() > deadline:
                    break
                preparing.advance()
                if preparing.finished:
                    self._start_parts(dispatcher, runner.width)
                    for _, running in self._under_way:
                        running.advance()
                if proofs.done():
                    self._proved = proofs.result()
                if (proofs.done() and self._settle_the_first(dispatcher, on_settled)) or dispatcher.wait():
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
        made = Counter(number for number, _ in self._dispatcher.made) if self._dispatcher else Counter()
        with_a_card, done = self._settled, float(self._settled)
        for part, _ in self._under_way:
            with_a_card += sum(number in made for number in part.orders)
            cards_for_an_order = sum(made[number] for number in part.orders) / len(part.orders)
            done += len(part.orders) * cards_for_an_order / (cards_for_an_order + 1)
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
        """Whether each kind and band has a card, unless it is proved to have none."""
        missed = Counter(order.group for order, reason in self._unfilled if not is_proof(reason))
        ordered = Counter(order.group for order in self.orders)
        return bool(self.cards) and all(missed[group] < count for group, count in ordered.items())

    def shortfall(self) -> str:
        """What was not found and what to relax. With no count, what is proved not to exist is not mentioned."""
        if self.request.count or not self.cards:
            return shortfall_text(self._unfilled)
        missed = [(order, reason) for order, reason in self._unfilled if not is_proof(reason)]
        if self.request.has_few_answers:
            missed = [(order, reason) for order, reason in missed if reason != OUT_OF_NEW_CARDS]
        return shortfall_text(missed)

    def _plan_parts(self) -> Iterator[Part]:
        """A part has cards of one request and kind, from all of their bands."""
        series: dict[Hashable, list[int]] = defaultdict(list)
        for number in range(self._journal.settled_singly if self._journal else 0, len(self.orders)):
            series[self.orders[number].request, self.orders[number].kind].append(number)
        size, thoroughness = _LARGEST_PART, FOR_A_COURSE if self._is_small else FOR_A_STOCK
        if self._one_by_one:
            size, thoroughness = 1, FOR_ALTERNATIVES
        pieces = []
        for numbers in series.values():
            count = math.ceil(len(numbers) / size)
            pieces += [numbers[at * len(numbers) // count : (at + 1) * len(numbers) // count] for at in range(count)]
        for numbers in sorted(pieces):
            part = Part({number: self.orders[number] for number in numbers}, thoroughness, self._excluded, self._pilots)
            for number in numbers:
                if len(pilots := self._pilots[self.orders[number].group]) < 2:
                    pilots.append(part.first_assignment(number))
            yield part

    def _take_over(self, journal: Journal) -> None:
        """What an earlier run of the same request got through."""
        for number, outcome in journal.settled.items():
            if isinstance(outcome, str):
                self._unfilled.append((self.orders[number], outcome))
            else:
                self._kept.take_over(outcome)
        self._settled = len(journal.settled)
        self._missed_standards = dict.fromkeys(journal.notes)
        while self._waiting and self._waiting[0].orders.keys() <= journal.settled.keys():
            part = self._waiting.popleft()
            self._count_if_empty(part, any(not isinstance(journal.settled[number], str) for number in part.orders))

    def _prepare(self) -> Script:
        """Learn the stretches that must not come back, and the efforts of cards that were taken over."""
        kinds = {order.kind for order in self.orders}
        excluded = [card for card in self._excluded.cards if card.kind in kinds][-_MOST_EXCLUDED_STRETCHES:]
        for stretches in (yield [Assignment(find_stretches, (chunk,)) for chunk in _chunks(excluded)]):
            self._excluded.stretches.add(stretches)
        for candidates in (yield [Assignment(measure_cards, (chunk, self.request)) for chunk in _chunks(self.cards)]):
            for candidate in candidates:
                self._kept.learn(candidate)

    def _start_parts(self, dispatcher: Dispatcher, width: int) -> None:
        while self._waiting and dispatcher.is_short_of_work and len(self._under_way) < _PARTS_AHEAD * max(1, width):
            part = self._waiting.popleft()
            if not self._is_given_up(part):
                for number, order in part.orders.items():
                    if (number, 0) in (pilot.key for pilot in self._pilots[order.group]):
                        dispatcher.submit(part.first_assignment(number))
            self._under_way.append((part, RunningScript(self._script_of(part), dispatcher)))

    def _script_of(self, part: Part) -> Script:
        if not self._is_given_up(part):
            yield from part.script()

    def _is_given_up(self, part: Part) -> bool:
        return self._empty_parts[part.series] >= _EMPTY_PARTS_TO_GIVE_UP

    def _count_if_empty(self, part: Part, has_cards: bool) -> None:
        self._empty_parts[part.series] = 0 if has_cards else self._empty_parts[part.series] + 1

    def _settle_the_first(self, dispatcher: Dispatcher, on_settled: Callable[[Card], None]) -> bool:
        if not self._under_way:
            return False
        part, running = self._under_way[0]
        if self._is_given_up(part):
            reasons = (reason for order, reason in reversed(self._unfilled) if order.kind == part.kind)
            self._settle(part, dict.fromkeys(part.orders, next(reasons, OUT_OF_NEW_CARDS)), on_settled)
        elif not running.finished:
            return False
        elif part.repeats(self._kept.variety):
            self._under_way[0] = part, RunningScript(part.script_to_avoid(self._kept.variety), dispatcher)
            return True
        else:
            self._settle(part, part.outcome(), on_settled)
        pilots = {pilot.key for order in part.orders.values() for pilot in self._pilots[order.group]}
        dispatcher.forget(lambda key: key[0] in part.orders and key not in pilots)
        return True

    def _settle(self, part: Part, outcome: dict[int, Candidate | str], on_settled: Callable[[Card], None]) -> None:
        self._under_way.popleft()
        settled: dict[int, Card | str] = {}
        for number, one in outcome.items():
            if isinstance(one, str):
                self._unfilled.append((self.orders[number], one))
            settled[number] = one if isinstance(one, str) else self._kept.keep(one)
        cards = [card for card in settled.values() if not isinstance(card, str)]
        self._settled += len(settled)
        self._count_if_empty(part, bool(cards))
        notes = []
        if cards:
            chosen = [one.card for one in outcome.values() if not isinstance(one, str)]
            names = {card: tr('"{title}"', title=titled.title) for card, titled in zip(chosen, cards, strict=True)}
            notes = [note_on(part.kind, note, [names[one.card] for one in about]) for note, about in part.notes]
        self._missed_standards.update(dict.fromkeys(notes))
        if self._journal:
            self._journal.record_settled(settled, notes)
        for card in cards:
            on_settled(card)

    def _unsettled(self) -> list[Candidate]:
        """The best cards of the parts under way, with no twins. After a stop, these are worth saving too."""
        seen, candidates = Variety(), []
        for part, _ in self._under_way:
            for candidate in part.best_so_far(self._dispatcher.made if self._dispatcher else {}):
                if not any(known.has_twin(candidate.card) for known in (self._excluded, self._kept.variety, seen)):
                    seen.add(candidate.card)
                    candidates.append(candidate)
        return candidates


def _chunks(cards: Sequence[Card]) -> list[Sequence[Card]]:
    return [cards[at : at + _CARDS_IN_AN_ASSIGNMENT] for at in range(0, len(cards), _CARDS_IN_AN_ASSIGNMENT)]
