"""What a card's solution is like, beyond its length."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Profile:
    """`tricks` are those that every shortest solution uses. The counts are of the moves in `path`.

    `path` is the shortest solution with the fewest repeats. Where several have as few, it is the least flattering.
    """

    tricks: tuple[str, ...]
    repeats: int
    padded: bool
    choices: int
    dry_moves: int
    path: tuple[Any, ...] = field(repr=False)

    @property
    def moves(self) -> int:
        return len(self.path)
