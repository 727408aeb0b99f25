"""The link and its QR code, as large as there is room for."""

import segno
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from core.language import tr

_LARGEST_LETTERS = 90


class QrCode(QWidget):
    """Black on white in any theme, and a whole number of pixels to a square, so that any camera reads it."""

    def __init__(self) -> None:
        super().__init__()
        self._picture = QImage()
        self.setMinimumSize(120, 120)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("The link as a QR code"))

    def show_link(self, link: str) -> None:
        rows = [bytes(0 if dark else 255 for dark in row) for row in segno.make_qr(link, error="m").matrix_iter()]
        side = len(rows)
        self._picture = QImage(b"".join(rows), side, side, side, QImage.Format.Format_Grayscale8).copy()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = min(self.width(), self.height())
        side = room - room % (self._picture.width() or 1)
        with QPainter(self) as painter:
            painter.drawImage(QRect((self.width() - side) // 2, (self.height() - side) // 2, side, side), self._picture)


class LinkLabel(QLabel):
    """One line that fills the width, and can be selected and copied."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        font = QFont(self.font())
        font.setBold(True)
        font.setPixelSize(_LARGEST_LETTERS)
        share = 0.92 * self.width() / max(1, QFontMetrics(font).horizontalAdvance(self.text()))
        font.setPixelSize(max(12, round(_LARGEST_LETTERS * min(1, share))))
        self.setFont(font)
