"""One playtest of one card, of any kind. It never touches the design."""

import datetime
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from core.analysis.landmarks import hints_on_the_way
from core.card import Attempt, Card
from core.errors import IllegalMove
from core.families import family_of
from core.hint import Hint
from core.language import tr
from core.playtests.log import Action, Log, new_id
from core.playtests.versions import fingerprint
from core.puzzle import cost_of
from core.solving import Result, solution_code
from core.words import time_text


class Playtest(QObject):
    """Undo is a list of positions, and `step` says which one is on the board. The `log` has all that was done."""

    advanced = Signal(object, object)  # the position before, and the move
    jumped = Signal()
    changed = Signal()
    told = Signal(str)
    refused = Signal()  # just after the rules have told why

    def __init__(self, card: Card, parent: QObject) -> None:
        super().__init__(parent)
        self.card, self.family = card, family_of(card)
        self.puzzle = self.family.puzzle(card)
        self._begin([], watching=False)

    def _begin(self, moves: Sequence[Any], watching: bool) -> None:
        self.moves, self.step = list(moves), 0
        self.positions = [self.puzzle.first]
        for move in moves:
            self.positions.append(self.puzzle.apply(self.positions[-1], move))
        self.watching = watching  # these moves were shown, not played
        self.log, self._id, self._began = Log(self.puzzle), new_id(), time.monotonic()

    @property
    def position(self) -> Any:
        return self.positions[self.step]

    @property
    def won(self) -> bool:
        return self.puzzle.won(self.position)

    @property
    def hints(self) -> int:
        return len(self.log.hinted)

    @property
    def cost(self) -> float:
        return cost_of(self.puzzle, self.moves[: self.step])

    @property
    def cost_text(self) -> str:
        """Such as "7 moves", or on a timed card "17 minutes"."""
        return time_text(self.cost) if self.puzzle.timed else self.family.length_text(self.step)

    def is_best(self, best: Result | None) -> bool:
        """On a timed card the least time is the best, in however many crossings."""
        return best is not None and self.cost == best.cost

    def stars(self, best: Result | None) -> int:
        """One for winning, one for the best way and one for needing no hint."""
        return 1 + self.is_best(best) + (not self.hints) if self.won else 0

    def play(self, move: Any) -> bool:
        """Make a move, or say why not and change nothing."""
        try:
            if self.won:
                raise IllegalMove(tr("The card is already won."))
            after = self.puzzle.apply(self.position, move)
        except IllegalMove as error:
            self.refuse(error)
            return False
        self.positions[self.step + 1 :], self.moves[self.step :] = [after], [move]
        self.redo()
        return True

    def refuse(self, error: IllegalMove) -> None:
        self.told.emit(str(error))
        self.refused.emit()

    def redo(self) -> None:
        if self.step < len(self.moves):
            self._step_forward()
            self.advanced.emit(self.positions[self.step - 1], self.moves[self.step - 1])
            self.changed.emit()

    def undo(self) -> None:
        self.go_to(max(0, self.step - 1))

    def go_to(self, step: int) -> None:
        while self.step < step:
            self._step_forward()
        while self.step > step:
            self._step_back()
        self.jumped.emit()
        self.changed.emit()

    def restart(self) -> None:
        self._begin([], watching=False)
        self.go_to(0)

    def load(self, moves: Sequence[Any]) -> None:
        """Line up legal moves from the start, to be stepped through."""
        self._begin(moves, watching=True)
        self.go_to(0)

    def resume(self, attempt: Attempt, log: Log) -> None:
        """Go on with an attempt where its log ends."""
        self._begin(log.moves, watching=False)
        self.log, self._id, self.step = log, attempt.id, len(self.moves)
        self._began -= max([attempt.seconds, *attempt.times])
        self.go_to(self.step)

    def next_hint(self, path: Sequence[Any], most_steps: int, left_at_crux: int) -> Hint[Any]:
        """One step more than was given here before. `path` is a best way on."""
        given = self.log.hinted.get(self.position, 0)
        if given < most_steps:
            given += 1
            self.log.add(Action(self._seconds(), hint=given))
        return hints_on_the_way(self.card, self.position, path, left_at_crux)[given - 1]

    def code(self) -> str:
        return solution_code(self.card, tuple(map(self.puzzle.write, self.moves[: self.step])))

    def attempt(self) -> Attempt:
        today = datetime.date.today().isoformat()
        return replace(self.log.attempt(self._seconds()), date=today, puzzle=fingerprint(self.card), id=self._id)

    def _seconds(self) -> float:
        return time.monotonic() - self._began

    def _step_forward(self) -> None:
        self.log.add(Action(self._seconds(), self.moves[self.step]))
        self.step += 1

    def _step_back(self) -> None:
        if self.log.won:  # a log ends with its win, so that move is struck out
            self.log = Log(self.puzzle, self.log.actions[:-1])
        else:
            self.log.add(Action(self._seconds()))
        self.step -= 1
