"""A pen for paper, which knows how large its text comes out."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from editor.art.pen import Pen, fitted
from editor.art.theme import Theme

MM_PER_POINT = 25.4 / 72
_SAFETY = 1.005  # a PDF rounds its numbers


class PaperPen(Pen):
    """Made when one unit of the painter is a millimetre. Text is set at `least_points` or more wherever it fits.

    `too_small` has the smallest size, in points, of text that did not: by the number of its card, or None.
    `crowded` has the cards that had no room for their pictures.
    """

    def __init__(self, painter: QPainter, mono: bool, theme: Theme, least_points: float) -> None:
        super().__init__(painter, mono, theme)
        self.too_small: dict[int | None, float] = {}
        self.crowded: set[int | None] = set()
        self._greys: dict[int, QImage] = {}  # a PDF holds a picture once if it is the same object
        self._least_points = least_points
        self._card: int | None = None
        self._scale_of_millimetre = self._scale()

    @contextmanager
    def about(self, card: int | None) -> Iterator[None]:
        """What is drawn meanwhile belongs to the card with this number."""
        outer, self._card = self._card, card or self._card
        yield
        self._card = outer

    def lacks_room(self) -> None:
        self.crowded.add(self._card)

    def readable(self, size: float) -> float:
        return max(size, _SAFETY * self._least_points / self._points(1))

    def picture(self, rect: QRectF, image: QImage, cover: bool = False) -> None:
        """As large as fits in `rect`. To `cover` it, as small as fills it."""
        whole = QRectF(image.rect())
        if self.mono:
            if image.cacheKey() not in self._greys:
                self._greys[image.cacheKey()] = _grey(image)
            image = self._greys[image.cacheKey()]
        self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if cover:
            whole.setSize(whole.size().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding))
            whole.moveCenter(rect.center())
            with self.clipped(rect):
                self.painter.drawImage(whole, image)
        else:
            with self.at(*fitted(whole, rect)):
                self.painter.drawImage(whole, image)

    def _scale(self) -> float:
        return math.sqrt(abs(self.painter.worldTransform().determinant()))

    def _points(self, size: float) -> float:
        return size * self._scale() / self._scale_of_millimetre / MM_PER_POINT

    def text_at_size(
        self, rect: QRectF, text: str, size: float, colour: str, bold: bool, align: Qt.AlignmentFlag
    ) -> None:
        points = self._points(size)
        if points < self._least_points and text.strip():
            self.too_small[self._card] = min(points, self.too_small.get(self._card, points))
        super().text_at_size(rect, text, size, colour, bold, align)


class ProofreadingPen(PaperPen):
    """Measures the text of a page, and saves the time of drawing the rest."""

    def _skip(self, *arguments: object, **keywords: object) -> None:
        pass

    ellipse = disc = box = shape = line = stamp = picture = _skip


def _grey(image: QImage) -> QImage:
    """A picture in greys. Its transparent parts become white."""
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, image)
    return flat.convertToFormat(QImage.Format.Format_Grayscale8)
