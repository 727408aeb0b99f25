"""Measuring text, and fitting it to a box."""

import functools
import os
import re
import sys
from pathlib import Path

import fontpkg_atkinson_hyperlegible
import fontpkg_fira_sans
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

from editor.art.theme import OUR_FONT, Theme

FONT_PIXELS = 64
"""Text is set at this size and scaled, because fonts come only in whole pixels."""
UNBOUNDED = 1e5
LINE = 1.25
"""A box this many times as high as the text's size holds one line."""

_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ufffe\uffff]")  # SVG may not even hold these
_LONGEST_TEXT = 50_000
_LONGEST_WORD = 18
_SHRINK = 0.93


def qt_arguments() -> list[str]:
    """What any Qt application that publishes is started with."""
    if sys.platform == "win32" and "QT_QPA_PLATFORM" not in os.environ:
        # With Windows' own font engine, Qt can't embed our font in a PDF, and draws each letter as a shape.
        return ["rivercross", "-platform", "windows:fontengine=freetype"]
    return ["rivercross"]


def our_font_file(weight: str) -> Path:
    return Path(fontpkg_fira_sans.ROOT, "files", f"FiraSans-{weight}.ttf")


@functools.cache
def load_our_font() -> None:
    for weight in ("Regular", "Bold"):
        QFontDatabase.addApplicationFont(str(our_font_file(weight)))
        code_font = Path(fontpkg_atkinson_hyperlegible.ROOT, "files", f"AtkinsonHyperlegible-{weight}.ttf")
        QFontDatabase.addApplicationFont(str(code_font))


@functools.cache
def font_of(family: str, bold: bool) -> QFont:
    load_our_font()
    font = QFont()
    font.setFamilies([family, OUR_FONT])
    # Any spacing at all keeps "fi" two letters, which can be searched for in a PDF. PySide6 6.8 has no other way.
    # An absolute spacing would grow with a printer's resolution, and lines would break sooner than was measured.
    font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 100)
    font.setPixelSize(FONT_PIXELS)
    # A PDF would fake a bold that the font lacks by holding each word twice.
    font.setBold(bold and any(QFontDatabase.bold(family, style) for style in QFontDatabase.styles(family)))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def wrapping(font: QFont, text: str, width: float) -> int:
    """Break between words, unless one word alone is wider than the box."""
    long_words = (word for word in text.split() if len(word) > _LONGEST_WORD)
    too_wide = any(QFontMetricsF(font).horizontalAdvance(word) > width for word in long_words)
    return (Qt.TextFlag.TextWrapAnywhere if too_wide else Qt.TextFlag.TextWordWrap).value


def text_size(
    theme: Theme, text: str, size: float, width: float = UNBOUNDED, bold: bool = False
) -> tuple[float, float]:
    """The width and height that wrapped text takes."""
    scale = size / FONT_PIXELS
    across, down = _bounds(theme.font, bold, printable(text), width / scale)
    return across * scale, down * scale


@functools.lru_cache(maxsize=4096)
def _bounds(family: str, bold: bool, text: str, width: float) -> tuple[float, float]:
    font = font_of(family, bold)
    bounds = QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e6), wrapping(font, text, width), text)
    return bounds.width(), bounds.height()


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text[:_LONGEST_TEXT])


def fitted_text(
    theme: Theme, text: str, rect: QRectF, size: float, bold: bool, smallest: float, readable: float = 0.0
) -> tuple[str, float]:
    """Text and the size at which it fits. At the `smallest` size, what is still too much is cut with a …

    On the way down, the least `readable` size is tried too.
    """
    text = printable(text)
    for _ in range(200):
        width, height = text_size(theme, text, size, rect.width(), bold)
        if width <= rect.width() * 1.001 and height <= rect.height() * 1.001:
            break
        smaller = max(size * _SHRINK, readable) if size > readable else size * _SHRINK
        if smaller >= smallest:
            size = smaller
        else:
            text = text[: int(len(text) * 0.9) - 1].rstrip() + "…"
    return text, size
