"""A deck: the contents of one file."""

from dataclasses import dataclass, field
from pathlib import Path

from core.card import Card
from core.kit import Kit


@dataclass(frozen=True)
class Frame:
    """The text around the cards of a file, as it was typed."""

    head: str
    between: str = ""
    tail: str = ""


@dataclass(frozen=True)
class Source:
    """The file that a deck was read from, so that saving changes only what was edited."""

    format: str
    data: bytes
    encoding: str
    bom: bytes
    newline: str
    frame: Frame | None
    folder: Path | None
    deck: "Deck"


@dataclass(frozen=True)
class Deck:
    """Without a kit, plank cards are graded by the classic bands and may use any pieces."""

    cards: tuple[Card, ...] = ()
    title: str = ""
    kit: Kit | None = None
    author: str = ""
    notes: str = ""
    source: Source | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(self.cards))
