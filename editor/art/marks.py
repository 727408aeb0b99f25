"""Marks over a picture. Each has a shape or sign of its own, so that none relies on colour."""

from PySide6.QtCore import QRectF

from editor.art.pen import INK, WHITE, XY, Pen

GLOW, FAULT, CAUTION, ADDED = "glow", "fault", "caution", "added"
FRIENDS = "navy"


def ring(pen: Pen, at: XY, colour: str = GLOW, dashed: bool = False, radius: float = 0.39) -> None:
    pen.disc(*at, radius, None, "glow-edge" if colour == GLOW else WHITE, 0.085)
    pen.disc(*at, radius, None, colour, 0.05, dashed)


def chip_rect(at: XY, text: str) -> QRectF:
    half = max(0.15, 0.07 + 0.056 * len(text))
    return QRectF(at[0] - half, at[1] - 0.15, 2 * half, 0.3)


def chip(pen: Pen, at: XY, text: str, fill: str, ink: str = WHITE) -> None:
    rect = chip_rect(at, text)
    pen.box(rect, 0.15, fill, WHITE if ink == WHITE else INK, 0.02)
    pen.label(*at, text, 0.175, ink, width=rect.width() - 0.02)
