"""Small pictures of travellers, for lists."""

import functools

from PySide6.QtGui import QIcon

from core.ferry.card import FerryCard
from core.ferry.traveller import Traveller
from editor.art.theme import DEFAULT_THEME, Theme
from editor.ferry.art.figures import draw_figure
from editor.widgets.icons import picture_icon


@functools.lru_cache(maxsize=128)
def traveller_icon(cast: tuple[Traveller, ...], traveller: Traveller, theme: Theme = DEFAULT_THEME) -> QIcon:
    """A token depends on the rest of the `cast`."""
    card = FerryCard(travellers=cast)
    return picture_icon(lambda pen: draw_figure(pen, card, traveller, 0, 0, 96), theme)
