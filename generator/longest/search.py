"""The search for the longest card: annealing chains take turns, and the strong replace the weak.

Unlike a batch it runs by the clock, so one seed does not give one card.
"""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from threading import Event
from typing import Any

from core.card import Card
from core.deck import Deck
from core.errors import BadInput
from core.language import tr
from core.planks.card import PlankCard
from core.planks.titles import longest_title
from generator.batch.dispatcher import finishes
from generator.batch.runners import POLL_SECONDS, Runner
from generator.batch.tasks import check_orders
from generator.batch.variety import Variety
from generator.longest.chain import Chain, Turn
from generator.longest.population import Population
from generator.longest.turn import take_turn
from generator.planks.order import plank_order
from generator.planning import plan_orders
from generator.request import MOST_MOVES, Request
from generator.titles import deck_title
from generator.warm_up import get_ready


class LongestSearch:
    """For a request of a family that `has_longest`."""

    def __init__(self, request: Request, excluded: Iterable[Card] = ()) -> None:
        self.request = request
        self.best: PlankCard | None = None
        first = plank_order(plan_orders(request)[0], 0)
        if first.request.tricks or first.request.without_tricks or first.request.decoys:
            raise BadInput(tr("the search for the longest card looks for length alone; leave out tricks and decoys"))
        self._order = replace(first, lengths=range(1, MOST_MOVES + 1), target=MOST_MOVES)
        self._variety = Variety(excluded)

    def adopt(self, card: Card) -> bool:
        """Go on from an earlier record, if it answers this request."""
        from generator.planks.certifying import as_an_answer

        if answer := as_an_answer(card, self._order):
            self.best = self._titled(answer)
        return self.best is not None

    def run(
        self,
        runner: Runner,
        seconds: float,
        cancel: Event,
        on_best: Callable[[Deck], None],
        on_tick: Callable[[float], None] = lambda elapsed: None,
        on_step: Callable[[str], None] = lambda words: None,
    ) -> None:
        """Raises ImpossibleRequest. The clock starts once the kernels are compiled."""
        checks = runner.submit(check_orders, [self._order])
        get_ready("longest", runner, cancel, on_step, checks)
        started = time.monotonic()
        if not finishes(checks, cancel):
            return
        workers = runner.width
        population = Population(Chain(self.best, self._record), seconds, workers)
        running: dict[Future[Any], int] = {}
        turns_taken = 0
        while not cancel.is_set():
            elapsed = min(seconds, time.monotonic() - started)
            population.thin(elapsed / seconds)
            while len(running) < workers and (seconds - elapsed > 0.05 or not turns_taken):
                number, chain = population.take()
                turns_taken += 1
                turn = Turn(min(population.turn_seconds, seconds - elapsed), elapsed / seconds, self._record)
                running[runner.submit(take_turn, self._order, turns_taken, chain, turn)] = number
            if not running:
                return
            for future in wait(running, POLL_SECONDS, FIRST_COMPLETED).done:
                chain = future.result()
                population.put_back(running.pop(future), chain)
                card = chain.new_record
                longer = card and (card.moves or 0) > self._record
                if card and longer and not self._variety.has_twin(card):
                    self.best = self._titled(card)
                    on_best(self.deck())
            on_tick(min(seconds, time.monotonic() - started))

    def deck(self) -> Deck:
        cards = (self.best,) if self.best else ()
        title = tr("{deck}: the longest found", deck=deck_title(self.request))
        return Deck(cards, title, self.request.deck_kit)

    def _titled(self, card: PlankCard) -> PlankCard:
        return replace(card, title=longest_title(card))

    @property
    def _record(self) -> int:
        return (self.best.moves or 0) if self.best else 0
