"""The strip above the board: a sign, a headline and a line of detail."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy

from editor.art.badges import Badge, draw_badge
from editor.art.marks import ADDED
from editor.art.pen import WHITE, Pen
from editor.widgets import column, plain_label, row, tooltip
from editor.widgets.icons import picture_icon
from editor.widgets.labels import Headline

_SIGN_PIXELS = 50
# A status has a sign of its own, besides a colour.
_SIGNS = {
    "unsolvable": ("×", "unsolvable"),
    "invalid": ("!", "draft"),
    "limit": ("?", "gave-up"),
    "preview": ("+", ADDED),
    "busy": ("…", "busy"),
}


def draw_sign(pen: Pen, status: str, x: float, y: float, size: float) -> None:
    glyph, colour = _SIGNS[status]
    pen.disc(x, y, 0.4 * size, colour)
    pen.label(x, y, glyph, 0.52 * size, WHITE)


def draw_tick(pen: Pen) -> None:
    """In pixels, about the origin."""
    pen.disc(0, 0, 10, ADDED, WHITE, 1.5)
    pen.shape("M -5 0 L -1.5 4 L 5 -4", None, WHITE, 2.4)


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._sign = QLabel()
        self._sign.setFixedSize(_SIGN_PIXELS, _SIGN_PIXELS)
        self.headline, self.detail = Headline(), plain_label()
        # A fixed size, so that the board never jumps under the pointer when the words change.
        self.detail.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        words = column(self.headline, self.detail)
        words.setSpacing(0)
        self.setLayout(row(self._sign, words, margin=6))

    def show_badge(self, badge: Badge, colour: str, number: str) -> None:
        drawn = picture_icon(lambda pen: draw_badge(pen, badge, colour, number, 0, 0, 96))
        self._sign.setPixmap(drawn.pixmap(self._sign.size(), self.devicePixelRatioF()))

    def show_sign(self, status: str) -> None:
        drawn = picture_icon(lambda pen: draw_sign(pen, status, 0, 0, 100))
        self._sign.setPixmap(drawn.pixmap(self._sign.size(), self.devicePixelRatioF()))

    def say(self, headline: str, detail: str) -> None:
        self.headline.setText(headline)
        self.explain(detail)

    def explain(self, detail: str, alarm: bool = False) -> None:
        if alarm:
            self.show_sign("invalid")
        self.detail.setStyleSheet("font-weight: bold" if alarm else "")
        self.detail.setText(detail)
        self.detail.setToolTip(tooltip(detail))
