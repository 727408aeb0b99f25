"""The interface in which all kinds of card meet for play, hints and replay."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Protocol, TypeVar

from core.errors import IllegalMove, MalformedMove
from core.language import tr

P = TypeVar("P", bound=Hashable)
M = TypeVar("M")

DASHES = re.compile("[\u2010-\u2015\u2212\u2e3a\u2e3b\ufe58]")
BETWEEN_MOVES = r"""[\s,;.•*"“”\[\]-]"""
"""A pattern for what parts the moves of a list: commas, bullets, or the quotes and brackets of `solve --json`."""
MOVE_NUMBER = r"\(?\d{1,4}[.):](?!\d)"
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class Puzzle(Protocol[P, M]):
    """The readable rules of one valid card, with positions P and moves M."""

    @property
    def first(self) -> P: ...

    @property
    def timed(self) -> bool:
        """Whether moves differ in cost. The best solution has the least cost, and then the fewest moves."""

    def cost(self, move: M) -> float: ...

    def moves(self, position: P) -> Iterator[M]:
        """Every legal move, each to a different position."""

    def apply(self, position: P, move: M) -> P:
        """The position after a move. Raises IllegalMove with the reason."""

    def won(self, position: P) -> bool: ...

    def write(self, move: M) -> str: ...

    def step(self, move: M) -> dict[str, Any]:
        """A move as data for a game: points or names, and no labels."""

    def read(self, code: str) -> Iterator[M]:
        """The moves in solution code. Raises MalformedMove on reaching text that is no move."""


AnyPuzzle = Puzzle[Any, Any]


@dataclass(frozen=True)
class Replay:
    """A solution played out. `positions` is one longer than `moves`."""

    moves: tuple[Any, ...]
    positions: tuple[Any, ...]
    won: bool


def replay(puzzle: AnyPuzzle, code: str | Iterable[str]) -> Replay:
    """Play solution code from the start. An error names the first bad move and why."""
    moves: list[Any] = []
    positions = [puzzle.first]
    try:
        for move in puzzle.read(code if isinstance(code, str) else "\n".join(code)):
            try:
                if puzzle.won(positions[-1]):
                    raise IllegalMove(tr("The card is already won."))
                positions.append(puzzle.apply(positions[-1], move))
            except IllegalMove as error:
                fields = {"number": len(positions), "move": puzzle.write(move), "reason": error}
                raise IllegalMove(tr("Move {number}, {move}: {reason}", **fields)) from None
            moves.append(move)
    except MalformedMove as error:
        raise MalformedMove(tr("Move {number}: {reason}", number=len(positions), reason=error)) from None
    return Replay(tuple(moves), tuple(positions), puzzle.won(positions[-1]))


def cost_of(puzzle: AnyPuzzle, moves: Iterable[Any]) -> float:
    """Summed in decimals, as typed, so that 0.1 and 0.2 make 0.3."""
    total = sum((Decimal(repr(puzzle.cost(move))) for move in moves), Decimal())
    return int(total) if total == int(total) else float(total)


def plain_code(code: str) -> str:
    """Solution code with a word processor's dashes and wide characters made plain."""
    return DASHES.sub("-", unicodedata.normalize("NFKC", _DIRECTION_MARKS.sub("", code)))
