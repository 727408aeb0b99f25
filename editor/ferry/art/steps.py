"""One trip of a ferry card as a small picture, which needs no reading."""

import math
from collections.abc import Set

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.traveller import FAR, ISLAND, LANDINGS, NEAR
from editor.art.arrows import draw_arrow
from editor.art.family import SolutionStep
from editor.art.look import Look
from editor.art.pen import INK, Pen, cut_left, cut_right, fitted
from editor.ferry.art.cast import draw_boat
from editor.ferry.art.figures import draw_figure

_GOOD_FIGURE = 6.6  # millimetres; everything else here is measured in figures
_MARGIN, _LANE = 0.15, 2.0


def _landing_size(card: FerryCard) -> tuple[int, int]:
    """Columns and rows for all who can be left behind."""
    count = max(1, len(card.travellers) - 1)
    rows = max(2, math.ceil(math.sqrt(count)))
    return math.ceil(count / rows), rows


def _scene(card: FerryCard) -> QRectF:
    columns, rows = _landing_size(card)
    crew = min(card.capacity, len(card.travellers))
    river = max(crew + 1.2, columns + 1.8) if card.island else crew + 1.2
    return QRectF(0, 0, 2 * (columns + 2 * _MARGIN) + river, rows + 2 * _MARGIN + (_LANE if card.island else 0))


def step_size(card: FerryCard) -> tuple[float, float]:
    scene = _scene(card)
    return scene.width() * _GOOD_FIGURE, scene.height() * _GOOD_FIGURE


def draw_step(card: FerryCard, pen: Pen, rect: QRectF, look: Look, step: SolutionStep) -> None:
    """The boat under way, with those who are left on each landing."""
    scene, (columns, rows) = _scene(card), _landing_size(card)
    width, aboard = columns + 2 * _MARGIN, step.move.aboard
    landings = {NEAR: cut_left(scene, width)[0], FAR: cut_right(scene, width)[0]}
    if card.island:
        landings[ISLAND] = QRectF(scene.center().x() - width / 2, 0.08, width, rows + _MARGIN)
    with pen.at(*fitted(scene, rect)):
        pen.box(scene, 0.2, "pale-water", "sand-edge", 0.025)
        for landing, room in landings.items():
            pen.box(room, 0.5 if landing == ISLAND else 0.2, "pale-sand", "sand-edge", 0.025)
            _draw_group(pen, card, step.before.on(landing) - aboard, room, columns)
        source, target = LANDINGS.index(step.before.boat), LANDINGS.index(step.move.to)
        river = scene.width() - 2 * width
        # A trip to or from the island is shown in the half of the river where it happens.
        x = scene.center().x() + (source + target - 2) * (river - len(aboard) - 0.6) / 2
        y = scene.bottom() - 1.05 if card.island else scene.center().y() + 0.1
        _draw_crew(pen, card, aboard, x, y)
        reach = math.copysign(0.7, target - source)
        if step.move.to == ISLAND:
            draw_arrow(pen, [(x - reach, y + 0.72), (x + 0.9 * reach, y + 0.72), (x + 1.5 * reach, y + 0.1)], 0.1)
        else:
            draw_arrow(pen, [(x - reach, y + 0.72), (x + reach, y + 0.72)], 0.1)


def _draw_crew(pen: Pen, card: FerryCard, aboard: Set[str], x: float, y: float) -> None:
    width = len(aboard) + 0.5
    if card.timed:
        pen.box(QRectF(x - width / 2, y + 0.08, width, 0.2), 0.05, "light-wood", INK, 0.025)
    _draw_group(pen, card, aboard, QRectF(x - width / 2, y - 0.88, width, 1), len(aboard))
    if not card.timed:
        with pen.at(x, y, 0.8):
            draw_boat(pen, 0, 0, width / 0.8, 0)


def _draw_group(pen: Pen, card: FerryCard, names: Set[str], room: QRectF, columns: int) -> None:
    group = [traveller for traveller in card.travellers if traveller.name in names]
    rows = math.ceil(len(group) / columns)
    for index, traveller in enumerate(group):
        row, column = divmod(index, columns)
        in_row = min(columns, len(group) - row * columns)
        x, y = room.center().x() + column - (in_row - 1) / 2, room.center().y() + row - (rows - 1) / 2
        draw_figure(pen, card, traveller, x, y, 0.95)
