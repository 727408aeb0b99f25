"""The plank family's entry in the table of drawing."""

from types import MappingProxyType

from PySide6.QtCore import QRectF

from core.planks.card import PlankCard
from editor.art.badges import SHELL, STARFISH
from editor.art.characters import Role
from editor.planks.art import board, book, faces, pictures, pieces, steps, web, words, worksheet, youngest


class PlankArt:
    badges = MappingProxyType({"crossing": SHELL, "rescue": STARFISH})
    web_look = staticmethod(web.web_look)
    lessons = staticmethod(words.lessons)
    task = staticmethod(words.task)
    draw_picture = staticmethod(pictures.draw_picture)
    draw_gaps = staticmethod(pictures.draw_gaps)
    draw_position = staticmethod(pictures.draw_position)
    number_on_top = staticmethod(faces.number_on_top)
    draw_front = staticmethod(faces.draw_front)
    exercise = staticmethod(worksheet.exercise)
    youngest_exercise = staticmethod(youngest.exercise)
    youngest_answer = staticmethod(youngest.answer)
    book_puzzle = staticmethod(book.book_puzzle)
    hints = staticmethod(words.hints)
    move_text = staticmethod(words.move_text)
    step_caption = staticmethod(words.move_text)
    step_size = staticmethod(steps.step_size)
    draw_step = staticmethod(steps.draw_step)
    fine_print = staticmethod(words.fine_print)
    draw_back_key = staticmethod(faces.draw_back_key)
    key_side = staticmethod(faces.key_side)
    draw_key = staticmethod(faces.draw_label_grid)
    things_needed = staticmethod(pieces.things_needed)
    stand_ins = staticmethod(words.stand_ins)
    things_strip = staticmethod(pieces.things_strip)
    piece_sets = staticmethod(pieces.piece_sets)

    def roles(self, card: PlankCard) -> list[Role]:
        return [Role("hiker"), Role("cat" if card.is_rescue else "friend")]

    def board_rect(self, card: PlankCard) -> QRectF:
        return board.board_rect(card.board)
