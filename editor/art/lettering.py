"""Measuring text, and fitting it to a box."""

import functools
import re

import fontpkg_fira_sans
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

from editor.art.theme import OUR_FONT, Theme

FONT_PIXELS = 64
"""Text is set at this size and scaled, because fonts come only in whole pixels."""
UNBOUNDED = 1e5

_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ufffe\uffff]")  # SVG may not even hold these
_LONGEST_TEXT = 50_000
_LONGEST_WORD = 18
_SHRINK = 0.93


@functools.cache
def load_our_font() -> None:
    for weight in ("Regular", "Bold"):
        QFontDatabase.addApplicationFont(str(fontpkg_fira_sans.ROOT / "files" / f"FiraSans-{weight}.ttf"))


@functools.cache
def _font(family: str, bold: bool) -> QFont:
    load_our_font()
    font = QFont()
    font.setFamilies([family, OUR_FONT])
    font.setFeature(QFont.Tag("liga"), 0)  # a joined "fi" can't be searched for in a PDF
    font.setPixelSize(FONT_PIXELS)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def font_of(theme: Theme, bold: bool) -> QFont:
    return _font(theme.font, bold)


def wrapping(font: QFont, text: str, width: float) -> int:
    """Break between words, unless one word alone is wider than the box."""
    metrics = QFontMetricsF(font)
    too_wide = any(metrics.horizontalAdvance(word) > width for word in text.split() if len(word) > _LONGEST_WORD)
    return (Qt.TextFlag.TextWrapAnywhere if too_wide else Qt.TextFlag.TextWordWrap).value


def text_size(
    theme: Theme, text: str, size: float, width: float = UNBOUNDED, bold: bool = False
) -> tuple[float, float]:
    """The width and height that wrapped text takes."""
    font, scale = font_of(theme, bold), size / FONT_PIXELS
    flags = wrapping(font, text, width / scale)
    bounds = QFontMetricsF(font).boundingRect(QRectF(0, 0, width / scale, 1e6), flags, text)
    return bounds.width() * scale, bounds.height() * scale


def fitted_text(theme: Theme, text: str, rect: QRectF, size: float, bold: bool, smallest: float) -> tuple[str, float]:
    """Text and the size at which it fits. At the `smallest` size, what is still too much is cut with a …"""
    text = _UNPRINTABLE.sub(" ", text[:_LONGEST_TEXT])
    for _ in range(200):
        width, height = text_size(theme, text, size, rect.width(), bold)
        if width <= rect.width() * 1.001 and height <= rect.height() * 1.001:
            break
        if size * _SHRINK >= smallest:
            size *= _SHRINK
        else:
            text = text[: int(len(text) * 0.9) - 1].rstrip() + "…"
    return text, size
