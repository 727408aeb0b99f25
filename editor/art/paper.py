"""A pen for paper, which knows how large its text comes out."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBitmap, QImage, QPainter, QPainterPath, QRegion

from editor.art.pen import Pen, fitted
from editor.art.theme import Theme

MM_PER_POINT = 25.4 / 72
_SAFETY = 1.005  # a PDF rounds its numbers
_NEGLIGIBLE = 0.35  # of the thinnest line: a finer one would be a blot if it were thickened


@dataclass(frozen=True)
class Press:
    """What a book's press can print: no transparency, and no line under `thinnest_points`."""

    thinnest_points: float
    grey: bool = False
    cmyk: bool = False


class PaperPen(Pen):
    """Made when one unit of the painter is a millimetre. Text is set at `least_points` or more wherever it fits.

    `too_small` has the smallest size, in points, of text that did not: by the number of its card, or None.
    `crowded` has the cards that had no room for their pictures. `coarsest_dpi` is that of the most enlarged picture.
    """

    def __init__(self, painter: QPainter, mono: bool, theme: Theme, least_points: float) -> None:
        super().__init__(painter, mono, theme)
        self.too_small: dict[int | None, float] = {}
        self.crowded: set[int | None] = set()
        self.coarsest_dpi = math.inf
        self._converted: dict[int, QImage] = {}  # a PDF holds a picture once if it is the same object
        self._outlines: dict[int, QPainterPath] = {}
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
        whole, aspect = QRectF(image.rect()), Qt.AspectRatioMode
        place = QRectF(rect)
        place.setSize(
            whole.size().scaled(rect.size(), aspect.KeepAspectRatioByExpanding if cover else aspect.KeepAspectRatio)
        )
        place.moveCenter(rect.center())
        with self.clipped(rect), self.at(*fitted(whole, place)):
            self.coarsest_dpi = min(self.coarsest_dpi, 72 / self._points(1))
            self._draw_pixels(image)

    def _draw_pixels(self, image: QImage) -> None:
        """Where the ink can't be transparent, those parts are cut away."""
        key = image.cacheKey()
        if key not in self._converted:
            self._converted[key] = self._in_ink(image)
            if image.hasAlphaChannel() and not self._converted[key].hasAlphaChannel():
                self._outlines[key] = QPainterPath()
                self._outlines[key].addRegion(QRegion(QBitmap.fromImage(image.createAlphaMask())))
        if key in self._outlines:
            self.painter.setClipPath(self._outlines[key], Qt.ClipOperation.IntersectClip)
        self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.painter.drawImage(QRectF(image.rect()), self._converted[key])

    def _in_ink(self, image: QImage) -> QImage:
        return _on_white(image).convertToFormat(QImage.Format.Format_Grayscale8) if self.mono else image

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


class PressPen(PaperPen):
    """Keeps to a press's rules, whatever is drawn with it. Shadows and glows, which are translucent, are left out."""

    def __init__(self, painter: QPainter, theme: Theme, least_points: float, press: Press) -> None:
        super().__init__(painter, False, replace(theme, grey=press.grey), least_points)
        self._press = press

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        yield

    def _style(self, fill: str | None, line: str | None, width: float, dashed: bool = False) -> None:
        if fill and self.theme.is_translucent(fill):
            fill = None
        if line:
            thinnest = _SAFETY * self._press.thinnest_points / self._points(1)
            if width < _NEGLIGIBLE * thinnest or self.theme.is_translucent(line):
                line = None
            width = max(width, thinnest)
        super()._style(fill, line, width, dashed)

    def _in_ink(self, image: QImage) -> QImage:
        flat = _on_white(image)
        if self._press.grey:
            flat = flat.convertToFormat(QImage.Format.Format_Grayscale8)
        return flat.convertToFormat(QImage.Format.Format_CMYK8888) if self._press.cmyk else flat


class ProofreadingPen(PaperPen):
    """Measures the text of a page, and saves the time of drawing the rest."""

    def _skip(self, *arguments: object, **keywords: object) -> None:
        pass

    ellipse = disc = box = shape = line = stamp = _draw_pixels = _skip


def _on_white(image: QImage) -> QImage:
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, image)
    return flat
