"""One playtest of one card, of any kind. It never touches the design."""

import datetime
import time
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from core.card import Attempt, Card
from core.errors import IllegalMove
from core.families import family_of
from core.language import tr
from core.solving import solution_code


class Playtest(QObject):
    """Undo is a list of positions, and `step` says which one is on the board."""

    advanced = Signal(object, object)  # the position before, and the move
    jumped = Signal()
    changed = Signal()
    told = Signal(str)

    def __init__(self, card: Card, parent: QObject) -> None:
        super().__init__(parent)
        self.card, self.family = card, family_of(card)
        self.puzzle = self.family.puzzle(card)
        self.positions: list[Any] = [self.puzzle.first]
        self.moves: list[Any] = []
        self.step = self.hints = 0
        self.watching = False  # these moves were shown, not played
        self._began = self._last_moved = time.monotonic()

    @property
    def position(self) -> Any:
        return self.positions[self.step]

    @property
    def won(self) -> bool:
        return self.puzzle.won(self.position)

    def play(self, move: Any) -> bool:
        """Make a move, or say why not and change nothing."""
        try:
            if self.won:
                raise IllegalMove(tr("The card is already won."))
            after = self.puzzle.apply(self.position, move)
        except IllegalMove as error:
            self.told.emit(str(error))
            return False
        self.positions[self.step + 1 :], self.moves[self.step :] = [after], [move]
        self._last_moved = time.monotonic()
        self.redo()
        return True

    def redo(self) -> None:
        if self.step < len(self.moves):
            self.step += 1
            self.advanced.emit(self.positions[self.step - 1], self.moves[self.step - 1])
            self.changed.emit()

    def undo(self) -> None:
        self.go_to(max(0, self.step - 1))

    def go_to(self, step: int) -> None:
        self.step = step
        self.jumped.emit()
        self.changed.emit()

    def restart(self) -> None:
        self.positions, self.moves, self.hints, self.watching = [self.puzzle.first], [], 0, False
        self._began = time.monotonic()
        self.go_to(0)

    def load(self, moves: Sequence[Any]) -> None:
        """Line up legal moves from the start, to be stepped through."""
        self.positions, self.moves, self.watching = [self.puzzle.first], list(moves), True
        for move in moves:
            self.positions.append(self.puzzle.apply(self.positions[-1], move))
        self.go_to(0)

    def code(self) -> str:
        return solution_code(self.card, tuple(map(self.puzzle.write, self.moves[: self.step])))

    def attempt(self) -> Attempt:
        seconds = (self._last_moved if self.won else time.monotonic()) - self._began
        return Attempt(self.step, max(0, round(seconds)), self.hints, self.won, datetime.date.today().isoformat())
