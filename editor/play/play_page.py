"""The middle of the window while playtesting, and the commands that work on a playtest."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QGuiApplication

from core.families import family_of
from core.language import number_text, tr
from core.playtests.merging import with_attempt
from core.puzzle import cost_of
from core.search.outcome import Outcome
from core.solving import Result
from core.words import time_text
from editor.art.badges import band_colour
from editor.play.code_dialog import CodeDialog
from editor.play.panel import PlayPanel
from editor.play.play_area import PlayArea
from editor.studio.studio import Studio
from editor.widgets import button, command_button, row
from editor.widgets.icons import icon

_PAUSE_BETWEEN_MOVES = 350


class PlayPage(PlayArea):
    changed = Signal()

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._active = False
        self._autoplay = QTimer(self, singleShot=True, interval=_PAUSE_BETWEEN_MOVES)
        self._autoplay.timeout.connect(self._play_on)
        self._recorded: object = None
        self._make_actions()
        self.next_button = button(tr("Next Card"), self._next_card, primary=True)
        self.record_button = command_button(self.record_action, tr("Record Attempt"))
        self.win.add(row(button(tr("Play Again"), self.restart_action.trigger), self.record_button, self.next_button))
        self.panel = PlayPanel(self.studio.arts, self._controls, self._others)
        studio.document.card_changed.connect(self._follow)
        studio.live.changed.connect(self.show_score)
        self.refresh()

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

    def _make_actions(self) -> None:
        add = self.studio.commands.add
        self.back_action = add("play.back", tr("Back"), self.undo, ",", icon="undo", hint=tr("Take back a move."))
        hint = tr("Play the next move in the list.")
        self.forward_action = add("play.forward", tr("Forward"), self.redo, ".", icon="redo", hint=hint)
        self.restart_action = add("play.restart", tr("&Restart"), self._restart, "R", icon="restart")
        hint = tr("First the aim, then the piece, then the move.")
        self.hint_action = add("play.hint", tr("H&int"), self.hint, "T", icon="hint", hint=hint)
        hint = tr("Play through the listed moves, or the solution.")
        self.watch_action = add("play.watch", tr("&Watch"), None, "K", icon="play", hint=hint, checkable=True)
        self.watch_action.toggled.connect(self._watch)
        self.shortest_action = add("play.shortest", tr("Show the &Shortest Solution"), self._load_shortest)
        self.paste_action = add("play.replay-code", tr("Repla&y a Solution Code…"), self._paste_code)
        self.copy_action = add("play.copy-code", tr("&Copy My Moves as Code"), self._copy_code)
        self.start_action = add("play.start-here", tr("&Make This the Card's Start"), self._start_here)
        self.record_action = add("play.keep-attempt", tr("Record This &Attempt"), self._record_attempt)
        self._controls = (
            self.back_action,
            self.forward_action,
            self.restart_action,
            self.hint_action,
            self.watch_action,
        )
        self._others = (
            self.shortest_action,
            self.paste_action,
            self.copy_action,
            self.start_action,
            self.record_action,
        )

    def _next_card(self) -> None:
        self.studio.document.select(self.studio.document.index + 1)

    def _follow(self) -> None:
        card = self.studio.document.card if self._active else None
        if card and self.playtest and self.playtest.card.bare() == card.bare():
            self.refresh()
            return
        self.watch_action.setChecked(False)
        faults = family_of(card).faults(card) if card else []
        self.set_card(None if faults else card)
        if self.table:
            self.studio.say(self.table.instructions)
        elif faults:
            self.banner.show_sign("invalid")
            self.banner.say(tr("This draft can't be played yet"), " ".join(fault.message for fault in faults))
        else:
            self.banner.show_sign("busy")
            self.banner.say(tr("There is no card to play"), "")

    def _best(self) -> Result | None:
        verdict = self.studio.live.verdict
        return verdict.result if verdict else None

    def show_score(self) -> None:
        document, best, playtest = self.studio.document, self._best(), self.playtest
        if playtest is None:
            return
        band = band_colour(playtest.family.bands(document.deck.kit), best.band if best else None)
        self.banner.show_badge(self.studio.arts.badge(playtest.card.kind), band, str(document.index + 1))
        length = playtest.cost_text
        if playtest.won:
            score = length
        elif best and best.status == "unsolvable":
            # Translators: {length} is such as "7 moves" or "17 minutes".
            score = tr("{length} so far, but there is no solution", length=length)
        elif best is None or best.moves is None:
            score = tr("{length} so far", length=length)
        elif best.time is None:
            score = tr("{length} so far; the shortest is {shortest}", length=length, shortest=best.moves)
        else:
            score = tr("{length} so far; the quickest is {quickest}", length=length, quickest=number_text(best.time))
        self.banner.headline.setText(score)

    def hint_words(self, words: str, outcome: Outcome) -> str:
        assert self.playtest
        puzzle, family = self.playtest.puzzle, self.playtest.family
        left = time_text(cost_of(puzzle, outcome.path)) if puzzle.timed else family.length_text(len(outcome.path))
        # Translators: {advice} is a sentence, and {length} is such as "7 moves" or "17 minutes".
        return tr("Hint: {advice} From here it takes {length}.", advice=words, length=left)

    def no_way(self, outcome: Outcome) -> None:
        self.watch_action.setChecked(False)
        super().no_way(outcome)

    def refresh(self) -> None:
        playtest, table, document = self.playtest, self.table, self.studio.document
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
            self.record_action.setEnabled(
                playtest.step > 0 and not playtest.watching and self._recorded is not playtest.position
            )
        self.show_score()
        self._show_win()
        self.changed.emit()

    def _show_win(self) -> None:
        if self.playtest and self.at_rest_and_won:
            self.win.celebrate(self.playtest, self._best())
        else:
            self.win.hide()

    def settled(self) -> None:
        self._show_win()
        if self.watch_action.isChecked():
            self._autoplay.start()

    def _restart(self) -> None:
        if self.playtest and self.table:
            self.watch_action.setChecked(False)
            self.playtest.restart()
            self.table.setFocus()

    def _load_shortest(self) -> None:
        self.search(None, lambda outcome: self._line_up(outcome.path))

    def _line_up(self, moves: tuple[Any, ...]) -> None:
        assert self.playtest
        self.playtest.load(moves)
        self.tell(tr("Step through the moves with Forward and Back, or press Watch."))
        self.settled()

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
            self.studio.say(tr("Your moves are on the clipboard."))

    def _start_here(self) -> None:
        card, moved = self.studio.document.card, self.table.card_from_here() if self.table else None
        if card and moved:
            self.studio.document.edit_card(tr("Start Here"), replace(moved.in_place_of(card), own_solution=""))
            self.studio.say(tr("The card now starts here. Undo, in Design, puts it back."))

    def _record_attempt(self) -> None:
        if (card := self.studio.document.card) and self.playtest:
            self._recorded = self.playtest.position
            self.studio.document.edit_card(tr("Record Attempt"), with_attempt(card, self.playtest.attempt()))
            self.studio.say(tr("The attempt is recorded with the card; Design shows it in the side panel."))
