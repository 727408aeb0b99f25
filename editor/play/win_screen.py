"""What appears over the board when a card is won."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from core.language import tr, tr_count
from editor.art.badges import BAND_COLOURS, NO_BAND, STARFISH, draw_badge
from editor.art.pen import Pen
from editor.families import kind_of
from editor.play.playtest import Playtest
from editor.widgets import column, plain_label, row

_STARS = 3


class _Stars(QWidget):
    earned = 0

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen, centre = Pen(painter), QRectF(self.rect()).center()
            for star in range(_STARS):
                colour, size = (BAND_COLOURS[1], 58) if star < self.earned else (NO_BAND, 32)
                draw_badge(pen, STARFISH, colour, "", centre.x() + 62 * (star - 1), centre.y(), size)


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

    def celebrate(self, playtest: Playtest, shortest: int | None) -> None:
        """A star for winning, one for the shortest way and one for needing no hint. None for watching."""
        length = playtest.family.length_text(playtest.step)
        if shortest is None:
            sentences = [f"{length}."]
        elif playtest.step == shortest:
            # Translators: {length} is such as "7 moves".
            sentences = [tr("{length}: the shortest there is.", length=length)]
        else:
            sentences = [tr("{length}. It can be done in {shortest}.", length=length, shortest=shortest)]
        if playtest.hints:
            sentences.append(tr_count("With {count} hint.", "With {count} hints.", playtest.hints))
        self._stars.earned = 1 + (playtest.step == shortest) + (not playtest.hints)
        self._stars.setVisible(not playtest.watching)
        self.headline.setText(tr(kind_of(playtest.card).cheer))
        self.detail.setText(" ".join(sentences))
        self.show()
        self.raise_()
        self.centre()

    def centre(self) -> None:
        if parent := self.parentWidget():
            self.adjustSize()
            self.move((parent.width() - self.width()) // 2, (parent.height() - self.height()) // 2)
