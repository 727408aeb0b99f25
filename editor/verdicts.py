"""Keeps the verdict on the present card, and a result for every card, up to date in the background."""

import time
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from core.card import Card
from core.kit import Kit
from core.search.outcome import Budget
from core.solving import Result, Verdict, judge_card, solve_card, with_quality
from editor.document import Document
from editor.jobs import QUICK_POSITIONS, Job
from editor.readiness import POSITIONS_WITHOUT_KERNEL, Readiness

_SECONDS_BETWEEN_NEWS = 0.1


class LiveVerdict(QObject):
    """`verdict` is about the card as it is now, or None while that is being worked out."""

    changed = Signal()

    def __init__(self, document: Document, readiness: Readiness) -> None:
        super().__init__(document)
        self.verdict: Verdict | None = None
        self._document, self._readiness = document, readiness
        self._job = Job(self, head_start=0.008)
        self._subject: tuple[Card | None, Kit | None] | None = None
        document.card_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        present, kit = self._document.card, self._document.deck.kit
        card = present.as_judged() if present else None
        if (card, kit) == self._subject:
            return
        self._subject = card, kit
        self._job.cancel()
        self._show(None)
        if card is None:
            return

        def work(budget: Budget, post: Callable[[Verdict], None]) -> None:
            if not self._readiness.solver_ready:
                early = judge_card(card, kit, replace(budget, max_positions=POSITIONS_WITHOUT_KERNEL), plain=True)
                if early.result.status != "limit":
                    post(early)
                self._readiness.wait_for_solver(budget)
            verdict = judge_card(card, kit, budget, quality=False)
            post(verdict)
            post(with_quality(verdict, card, kit, budget))

        self._job.start(work, self._show)

    @property
    def busy(self) -> bool:
        return self._job.running

    def _show(self, verdict: Verdict | None) -> None:
        self.verdict = verdict
        self.changed.emit()


class DeckResults(QObject):
    """A quick solve of every card, for badges, filters and the curve."""

    changed = Signal()

    def __init__(self, document: Document, readiness: Readiness) -> None:
        super().__init__(document)
        self._document, self._readiness = document, readiness
        self._job = Job(self, QUICK_POSITIONS)
        self._kit = document.deck.kit
        # By identity: comparing 5,000 cards after every edit would be felt. The entry keeps its card alive.
        self._known: dict[int, tuple[Card, Result]] = {}
        document.opened.connect(self._known.clear)
        document.deck_changed.connect(self._follow)
        self._follow()

    @property
    def busy(self) -> bool:
        return self._job.running

    def of(self, card: Card) -> Result | None:
        known = self._known.get(id(card))
        return known[1] if known else None

    def _follow(self) -> None:
        deck = self._document.deck
        if deck.kit != self._kit or len(self._known) > 2 * len(deck.cards) + 1000:
            self._known.clear()
        self._kit = deck.kit
        unknown = [card for card in deck.cards if id(card) not in self._known]

        def work(budget: Budget, post: Callable[[list[tuple[Card, Result]]], None]) -> None:
            self._readiness.wait_for_solver(budget)
            news, last = [], time.monotonic()
            for card in unknown:
                news.append((card, solve_card(card, deck.kit, budget)))
                if time.monotonic() - last > _SECONDS_BETWEEN_NEWS:
                    post(news)
                    news, last = [], time.monotonic()
            post(news)

        self._job.start(work, self._learn)

    def _learn(self, news: list[tuple[Card, Result]]) -> None:
        self._known.update((id(card), (card, result)) for card, result in news)
        self.changed.emit()
