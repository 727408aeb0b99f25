"""What appears over the board when a card is won."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from core.language import number_text, tr, tr_count
from core.solving import Result
from editor.art.badges import BAND_COLOURS, NO_BAND, STARFISH, draw_badge
from editor.art.pen import Pen
from editor.studio.family.parts import Kind
from editor.studio.family.playtest import Playtest
from editor.widgets import column, plain_label
from editor.widgets.picture import Picture

_STARS = 3


class WinScreen(QFrame):
    """It keeps clear of the point in its parent that `winners_at` gives."""

    def __init__(self, parent: QWidget, kinds: Mapping[str, Kind], winners_at: Callable[[], QPoint | None]) -> None:
        super().__init__(parent)
        self._kinds, self._earned, self._winners_at = kinds, 0, winners_at
        self.setObjectName("win")
        self._stars, self.headline, self.detail = Picture(self._draw_stars), plain_label(role="headline"), plain_label()
        self._stars.setFixedHeight(62)
        for label in (self.headline, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layout = column(self._stars, self.headline, self.detail, margin=16)
        self.setLayout(self._layout)
        self.hide()

    def add(self, layout: QLayout) -> None:
        self._layout.addLayout(layout)

    def celebrate(self, playtest: Playtest, best: Result | None) -> None:
        """There are no stars for watching."""
        sentences = [_comparison(playtest, best)]
        if playtest.hints:
            sentences.append(tr_count("With {count} hint.", "With {count} hints.", playtest.hints))
        self._earned = playtest.stars(best)
        self._stars.setVisible(not playtest.watching)
        self.headline.setText(tr(self._kinds[playtest.card.kind].cheer(playtest.card)))
        self.detail.setText(" ".join(sentences))
        self.show()
        self.raise_()
        self.centre()

    def centre(self) -> None:
        if parent := self.parentWidget():
            self.adjustSize()
            self.move((parent.width() - self.width()) // 2, (parent.height() - self.height()) // 2)
            room, winners = parent.height() // 10, self._winners_at()
            if winners and self.geometry().adjusted(-room, -room, room, room).contains(winners):
                is_high = winners.y() < parent.height() // 2
                top = winners.y() + room if is_high else winners.y() - room - self.height()
                self.move(self.x(), max(0, min(top, parent.height() - self.height())))

    def _draw_stars(self, pen: Pen, rect: QRectF) -> None:
        centre = rect.center()
        for star in range(_STARS):
            colour, size = (BAND_COLOURS[1], 58) if star < self._earned else (NO_BAND, 32)
            draw_badge(pen, STARFISH, colour, "", centre.x() + 62 * (star - 1), centre.y(), size)


def _comparison(playtest: Playtest, best: Result | None) -> str:
    length = playtest.cost_text
    if best is None or best.cost is None:
        return f"{length}."
    if not playtest.is_best(best):
        # Translators: {length} is such as "7 moves" or "17 minutes".
        return tr("{length}. It can be done in {shortest}.", length=length, shortest=number_text(best.cost))
    if playtest.puzzle.timed:
        return tr("{length}: the quickest there is.", length=length)
    return tr("{length}: the shortest there is.", length=length)
