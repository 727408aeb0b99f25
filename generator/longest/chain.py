"""What passes between the search for the longest card and its workers."""

from dataclasses import dataclass

from core.planks.card import PlankCard


@dataclass(frozen=True)
class Chain:
    """One line of annealing: the layout to go on from, and the most moves that it has lately reached."""

    layout: PlankCard | None = None
    score: int = 0
    new_record: PlankCard | None = None


@dataclass(frozen=True)
class Turn:
    """One turn of one chain. `progress` runs from 0 to 1 over the whole search."""

    seconds: float
    progress: float
    record: int
