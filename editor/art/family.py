"""What a family of cards must be able to draw. Printed rectangles are in millimetres."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from PySide6.QtCore import QRectF

from core.card import Card
from core.kit import Kit
from core.puzzle import Replay
from core.solving import Result
from editor.art.badges import Badge
from editor.art.blocks import Block, Column, PieceSet
from editor.art.characters import Role
from editor.art.look import Look
from editor.art.pen import Pen
from editor.art.theme import Theme
from editor.art.web import WebLook


@dataclass(frozen=True)
class Example:
    """A tiny card whose solution has the move that `code` explains."""

    card: Card
    code: str


@dataclass(frozen=True)
class Lesson:
    """The rules of one kind of card, as a player reads them."""

    kind: str
    heading: str
    lines: tuple[str, ...]
    code: str
    """How its moves are written."""
    example: Example | None = None


@dataclass(frozen=True)
class Face:
    """The front of a card: scenery may fill the `whole`, and the puzzle keeps inside `room`.

    `unit` is a hundredth of the card's width, `pitch` the distance between holes, and `seed` varies the scenery.
    """

    whole: QRectF
    room: QRectF
    unit: float
    look: Look
    pitch: float | None
    seed: int


@dataclass(frozen=True)
class Exercise:
    """A puzzle on a page of its own, in a `column`."""

    column: Column
    result: Result
    look: Look


@dataclass(frozen=True)
class BookPuzzle:
    """A puzzle in a book. `move_width`, to write a move in, and the picture's `least_height` are in sizes of text."""

    task: str
    aim: str
    draw: Callable[[Pen, QRectF], None]
    move_width: float
    story: str = ""
    rules: Sequence[str] = ()
    least_height: float = 0.0


@dataclass(frozen=True)
class SolutionStep:
    """One move of a solution, with the positions before and after it."""

    before: Any
    move: Any
    after: Any


def steps_of(replay: Replay) -> list[SolutionStep]:
    return list(map(SolutionStep, replay.positions, replay.moves, replay.positions[1:]))


class FamilyArt(Hashable, Protocol):
    @property
    def badges(self) -> Mapping[str, Badge]:
        """For each of its kinds, the shape that carries a card's number."""

    def lessons(self, kinds: Collection[str], cards: Sequence[Any]) -> list[Lesson]:
        """What a player must know to play cards of these kinds. The examples suit `cards`, if there are any."""

    def draw_picture(self, card: Any, pen: Pen, rect: QRectF, look: Look, changed_from: Any) -> None:
        """Fill `rect` with the card as it starts, marking what differs from `changed_from`. The caller clips."""

    def draw_gaps(self, card: Any, pen: Pen, rect: QRectF, look: Look, gaps: Sequence[Any]) -> None:
        """The card as it starts, as large as fits in `rect`, with the gaps that a shortcut uses marked."""

    def draw_position(self, card: Any, pen: Pen, rect: QRectF, look: Look, position: Any) -> None:
        """A position in play, as large as fits in `rect`."""

    def board_rect(self, card: Any) -> QRectF | None:
        """The board, measured in holes. None if the card has no holes, and so no true scale."""

    def number_on_top(self, card: Any) -> bool: ...

    def task(self, card: Any) -> str:
        """The few words that say what to do."""

    def draw_front(self, card: Any, pen: Pen, face: Face) -> None: ...

    def exercise(self, card: Any, exercise: Exercise) -> list[Block]:
        """What to do, the puzzle, room for the answer, and pieces to cut out: on one page if they can be."""

    def youngest_exercise(self, card: Any, exercise: Exercise) -> list[Block]:
        """The same for a child of seven: the rules are pictures, and the answer is drawn."""

    def youngest_answer(self, card: Any, steps: Sequence[SolutionStep], look: Look, column: Column) -> list[Block]:
        """That answer, as the child would draw it."""

    def book_puzzle(self, card: Any, result: Result, look: Look) -> BookPuzzle: ...

    def hints(self, card: Any, steps: Sequence[SolutionStep]) -> list[str]:
        """A book's hints for the first move, each giving more away than the last."""

    def move_text(self, card: Any, move: Any) -> str:
        """Solution code as it is printed."""

    def step_caption(self, card: Any, move: Any) -> str:
        """What stands under the picture of a move."""

    def step_size(self, card: Any) -> tuple[float, float]:
        """A good size for the picture of one move."""

    def draw_step(self, card: Any, pen: Pen, rect: QRectF, look: Look, step: SolutionStep) -> None:
        """One move as a small picture."""

    def draw_back_key(self, card: Any, pen: Pen, room: QRectF, unit: float, moves: int) -> tuple[QRectF, float]:
        """Draw what explains solution code on a card's back. Returns the room left for the code, and its size."""

    def key_side(self, card: Any) -> float:
        """The side of the square that `draw_key` needs beside solution code on a page; 0 for none."""

    def draw_key(self, card: Any, pen: Pen, rect: QRectF) -> None: ...

    def fine_print(self, cards: Sequence[Any]) -> list[str]:
        """What the rules page must add to the lessons for these cards."""

    def things_needed(self, cards: Sequence[Any]) -> list[str]: ...

    def stand_ins(self) -> str:
        """How to play with no pieces but what any home has."""

    def things_strip(self, cards: Sequence[Any], width: float, text: float) -> Block | None:
        """A picture of the pieces that these cards need, beside `text` of this size."""

    def piece_sets(self, cards: Mapping[int, Any], pitch_of: Callable[[Any], float], column: Column) -> list[PieceSet]:
        """Pieces to cut out, to fit these cards as they are printed. The keys are the cards' numbers."""

    def roles(self, card: Any) -> Collection[Role]:
        """Those on a card to whom the designer can give pictures."""

    def web_look(self, card: Any, theme: Theme) -> WebLook:
        """What the web page needs to show a card that has no faults."""


class KitArt(Protocol):
    """A kit's empty board and its pieces. One unit is the distance between holes, which is `pitch` millimetres."""

    def kit_rect(self, kit: Kit) -> QRectF: ...

    def draw_blank_board(self, pen: Pen, kit: Kit) -> None: ...

    def draw_drilling_template(self, pen: Pen, kit: Kit, pitch: float) -> None: ...

    def workshop_notes(self, kit: Kit, pitch: float, cards: Sequence[Card] = ()) -> list[str]: ...

    def kit_pieces(self, kit: Kit, pitch: float, cards: Sequence[Card] = ()) -> list[Block]: ...


@dataclass(frozen=True)
class Arts:
    """The drawing of every family. Code outside a family's folder asks here instead of testing a card's kind."""

    families: tuple[FamilyArt, ...]
    kit: KitArt

    def of(self, card: Card) -> FamilyArt:
        return self._of_kind(card.kind)

    def badge(self, kind: str) -> Badge:
        return self._of_kind(kind).badges[kind]

    def lessons(self, cards: Sequence[Card], kinds: Collection[str] = ()) -> list[Lesson]:
        """The rules for these cards, and for any further `kinds`."""
        kinds = {*kinds, *(card.kind for card in cards)}
        lessons = []
        for art in self.families:
            lessons += art.lessons(kinds, [card for card in cards if card.kind in art.badges])
        return lessons

    def _of_kind(self, kind: str) -> FamilyArt:
        return next(art for art in self.families if kind in art.badges)
