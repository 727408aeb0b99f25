"""Figures as lists of shapes, each drawn in a box from -50 to 50 with its feet at the bottom."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from editor.art.pen import INK, WHITE, Pen

_OUTLINE = 2.4


@dataclass(frozen=True)
class Part:
    """An oval (x, y, rx, ry) or a path. One that is `paired` is drawn mirrored too."""

    form: tuple[float, float, float, float] | str
    fill: str | None
    line: str | None = INK
    width: float = _OUTLINE
    paired: bool = False
    line_is_fill: bool = False


Sprite = tuple[Part, ...]


def pair(form: tuple[float, float, float, float] | str, fill: str | None, line: str | None = INK) -> Part:
    return Part(form, fill, line, paired=True)


def stroke(path: str, colour: str = INK, width: float = 2.0, paired: bool = False) -> Part:
    return Part(path, None, colour, width, paired)


def limb(path: str, colour: str, width: float, paired: bool = False) -> Sprite:
    """A thick outlined line: an arm or a tail."""
    return stroke(path, INK, width + 2 * _OUTLINE, paired), Part(path, None, colour, width, paired, line_is_fill=True)


def eyes(x: float, y: float, size: float = 3.2) -> Sprite:
    return pair((x, y, size, size * 1.15), "eye", None), pair((x + size * 0.3, y - size * 0.4, 1, 1), WHITE, None)


def draw_sprite(pen: Pen, sprite: Iterable[Part], x: float, y: float, size: float) -> None:
    """Draw a figure `size` high, centred on a point; or the designer's picture, if the theme has one in its place."""
    if picture := pen.theme.characters.in_place_of(sprite):
        draw_own_picture(pen, picture, x, y, size)
    else:
        draw_parts(pen, sprite, x, y, size)


def draw_own_picture(pen: Pen, picture: QImage, x: float, y: float, size: float) -> None:
    """Within a figure's square, and standing on its floor."""
    width, height = (
        size * side / max(picture.width(), picture.height()) for side in (picture.width(), picture.height())
    )
    pen.picture(QRectF(x - width / 2, y + size / 2 - height, width, height), picture)


def draw_parts(pen: Pen, sprite: Iterable[Part], x: float, y: float, size: float) -> None:
    with pen.at(x, y, size / 100):
        for part in sprite:
            _draw_part(pen, part)
            if part.paired:
                with pen.at(0, 0, flip=True):
                    _draw_part(pen, part)


def _draw_part(pen: Pen, part: Part) -> None:
    if not isinstance(part.form, str):
        pen.ellipse(*part.form, part.fill, part.line, part.width)
    elif part.line_is_fill and part.line:
        pen.filled_line(part.form, part.line, part.width)
    else:
        pen.shape(part.form, part.fill, part.line, part.width)
