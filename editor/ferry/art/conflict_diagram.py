"""A ferry card's conflicts as a picture: a zigzag between two sides, with their guards on it."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from core.ferry.card import FerryCard
from core.ferry.groups import group_name
from core.ferry.rules.conflict import Conflict
from core.ferry.traveller import Names
from editor.art.pen import WHITE, XY, Pen
from editor.ferry.art.figures import draw_figure

_MOST_IN_A_RING, _MOST_ROWS = 4, 5
_MOST_IN_A_HUDDLE = 3


def drawn_conflicts(card: FerryCard) -> list[Conflict]:
    """Those between two sides. None at all, if the picture would be a tangle."""
    conflicts = [
        rule
        for rule in card.conflicts
        if len(rule.sides) == len(set(rule.sides)) == 2 and all(rule.sides) and set(rule.names) <= set(card.names)
    ]
    return conflicts if len(_sides(conflicts)) <= _MOST_IN_A_RING or len(conflicts) <= _MOST_ROWS else []


def draw_conflicts(pen: Pen, card: FerryCard, rect: QRectF, ink: str) -> None:
    """A few sides stand in a ring. With more, each rule has a row. `rect` is in pixels."""
    conflicts = drawn_conflicts(card)
    sides = _sides(conflicts)
    if len(sides) <= _MOST_IN_A_RING:
        size = min(rect.width(), rect.height()) * 0.27
        at = _in_a_ring(sides, rect, size)
        ends = [(at[rule.sides[0]], at[rule.sides[1]]) for rule in conflicts]
    else:
        row = rect.height() / len(conflicts)
        size, left, right = 0.66 * row, rect.x() + 0.2 * rect.width(), rect.x() + 0.8 * rect.width()
        heights = [rect.y() + (index + 0.35) * row for index in range(len(conflicts))]
        ends = [((left, y), (right, y)) for y in heights]
    for start, end in ends:
        _draw_zigzag(pen, start, end, size)
    standing: dict[XY, Names] = {}
    for rule, (start, end) in zip(conflicts, ends, strict=True):
        standing |= {start: rule.sides[0], end: rule.sides[1]}
        if rule.unless:
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            radius = max(12, 0.31 * size)
            pen.disc(*middle, radius, WHITE, "guard", 0.035 * size)
            _draw_huddle(pen, card, rule.unless, middle, 1.6 * radius)
    for (x, y), side in standing.items():
        _draw_huddle(pen, card, side, (x, y), size)
        plate = QRectF(x - 0.2 * rect.width(), y + 0.5 * size, 0.4 * rect.width(), 15)
        pen.text(plate, group_name(card, side), 12, ink, smallest=10)


def _in_a_ring(sides: Sequence[Names], rect: QRectF, size: float) -> dict[Names, XY]:
    rx, ry = 0.3 * rect.width(), rect.height() / 2 - 0.72 * size
    first_turn = math.pi * 5 / 6 if len(sides) == 3 else math.pi
    at = {}
    for index, side in enumerate(sides):
        turn = first_turn + math.tau * index / len(sides)
        at[side] = rect.center().x() + rx * math.cos(turn), rect.center().y() - 0.15 * size + ry * math.sin(turn)
    return at


def _sides(conflicts: Sequence[Conflict]) -> list[Names]:
    return list(dict.fromkeys(side for rule in conflicts for side in rule.sides))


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
