"""A ferry card's conflicts as a picture: a zigzag between two sides, with their guards on it."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath

from core.ferry.card import FerryCard
from core.ferry.groups import group_name
from core.ferry.rules.conflict import Conflict
from core.ferry.traveller import Names
from editor.art.pen import WHITE, XY, Pen
from editor.ferry.art.figures import draw_figure

ROW_HEIGHT, _FIGURE = 80, 44
_UNDER = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
_MOST_ROWS = 6
_MOST_IN_A_HUDDLE = 3


def drawn_conflicts(card: FerryCard) -> list[Conflict]:
    """Those between two sides. None at all, if the picture would be a tangle."""
    conflicts = [
        rule
        for rule in card.conflicts
        if len(rule.sides) == len(set(rule.sides)) == 2 and all(rule.sides) and set(rule.names) <= set(card.names)
    ]
    return conflicts if len(conflicts) <= _MOST_ROWS else []


def draw_conflicts(pen: Pen, card: FerryCard, rect: QRectF, ink: str) -> None:
    """Each rule has a row of its own, and each name a third of that row. `rect` is in pixels."""
    for index, rule in enumerate(drawn_conflicts(card)):
        top = rect.y() + index * ROW_HEIGHT
        left, middle, right = ((rect.x() + share * rect.width(), top + _FIGURE / 2) for share in (1 / 6, 1 / 2, 5 / 6))
        _draw_zigzag(pen, left, right, _FIGURE)
        if rule.unless:
            pen.disc(*middle, 0.46 * _FIGURE, WHITE, "guard", 2)
        for names, at, size in ((rule.sides[0], left, 1), (rule.unless, middle, 0.72), (rule.sides[1], right, 1)):
            _draw_huddle(pen, card, names, at, size * _FIGURE)
            plate = QRectF(at[0] - rect.width() / 6 + 2, top + _FIGURE, rect.width() / 3 - 4, ROW_HEIGHT - _FIGURE - 4)
            pen.text(plate, group_name(card, names) if names else "", 12, ink, align=_UNDER, smallest=9)


def _draw_huddle(pen: Pen, card: FerryCard, names: Names, at: XY, size: float) -> None:
    shown = names[:_MOST_IN_A_HUDDLE]
    size *= 1 if len(shown) == 1 else 0.82
    for index, name in enumerate(shown):
        x = at[0] + (index - (len(shown) - 1) / 2) * 0.42 * size
        draw_figure(pen, card, card.travellers[card.names.index(name)], x, at[1], size)


def _draw_zigzag(pen: Pen, start: XY, end: XY, size: float) -> None:
    """It leaves room for a figure at each end."""
    length = math.dist(start, end) - size
    zigzag, teeth = QPainterPath(), max(2, int(length / (0.14 * size)))
    zigzag.moveTo(size / 2, 0)
    for tooth in range(1, teeth):
        zigzag.lineTo(size / 2 + length * tooth / teeth, 0.05 * size * (-1) ** tooth)
    zigzag.lineTo(size / 2 + length, 0)
    with pen.at(*start, angle=math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))):
        pen.shape(zigzag, None, "conflict", 0.04 * size)
