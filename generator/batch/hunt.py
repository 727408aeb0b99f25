"""The search for the longest card: a few annealing chains take turns, and the strong replace the weak.

Unlike a batch it runs by the clock, so one seed does not give one card.
"""

import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, replace
from threading import Event
from typing import Any

from core.card import Card
from core.deck import Deck
from core.planks.card import PlankCard
from core.search.cache import is_compiled
from generator.batch.batch import POLL_SECONDS, deck_title
from generator.batch.runners import Runner
from generator.batch.tasks import check_orders, climb_on
from generator.batch.variety import Variety
from generator.orders import Order, plan_orders, seeded
from generator.request import MOST_MOVES, Request
from generator.warm_up import load_generator

_TURNS_FOR_A_WORKER = 150


@dataclass(frozen=True)
class _Chain:
    layout: PlankCard | None = None
    score: int = 0


def _takeover_chance(slow: bool, progress: float) -> float:
    """How likely a weak chain gives way to the best. Quick chains each get to their peak first; slow ones can't."""
    return 0.045 + 0.3 * progress if slow else 0.25 * progress**2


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
        started, compiled = time.monotonic(), is_compiled("generator")
        for task, arguments in ((check_orders, [[self._order]]), (load_generator, []))[: 1 if compiled else 2]:
            future = runner.submit(task, *arguments)
            while not wait([future], POLL_SECONDS).done:
                if cancel.is_set():
                    return
            future.result()
        started = started if compiled else time.monotonic()
        # Many planks make each step slow, so fewer chains share the time.
        slow = self.request.planks is None or len(self.request.planks) > 3
        waiting = deque([_Chain(self.best)] * max(runner.width + 1, 5 if slow else 10))
        stretch, rng = min(3.0, max(0.2, seconds / _TURNS_FOR_A_WORKER)), seeded(self.request.seed)
        running: set[Future[Any]] = set()
        turn = 0
        while not cancel.is_set():
            left = seconds - (time.monotonic() - started)
            while len(running) < runner.width and (left > 0.05 or not turn):
                chain, turn = waiting.popleft(), turn + 1
                scores = sorted(other.score for other in waiting)
                if (
                    scores
                    and chain.score < scores[len(scores) // 2]
                    and rng.random() < _takeover_chance(slow, 1 - left / seconds)
                ):
                    chain = max(waiting, key=lambda other: other.score)
                warmth = 0.5 + 0.6 * max(0.0, left / seconds)
                running.add(
                    runner.submit(climb_on, self._order, turn, chain.layout, self._record, warmth, min(stretch, left))
                )
            if not running:
                return
            done, running = wait(running, POLL_SECONDS, FIRST_COMPLETED)
            on_tick(min(seconds, time.monotonic() - started))
            for future in done:
                layout, score, card = future.result()
                waiting.append(_Chain(layout, score))
                if card and card.moves > self._record and not self._variety.too_like(self._order, card, picky=False):
                    self.best = _titled(card)
                    on_best(self.deck())

    def deck(self) -> Deck:
        cards = (self.best,) if self.best else ()
        return Deck(cards, f"{deck_title(self.request)}: the longest found", self.request.deck_kit)

    @property
    def _record(self) -> int:
        return (self.best.moves or 0) if self.best else 0
