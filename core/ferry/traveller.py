"""One traveller of a ferry card, and the places where they can be."""

from dataclasses import dataclass
from typing import Protocol

from core.words import check_choice

TICKS = 1_000_000
"""Times are added and compared as whole numbers of millionths."""
NEAR, ISLAND, FAR = LANDINGS = ("near", "island", "far")
"""Where the boat may tie up."""

Names = tuple[str, ...]


@dataclass(frozen=True)
class Traveller:
    """`figure` names the drawing; left empty, the name chooses one.

    `time` is how long they take to cross. One who `starts` on the "far" bank must end on the "near" one.
    `plural` is what the card calls Pirate 1, Pirate 2 and Pirate 3 together; any one of them may give it.
    """

    name: str
    rows: bool = False
    weight: float = 0
    figure: str = ""
    time: float | None = None
    starts: str = NEAR
    plural: str = ""

    def __post_init__(self) -> None:
        check_choice(self.starts, (NEAR, FAR))

    @property
    def ticks(self) -> int:
        return TICKS if self.time is None else round(self.time * TICKS)


class Cast(Protocol):
    """All the travellers of a card. It is as much of the card as a rule needs for its words."""

    @property
    def travellers(self) -> tuple[Traveller, ...]: ...
