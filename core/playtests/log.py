"""An attempt's log: each move, undo and hint, and when it came."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from core.card import Attempt
from core.errors import IllegalMove, MalformedMove
from core.hint import HINT_STEPS
from core.language import tr
from core.puzzle import AnyPuzzle

_UNDO = "undo"
_HINTS = {f"hint {step}": step for step in range(1, HINT_STEPS + 1)}


@dataclass(frozen=True)
class Action:
    """A move, a step of a hint, or with neither an undo, so many seconds into an attempt."""

    at: float
    move: Any = None
    hint: int = 0

    @property
    def is_undo(self) -> bool:
        return self.move is None and not self.hint


def new_id() -> str:
    return secrets.token_hex(6)


class Log:
    """Takes only what the rules allow. `seen` has the position before each action, and then the one now."""

    def __init__(self, puzzle: AnyPuzzle, actions: Iterable[Action] = ()) -> None:
        self.puzzle = puzzle
        self.actions: list[Action] = []
        self.seen = [puzzle.first]
        self.hinted: dict[Any, int] = {}
        """How many steps of a hint were given at each position. However many, they count as one hint."""
        self.moves: list[Any] = []
        """Those that have not been taken back."""
        self._trail = [puzzle.first]
        self._lines: list[str] = []
        for action in actions:
            self.add(action)

    @property
    def won(self) -> bool:
        return self.puzzle.won(self._trail[-1])

    def add(self, action: Action) -> None:
        """Raises IllegalMove."""
        position = self._trail[-1]
        if self.won:
            raise IllegalMove(tr("The card is already won."))
        if action.hint:
            self.hinted[position] = action.hint
        elif not action.is_undo:
            self._trail.append(self.puzzle.apply(position, action.move))
            self.moves.append(action.move)
        elif self.moves:
            self._trail.pop()
            self.moves.pop()
        else:
            raise IllegalMove(tr("There is no move to take back."))
        self.actions.append(action)
        self.seen.append(self._trail[-1])

    def attempt(self, seconds: float) -> Attempt:
        """What the log alone tells of an attempt that lasted so long, if it was not won sooner."""
        last = self.actions[-1].at if self.actions else 0
        self._lines += map(self._written, self.actions[len(self._lines) :])
        return Attempt(
            moves=len(self.moves),
            seconds=round(last if self.won else max(seconds, last)),
            hints=len(self.hinted),
            won=self.won,
            undos=sum(action.is_undo for action in self.actions),
            log=tuple(self._lines),
            times=tuple(round(action.at, 1) for action in self.actions),
        )

    def _written(self, action: Action) -> str:
        if action.hint:
            return f"hint {action.hint}"
        return _UNDO if action.is_undo else self.puzzle.write(action.move)


def log_of(puzzle: AnyPuzzle, attempt: Attempt) -> Log | None:
    """None if the attempt doesn't replay, as after its lines were changed by hand."""
    try:
        return Log(puzzle, _actions(puzzle, attempt))
    except (IllegalMove, MalformedMove):
        return None


def _actions(puzzle: AnyPuzzle, attempt: Attempt) -> Iterator[Action]:
    for index, entry in enumerate(attempt.log):
        at = attempt.times[index] if index < len(attempt.times) else attempt.seconds
        if entry == _UNDO or entry in _HINTS:
            yield Action(at, hint=_HINTS.get(entry, 0))
        else:
            yield from (Action(at, move) for move in puzzle.read(entry))


def moves_made(attempt: Attempt) -> int:
    """Also those that were taken back."""
    return attempt.moves + attempt.undos
