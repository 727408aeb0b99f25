"""A ferry card in any rectangle."""

from PySide6.QtCore import QRectF

from core.card import Card
from core.ferry.card import FerryCard
from core.ferry.differences import Difference, differences
from core.ferry.moves import Banks
from editor.art.lettering import text_size
from editor.art.look import Look
from editor.art.marks import ADDED, FAULT
from editor.art.pen import TOP_LEFT, WHITE, Pen, cut_bottom, cut_top, fitted
from editor.ferry.art.layout import FerryLayout
from editor.ferry.art.scene import draw_ferry, draw_moment

_SHARE_FOR_WORDS = 0.62


def draw_picture(card: FerryCard, pen: Pen, rect: QRectF, look: Look, changed_from: Card | None) -> None:
    """Two versions of a card look alike, so what has changed is told in words, under a lower river."""
    told = differences(changed_from, card) if isinstance(changed_from, FerryCard) else []
    panel, scene = cut_bottom(rect, _SHARE_FOR_WORDS * rect.height() if told else 0)
    scale = scene.width() / 6
    with pen.clipped(scene), pen.at(scene.x(), scene.y(), scale):
        draw_ferry(pen, FerryLayout.for_start(card, 6, scene.height() / scale))
    if told:
        _draw_differences(pen, told, panel)


def _draw_differences(pen: Pen, told: list[Difference], panel: QRectF) -> None:
    """Each has room for its length, and a plus or a minus."""
    pen.box(panel, 0, WHITE)
    size = min(panel.width() / 9.5, panel.height() / 7)
    room = panel.adjusted(1.5 * size, 0.3 * size, -0.2 * size, -0.3 * size)
    heights = [text_size(pen.theme, one.words, size, room.width())[1] for one in told]
    squeeze = min(1.0, room.height() / sum(heights))
    for difference, height in zip(told, heights, strict=True):
        line, room = cut_top(room, squeeze * height)
        colour = ADDED if difference.is_new else FAULT
        pen.disc(panel.left() + 0.8 * size, line.top() + 0.6 * size, 0.5 * size, colour)
        pen.label(panel.left() + 0.8 * size, line.top() + 0.6 * size, "+" if difference.is_new else "−", size, WHITE)
        pen.text(line, difference.words, size, align=TOP_LEFT, smallest=0.7 * size)


def draw_position(card: FerryCard, pen: Pen, rect: QRectF, look: Look, position: Banks) -> None:
    layout = FerryLayout(card)
    with pen.at(*fitted(layout.rect, rect)), pen.clipped(layout.rect, 0.2):
        draw_moment(pen, layout, position)
