"""The deck's difficulty curve, with the bands behind it."""

from itertools import pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.families import family_of
from editor.art.badges import band_colour
from editor.art.pen import RIGHT, Pen
from editor.studio import Studio

_MOST_DOTS = 150


class Curve(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self.setFixedHeight(190)
        studio.results.changed.connect(self.update)
        studio.document.card_changed.connect(self.update)

    def x_of(self, index: int) -> float:
        return 30 + (self.width() - 36) * (index + 0.5) / len(self._studio.document.deck.cards)

    def paintEvent(self, event: QPaintEvent) -> None:
        document = self._studio.document
        if document.card is None:
            return
        results = [self._studio.results.of(card) for card in document.deck.cards]
        lengths = [result.moves if result else None for result in results]
        bands = family_of(document.card).bands(document.deck.kit)
        top = max(bands[-1].high, *(length or 0 for length in lengths)) + 1

        def y_of(moves: float) -> float:
            return 2 + (self.height() - 8) * (1 - moves / top)

        with QPainter(self) as painter:
            pen, ink = Pen(painter), self.palette().text().color().name()
            edges = [0.0, *((easier.high + harder.low) / 2 for easier, harder in pairwise(bands)), top]
            for band, (low, high) in zip(bands, pairwise(edges), strict=True):
                stripe = QRectF(28, y_of(high), self.width() - 30, y_of(low) - y_of(high))
                pen.box(stripe, 0, f"#58{band_colour(bands, band.name)[1:]}")
                name = QRectF(stripe.right() - 124, stripe.bottom() - 16, 120, 16)
                pen.text(name, band.label if stripe.height() > 11 else "", 11, ink, align=RIGHT)
                pen.text(QRectF(0, y_of(band.low) - 8, 24, 16), str(band.low), 10, ink, align=RIGHT)
            line, last_kind = QPainterPath(), ""
            for index, (card, length) in enumerate(zip(document.deck.cards, lengths, strict=True)):
                if length is not None:
                    (line.lineTo if card.kind == last_kind else line.moveTo)(self.x_of(index), y_of(length))
                    last_kind = card.kind
            pen.shape(line, None, ink, 1)
            for index, length in enumerate(lengths if len(lengths) <= _MOST_DOTS else ()):
                if length is None:
                    pen.label(self.x_of(index), y_of(0) - 6, "×", 12, ink)
                else:
                    pen.disc(self.x_of(index), y_of(length), 2.4, ink)
            pen.disc(self.x_of(document.index), y_of(lengths[document.index] or 0), 6.5, None, "#d9308a", 2.2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        document = self._studio.document
        document.select(int((event.position().x() - 30) / (self.width() - 36) * len(document.deck.cards)))
