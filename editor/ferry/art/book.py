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

_MOVE_WIDTH = 10.5


def book_puzzle(card: FerryCard, result: Result, look: Look) -> BookPuzzle:
    task, draw = goal_sentence(card), partial(_draw, card)
    return BookPuzzle(task, words.aim(result), draw, _MOVE_WIDTH, card.story, words.rules(card))


def _draw(card: FerryCard, pen: Pen, rect: QRectF) -> None:
    with pen.clipped(rect, 3):
        draw_start(pen, card, rect)
    pen.box(rect, 3, None, "sand-edge", 0.25)
