"""The deck's curve of effort, with each card's band behind it."""

import math
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.analysis.effort import falls
from core.card import Card
from core.families import family_of
from core.language import number_text, tr
from editor.art.badges import band_colour
from editor.art.pen import LEFT, RIGHT, Pen
from editor.studio.studio import Studio

_MOST_DOTS = 150
_MOST_POINTS = 300
_LEFT, _RIGHT = 30, 6
_TICKS = (3, 10, 30, 100, 300, 1000, 3000, 10_000)
_FALL = "chart-here"


class _Point(NamedTuple):
    """Where the effort is not `is_known`, the card's length stands in for it: no player needs fewer moves."""

    number: int
    card: Card
    effort: float
    is_known: bool
    band: str | None


class Curve(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self.setFixedHeight(180)
        self.setToolTip(tr("The moves that a simulated player needs for each card. A pink line is a fall of over 5%."))
        studio.results.changed.connect(self.update)
        studio.difficulties.changed.connect(self.update)
        studio.document.card_changed.connect(self.update)
        studio.document.deck_changed.connect(self.update)

    def x_of(self, index: float) -> float:
        return _LEFT + (self.width() - _LEFT - _RIGHT) * (index + 0.5) / len(self._studio.document.deck.cards)

    def _point(self, index: int) -> _Point:
        card = self._studio.document.deck.cards[index]
        result = self._studio.results.of(card)
        if not (result and result.moves):
            return _Point(index, card, 0, False, None)
        difficulty = self._studio.difficulties.of(card)
        return _Point(index, card, difficulty.effort if difficulty else result.moves, bool(difficulty), result.band)

    def _is_a_fall(self, earlier: _Point, later: _Point) -> bool:
        is_meant = self._studio.document.deck.own_order or earlier.card.placed or later.card.placed
        return earlier.is_known and later.is_known and not is_meant and falls(earlier.effort, later.effort)

    def paintEvent(self, event: QPaintEvent) -> None:
        deck, present = self._studio.document.deck, self._studio.document.index
        if not deck.cards:
            return
        # A huge deck is drawn from a sample: there are no more pixels than that.
        every = math.ceil(len(deck.cards) / _MOST_POINTS)
        points = [self._point(index) for index in range(0, len(deck.cards), every)]
        top = 1.4 * max(10, *(point.effort for point in points))

        def y_of(effort: float) -> float:
            """Each doubling takes the same height."""
            return 2 + (self.height() - 12) * (1 - math.log(max(1, min(effort, top))) / math.log(top))

        with QPainter(self) as painter:
            pen, ink = Pen(painter), self.palette().text().color().name()
            for point in points:
                if point.band:
                    left, right = round(self.x_of(point.number - 0.5)), round(self.x_of(point.number + every - 0.5))
                    colour = band_colour(family_of(point.card).bands(deck.kit), point.band)
                    pen.box(QRectF(left, 2, right - left, self.height() - 4), 0, f"#58{colour[1:]}")
            for tick in (tick for tick in _TICKS if y_of(tick) > 8):
                pen.text(QRectF(0, y_of(tick) - 8, _LEFT - 3, 16), number_text(tick), 10, ink, align=RIGHT)
                pen.line(_LEFT, y_of(tick), self.width() - _RIGHT, y_of(tick), "chart-link", 1)
            pen.text(QRectF(_LEFT + 5, 4, 120, 15), tr("Effort"), 10.5, ink, align=LEFT)
            for earlier, later in pairwise(point for point in points if point.band):
                if earlier.card.kind == later.card.kind:
                    ends = self.x_of(earlier.number), y_of(earlier.effort), self.x_of(later.number), y_of(later.effort)
                    is_fall = self._is_a_fall(earlier, later)
                    pen.line(*ends, _FALL if is_fall else ink, 2.5 if is_fall else 1)
            if len(points) <= _MOST_DOTS:
                for point in points:
                    x, y = self.x_of(point.number), y_of(point.effort)
                    if point.band:
                        pen.disc(x, y, 2.2, ink if point.is_known else None, ink, 0.6)
                    else:
                        pen.label(x, y, "×", 12, ink)
            pen.disc(self.x_of(present), y_of(self._point(present).effort), 6.5, None, ink, 2.2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        document = self._studio.document
        share = (event.position().x() - _LEFT) / (self.width() - _LEFT - _RIGHT)
        document.select(int(share * len(document.deck.cards)))
