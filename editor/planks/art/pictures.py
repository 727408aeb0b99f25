"""A plank card in any rectangle."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from core.card import Card, Point
from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.edits import starting_at
from core.planks.moves import Position
from core.planks.rules import walks_from
from editor.art.look import Look
from editor.art.marks import FAULT, chip
from editor.art.pen import Pen, fitted, unscaled
from editor.planks.art.board import board_rect, draw_board, draw_framed_board
from editor.planks.art.board_marks import draw_difference, frame, middle


def draw_picture(card: PlankCard, pen: Pen, rect: QRectF, look: Look, changed_from: Card | None) -> None:
    placing = fitted(board_rect(card.board), rect)
    with pen.at(*placing):
        draw_board(pen, card, look, unscaled(rect, *placing))
        if isinstance(changed_from, PlankCard):
            draw_difference(pen, changed_from, card)


def draw_gaps(card: PlankCard, pen: Pen, rect: QRectF, look: Look, gaps: Sequence[Plank]) -> None:
    with pen.at(*fitted(board_rect(card.board), rect)), pen.clipped(board_rect(card.board), 0.2):
        draw_board(pen, card, look, board_rect(card.board))
        for gap in gaps:
            frame(pen, card.board, gap, FAULT, dashed=True)
            chip(pen, middle(card.board, gap), "!", FAULT)


def draw_position(card: PlankCard, pen: Pen, rect: QRectF, look: Look, position: Position) -> None:
    def standing(first: Point | None, now: Point) -> Point:
        return first if first and first in walks_from(now, position.planks) else now

    friend = position.friend and standing(card.goal, position.friend)
    shown = starting_at(card, position, standing(card.start, position.hiker), friend)
    draw_framed_board(pen, shown, look, rect, edge=0.02)
