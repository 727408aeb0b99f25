"""Marks that are for cutting and checking, and are not part of the product."""

from PySide6.QtCore import QRectF

from core.language import number_text, tr
from editor.art.pen import TOP_CENTRE, Pen, cut_bottom, inset

RULER_MM = 100
_TRUE_SCALE_MARGIN, _RULER_ROOM = 8.0, 14.0
HAIRLINE = 0.15


def draw_crop_marks(pen: Pen, block: QRectF, columns: int, rows: int) -> None:
    """Around a block of equal cells."""
    for column in range(columns + 1):
        x = block.left() + column * block.width() / columns
        for y, outward in ((block.top(), -1), (block.bottom(), 1)):
            pen.line(x, y + 1.5 * outward, x, y + 6 * outward, "black", HAIRLINE)
    for row in range(rows + 1):
        y = block.top() + row * block.height() / rows
        for x, outward in ((block.left(), -1), (block.right(), 1)):
            pen.line(x + 1.5 * outward, y, x + 6 * outward, y, "black", HAIRLINE)


def true_scale_room(sheet: QRectF) -> QRectF:
    """All of the sheet but its margins and the ruler."""
    return cut_bottom(inset(sheet, _TRUE_SCALE_MARGIN), _RULER_ROOM)[1]


def draw_ruler(pen: Pen, sheet: QRectF, pitch: float) -> None:
    length = RULER_MM if sheet.width() >= RULER_MM + 2 * _TRUE_SCALE_MARGIN else RULER_MM // 2
    left, y = (sheet.width() - length) / 2, sheet.bottom() - _TRUE_SCALE_MARGIN - 7
    pen.line(left, y, left + length, y, "black", HAIRLINE)
    for mm in range(length + 1):
        pen.line(left + mm, y, left + mm, y + tick_length(mm), "black", 0.12)
    words = tr(
        "This ruler must measure {length} mm: print at 100%. Holes are {pitch} mm apart.",
        length=length,
        pitch=number_text(pitch),
    )
    line = QRectF(_TRUE_SCALE_MARGIN, y + 3.6, sheet.width() - 2 * _TRUE_SCALE_MARGIN, 6)
    pen.text(line, words, 2.4, "black", align=TOP_CENTRE)


def tick_length(mm: int) -> float:
    if mm % 10 == 0:
        return 3
    return 2 if mm % 5 == 0 else 1
