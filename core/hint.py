"""A hint, which is given in steps so that the player finds as much as they can for themselves."""

from dataclasses import dataclass
from typing import Generic, TypeVar

Marks = TypeVar("Marks")

HINT_STEPS = 3
"""The aim, then the piece, then the move."""


@dataclass(frozen=True)
class Hint(Generic[Marks]):
    """One step: a sentence, and the things on the board that it is about."""

    words: str
    marks: Marks
