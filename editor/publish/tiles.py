"""A true-scale drawing on as many sheets as it takes."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from core.language import tr
from editor.art.paper import PaperPen
from editor.art.pen import WHITE, cut_top
from editor.publish.edition import Page
from editor.publish.printers_marks import HAIRLINE, draw_crop_marks, draw_ruler, true_scale_room
from editor.publish.sizes import Size

OVERLAP = 10.0
_CAPTION_ROOM = 9.0


def true_scale_pages(
    sheet: QRectF, size: Size, pitch: float, name: str, draw: Callable[[PaperPen, QRectF], None]
) -> list[Page]:
    """Each page has a ruler. The drawing is turned on its side where that saves paper."""
    width, height = size
    room = true_scale_room(sheet)
    turned = _sheets_needed((height, width), room) < _sheets_needed(size, room)
    whole = QRectF(0, 0, *((height, width) if turned else size))

    def draw_whole(pen: PaperPen, place: QRectF) -> None:
        with pen.at(place.center().x(), place.center().y(), angle=-90 if turned else 0):
            draw(pen, QRectF(-width / 2, -height / 2, width, height))

    def draw_alone(pen: PaperPen) -> None:
        whole.moveCenter(room.center())
        draw_whole(pen, whole)
        draw_crop_marks(pen, whole, 1, 1)
        draw_ruler(pen, sheet, pitch)

    if fits(whole, room):
        return [Page(draw_alone)]
    caption, window = cut_top(room, _CAPTION_ROOM)
    columns, rows = _tiles(whole.width(), window.width()), _tiles(whole.height(), window.height())
    step_x, step_y = (whole.width() - OVERLAP) / columns, (whole.height() - OVERLAP) / rows
    tile = QRectF(0, 0, step_x + OVERLAP, step_y + OVERLAP)
    tile.moveCenter(window.center())

    def draw_tile(row: int, column: int, pen: PaperPen) -> None:
        with pen.clipped(tile):
            draw_whole(pen, whole.translated(tile.left() - column * step_x, tile.top() - row * step_y))
        pen.box(tile, 0, None, "black", HAIRLINE)
        # The next sheet's cut edge is laid on these lines, which it then hides.
        if column + 1 < columns:
            _draw_join(pen, tile.right() - OVERLAP, tile.top(), tile.right() - OVERLAP, tile.bottom())
        if row + 1 < rows:
            _draw_join(pen, tile.left(), tile.bottom() - OVERLAP, tile.right(), tile.bottom() - OVERLAP)
        place = {"row": row + 1, "rows": rows, "column": column + 1, "columns": columns}
        words = tr("Row {row} of {rows}, column {column} of {columns}.", **place)
        advice = tr("Cut it out, and glue it with its edges on the dashed lines of the sheets to the left and above.")
        pen.text(caption, f"{name}. {words} {advice}", 2.6, "black")
        draw_ruler(pen, sheet, pitch)

    return [Page(partial(draw_tile, row, column)) for row in range(rows) for column in range(columns)]


def fits(rect: QRectF, room: QRectF) -> bool:
    return rect.width() <= room.width() and rect.height() <= room.height()


def _tiles(length: float, window: float) -> int:
    return max(1, math.ceil((length - OVERLAP) / (window - OVERLAP)))


def _sheets_needed(size: Size, room: QRectF) -> int:
    if fits(QRectF(0, 0, *size), room):
        return 1
    return _tiles(size[0], room.width()) * _tiles(size[1], room.height() - _CAPTION_ROOM)


def _draw_join(pen: PaperPen, x0: float, y0: float, x1: float, y1: float) -> None:
    if not pen.mono:
        pen.line(x0, y0, x1, y1, WHITE, 0.4)
    pen.line(x0, y0, x1, y1, "black", 0.25, dashed=True)
