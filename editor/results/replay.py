"""Watching an attempt again, at the player's own pace."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from core.card import Attempt, Card
from core.families import family_of
from core.language import tr, tr_as
from core.playtests.log import Action, Log, log_of
from core.playtests.report import clock_text, player_name
from core.playtests.versions import fingerprint
from editor.results.attempt_words import attempt_line
from editor.studio.family.playtest import Playtest
from editor.studio.studio import Studio
from editor.widgets import STRETCH, button, column, fit_to_screen, plain_label, row

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.9, 3.0


def replayable_log(card: Card, attempt: Attempt) -> Log | None:
    """None if the attempt has no log, or was made on another puzzle than the card now is."""
    family = family_of(card)
    is_replayable = attempt.log and attempt.puzzle in ("", fingerprint(card)) and not family.faults(card)
    return log_of(family.puzzle(card), attempt) if is_replayable else None


class ReplayDialog(QDialog):
    """`shown` is how many of the attempt's actions have been done."""

    def __init__(
        self, parent: QWidget, studio: Studio, card: Card, attempt: Attempt, log: Log, in_play: bool = False
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Replay"))
        self._actions, self.shown = log.actions, 0
        self.playtest = Playtest(card, self)
        self._art = studio.arts.of(card)
        self.table = studio.family_of(card).table(studio, self.playtest)
        self.table.beside_code = True
        self.table.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for widget in (self.table, *self.table.findChildren(QWidget)):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.steps = QListWidget()
        self.steps.addItems([tr_as("position", "Start"), *map(self._line, log.actions)])
        self.steps.setCurrentRow(0)
        self.steps.currentRowChanged.connect(self._pick)
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self._play_on)
        self._play = button("", self._toggle, primary=True)
        name = player_name(attempt, card.attempts)
        heading = plain_label(f"{name}: {attempt_line(attempt, card, True, in_play)}", "heading")
        side = column(heading, self.steps, row(self._play, STRETCH, button(tr("Close"), self.reject)))
        layout = row(self.table, side, margin=10)
        layout.setStretch(0, 2)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        fit_to_screen(self, 860, 620)
        self._toggle()

    def _line(self, action: Action) -> str:
        if action.hint:
            words = tr("Asked for a hint")
        else:
            card = self.playtest.card
            words = tr("Took a move back") if action.is_undo else self._art.move_text(card, action.move)
        return f"{clock_text(action.at)}   {words}"

    def _toggle(self) -> None:
        if self._clock.isActive():
            self._pause()
            return
        if self.shown == len(self._actions):
            self._go_to(0)
        self._play.setText(tr("Pause"))
        self._wait()

    def _pause(self) -> None:
        self._clock.stop()
        self._play.setText(tr_as("a recording", "Play"))

    def _wait(self) -> None:
        """A long think is cut short, but still felt."""
        last = self._actions[self.shown - 1].at if self.shown else 0
        seconds = min(_LONGEST_PAUSE, max(_SHORTEST_PAUSE, self._actions[self.shown].at - last))
        self._clock.start(round(1000 * seconds))

    def _play_on(self) -> None:
        self._go_to(self.shown + 1)
        if self.shown < len(self._actions):
            self._wait()
        else:
            self._pause()

    def _pick(self, row: int) -> None:
        self._pause()
        self._go_to(row)

    def _go_to(self, count: int) -> None:
        if count < self.shown:
            self.playtest.restart()
            self.shown = 0
        for action in self._actions[self.shown : count]:
            self.table.film.finish()
            if action.is_undo:
                self.playtest.undo()
            elif not action.hint:
                self.playtest.play(action.move)
        self.shown = count
        with QSignalBlocker(self.steps):
            self.steps.setCurrentRow(count)
