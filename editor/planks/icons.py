"""The tools' icons, drawn with the board's own pieces."""

from collections.abc import Callable

from PySide6.QtGui import QIcon

from editor.art import creatures, people
from editor.art.pen import INK, WHITE, Pen
from editor.art.sprite import Sprite, draw_sprite
from editor.art.theme import DEFAULT_THEME, Theme
from editor.art.wood import Pose, draw_plank, draw_stump
from editor.planks.art import board_marks
from editor.planks.art.rocks import draw_rock
from editor.widgets.icons import picture_icon


def _figure(sprite: Sprite) -> Callable[[Pen], None]:
    return lambda pen: draw_sprite(pen, sprite, 0, 0, 96)


def _on_board(draw: Callable[[Pen], None], scale: float, y: float = 0.0) -> Callable[[Pen], None]:
    def scaled(pen: Pen) -> None:
        with pen.at(0, y, scale):
            draw(pen)

    return scaled


def _eraser(pen: Pen) -> None:
    with pen.at(0, 0, angle=-40):
        pen.shape("M -40 -20 L 40 -20 L 40 20 L -40 20 Z", "eraser", INK, 5)
        pen.shape("M -40 -20 L -10 -20 L -10 20 L -40 20 Z", WHITE, INK, 5)


_PICTURES: dict[str, Callable[[Pen], None]] = {
    "select": lambda pen: pen.shape("M -24 -42 L 32 8 L 8 11 L 20 37 L 6 43 L -6 17 L -24 33 Z", WHITE, INK, 5),
    "stump": _on_board(lambda pen: draw_stump(pen, 0, 0), 130),
    "hollow": _on_board(lambda pen: draw_stump(pen, 0, 0, hollow=True), 125),
    "rock": _on_board(lambda pen: draw_rock(pen, 0, 0), 112),
    "plank": _on_board(lambda pen: draw_plank(pen, Pose(0, 0, -40), 1), 130),
    "hiker": _figure(people.GIRL),
    "goal": _figure(people.BOY),
    "home": _figure(creatures.HOUSE),
    "cat": _figure(creatures.CAT),
    "erase": _eraser,
    "pin": _on_board(lambda pen: board_marks.pin(pen, (-0.05, 0)), 290, 40),
    "water": _on_board(lambda pen: board_marks.water(pen, (0, 0)), 170),
    "decoy": _on_board(lambda pen: board_marks.decoy_sign(pen, (0, 0)), 330),
}


def tool_icon(name: str, theme: Theme = DEFAULT_THEME) -> QIcon:
    return picture_icon(_PICTURES[name], theme)
