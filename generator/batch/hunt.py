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
from core.planks.card import PlankCard
from core.search.cache import is_compiled
from generator.batch.batch import POLL_SECONDS, deck_title, finishes
from generator.batch.population import Population
from generator.batch.runners import Runner
from generator.batch.tasks import check_orders, climb_on
from generator.batch.variety import Variety
from generator.chain import Chain, Stretch
from generator.orders import Order, plan_orders
from generator.request import MOST_MOVES, Request
from generator.warm_up import load_climber


def _titled(card: PlankCard) -> PlankCard:
    return replace(card, title=f"The Long Way: {card.moves} Moves")


class Hunt:
    def __init__(self, request: Request, excluded: Iterable[Card] = ()) -> None:
        self.request = request
        self.best: PlankCard | None = None
        first = plan_orders(request)[0]
        self._order = Order(request, first.kind, range(1, MOST_MOVES + 1), MOST_MOVES, first.cat_rule)
        self._variety = Variety(excluded)

    def adopt(self, card: Card) -> bool:
        """Go on from an earlier record, if it answers this request."""
        from core.solving import solve_card
        from generator.planks.layouts import model_for

        if isinstance(card, PlankCard) and card.kind == self._order.kind and model_for(self._order).admits(card):
            result = solve_card(card, self.request.deck_kit)
            if result.moves:
                self.best = _titled(replace(card.bare(), band=result.band, moves=result.moves, pins=card.pins))
        return self.best is not None

    def run(
        self,
        runner: Runner,
        seconds: float,
        cancel: Event,
        on_best: Callable[[Deck], None],
        on_tick: Callable[[float], None] = lambda elapsed: None,
    ) -> None:
        """Raises ImpossibleRequest. The clock starts once the kernels are compiled."""
        started, compiled = time.monotonic(), is_compiled("climber")
        if not finishes(runner.submit(check_orders, [self._order]), cancel):
            return
        if not compiled:
            if not finishes(runner.submit(load_climber), cancel):
                return
            started = time.monotonic()
        workers = runner.width
        population = Population(Chain(self.best, self._record), seconds, workers)
        running: dict[Future[Any], int] = {}
        turn = 0
        while not cancel.is_set():
            elapsed = min(seconds, time.monotonic() - started)
            population.thin(elapsed / seconds)
            while len(running) < workers and (seconds - elapsed > 0.05 or not turn):
                (number, chain), turn = population.take(), turn + 1
                stretch = Stretch(min(population.stretch_seconds, seconds - elapsed), elapsed / seconds, self._record)
                running[runner.submit(climb_on, self._order, turn, chain, stretch)] = number
            if not running:
                return
            for future in wait(running, POLL_SECONDS, FIRST_COMPLETED).done:
                chain = future.result()
                population.put_back(running.pop(future), chain)
                card = chain.new_record
                longer = card and (card.moves or 0) > self._record
                if card and longer and not self._variety.too_like(self._order, card, picky=False):
                    self.best = _titled(card)
                    on_best(self.deck())
            on_tick(min(seconds, time.monotonic() - started))

    def deck(self) -> Deck:
        cards = (self.best,) if self.best else ()
        return Deck(cards, f"{deck_title(self.request)}: the longest found", self.request.deck_kit)

    @property
    def _record(self) -> int:
        return (self.best.moves or 0) if self.best else 0
