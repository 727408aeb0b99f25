"""A card in play, under its banner: what the designer's Play and the player mode share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from core.analysis.landmarks import moves_left_at
from core.card import Card
from core.hint import HINT_STEPS
from core.language import tr
from core.search.outcome import Budget, Outcome
from core.solving import search_from
from editor.background.jobs import Job
from editor.background.readiness import POSITIONS_WITHOUT_KERNEL
from editor.card_views.banner import Banner
from editor.play.win_screen import WinScreen
from editor.studio.family.play_table import PlayTable
from editor.studio.family.playtest import Playtest
from editor.studio.studio import Studio
from editor.widgets import column


class PlayArea(QWidget):
    hint_steps = HINT_STEPS

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self.studio = studio
        self.playtest: Playtest | None = None
        self.table: PlayTable | None = None
        self.banner, self.win = Banner(), WinScreen(self, studio.kinds, self._winners_at)
        self._job, self._filler = Job(self), QWidget()
        studio.waits.watch(self._job, tr("Looking for the best move"), self._moved)
        self._layout = column(self.banner, self._filler, margin=6, grow={self._filler: 1})
        self.setLayout(self._layout)

    def show_score(self) -> None:
        """Bring the banner's badge and headline up to date."""
        raise NotImplementedError

    def refresh(self) -> None:
        """The position, or the card, has changed."""
        raise NotImplementedError

    def settled(self) -> None:
        """A move has been acted out."""
        raise NotImplementedError

    @property
    def at_rest_and_won(self) -> bool:
        return bool(self.playtest and self.table and self.playtest.won and self.table.film.frame is None)

    def set_card(self, card: Card | None) -> None:
        """Begin a playtest of a card without faults, or with None clear the area."""
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        if self.table and self.playtest:
            self.table.film.blockSignals(True)
            self.table.hide()
            self.table.deleteLater()
            self.playtest.deleteLater()
        self.playtest = self.table = None
        if card:
            self.playtest = Playtest(card, self)
            self.table = self.studio.family_of(card).table(self.studio, self.playtest)
            self._layout.addWidget(self.table, 1)
            self.table.show()
            self._left_at_crux()  # so that it is known before the first hint
            self.setFocusProxy(self.table)
            self.playtest.changed.connect(self._moved)
            self.playtest.told.connect(lambda reason: self.tell(reason, alarm=bool(reason)))
            self.table.film.ended.connect(self.settled)
        self._filler.setVisible(card is None)
        if had_focus:
            self.setFocus()
        self._moved()

    def tell(self, words: str, alarm: bool = False) -> None:
        """Show these words in the banner, or the usual instructions if there are none."""
        if self.table and self.playtest:
            self.show_score()
            usual = tr("Well done!") if self.playtest.won else self.table.instructions
            self.banner.explain(words or usual, alarm)

    def hint(self) -> None:
        if self.playtest and not self.playtest.won:
            self.search(self.playtest.position, self._give_hint)

    def hint_words(self, words: str, outcome: Outcome) -> str:
        return tr("Hint: {advice}", advice=words)

    def search(self, position: Any, use: Callable[[Outcome], None]) -> None:
        """Find the best way on from a position, or from the start, or say why there is none."""
        assert self.playtest
        card, readiness = self.playtest.card, self.studio.readiness

        def work(budget: Budget) -> Outcome:
            if not readiness.solver_ready:
                early = search_from(card, position, replace(budget, max_positions=POSITIONS_WITHOUT_KERNEL), plain=True)
                if early.status != "limit":
                    return early
            readiness.wait_for_solver(budget)
            return search_from(card, position, budget)

        self.tell(tr("Thinking…"))
        self._job.compute(work, lambda outcome: use(outcome) if outcome.status == "solved" else self.no_way(outcome))

    def no_way(self, outcome: Outcome) -> None:
        if outcome.status == "unsolvable":
            self.tell(tr("This card has no solution."))
        else:
            self.tell(tr("This card is too large for hints. You can still play it!"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.win.centre()

    def _give_hint(self, outcome: Outcome) -> None:
        assert self.playtest and self.table
        hint = self.playtest.next_hint(outcome.path, self.hint_steps, self._left_at_crux())
        self.table.mark_hint(hint.marks)
        self.tell(self.hint_words(hint.words, outcome))

    def _winners_at(self) -> QPoint | None:
        point = self.table.winners_at() if self.table else None
        return self.table.mapTo(self, point) if self.table and point else None

    def _left_at_crux(self) -> int:
        difficulty = self.studio.difficulties.of(self.playtest.card) if self.playtest else None
        return moves_left_at(difficulty.crux) if difficulty else 0

    def _moved(self) -> None:
        self._job.cancel()  # a hint for the last position would mislead
        self.tell("")
        self.refresh()
