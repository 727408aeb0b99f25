"""Keeps the verdict on the present card, and a result for every card, up to date in the background."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal

from core.card import Card
from core.kit import Kit
from core.language import tr
from core.progress import counted_off
from core.search.outcome import Budget
from core.solving import Result, Verdict, judge_card, solve_card, with_quality
from editor.background.jobs import QUICK_POSITIONS, Job
from editor.background.readiness import POSITIONS_WITHOUT_KERNEL, Readiness
from editor.background.waits import Waits
from editor.studio.document import MANY_CARDS, Document

_SECONDS_BETWEEN_NEWS = 0.1
_SECONDS_BETWEEN_NEWS_OF_MANY = 1.0
_SECONDS_OF_WAY = 0.1
_MOST_HURRIED = 200


class LiveVerdict(QObject):
    """`verdict` is about the card as it is now, or None while that is being worked out."""

    changed = Signal()

    def __init__(self, document: Document, readiness: Readiness, waits: Waits) -> None:
        super().__init__(document)
        self.verdict: Verdict | None = None
        self._document, self._readiness = document, readiness
        self._job = Job(self, head_start=0.008)
        waits.watch(self._job, tr("Checking the card"), self._give_up)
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

    def _give_up(self) -> None:
        self._job.cancel()
        if self.verdict is None:
            self._show(Verdict(Result("limit", reason=tr("You cancelled the search."))))

    def _show(self, verdict: Verdict | None) -> None:
        self.verdict = verdict
        self.changed.emit()


def in_brief(result: Result) -> Result:
    """Without the solution and the places on the board, which are most of its size."""
    profile = result.profile and replace(result.profile, path=())
    return replace(result, solution=(), steps=(), reached=frozenset(), profile=profile)


class DeckResults(QObject):
    """A quick solve of every card, in brief, for badges, filters and the curve."""

    changed = Signal()

    def __init__(self, document: Document, readiness: Readiness, waits: Waits, solves_all: bool = True) -> None:
        super().__init__(document)
        self._document, self._readiness, self._solves_all = document, readiness, solves_all
        self._job, self._kit = Job(self, QUICK_POSITIONS), document.deck.kit
        # By identity: comparing 5,000 cards after every edit would be felt. The entry keeps its card alive.
        # The job writes here. One that is out of date is left with a table that nobody reads.
        self._known: dict[int, tuple[Card, Result]] = {}
        self._hurried: deque[Card] = deque(maxlen=_MOST_HURRIED)
        self._rests_until = 0.0
        waits.watch(self._job, tr("Solving the deck's cards"), self._solve_only_those_shown)
        self._job.running_changed.connect(self._take_up_the_hurried, Qt.ConnectionType.QueuedConnection)
        document.opened.connect(self._forget)
        document.deck_changed.connect(self._follow)
        document.card_changed.connect(self.make_way)
        if solves_all:
            self._follow()

    @property
    def busy(self) -> bool:
        return self._job.running

    def of(self, card: Card) -> Result | None:
        """Any thread may ask."""
        known = self._known.get(id(card))
        return known[1] if known else None

    def hurry(self, card: Card) -> None:
        """Solve this one next: it is on show."""
        if id(card) not in self._known:
            self._hurried.append(card)
            self._take_up_the_hurried()

    def make_way(self) -> None:
        """Pause the solving of a huge deck for a moment, so that the window gets Python's lock and stays quick."""
        if len(self._document.deck.cards) > MANY_CARDS:
            self._rests_until = time.monotonic() + _SECONDS_OF_WAY

    def solve_all(self) -> None:
        """Go back to solving every card, if the designer had cancelled that."""
        if not self._solves_all:
            self._solves_all = True
            self._follow()

    def _solve_only_those_shown(self) -> None:
        self._solves_all = False
        self._job.cancel()

    def _take_up_the_hurried(self) -> None:
        if self._hurried and not self._job.running and not self._solves_all:
            self._follow()

    def _forget(self) -> None:
        self._known, self._solves_all = {}, True
        self._hurried.clear()

    def _follow(self) -> None:
        deck = self._document.deck
        if deck.kit != self._kit or len(self._known) > 2 * len(deck.cards) + 1000:
            self._known = {}
        self._kit = deck.kit
        self.make_way()
        known, hurried = self._known, self._hurried
        cards = deck.cards if self._solves_all else ()
        pause = _SECONDS_BETWEEN_NEWS if len(cards) <= MANY_CARDS else _SECONDS_BETWEEN_NEWS_OF_MANY

        def work(budget: Budget, post: Callable[[None], None]) -> None:
            alike: dict[Result, Result] = {}

            def solve(card: Card) -> None:
                if id(card) not in known:
                    result = in_brief(solve_card(card, deck.kit, budget, profile=True))
                    known[id(card)] = card, alike.setdefault(result, result)

            def solve_the_hurried() -> None:
                while card := _last_of(hurried):
                    solve(card)
                post(None)

            self._readiness.wait_for_solver(budget)
            last_news = time.monotonic()
            for card in counted_off(cards):
                if (rest := self._rests_until - time.monotonic()) > 0:
                    time.sleep(rest)
                if hurried:
                    solve_the_hurried()
                solve(card)
                if time.monotonic() - last_news > pause:
                    post(None)
                    last_news = time.monotonic()
            solve_the_hurried()

        self._job.start(work, lambda _: self.changed.emit())


def _last_of(cards: deque[Card]) -> Card | None:
    try:
        return cards.pop()
    except IndexError:
        return None
