"""Text that stays text, and the bar that shows progress."""

import html
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QProgressBar, QSizePolicy

from core.words import sentence

_SMALLEST_POINTS = 8


def plain_label(text: str = "", role: str = "", wrap: bool = True) -> QLabel:
    """`role` ("heading", "headline", "quiet") picks a style from the theme."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setIndent(0)
    label.setProperty("role", role)
    label.setText(text)
    return label


def error_in(label: QLabel) -> Callable[[Exception], None]:
    """For a job's `on_error`: the label says what went wrong."""
    return lambda error: label.setText(sentence(str(error)))


def progress_bar() -> QProgressBar:
    """It pulses until it is given a maximum."""
    bar = QProgressBar(maximum=0, textVisible=False)
    bar.setFixedHeight(8)
    return bar


class Headline(QLabel):
    """One line, in smaller letters when it would not fit."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "headline")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def fitted(self) -> tuple[QFont, str]:
        """The font, and as much of the text as there is room for in it."""
        font = QFont(self.font())
        while (
            font.pointSizeF() > _SMALLEST_POINTS and QFontMetrics(font).horizontalAdvance(self.text()) >= self.width()
        ):
            font.setPointSizeF(font.pointSizeF() - 0.5)
        return font, QFontMetrics(font).elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        font, text = self.fitted()
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


def tooltip(text: str) -> str:
    lines = html.escape(text).replace("\n", "<br>")
    return f"<qt>{lines}</qt>"
