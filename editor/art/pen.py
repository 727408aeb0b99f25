"""A thin layer over QPainter: shapes in any unit, in colour or in black and white, and text that fits."""

import functools
import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QPixmap, QPixmapCache

from editor.art.lettering import FONT_PIXELS, fitted_text, font_of, printable, wrapping
from editor.art.palette import MONO_TINTS
from editor.art.theme import DEFAULT_THEME, Theme

XY = tuple[float, float]

INK = "ink"
WHITE = "white"
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
TOP_CENTRE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop

_DARK = 56  # of 255: fills that are darker come out black in black and white
_POINTS_IN = {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}


@functools.lru_cache(maxsize=2048)
def outline(commands: str) -> QPainterPath:
    """A path from SVG's absolute M, L, Q, C and Z, with spaces between all parts."""
    path, words = QPainterPath(), iter(commands.split())
    for word in words:
        points = [QPointF(float(next(words)), float(next(words))) for _ in range(_POINTS_IN[word])]
        {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo, "Z": path.closeSubpath}[word](*points)  # type: ignore[operator]
    return path


class Pen:
    """Colours are names in the `theme`. With `mono`, light fills become paper and all else black, to save ink."""

    def __init__(self, painter: QPainter, mono: bool = False, theme: Theme = DEFAULT_THEME) -> None:
        self.painter, self.mono, self.theme = painter, mono, theme
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)

    def colour(self, name: str) -> str:
        return self.theme.colour(name)

    @property
    def colourless(self) -> bool:
        return self.mono or self.theme.grey

    @contextmanager
    def themed(self, theme: Theme) -> Iterator[None]:
        outer, self.theme = self.theme, theme
        try:
            yield
        finally:
            self.theme = outer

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
        """Call `draw(pen, 0, 0, *style)` at x, y; on a pixmap, from a cache. It must keep within half a unit."""
        if not isinstance(self.painter.device(), QPixmap):
            draw(self, x, y, *style)
            return
        to_pixels, density = self.painter.deviceTransform(), self.painter.device().devicePixelRatioF()
        picture = _stamp(draw, style, to_pixels.m11(), density, self.mono, self.theme)
        centre = to_pixels.map(QPointF(x, y))
        with self.at(0, 0):
            self.painter.resetTransform()
            corner = QPointF(round(centre.x()) - picture.width() // 2, round(centre.y()) - picture.height() // 2)
            self.painter.drawPixmap(corner / density, picture)

    def picture(self, rect: QRectF, image: QImage) -> None:
        """As large as fits in `rect`. It is reduced beforehand, because a painter leaves pixels out."""
        whole = QRectF(image.rect())
        with self.at(*fitted(whole, rect)):
            halvings = max(0, int(-math.log2(abs(self.painter.deviceTransform().determinant()) or 1) / 2))
            key, reduced = f"{image.cacheKey()} {halvings}", QPixmap()
            if not QPixmapCache.find(key, reduced):
                smooth = Qt.TransformationMode.SmoothTransformation
                reduced = QPixmap.fromImage(image.scaledToWidth(max(1, image.width() >> halvings), smooth))
                QPixmapCache.insert(key, reduced)
            self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self.painter.drawPixmap(whole, reduced, QRectF(reduced.rect()))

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

    def filled_line(self, path: str | QPainterPath, colour: str, width: float) -> None:
        """A line so thick that it counts as a fill, and so is paper in black and white."""
        mono, self.mono = self.mono, False
        self.shape(path, None, WHITE if mono else colour, width)
        self.mono = mono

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
        least = self.readable(0)
        smallest = smallest and max(smallest, least)
        text, size = fitted_text(self.theme, text, rect, max(size, least), bold, smallest, least)
        self.text_at_size(rect, text, size, colour, bold, align)

    def readable(self, size: float) -> float:
        """A size of text, raised on paper to the least that can be read."""
        return size

    def label(self, x: float, y: float, text: str, size: float, colour: str = INK, width: float = 0.0) -> None:
        """One bold line, centred on a point."""
        size = self.readable(size)
        width = width or size * (len(text) + 1)
        self.text(QRectF(x - width / 2, y - size * 0.8, width, size * 1.6), text, size, colour, bold=True)

    def text_at_size(
        self, rect: QRectF, text: str, size: float, colour: str, bold: bool, align: Qt.AlignmentFlag
    ) -> None:
        font, scale = font_of(self.theme.font, bold), size / FONT_PIXELS
        with self.at(rect.x(), rect.y(), scale):
            self.painter.setFont(font)
            self.painter.setPen(QColor(self.colour("black" if self.mono else colour)))
            flags = align.value | wrapping(font, text, rect.width() / scale) | Qt.TextFlag.TextDontClip.value
            self.painter.drawText(QRectF(0, 0, rect.width() / scale, rect.height() / scale), flags, printable(text))

    def _style(self, fill: str | None, line: str | None, width: float, dashed: bool = False) -> None:
        brush, edge = _brush_and_edge(self.theme, self.mono, fill, line, width, dashed)
        self.painter.setBrush(brush)
        self.painter.setPen(edge)


@functools.lru_cache(maxsize=1024)
def _brush_and_edge(
    theme: Theme, mono: bool, fill: str | None, line: str | None, width: float, dashed: bool
) -> tuple[QBrush, QPen]:
    if mono:
        fill, line = fill and _mono_fill(fill), line and "black"
    brush = QBrush(QColor(theme.colour(fill))) if fill else QBrush()
    if not line:
        return brush, QPen(Qt.PenStyle.NoPen)
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return brush, QPen(QColor(theme.colour(line)), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _mono_fill(name: str) -> str | None:
    if name in MONO_TINTS:
        return MONO_TINTS[name]
    colour = QColor(DEFAULT_THEME.colour(name))
    if colour.alpha() < 255:
        return None
    return "black" if colour.lightness() < _DARK else WHITE


@functools.lru_cache(maxsize=32)
def _stamp(
    draw: Callable[..., None], style: tuple[Hashable, ...], scale: float, density: float, mono: bool, theme: Theme
) -> QPixmap:
    half = math.ceil(scale / 2)
    picture = QPixmap(2 * half, 2 * half)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter, (pen := Pen(painter, mono, theme)).at(half, half, scale):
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


def unscaled(rect: QRectF, x: float, y: float, scale: float) -> QRectF:
    """What `rect` covers in the units that `Pen.at(x, y, scale)` sets up."""
    return QRectF((rect.x() - x) / scale, (rect.y() - y) / scale, rect.width() / scale, rect.height() / scale)


def cut_top(rect: QRectF, height: float, gap: float = 0.0) -> tuple[QRectF, QRectF]:
    """A strip off the top, and the rest."""
    return QRectF(rect.left(), rect.top(), rect.width(), height), rect.adjusted(0, height + gap, 0, 0)


def cut_bottom(rect: QRectF, height: float, gap: float = 0.0) -> tuple[QRectF, QRectF]:
    return rect.adjusted(0, rect.height() - height, 0, 0), rect.adjusted(0, 0, 0, -height - gap)


def cut_left(rect: QRectF, width: float, gap: float = 0.0) -> tuple[QRectF, QRectF]:
    return QRectF(rect.left(), rect.top(), width, rect.height()), rect.adjusted(width + gap, 0, 0, 0)


def cut_right(rect: QRectF, width: float, gap: float = 0.0) -> tuple[QRectF, QRectF]:
    return rect.adjusted(rect.width() - width, 0, 0, 0), rect.adjusted(0, 0, -width - gap, 0)


def between(start: XY, end: XY, share: float = 0.5) -> XY:
    """The point that is a `share` of the way from start to end."""
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)
