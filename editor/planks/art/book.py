"""A plank card as a book sets it."""

from functools import partial

from PySide6.QtCore import QRectF

from core.planks.card import PlankCard
from core.solving import Result
from editor.art.family import BookPuzzle
from editor.art.look import Look
from editor.art.pen import Pen
from editor.planks.art import words
from editor.planks.art.board import draw_framed_board

_MOVE_WIDTH = 6.5


def book_puzzle(card: PlankCard, result: Result, look: Look) -> BookPuzzle:
    return BookPuzzle(words.goal(card), words.aim(result.moves), partial(_draw, card, look), _MOVE_WIDTH)


def _draw(card: PlankCard, look: Look, pen: Pen, rect: QRectF) -> None:
    draw_framed_board(pen, card, look, rect, edge=0.02)
