"""The plank family's entry in the table of drawing."""

from types import MappingProxyType

from editor.art.badges import SHELL, STARFISH
from editor.planks.art import board, faces, pictures, pieces, words


class PlankArt:
    badges = MappingProxyType({"crossing": SHELL, "rescue": STARFISH})
    lessons = staticmethod(words.lessons)
    task = staticmethod(words.task)
    board_rect = staticmethod(board.board_rect)
    draw_picture = staticmethod(pictures.draw_picture)
    draw_position = staticmethod(pictures.draw_position)
    number_on_top = staticmethod(faces.number_on_top)
    draw_front = staticmethod(faces.draw_front)
    draw_back_key = staticmethod(faces.draw_back_key)
    key_side = staticmethod(faces.key_side)
    draw_key = staticmethod(faces.draw_label_grid)
    things_needed = staticmethod(pieces.things_needed)
    draw_things = staticmethod(pieces.draw_things)
    piece_sets = staticmethod(pieces.piece_sets)
