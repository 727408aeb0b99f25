"""A ferry card's conflicts as a picture: a zigzag between each pair, with their guards beside it."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from core.ferry.card import FerryCard
from editor.art.pen import WHITE, Pen
from editor.art.sprite import draw_sprite
from editor.ferry.art.figures import figure_of


def draw_conflicts(pen: Pen, card: FerryCard, rect: QRectF, ink: str) -> None:
    by_name = {traveller.name: traveller for traveller in card.travellers}
    conflicts = [
        rule for rule in card.conflicts if all(name in by_name for name in rule.names) and len(set(rule.pair)) == 2
    ]
    names = list(dict.fromkeys(name for rule in conflicts for name in rule.pair))
    if not names:
        return
    size = min(rect.width(), rect.height()) * min(0.27, 1.5 / len(names))
    rx, ry = rect.width() / 2 - 0.9 * size, rect.height() / 2 - 0.72 * size
    turns = {
        name: math.tau * index / len(names) + (math.pi if len(names) != 3 else math.pi * 5 / 6)
        for index, name in enumerate(names)
    }
    at = {
        name: (rect.center().x() + rx * math.cos(turn), rect.center().y() - 0.15 * size + ry * math.sin(turn))
        for name, turn in turns.items()
    }
    for rule in conflicts:
        (ax, ay), (bx, by) = (at[name] for name in rule.pair)
        length = math.hypot(bx - ax, by - ay)
        zigzag, teeth = QPainterPath(), max(2, int((length - size) / (0.14 * size)))
        zigzag.moveTo(size / 2, 0)
        for tooth in range(1, teeth + 1):
            zigzag.lineTo(size / 2 + (length - size) * tooth / teeth, 0.05 * size * (-1) ** tooth * (tooth < teeth))
        with pen.at(ax, ay, angle=math.degrees(math.atan2(by - ay, bx - ax))):
            pen.shape(zigzag, None, "conflict", 0.04 * size)
    for rule in conflicts:
        (ax, ay), (bx, by) = (at[name] for name in rule.pair)
        for index, guard in enumerate(rule.unless):
            x, y = (
                0.55 * ax + 0.45 * bx + (index - (len(rule.unless) - 1) / 2) * 0.5 * size,
                0.55 * ay + 0.45 * by,
            )
            pen.disc(x, y, 0.29 * size, WHITE, "guard", 0.035 * size)
            draw_sprite(pen, figure_of(by_name[guard]), x, y, 0.5 * size)
    for name, (x, y) in at.items():
        draw_sprite(pen, figure_of(by_name[name]), x, y, size)
        pen.text(
            QRectF(x - 0.9 * size, y + 0.5 * size, 1.8 * size, 0.34 * size),
            name,
            0.24 * size,
            ink,
            smallest=0.15 * size,
        )
