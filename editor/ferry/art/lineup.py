"""A ferry card as it starts, on paper: the figures give way so that names and numbers can be read."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.groups import stem_of
from core.ferry.traveller import FAR, NEAR, TICKS, Traveller
from core.language import number_text
from editor.art.lettering import LINE, text_size
from editor.art.pen import INK, Pen, cut_bottom
from editor.ferry.art.cast import draw_boat, draw_clock, draw_oar, draw_torch, draw_way_back, draw_weight
from editor.ferry.art.figures import draw_figure, likeness
from editor.ferry.art.landscape import draw_landscape
from editor.ferry.art.layout import FerryLayout
from editor.ferry.art.tokens import tokens_for

_SCENE_WIDTH = 7.0  # in the units of the landscape
_LARGEST_FIGURE = 1.25
# For a figure one unit high.
_NAME, _WEIGHT, _CLOCK, _ACROSS = 0.18, 0.15, 0.19, 1.12
_NUMBER = 2.5  # sizes of text
_OVERLAP = 0.42  # how much of a figure a weight or a clock may hide


@dataclass(frozen=True)
class _Ranks:
    columns: int
    figure: float
    plate: float
    names_fit: bool


def draw_start(pen: Pen, card: FerryCard, rect: QRectF) -> None:
    scale = rect.width() / _SCENE_WIDTH
    layout = FerryLayout.for_start(card, _SCENE_WIDTH, rect.height() / scale)
    with pen.clipped(rect), pen.at(rect.x(), rect.y(), scale):
        draw_landscape(pen, layout)
        x, y = layout.mooring(NEAR)
        if card.timed:
            draw_torch(pen, x, y + 0.3, 0.9)
        else:
            with pen.at(x, y, min(1.0, layout.rect.height() / 3.6)):
                draw_boat(pen, 0, 0, layout.boat_width, layout.seats)
        height = layout.rect.height() - 0.16
        banks = {
            NEAR: QRectF(0.08, 0.08, layout.near_edge - 0.2, height),
            FAR: QRectF(layout.far_edge + 0.1, 0.08, _SCENE_WIDTH - layout.far_edge - 0.18, height),
        }
        for bank, room in banks.items():
            if waiting := [traveller for traveller in card.travellers if traveller.starts == bank]:
                _draw_ranks(pen, card, waiting, room)


def draw_in_cell(pen: Pen, card: FerryCard, traveller: Traveller, cell: QRectF, text: float, plate: float) -> None:
    """The figure with all that bears on the puzzle, over a `plate` of this height with the name."""
    name, above = cut_bottom(cell, plate)
    size = min(above.height() / 1.02, above.width() / _ACROSS)
    # Numbers that are large beside a small figure stand to its right, and the figure makes way.
    spare = above.width() / size - _ACROSS
    overhang = min(spare, max(0.0, _numbers_width(pen.readable(_WEIGHT * size) / size, card) - _OVERLAP))
    with pen.at(above.center().x() - overhang * size / 2, above.bottom() - 0.51 * size, size):
        _draw_with_signs(pen, card, traveller, overhang)
    width = min(name.width(), max(size, text_size(pen.theme, traveller.name, text, bold=True)[0] + 0.8 * text))
    name = name.adjusted((name.width() - width) / 2, 0, (width - name.width()) / 2, 0)
    pen.box(name, 0.45 * text, "plate")
    pen.text(name, traveller.name, text, bold=True, smallest=0.5 * text if len(traveller.name) > 24 else 0)


def draw_tagged(pen: Pen, card: FerryCard, traveller: Traveller) -> None:
    """One unit high, with no room for a name. One of several who look alike has the number or start of theirs."""
    _draw_with_signs(pen, card, traveller, overhang=0)
    drawn_as, stem = likeness(pen.theme, card, traveller), stem_of(traveller.name)
    tag = traveller.name.removeprefix(stem).strip()
    alike = tuple(stem_of(one.name) for one in card.travellers if likeness(pen.theme, card, one) == drawn_as)
    if len(set(alike)) > 1:
        tag = tokens_for(alike)[stem].letters + tag
    if tag:
        size = pen.readable(0.24)
        width = size * (0.6 + 0.6 * len(tag))
        pen.box(QRectF(-0.4 - width / 2, -0.36 - 0.6 * size, width, 1.2 * size), 0.6 * size, "plate", INK, 0.016)
        pen.label(-0.4, -0.36, tag, size)


def _draw_with_signs(pen: Pen, card: FerryCard, traveller: Traveller, overhang: float) -> None:
    if traveller.rows and not card.timed:
        draw_oar(pen)
    elif traveller.rows and not all(other.rows for other in card.travellers):
        draw_torch(pen, -0.4, 0.25, 0.55, lit=False)
    draw_figure(pen, card, traveller, 0, 0, 1)
    if traveller.starts == FAR:
        with pen.at(-0.84 if card.timed and card.load_limit is not None else 0, 0):  # clear of the clock
            draw_way_back(pen)
    with pen.at(overhang, 0):
        _draw_numbers(pen, card, traveller)


def _numbers_width(text: float, card: FerryCard) -> float:
    """About what a weight or a clock takes, for text of this size."""
    return _NUMBER * text if card.timed or card.load_limit is not None else 0.0


def _draw_numbers(pen: Pen, card: FerryCard, traveller: Traveller) -> None:
    """They grow from the figure's bottom right corner until they can be read, with the clock over the weight."""
    floor = 0.52
    if card.load_limit is not None:
        weight = number_text(traveller.weight)
        growth = pen.readable(_WEIGHT) / _WEIGHT * max(1.0, 0.3 * len(weight))
        with pen.at(0.56 - 0.54 * growth, 0.48 - 0.45 * growth, growth):
            draw_weight(pen, weight)
        floor = 0.46 - 0.23 * growth
    if card.timed:
        height = pen.readable(_CLOCK) / 0.7
        draw_clock(pen, 0.5 - 0.7 * height, floor - height / 2, height, number_text(traveller.ticks / TICKS))


def _draw_ranks(pen: Pen, card: FerryCard, travellers: Sequence[Traveller], room: QRectF) -> None:
    def ranks_of(columns: int, text: float) -> _Ranks:
        across, down = room.width() / columns, room.height() / math.ceil(len(travellers) / columns)
        sizes = [text_size(pen.theme, one.name, text, 0.96 * across, bold=True) for one in travellers]
        plate = min(max(height for _, height in sizes), 2 * LINE * text) + 0.1 * text
        beside_numbers = (0.96 * across - _numbers_width(least, card)) / (_ACROSS - _OVERLAP)
        figure = min(_LARGEST_FIGURE, across / _ACROSS, beside_numbers, (0.97 * down - plate) / 1.02)
        return _Ranks(columns, figure, plate, figure > text and max(width for width, _ in sizes) <= 0.96 * across)

    least = pen.readable(0.01)
    choices = [ranks_of(columns, least) for columns in range(1, len(travellers) + 1)]
    best = max(choices, key=lambda ranks: (ranks.names_fit, ranks.figure))
    rows = math.ceil(len(travellers) / best.columns)
    text = max(least, 0.85 * _NAME * best.figure)
    ranks = ranks_of(math.ceil(len(travellers) / rows), text)
    if not ranks.names_fit:
        ranks, text = best, least
    height = min(0.97 * room.height() / rows, 1.02 * max(ranks.figure, text) + ranks.plate)
    across, down = room.width() / ranks.columns, min(room.height() / rows, 1.15 * height)
    for index, traveller in enumerate(travellers):
        row, column = divmod(index, ranks.columns)
        in_row = min(ranks.columns, len(travellers) - row * ranks.columns)
        x = room.center().x() + (column - in_row / 2 + 0.02) * across
        y = room.center().y() + (row - (rows - 1) / 2) * down - height / 2
        draw_in_cell(pen, card, traveller, QRectF(x, y, 0.96 * across, height), text, min(ranks.plate, height / 2))
