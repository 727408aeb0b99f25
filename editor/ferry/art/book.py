"""A ferry card as a book sets it."""

from functools import partial

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.sentences import goal_sentence
from core.solving import Result
from editor.art.family import BookPuzzle
from editor.art.look import Look
from editor.art.pen import Pen
from editor.ferry.art import words
from editor.ferry.art.lineup import draw_start

# In sizes of the text.
_MOVE_WIDTH, _LOWEST_PICTURE, _PER_TRAVELLER = 10.5, 9.0, 1.4


def book_puzzle(card: FerryCard, result: Result, look: Look) -> BookPuzzle:
    task, draw = goal_sentence(card), partial(_draw, card)
    least = max(_LOWEST_PICTURE, _PER_TRAVELLER * len(card.travellers))
    return BookPuzzle(task, words.aim(result), draw, _MOVE_WIDTH, card.story, words.rules(card), least)


def _draw(card: FerryCard, pen: Pen, rect: QRectF) -> None:
    with pen.clipped(rect, 3):
        draw_start(pen, card, rect)
    pen.box(rect, 3, None, "sand-edge", 0.25)
