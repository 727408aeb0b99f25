"""Small pictures of travellers, for lists."""

import functools

from PySide6.QtGui import QIcon

from core.ferry.traveller import Traveller
from editor.ferry.art.figures import draw_figure, figure_name
from editor.widgets.icons import picture_icon


def traveller_icon(traveller: Traveller) -> QIcon:
    figure = figure_name(traveller)
    return _icon(Traveller("", figure=figure) if figure else Traveller(traveller.name, figure=traveller.figure))


@functools.lru_cache(maxsize=128)
def _icon(traveller: Traveller) -> QIcon:
    return picture_icon(lambda pen: draw_figure(pen, traveller, 0, 0, 96))
