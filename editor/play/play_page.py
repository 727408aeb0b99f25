"""The middle of the window while playtesting, and the commands that work on a playtest."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QWidget

from core.card import Card
from core.families import family_of
from core.language import tr
from core.search.outcome import Budget, Outcome
from core.solving import search_from
from editor.art.badges import band_colour
from editor.banner import Banner
from editor.families import editor_family
from editor.icons import icon
from editor.jobs import Job
from editor.play.code_dialog import CodeDialog
from editor.play.panel import PlayPanel
from editor.play.playtest import Playtest
from editor.play.table import Table
from editor.play.win_screen import WinScreen
from editor.readiness import POSITIONS_WITHOUT_KERNEL
from editor.studio import Studio
from editor.widgets import button, column

_PAUSE_BETWEEN_MOVES = 350


class PlayPage(QWidget):
    changed = Signal()

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._active = studio, False
        self.playtest: Playtest | None = None
        self.table: Table | None = None
        self._job, self._autoplay = Job(self), QTimer(self, singleShot=True, interval=_PAUSE_BETWEEN_MOVES)
        self._autoplay.timeout.connect(self._play_on)
        self._kept: object = None
        self.banner, self._filler = Banner(), QWidget()
        self._layout = column(self.banner, self._filler, margin=6)
        self._layout.setStretch(1, 1)
        self.setLayout(self._layout)
        self._make_actions()
        self.next_button = button(tr("Next Card"), self._next_card, primary=True)
        self.keep_button = button(tr("Keep Attempt"), self.keep_action.trigger)
        self.win = WinScreen(
            self, button(tr("Play Again"), self.restart_action.trigger), self.keep_button, self.next_button
        )
        self.panel = PlayPanel(self._controls, self._others)
        studio.document.card_changed.connect(self._follow)
        studio.live.changed.connect(self._show_score)
        self._refresh()

    def set_active(self, active: bool) -> None:
        self._active = active
        self._follow()

    def undo(self) -> None:
        if self.playtest:
            self.watch_action.setChecked(False)
            self.playtest.undo()

    def redo(self) -> None:
        if self.playtest:
            self.playtest.redo()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.win.centre()

    def _make_actions(self) -> None:
        add = self._studio.commands.add
        self.back_action = add("play.back", tr("Back"), self.undo, ",", icon="undo", hint=tr("Take back a move."))
        hint = tr("Play the next move in the list.")
        self.forward_action = add("play.forward", tr("Forward"), self.redo, ".", icon="redo", hint=hint)
        self.restart_action = add("play.restart", tr("&Restart"), self._restart, "R", icon="restart")
        hint = tr("The best move from here.")
        self.hint_action = add("play.hint", tr("&Hint"), self._hint, "T", icon="hint", hint=hint)
        hint = tr("Play through the listed moves, or the solution.")
        self.watch_action = add("play.watch", tr("&Watch"), None, "K", icon="play", hint=hint, checkable=True)
        self.watch_action.toggled.connect(self._watch)
        self.shortest_action = add("play.shortest", tr("Show the &Shortest Solution"), self._load_shortest)
        self.paste_action = add("play.replay-code", tr("&Replay a Solution Code…"), self._paste_code)
        self.copy_action = add("play.copy-code", tr("&Copy My Moves as Code"), self._copy_code)
        self.start_action = add("play.start-here", tr("&Make This the Card's Start"), self._start_here)
        self.keep_action = add("play.keep-attempt", tr("&Keep This Attempt with the Card"), self._keep_attempt)
        self._controls = (
            self.back_action,
            self.forward_action,
            self.restart_action,
            self.hint_action,
            self.watch_action,
        )
        self._others = (self.shortest_action, self.paste_action, self.copy_action, self.start_action, self.keep_action)

    def _next_card(self) -> None:
        self._studio.document.select(self._studio.document.index + 1)

    def _follow(self) -> None:
        card = self._studio.document.card if self._active else None
        if card and self.playtest and self.playtest.card.bare() == card.bare():
            self._refresh()
            return
        self._job.cancel()
        self.watch_action.setChecked(False)
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        for old in (self.table, self.playtest):
            if old:
                old.deleteLater()
        if self.table:
            self.table.film.blockSignals(True)
            self.table.hide()
        self.playtest = self.table = None
        if card and not family_of(card).faults(card):
            self._begin(card)
        self._filler.setVisible(self.table is None)
        if had_focus:
            self.setFocus()
        self._moved()

    def _begin(self, card: Card) -> None:
        self.playtest = Playtest(card, self)
        self.table = editor_family(card).table(self._studio, self.playtest)
        self._layout.addWidget(self.table, 1)
        self.table.show()
        self.setFocusProxy(self.table)
        self.playtest.changed.connect(self._moved)
        self.playtest.told.connect(lambda reason: self._tell(reason, alarm=bool(reason)))
        self.table.film.ended.connect(self._settled)
        self._studio.say(self.table.instructions)

    def _moved(self) -> None:
        self._job.cancel()  # a hint for the last position would mislead
        self._tell("")
        self._refresh()

    def _tell(self, words: str, alarm: bool = False) -> None:
        card = self._studio.document.card
        if self.table and self.playtest:
            self._show_score()
            usual = tr("Well done!") if self.playtest.won else self.table.instructions
            self.banner.explain(words or usual, alarm)
        elif card and self._active:
            self.banner.show_sign("invalid")
            self.banner.say(
                tr("This draft can't be played yet"),
                " ".join(fault.message for fault in family_of(card).faults(card)),
            )
        else:
            self.banner.show_sign("busy")
            self.banner.say(tr("There is no card to play"), "")

    def _shortest(self) -> int | None:
        verdict = self._studio.live.verdict
        return verdict.result.moves if verdict else None

    def _show_score(self) -> None:
        document, verdict, playtest = self._studio.document, self._studio.live.verdict, self.playtest
        if playtest is None:
            return
        band = band_colour(playtest.family.bands(document.deck.kit), verdict.result.band if verdict else None)
        self.banner.show_badge(playtest.card.kind, band, str(document.index + 1))
        length = playtest.family.length_text(playtest.step)
        if verdict and verdict.result.status == "unsolvable":
            # Translators: {length} is such as "7 moves".
            score = tr("{length} so far, but there is no solution", length=length)
        elif self._shortest() is None:
            score = tr("{length} so far", length=length)
        else:
            score = tr("{length} so far; the shortest is {shortest}", length=length, shortest=self._shortest())
        self.banner.headline.setText(score)

    def _refresh(self) -> None:
        playtest, table, document = self.playtest, self.table, self._studio.document
        for one in (*self._controls, *self._others):
            one.setEnabled(playtest is not None)
        self.next_button.setEnabled(document.index + 1 < len(document.deck.cards))
        self.panel.show_playtest(playtest)
        if playtest and table:
            self.back_action.setEnabled(playtest.step > 0)
            self.forward_action.setEnabled(playtest.step < len(playtest.moves))
            self.hint_action.setEnabled(not playtest.won)
            self.copy_action.setEnabled(playtest.step > 0)
            self.start_action.setEnabled(not playtest.won and table.card_from_here() is not None)
            self.keep_action.setEnabled(
                playtest.step > 0 and not playtest.watching and self._kept is not playtest.position
            )
        self.keep_button.setEnabled(self.keep_action.isEnabled())
        self._show_score()
        self._show_win()
        self.changed.emit()

    def _show_win(self) -> None:
        if self.playtest and self.table and self.playtest.won and self.table.film.frame is None:
            self.win.celebrate(self.playtest, self._shortest())
        else:
            self.win.hide()

    def _settled(self) -> None:
        self._show_win()
        if self.watch_action.isChecked():
            self._autoplay.start()

    def _restart(self) -> None:
        if self.playtest and self.table:
            self.watch_action.setChecked(False)
            self.playtest.restart()
            self.table.setFocus()

    def _search(self, position: Any, use: Callable[[Outcome], None]) -> None:
        assert self.playtest
        card, readiness = self.playtest.card, self._studio.readiness

        def work(budget: Budget) -> Outcome:
            if not readiness.solver_ready:
                early = search_from(card, position, replace(budget, max_positions=POSITIONS_WITHOUT_KERNEL), plain=True)
                if early.status != "limit":
                    return early
            readiness.wait_for_solver(budget)
            return search_from(card, position, budget)

        def found(outcome: Outcome) -> None:
            if outcome.status == "solved":
                use(outcome)
            else:
                self.watch_action.setChecked(False)
                self._tell(
                    tr("This card has no solution.") if outcome.status == "unsolvable" else tr("The search gave up.")
                )

        self._tell(tr("Thinking…"))
        self._job.compute(work, found)

    def _hint(self) -> None:
        def use(outcome: Outcome) -> None:
            assert self.playtest and self.table
            self.playtest.hints += 1
            # Translators: {length} is such as "7 moves".
            left = tr("From here it takes {length}.", length=self.playtest.family.length_text(len(outcome.path)))
            self._tell(f"{self.table.show_hint(outcome.path[0])} {left}")

        if self.playtest and not self.playtest.won:
            self._search(self.playtest.position, use)

    def _load_shortest(self) -> None:
        self._search(None, lambda outcome: self._line_up(outcome.path))

    def _line_up(self, moves: tuple[Any, ...]) -> None:
        assert self.playtest
        self.playtest.load(moves)
        self._tell(tr("Step through the moves with Forward and Back, or press Watch."))
        self._settled()

    def _watch(self, watching: bool) -> None:
        self.watch_action.setIcon(icon("pause" if watching else "play"))
        self._autoplay.stop()
        if watching and self.playtest:
            if self.playtest.step < len(self.playtest.moves):
                self._play_on()
            else:
                self._load_shortest()

    def _play_on(self) -> None:
        if self.playtest and self.playtest.step < len(self.playtest.moves):
            self.playtest.redo()
        else:
            self.watch_action.setChecked(False)

    def _paste_code(self) -> None:
        if self.playtest is None:
            return
        dialog = CodeDialog(self, self.playtest.puzzle)
        if dialog.exec():
            self._line_up(dialog.moves)
        dialog.deleteLater()

    def _copy_code(self) -> None:
        if self.playtest:
            QGuiApplication.clipboard().setText(self.playtest.code())
            self._studio.say(tr("Your moves are on the clipboard."))

    def _start_here(self) -> None:
        card, moved = self._studio.document.card, self.table.card_from_here() if self.table else None
        if card and moved:
            words = {field: getattr(card, field) for field in ("title", "author", "notes", "attempts", "origin")}
            self._studio.document.edit_card(tr("Start Here"), replace(moved, **words))
            self._studio.say(tr("The card now starts here. Undo, in Design, puts it back."))

    def _keep_attempt(self) -> None:
        if (card := self._studio.document.card) and self.playtest:
            self._kept = self.playtest.position
            self._studio.document.edit_card(
                tr("Keep Attempt"), replace(card, attempts=(*card.attempts, self.playtest.attempt()))
            )
            self._studio.say(tr("The attempt is kept with the card; Design shows it in the side panel."))
