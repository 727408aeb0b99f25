"""A card as a player has it in the player mode. All goes into the deck at once, so that the autosave keeps it."""

from dataclasses import replace

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QPushButton

from core.card import Attempt, Card
from core.language import tr
from core.playtests.log import log_of, new_id
from core.playtests.merging import with_attempt
from core.playtests.observed import SECONDS_OF_A_TRY
from core.playtests.results_file import LONGEST_TEXTS
from core.playtests.versions import current_attempts
from core.search.outcome import Budget, Outcome
from core.solving import Result, solve_card
from editor.background.jobs import Job
from editor.play.play_area import PlayArea
from editor.studio.family.playtest import Playtest
from editor.studio.studio import Studio
from editor.widgets import button, column, plain_label, row

BADGE_COLOUR = "yellow"
"""The same for all: a band would tell the player what to expect."""
_LARGE_TYPE = "QLabel, QPushButton { font-size: 13pt; }"
_MILLISECONDS_BETWEEN_KEEPS = 10_000  # for the time that passes with no move


class PlayerArea(PlayArea):
    hint_steps = 2  # the aim and the piece, but never the move

    changed = Signal()
    next_wanted = Signal()

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self.index, self.player, self.nickname = 0, new_id(), ""
        self.stars: dict[int, int] = {}
        self._best: Result | None = None
        self._restarted_at = 0
        """The step to which Undo leads back, until the next move."""
        self._solving, self._counting = Job(self), Job(self)
        clock = QTimer(self, interval=_MILLISECONDS_BETWEEN_KEEPS)
        clock.timeout.connect(self.keep)
        clock.start()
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
        self.comment.textEdited.connect(self.keep)
        self._next = button(tr("Next Card"), self.next_wanted.emit, primary=True)
        opinion = plain_label(tr("Did you like this card?"), "quiet"), row(*self._ratings.buttons()), self.comment
        self.win.add(column(*opinion, row(button(tr("Play Again"), self.restart), self._next)))

    def begin_player(self, player: str, nickname: str) -> None:
        """One who has played this deck before gets their stars back."""
        self.leave_card()
        self.player, self.nickname, self.stars = player, nickname, {}
        cards = self.studio.document.deck.cards
        won = [index for index, card in enumerate(cards) if any(one.won for one in self.own_attempts(card))]
        self._counting.compute(
            lambda budget: {index: self._solved(cards[index], budget) for index in won}, self._count_stars
        )

    def own_attempts(self, card: Card) -> list[Attempt]:
        return [attempt for attempt in current_attempts(card) if attempt.player == self.player]

    def open_card(self, index: int) -> None:
        """Where the player left it, unless they have won."""
        self.leave_card()
        card = self.studio.document.deck.cards[index]
        self.index, self._best, self._restarted_at = index, None, 0
        self.set_card(card)
        assert self.table and self.playtest
        own = self.own_attempts(card)
        if own and not own[-1].won and (log := log_of(self.playtest.puzzle, own[-1])):
            self.playtest.resume(own[-1], log)
        self.table.setStyleSheet(_LARGE_TYPE)
        self.setFocus()
        self._solving.compute(lambda budget: self._solved(card, budget), self._learn)

    def leave_card(self) -> None:
        self.keep()
        self.set_card(None)
        self.comment.clear()
        self._ratings.setExclusive(False)
        for mood in self._ratings.buttons():
            mood.setChecked(False)
        self._ratings.setExclusive(True)

    @property
    def can_undo(self) -> bool:
        return bool(self.playtest and not self.playtest.won and (self.playtest.step or self._restarted_at))

    def undo(self) -> None:
        if self.playtest and self.can_undo:
            self.playtest.go_to(self._restarted_at or self.playtest.step - 1)

    def restart(self) -> None:
        """Until the card is won this only takes back the moves: hints still count, and Undo brings the moves back."""
        if self.playtest is None or self.playtest.won:
            self.open_card(self.index)
        elif self.playtest.step:
            self._restarted_at = self.playtest.step
            self.playtest.go_to(0)

    def _give_hint(self, outcome: Outcome) -> None:
        super()._give_hint(outcome)
        self.keep()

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
        if self.playtest and self.playtest.step:
            self._restarted_at = 0
            self._award(self.index, self.playtest.stars(self._best))
        self.keep()
        self.settled()
        self.changed.emit()

    def settled(self) -> None:
        if self.playtest and self.at_rest_and_won:
            self.win.celebrate(self.playtest, self._best)
            self._next.setFocus()
        else:
            self.win.hide()

    def _solved(self, card: Card, budget: Budget) -> Result:
        self.studio.readiness.wait_for_solver(budget)
        return solve_card(card, self.studio.document.deck.kit, budget)

    def _award(self, index: int, stars: int) -> None:
        self.stars[index] = max(stars, self.stars.get(index, 0))

    def _count_stars(self, bests: dict[int, Result]) -> None:
        for index, best in bests.items():
            playtest = Playtest(self.studio.document.deck.cards[index], self)
            for attempt in self.own_attempts(playtest.card):
                if log := log_of(playtest.puzzle, attempt):
                    playtest.resume(attempt, log)
                    self._award(index, playtest.stars(best))
            playtest.deleteLater()
        self.changed.emit()

    def _learn(self, best: Result) -> None:
        self._best = best
        self.refresh()
