"""What appears over the board when a card is won."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from editor.art.badges import BAND_COLOURS, NO_BAND, draw_badge
from editor.art.pen import Pen
from editor.widgets import column, plain_label, row

_STARS = 3


class _Stars(QWidget):
    earned = 0

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen, centre = Pen(painter), QRectF(self.rect()).center()
            for star in range(_STARS):
                colour, size = (BAND_COLOURS[1], 58) if star < self.earned else (NO_BAND, 32)
                draw_badge(pen, "rescue", colour, "", centre.x() + 62 * (star - 1), centre.y(), size)


class WinScreen(QFrame):
    def __init__(self, parent: QWidget, *buttons: QPushButton) -> None:
        super().__init__(parent)
        self.setObjectName("win")
        self._stars, self.headline, self.detail = _Stars(), plain_label(role="headline"), plain_label()
        self._stars.setFixedHeight(62)
        for label in (self.headline, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._stars, self.headline, self.detail, row(*buttons), margin=16))
        self.hide()

    def celebrate(self, headline: str, detail: str, stars: int) -> None:
        self._stars.earned = stars
        self._stars.setVisible(stars > 0)
        self.headline.setText(headline)
        self.detail.setText(detail)
        self.show()
        self.raise_()
        self.centre()

    def centre(self) -> None:
        if parent := self.parentWidget():
            self.adjustSize()
            self.move((parent.width() - self.width()) // 2, (parent.height() - self.height()) // 2)
