"""A thin layer over QPainter: shapes in any unit, in colour or in black and white, and text that fits."""

import functools
import math
import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

XY = tuple[float, float]

INK = "#3a2a1e"
WHITE = "#ffffff"
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

# Text is set at this size and scaled, because fonts come only in whole pixels.
_FONT_PIXELS = 64
_FAMILIES = ["Nunito", "Avenir Next", "Trebuchet MS", "Segoe UI", "Noto Sans", "DejaVu Sans"]
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ufffe\uffff]")  # SVG may not even hold these
_LONGEST_TEXT = 50_000
_POINTS_IN = {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}


@functools.lru_cache(maxsize=2048)
def outline(commands: str) -> QPainterPath:
    """A path from SVG's absolute M, L, Q, C and Z, with spaces between all parts."""
    path, words = QPainterPath(), iter(commands.split())
    for word in words:
        points = [QPointF(float(next(words)), float(next(words))) for _ in range(_POINTS_IN[word])]
        {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo, "Z": path.closeSubpath}[word](*points)  # type: ignore[operator]
    return path


@functools.cache
def _font(bold: bool) -> QFont:
    font = QFont()
    font.setFamilies(_FAMILIES)
    font.setPixelSize(_FONT_PIXELS)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _wrapping(text: str, width: float, bold: bool) -> int:
    """Break between words, unless one word alone is wider than the box."""
    metrics = QFontMetricsF(_font(bold))
    too_wide = any(metrics.horizontalAdvance(word) > width for word in text.split() if len(word) > 18)
    return (Qt.TextFlag.TextWrapAnywhere if too_wide else Qt.TextFlag.TextWordWrap).value


def text_size(text: str, size: float, width: float, bold: bool = False) -> tuple[float, float]:
    """The width and height that wrapped text takes."""
    scale = size / _FONT_PIXELS
    flags = _wrapping(text, width / scale, bold)
    bounds = QFontMetricsF(_font(bold)).boundingRect(QRectF(0, 0, width / scale, 1e6), flags, text)
    return bounds.width() * scale, bounds.height() * scale


class Pen:
    """With `mono`, light fills become paper and everything else black, to save ink."""

    def __init__(self, painter: QPainter, mono: bool = False) -> None:
        self.painter, self.mono = painter, mono
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1.0, angle: float = 0.0, flip: bool = False) -> Iterator[None]:
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.rotate(angle)
        self.painter.scale(-scale if flip else scale, scale)
        try:
            yield
        finally:
            self.painter.restore()

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        with self.at(0, 0):
            self.painter.setOpacity(opacity)
            yield

    @contextmanager
    def clipped(self, rect: QRectF, radius: float = 0.0) -> Iterator[None]:
        path = QPainterPath()
        path.addRoundedRect(rect, radius, radius)
        with self.at(0, 0):
            self.painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
            yield

    def stamp(self, x: float, y: float, draw: Callable[..., None], *style: Hashable) -> None:
        """`draw(pen, 0, 0, *style)`, which stays within half a unit, at x, y. On a pixmap, copies of one picture."""
        if not isinstance(self.painter.device(), QPixmap):
            draw(self, x, y, *style)
            return
        to_pixels, density = self.painter.deviceTransform(), self.painter.device().devicePixelRatioF()
        picture, centre = _stamp(draw, style, to_pixels.m11(), density), to_pixels.map(QPointF(x, y))
        with self.at(0, 0):
            self.painter.resetTransform()
            corner = QPointF(round(centre.x()) - picture.width() // 2, round(centre.y()) - picture.height() // 2)
            self.painter.drawPixmap(corner / density, picture)

    def trim(self, rect: QRectF, radius: float) -> None:
        """On a picture with transparency, erase all outside a rounded box. Unlike a clip, this has a smooth edge."""
        outside = QPainterPath()
        outside.addRect(inset(rect, -100))
        outside.addRoundedRect(rect, radius, radius)
        with self.at(0, 0):
            self.painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            self.painter.fillPath(outside, QColor("black"))

    def ellipse(
        self,
        x: float,
        y: float,
        rx: float,
        ry: float,
        fill: str | None,
        line: str | None = None,
        width: float = 1.0,
    ) -> None:
        self._style(fill, line, width)
        self.painter.drawEllipse(QPointF(x, y), rx, ry)

    def disc(
        self,
        x: float,
        y: float,
        radius: float,
        fill: str | None,
        line: str | None = None,
        width: float = 1.0,
        dashed: bool = False,
    ) -> None:
        self._style(fill, line, width, dashed)
        self.painter.drawEllipse(QPointF(x, y), radius, radius)

    def box(
        self,
        rect: QRectF,
        radius: float,
        fill: str | None,
        line: str | None = None,
        width: float = 1.0,
        dashed: bool = False,
    ) -> None:
        self._style(fill, line, width, dashed)
        self.painter.drawRoundedRect(rect, radius, radius)

    def shape(self, path: str | QPainterPath, fill: str | None, line: str | None = None, width: float = 1.0) -> None:
        self._style(fill, line, width)
        self.painter.drawPath(outline(path) if isinstance(path, str) else path)

    def line(self, x0: float, y0: float, x1: float, y1: float, colour: str, width: float, dashed: bool = False) -> None:
        self._style(None, colour, width, dashed)
        self.painter.drawLine(QPointF(x0, y0), QPointF(x1, y1))

    def text(
        self,
        rect: QRectF,
        text: str,
        size: float,
        colour: str = INK,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
        smallest: float = 0.0,
    ) -> None:
        """Wrap and shrink text until it fits. At the `smallest` size, what is still too much is cut with a …"""
        text = _UNPRINTABLE.sub(" ", text[:_LONGEST_TEXT])

        def fits() -> bool:
            width, height = text_size(text, size, rect.width(), bold)
            return width <= rect.width() * 1.001 and height <= rect.height() * 1.001

        for _ in range(200):
            if fits():
                break
            if size * 0.93 >= smallest:
                size *= 0.93
            else:
                text = text[: int(len(text) * 0.9) - 1].rstrip() + "…"
        scale = size / _FONT_PIXELS
        with self.at(rect.x(), rect.y(), scale):
            self.painter.setFont(_font(bold))
            self.painter.setPen(QColor("#000000" if self.mono else colour))
            flags = align.value | _wrapping(text, rect.width() / scale, bold) | Qt.TextFlag.TextDontClip.value
            self.painter.drawText(QRectF(0, 0, rect.width() / scale, rect.height() / scale), flags, text)

    def label(self, x: float, y: float, text: str, size: float, colour: str = INK, width: float = 0.0) -> None:
        """One bold line, centred on a point."""
        width = width or size * (len(text) + 1)
        self.text(QRectF(x - width / 2, y - size * 0.8, width, size * 1.6), text, size, colour, bold=True)

    def _style(self, fill: str | None, line: str | None, width: float, dashed: bool = False) -> None:
        if self.mono:
            if fill:
                colour = QColor(fill)
                fill = None if colour.alpha() < 255 else "#000000" if colour.lightness() < 56 else WHITE
            line = line and "#000000"
        self.painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        if line:
            style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
            self.painter.setPen(QPen(QColor(line), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin))
        else:
            self.painter.setPen(Qt.PenStyle.NoPen)


@functools.lru_cache(maxsize=32)
def _stamp(draw: Callable[..., None], style: tuple[Hashable, ...], scale: float, density: float) -> QPixmap:
    half = math.ceil(scale / 2)
    picture = QPixmap(2 * half, 2 * half)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter, (pen := Pen(painter)).at(half, half, scale):
        draw(pen, 0, 0, *style)
    picture.setDevicePixelRatio(density)
    return picture


def fitted(inner: QRectF, outer: QRectF) -> tuple[float, float, float]:
    """The x, y and scale for `Pen.at` that centre `inner` in `outer`, as large as it goes."""
    scale = min(outer.width() / inner.width(), outer.height() / inner.height())
    return (
        outer.center().x() - inner.center().x() * scale,
        outer.center().y() - inner.center().y() * scale,
        scale,
    )


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)
