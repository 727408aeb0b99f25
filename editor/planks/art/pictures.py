"""A plank card in any rectangle."""

from PySide6.QtCore import QRectF

from core.card import Card, Point
from core.planks.card import PlankCard
from core.planks.edits import starting_at
from core.planks.moves import Position
from core.planks.rules import walks_from
from editor.art.look import Look
from editor.art.pen import Pen, fitted, unscaled
from editor.planks.art.board import board_rect, draw_board, draw_framed_board
from editor.planks.art.board_marks import draw_difference


def draw_picture(card: PlankCard, pen: Pen, rect: QRectF, look: Look, changed_from: Card | None) -> None:
    placing = fitted(board_rect(card.board), rect)
    with pen.at(*placing):
        draw_board(pen, card, look, unscaled(rect, *placing))
        if isinstance(changed_from, PlankCard):
            draw_difference(pen, changed_from, card)


def draw_position(card: PlankCard, pen: Pen, rect: QRectF, look: Look, position: Position) -> None:
    def standing(first: Point | None, now: Point) -> Point:
        return first if first and first in walks_from(now, position.planks) else now

    friend = position.friend and standing(card.goal, position.friend)
    shown = starting_at(card, position, standing(card.start, position.hiker), friend)
    draw_framed_board(pen, shown, look, rect, edge=0.02)
