"""The deck's difficulty curve, with the bands behind it."""

import math
from itertools import groupby, pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.card import Card
from core.families import family_of
from editor.art.badges import band_colour
from editor.art.pen import RIGHT, Pen
from editor.studio.studio import Studio

_MOST_DOTS = 150
_MOST_POINTS = 300


class Curve(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self.setFixedHeight(180)
        studio.results.changed.connect(self.update)
        studio.document.card_changed.connect(self.update)

    def x_of(self, index: float) -> float:
        return 30 + (self.width() - 36) * (index + 0.5) / len(self._studio.document.deck.cards)

    def _length_of(self, card: Card) -> int | None:
        result = self._studio.results.of(card)
        return result.moves if result else None

    def paintEvent(self, event: QPaintEvent) -> None:
        document = self._studio.document
        if document.card is None:
            return
        # A huge deck is drawn from a sample: there are no more pixels than that.
        every = math.ceil(len(document.deck.cards) / _MOST_POINTS)
        cards = document.deck.cards[::every]
        lengths = [self._length_of(card) for card in cards]
        tables = [family_of(card).bands(document.deck.kit) for card in cards]
        top = max(*(bands[-1].high for bands in set(tables)), *(length or 0 for length in lengths)) + 1

        def y_of(moves: float) -> float:
            return 2 + (self.height() - 8) * (1 - moves / top)

        with QPainter(self) as painter:
            pen, ink = Pen(painter), self.palette().text().color().name()
            first = 0
            for bands, run in groupby(tables):  # ferry cards have bands of their own
                end = first + len(list(run))
                left, right = (
                    self.x_of(first * every - 0.5),
                    self.x_of(min(end * every, len(document.deck.cards)) - 0.5),
                )
                edges = [0.0, *((easier.high + harder.low) / 2 for easier, harder in pairwise(bands)), top]
                for band, (low, high) in zip(bands, pairwise(edges), strict=True):
                    stripe = QRectF(left, y_of(high), right - left, y_of(low) - y_of(high))
                    pen.box(stripe, 0, f"#58{band_colour(bands, band.name)[1:]}")
                    if stripe.height() > 11 and stripe.width() > 90:
                        pen.text(QRectF(right - 94, stripe.bottom() - 15, 90, 15), band.label, 10.5, ink, align=RIGHT)
                    if first == 0:
                        pen.text(QRectF(0, y_of(band.low) - 8, 24, 16), str(band.low), 10, ink, align=RIGHT)
                first = end
            line, last_kind = QPainterPath(), ""
            for index, (card, length) in enumerate(zip(cards, lengths, strict=True)):
                if length is not None:
                    go_to = line.lineTo if card.kind == last_kind else line.moveTo
                    go_to(self.x_of(index * every), y_of(length))
                    last_kind = card.kind
            pen.shape(line, None, ink, 1)
            if len(lengths) <= _MOST_DOTS:
                for index, length in enumerate(lengths):
                    if length is None:
                        pen.label(self.x_of(index), y_of(0) - 6, "×", 12, ink)
                    else:
                        pen.disc(self.x_of(index), y_of(length), 2.4, ink)
            present_length = min(top, self._length_of(document.card) or 0)
            pen.disc(self.x_of(document.index), y_of(present_length), 6.5, None, "chart-here", 2.2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        document = self._studio.document
        document.select(int((event.position().x() - 30) / (self.width() - 36) * len(document.deck.cards)))
