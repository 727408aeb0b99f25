"""Any drawing as small, readable SVG: one element a shape, with presentation attributes only."""

import base64
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from html import escape

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainterPath

from editor.art.pen import Pen
from editor.art.theme import DEFAULT_THEME, Theme

_Attributes = dict[str, str | float]

_PATH_LETTERS = {
    QPainterPath.ElementType.MoveToElement: "M",
    QPainterPath.ElementType.LineToElement: "L",
    QPainterPath.ElementType.CurveToElement: "C",
    QPainterPath.ElementType.CurveToDataElement: "",
}
_PICTURE_SIZE = QSize(300, 300)
_DASH, _GAP = 4, 2  # in widths of the line, as Qt has them


def svg_group(draw: Callable[[Pen], None], theme: Theme = DEFAULT_THEME) -> str:
    """A <g> of what `draw` paints, in the units that it uses. It has no ids, so it may be repeated."""
    pen = _SvgPen(theme)
    draw(pen)
    return f'<g stroke-linecap="round" stroke-linejoin="round">{"".join(pen.elements)}</g>'


def svg_symbol(name: str, draw: Callable[[Pen], None], theme: Theme = DEFAULT_THEME) -> str:
    """A part for `<use href="#name" x=… y=…>`, which puts the drawing's origin at that point."""
    return f'<symbol id="{escape(name)}" overflow="visible">{svg_group(draw, theme)}</symbol>'


def png_address(image: QImage, largest: QSize) -> str:
    """An address that holds the picture itself."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    small = image.scaled(largest, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
    QImageWriter(buffer, b"png").write(small)
    return f"data:image/png;base64,{base64.b64encode(buffer.data().data()).decode()}"


def _number(value: float) -> str:
    return f"{round(value, 3) + 0:g}"  # adding 0 turns -0 into 0


def _attributes(values: _Attributes) -> str:
    texts = {name: escape(value) if isinstance(value, str) else _number(value) for name, value in values.items()}
    return "".join(f' {name}="{text}"' for name, text in texts.items())


def _paint(attribute: str, colour: str) -> _Attributes:
    """Qt puts the opacity before a colour, and SVG gives it an attribute."""
    opacity, rgb = colour[1:-6], colour[-6:]
    if opacity:
        return {attribute: f"#{rgb}", f"{attribute}-opacity": int(opacity, 16) / 255}
    return {attribute: colour}


def _path_data(path: QPainterPath) -> str:
    elements = (path.elementAt(index) for index in range(path.elementCount()))
    return " ".join(f"{_PATH_LETTERS[one.type]}{_number(one.x)} {_number(one.y)}" for one in elements)


class _SvgPen(Pen):
    """Writes elements, and has no painter."""

    def __init__(self, theme: Theme) -> None:
        self.mono, self.theme = False, theme
        self.elements: list[str] = []

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1.0, angle: float = 0.0, flip: bool = False) -> Iterator[None]:
        steps = []
        if x or y:
            steps.append(f"translate({_number(x)} {_number(y)})")
        if angle:
            steps.append(f"rotate({_number(angle)})")
        if flip:
            steps.append(f"scale({-scale:.4g} {scale:.4g})")
        elif scale != 1:
            steps.append(f"scale({scale:.4g})")
        with self._inside("g", {"transform": " ".join(steps)} if steps else {}):
            yield

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        with self._inside("g", {"opacity": opacity}):
            yield

    @contextmanager
    def clipped(self, rect: QRectF, radius: float = 0.0) -> Iterator[None]:
        """An inner <svg> clips with no id, though its corners stay square."""
        box = _box(rect)
        with self._inside("svg", box | {"viewBox": " ".join(_number(float(value)) for value in box.values())}):
            yield

    def stamp(self, x: float, y: float, draw: Callable[..., None], *style: Hashable) -> None:
        draw(self, x, y, *style)

    def picture(self, rect: QRectF, image: QImage) -> None:
        """As pixels, whatever its file held."""
        self.elements.append(f"<image{_attributes(_box(rect) | {'href': png_address(image, _PICTURE_SIZE)})}/>")

    def ellipse(
        self, x: float, y: float, rx: float, ry: float, fill: str | None, line: str | None = None, width: float = 1.0
    ) -> None:
        self._add("ellipse", {"cx": x, "cy": y, "rx": rx, "ry": ry}, fill, line, width)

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
        self._add("circle", {"cx": x, "cy": y, "r": radius}, fill, line, width, dashed)

    def box(
        self,
        rect: QRectF,
        radius: float,
        fill: str | None,
        line: str | None = None,
        width: float = 1.0,
        dashed: bool = False,
    ) -> None:
        self._add("rect", _box(rect) | {"rx": radius}, fill, line, width, dashed)

    def shape(self, path: str | QPainterPath, fill: str | None, line: str | None = None, width: float = 1.0) -> None:
        self._add("path", {"d": path if isinstance(path, str) else _path_data(path)}, fill, line, width)

    def line(self, x0: float, y0: float, x1: float, y1: float, colour: str, width: float, dashed: bool = False) -> None:
        self._add("line", {"x1": x0, "y1": y0, "x2": x1, "y2": y1}, None, colour, width, dashed)

    def text_at_size(
        self, rect: QRectF, text: str, size: float, colour: str, bold: bool, align: Qt.AlignmentFlag
    ) -> None:
        """One line, in the font of the page around it."""
        x, anchor = rect.center().x(), "middle"
        if align & Qt.AlignmentFlag.AlignLeft:
            x, anchor = rect.left(), "start"
        elif align & Qt.AlignmentFlag.AlignRight:
            x, anchor = rect.right(), "end"
        place: _Attributes = {"x": x, "y": rect.center().y(), "dy": "0.35em", "text-anchor": anchor}
        font: _Attributes = {"font-size": size, "font-weight": "bold" if bold else "normal"}
        self.elements.append(
            f"<text{_attributes(place | font | _paint('fill', self.colour(colour)))}>{escape(text)}</text>"
        )

    def _add(
        self, tag: str, form: _Attributes, fill: str | None, line: str | None, width: float, dashed: bool = False
    ) -> None:
        values = form | _paint("fill", self.colour(fill) if fill else "none")
        if line:
            values |= _paint("stroke", self.colour(line)) | {"stroke-width": width}
            if dashed:
                values["stroke-dasharray"] = f"{_number(_DASH * width)} {_number(_GAP * width)}"
        self.elements.append(f"<{tag}{_attributes(values)}/>")

    @contextmanager
    def _inside(self, tag: str, values: _Attributes) -> Iterator[None]:
        if values:
            self.elements.append(f"<{tag}{_attributes(values)}>")
        yield
        if values:
            self.elements.append(f"</{tag}>")


def _box(rect: QRectF) -> _Attributes:
    return {"x": rect.x(), "y": rect.y(), "width": rect.width(), "height": rect.height()}
