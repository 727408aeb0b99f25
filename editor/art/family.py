"""What a family of cards must be able to draw. Printed rectangles are in millimetres."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from PySide6.QtCore import QRectF

from editor.art.badges import Badge
from editor.art.blocks import PieceSet
from editor.art.look import Look
from editor.art.pen import Pen


@dataclass(frozen=True)
class Lesson:
    """The rules of one kind of card, as a player reads them."""

    kind: str
    heading: str
    lines: tuple[str, ...]
    code: str
    """How its moves are written."""


@dataclass(frozen=True)
class Face:
    """The front of a card: scenery may fill the `whole`, and the puzzle keeps inside `room`.

    `unit` is a hundredth of the card's width, `pitch` the distance between holes, and `seed` varies the scenery.
    """

    whole: QRectF
    room: QRectF
    unit: float
    hiker: str
    pitch: float | None
    seed: int


class FamilyArt(Protocol):
    @property
    def badges(self) -> Mapping[str, Badge]:
        """For each of its kinds, the shape that carries a card's number."""

    def lessons(self, kinds: Collection[str]) -> list[Lesson]:
        """What a player must know to play cards of these kinds."""

    def draw_picture(self, card: Any, pen: Pen, rect: QRectF, look: Look, changed_from: Any) -> None:
        """Fill `rect` with the card as it starts, marking what differs from `changed_from`. The caller clips."""

    def draw_position(self, card: Any, pen: Pen, rect: QRectF, look: Look, position: Any) -> None:
        """A position in play, as large as fits in `rect`."""

    def board_rect(self, card: Any) -> QRectF | None:
        """The board, measured in holes. None if the card has no holes, and so no true scale."""

    def number_on_top(self, card: Any) -> bool: ...

    def task(self, card: Any) -> str:
        """The few words that say what to do."""

    def draw_front(self, card: Any, pen: Pen, face: Face) -> None: ...

    def draw_back_key(self, card: Any, pen: Pen, room: QRectF, unit: float, moves: int) -> tuple[QRectF, float]:
        """Draw what explains solution code on a card's back. Returns the room left for the code, and its size."""

    def key_side(self, card: Any) -> float:
        """The side of the square that `draw_key` needs beside solution code on a page; 0 for none."""

    def draw_key(self, card: Any, pen: Pen, rect: QRectF) -> None: ...

    def things_needed(self, cards: Sequence[Any]) -> list[str]: ...

    def draw_things(self, cards: Sequence[Any], pen: Pen, strip: QRectF) -> None:
        """A row of the pieces that these cards need."""

    def piece_sets(self, cards: Mapping[int, Any], pitch_of: Callable[[Any], float]) -> list[PieceSet]:
        """Pieces to cut out, to fit these cards as they are printed. The keys are the cards' numbers."""
