"""Filling a request's orders on many workers, with a result that does not depend on them.

Workers finish in any order, but cards are settled strictly in the order planned. So whether a card is too like
an earlier one, and what its next attempt must avoid, is the same for any number of workers.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from threading import Event
from typing import Any

from core.card import Card
from core.deck import Deck
from core.words import counted, listed
from generator.batch.runners import Runner
from generator.batch.tasks import check_orders, make_card, measure_efforts
from generator.batch.variety import Variety
from generator.families import family_for
from generator.order import Order, seeded
from generator.planning import plan_orders
from generator.request import Request
from generator.titles import deck_title, fresh_title

_MOST_ATTEMPTS = 40
_PICKY_ATTEMPTS = 6
_FAILURES_TO_GIVE_UP = 2
_LOOKAHEAD = 100
POLL_SECONDS = 0.1


def finishes(future: Future[Any], cancel: Event) -> bool:
    """Wait for a task and raise its error. False if cancelled first."""
    while not wait([future], POLL_SECONDS).done:
        if cancel.is_set():
            return False
    future.result()
    return True


class Batch:
    """`settled` is what an earlier run of the same request got through."""

    def __init__(
        self,
        request: Request,
        excluded: Iterable[Card] = (),
        settled: Sequence[Card | None] = (),
        orders: Sequence[Order] | None = None,
    ) -> None:
        self.request = request
        self.orders = plan_orders(request) if orders is None else list(orders)
        self.cards: list[Card] = []
        self.next_slot = 0
        self.finished = False
        self._variety = Variety(excluded)
        self._titles: set[str] = set()
        self._failures_running: Counter[Hashable] = Counter()
        self._missed: list[Order] = []
        self._ran_out_of_new = False
        self._efforts: dict[Card, float] = {}
        for card in settled[: len(self.orders)]:
            self._settle(self.next_slot, card)

    def run(self, runner: Runner, cancel: Event, on_settled: Callable[[Card | None], None] = lambda card: None) -> None:
        """Work until every order is settled or `cancel` is set. Raises ImpossibleRequest."""
        kinds = {replace(order, target=order.lengths[0]): order for order in self.orders}
        proof = runner.submit(check_orders, list(kinds.values()))
        futures: dict[int, Future[Any]] = {}
        submitted, avoid, attempt = self.next_slot, list[Card](), 0
        while self.next_slot < len(self.orders) and not cancel.is_set():
            busy = [future for future in (proof, *futures.values()) if not future.done()]
            horizon = min(len(self.orders), self.next_slot + _LOOKAHEAD * runner.width)
            while len(busy) <= runner.width and submitted < horizon:
                if not self._given_up(self.orders[submitted]):
                    futures[submitted] = runner.submit(make_card, self.orders[submitted], submitted, 0, ())
                    busy.append(futures[submitted])
                submitted += 1
            slot, order = self.next_slot, self.orders[self.next_slot]
            if not proof.done() or not (self._given_up(order) or (slot in futures and futures[slot].done())):
                wait(busy, POLL_SECONDS, FIRST_COMPLETED)
                continue
            proof.result()
            future = futures.pop(slot, None)
            card = None if future is None or self._given_up(order) else future.result()
            picky = attempt < (_MOST_ATTEMPTS // 2 if self.request.is_full_deck else _PICKY_ATTEMPTS)
            if card and (alike := self._variety.too_like(order, card, picky)):
                attempt, avoid, card = attempt + 1, [*avoid, *alike][-8:], None
                if attempt < _MOST_ATTEMPTS:
                    futures[slot] = runner.submit(make_card, order, slot, attempt, avoid)
                    continue
                self._ran_out_of_new = True
            attempt, avoid, submitted = 0, [], max(submitted, slot + 1)
            on_settled(self._settle(slot, card))
        self._keep_early_finishers(futures)
        self._measure_ties(runner, cancel)
        self.finished = not cancel.is_set()

    def deck(self) -> Deck:
        kinds = list(dict.fromkeys(order.kind for order in self.orders))
        cards = sorted(self.cards, key=lambda card: (kinds.index(card.kind), card.moves, self._efforts.get(card, 0)))
        return Deck(tuple(cards), deck_title(self.request), self.request.deck_kit)

    def covers_every_group(self) -> bool:
        missed = Counter(order.group for order in self._missed)
        return all(missed[group] < ordered for group, ordered in Counter(order.group for order in self.orders).items())

    def shortfall(self) -> str:
        """What was not found and what to relax, or nothing."""
        if not self._missed:
            return ""
        missed = Counter(f"{order.band.label} {order.kind}" for order in self._missed)
        what = listed(counted(number, f"{name} card") for name, number in missed.items())
        why = "Those found were too like cards already there" if self._ran_out_of_new else "The budget ran out"
        advice = listed([*family_for(self.request.kind).advice(self.request), "more effort"], "or")
        return f"Not found: {what}. {why}; that is no proof that there are none. Try {advice}."

    def _given_up(self, order: Order) -> bool:
        return self._failures_running[order.group] >= _FAILURES_TO_GIVE_UP

    def _settle(self, slot: int, card: Card | None) -> Card | None:
        self.next_slot = slot + 1
        order = self.orders[slot]
        if card is None:
            self._failures_running[order.group] += 1
            self._missed.append(order)
            return None
        self._failures_running[order.group] = 0
        return self._keep(slot, card)

    def _keep(self, slot: int, card: Card) -> Card:
        recent, rng = (other.title for other in self.cards[-40:]), seeded(self.request.seed, slot, "title")
        card = replace(card, title=fresh_title(card, self._titles, recent, slot + 1, rng))
        self._titles.add(card.title)
        self._variety.add(self.orders[slot], card)
        self.cards.append(card)
        return card

    def _measure_ties(self, runner: Runner, cancel: Event) -> None:
        """The simulated player's effort orders cards of equal length."""
        lengths = Counter((card.kind, card.moves) for card in self.cards)
        tied = [card for card in self.cards if lengths[card.kind, card.moves] > 1 and not cancel.is_set()]
        size = min(100, len(tied) // (2 * runner.width) + 1)
        chunks = [tied[at : at + size] for at in range(0, len(tied), size)]
        for chunk, future in [(chunk, runner.submit(measure_efforts, chunk)) for chunk in chunks]:
            if not finishes(future, cancel):
                return
            self._efforts.update(zip(chunk, future.result(), strict=True))

    def _keep_early_finishers(self, futures: "dict[int, Future[Any]]") -> None:
        """After a stop, cards that were waiting their turn are worth saving too."""
        for slot, future in sorted(futures.items()):
            card = future.result() if future.done() and not future.exception() else None
            if card and not self._variety.too_like(self.orders[slot], card, picky=False):
                self._keep(slot, card)
