"""A card as a player has it in the player mode. Every attempt goes into the deck."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QPushButton

from core.language import tr
from core.playtests.log import new_id
from core.playtests.merging import with_attempt
from core.playtests.observed import SECONDS_OF_A_TRY
from core.playtests.results_file import LONGEST_TEXTS
from core.search.outcome import Budget
from core.solving import Result, solve_card
from editor.background.jobs import Job
from editor.play.play_area import PlayArea
from editor.studio.studio import Studio
from editor.widgets import button, column, plain_label, row

BADGE_COLOUR = "yellow"
"""The same for all: a band would tell the player what to expect."""
_LARGE_TYPE = "QLabel, QPushButton { font-size: 13pt; }"


class PlayerArea(PlayArea):
    hint_steps = 2  # the aim and the piece, but never the move

    changed = Signal()
    next_wanted = Signal()

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self.index, self.player, self.nickname = 0, new_id(), ""
        self.stars: dict[int, int] = {}
        self._best: Result | None = None
        self._solving = Job(self)
        large = self.banner.detail.font()
        large.setPointSizeF(1.35 * large.pointSizeF())
        self.banner.detail.setFont(large)
        self.banner.detail.setFixedHeight(2 * self.banner.detail.fontMetrics().lineSpacing())
        self._ratings = QButtonGroup(self)
        moods = (tr("Not at all"), tr("Not much"), tr("So-so"), tr("I liked it"), tr("I loved it"))
        for rating, mood in enumerate(moods, 1):
            made = QPushButton(mood, autoDefault=False)
            made.setCheckable(True)
            self._ratings.addButton(made, rating)
        self._ratings.idClicked.connect(self.keep)
        self.comment = QLineEdit(placeholderText=tr("Tell the designer"), maxLength=LONGEST_TEXTS["comment"])
        self.comment.editingFinished.connect(self.keep)
        self._next = button(tr("Next Card"), self.next_wanted.emit, primary=True)
        opinion = plain_label(tr("Did you like this card?"), "quiet"), row(*self._ratings.buttons()), self.comment
        self.win.add(column(*opinion, row(button(tr("Play Again"), self.restart), self._next)))

    def begin_player(self, nickname: str) -> None:
        self.leave_card()
        self.player, self.nickname, self.stars = new_id(), nickname, {}

    def open_card(self, index: int) -> None:
        self.leave_card()
        deck = self.studio.document.deck
        self.index, self._best, card = index, None, deck.cards[index]
        self.set_card(card)
        assert self.table
        self.table.setStyleSheet(_LARGE_TYPE)
        self.setFocus()

        def solve(budget: Budget) -> Result:
            self.studio.readiness.wait_for_solver(budget)
            return solve_card(card, deck.kit, budget)

        self._solving.compute(solve, self._learn)

    def leave_card(self) -> None:
        self.keep()
        self.set_card(None)
        self.comment.clear()
        self._ratings.setExclusive(False)
        for mood in self._ratings.buttons():
            mood.setChecked(False)
        self._ratings.setExclusive(True)

    def undo(self) -> None:
        if self.playtest and not self.playtest.won:
            self.playtest.undo()

    def restart(self) -> None:
        self.open_card(self.index)

    def keep(self) -> None:
        """All that one player does is one step to undo."""
        if self.playtest is None:
            return
        attempt = replace(self.playtest.attempt(), player=self.player, nickname=self.nickname)
        attempt = replace(attempt, rating=max(0, self._ratings.checkedId()), comment=self.comment.text())
        if attempt.log or attempt.seconds >= SECONDS_OF_A_TRY:
            document = self.studio.document
            cards = list(document.deck.cards)
            cards[self.index] = with_attempt(cards[self.index], attempt)
            document.edit_cards(tr("Player's Attempts"), cards, gesture=("player", self.player))

    def show_score(self) -> None:
        if self.playtest:
            card, number = self.playtest.card, self.index + 1
            self.banner.show_badge(self.studio.arts.badge(card.kind), BADGE_COLOUR, str(number))
            title = " ".join(card.title.split())[:60] or tr("Card {number}", number=number)
            self.banner.headline.setText(f"{title} · {self.playtest.cost_text}")

    def refresh(self) -> None:
        if self.playtest and self.playtest.won:
            self.stars[self.index] = max(self.playtest.stars(self._best), self.stars.get(self.index, 0))
            self.keep()
        self.settled()
        self.changed.emit()

    def settled(self) -> None:
        if self.playtest and self.at_rest_and_won:
            self.win.celebrate(self.playtest, self._best)
            self._next.setFocus()
        else:
            self.win.hide()

    def _learn(self, best: Result) -> None:
        self._best = best
        self.refresh()
