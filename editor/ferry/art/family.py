"""The ferry family's entry in the table of drawing."""

from collections.abc import Sequence
from types import MappingProxyType

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.groups import stem_of
from editor.art.badges import LIFEBUOY
from editor.art.characters import TRAVELLERS, Role
from editor.art.look import Look
from editor.art.pen import Pen
from editor.ferry.art import book, faces, pictures, pieces, steps, web, words, worksheet, youngest


class FerryArt:
    badges = MappingProxyType({"ferry": LIFEBUOY})
    web_look = staticmethod(web.web_look)
    lessons = staticmethod(words.lessons)
    task = staticmethod(words.task)
    draw_picture = staticmethod(pictures.draw_picture)
    draw_position = staticmethod(pictures.draw_position)
    draw_front = staticmethod(faces.draw_front)
    exercise = staticmethod(worksheet.exercise)
    youngest_exercise = staticmethod(youngest.exercise)
    youngest_answer = staticmethod(youngest.answer)
    book_puzzle = staticmethod(book.book_puzzle)
    hints = staticmethod(words.hints)
    move_text = staticmethod(words.move_text)
    step_caption = staticmethod(words.crew_text)
    step_size = staticmethod(steps.step_size)
    draw_step = staticmethod(steps.draw_step)
    fine_print = staticmethod(words.fine_print)
    draw_back_key = staticmethod(faces.draw_back_key)
    things_needed = staticmethod(pieces.things_needed)
    stand_ins = staticmethod(words.stand_ins)
    piece_sets = staticmethod(pieces.piece_sets)

    def roles(self, card: FerryCard) -> list[Role]:
        return [Role(TRAVELLERS, stem_of(name)) for name in card.names]

    def board_rect(self, card: FerryCard) -> None:
        return None

    def number_on_top(self, card: FerryCard) -> bool:
        return False

    def key_side(self, card: FerryCard) -> float:
        return 0.0

    def draw_gaps(self, card: FerryCard, pen: Pen, rect: QRectF, look: Look, gaps: Sequence[object]) -> None:
        """A river has none."""

    def draw_key(self, card: FerryCard, pen: Pen, rect: QRectF) -> None:
        """Names need no key."""

    def things_strip(self, cards: Sequence[FerryCard], width: float, text: float) -> None:
        """Each card shows its own travellers."""
