"""Pages to PDF, SVG, PNG or a printer. A file is made in memory, so that it is written whole."""

import io
import math
import re
import sys
from collections.abc import Callable

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QImage,
    QImageWriter,
    QPagedPaintDevice,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgGenerator

from core.errors import SaveError
from core.language import speaking, tr
from editor.art.lettering import qt_arguments
from editor.art.theme import OUR_FONT
from editor.publish.edition import Page, Printout
from editor.publish.publication import Publication
from editor.publish.sizes import INCH, POINT

OnPage = Callable[[], None]
"""Called before each page is drawn. It may raise Cancelled."""

_IMAGE_DPI = 300
_PNG_COMPRESSION = 25  # of 100: the default takes longer than the drawing
_ROUNDING = 1e-6
_running: list[QGuiApplication] = []


def start_without_window() -> None:
    """Text can't be drawn without a Qt application, and on Linux that needs a display unless told otherwise."""
    if QGuiApplication.instance() is None:
        no_display = ["-platform", "offscreen"] if sys.platform.startswith("linux") else []
        _running.append(QGuiApplication([*qt_arguments(), *no_display]))


def page_size(printout: Printout) -> QPageSize:
    """In whole points, which is all that Qt can write."""
    width, height = (math.ceil(side / POINT - _ROUNDING) for side in printout.size)
    return QPageSize(QSize(width, height), "", QPageSize.SizeMatchPolicy.ExactMatch)


def paint_pages(device: QPagedPaintDevice, publication: Publication, printout: Printout, on_page: OnPage) -> None:
    """The pages lie in the bottom left corner, where a PDF's measures begin."""
    size = page_size(printout)
    device.setPageSize(size)
    device.setPageMargins(QMarginsF(0, 0, 0, 0))
    with _painter_on(device, device.logicalDpiX()) as painter:
        painter.translate(0, size.sizePoints().height() * POINT - printout.size[1])
        with publication.pen_on(painter, printout) as pen:
            for index, page in enumerate(printout.pages):
                on_page()
                if index and not device.newPage():
                    raise SaveError(tr("Qt could not start a new page"))
                page.draw(pen)


def pdf_bytes(publication: Publication, printout: Printout, on_page: OnPage = lambda: None) -> bytes:
    buffer = _open_buffer()
    writer = QPdfWriter(buffer)
    with speaking(publication.edition.language):
        writer.setTitle("".join(filter(str.isprintable, publication.edition.title)))
    writer.setCreator("rivercross")
    if printout.press and printout.press.cmyk:
        writer.setColorModel(QPdfWriter.ColorModel.CMYK)
    paint_pages(writer, publication, printout, on_page)
    data = bytes(buffer.data().data())
    whole_points = all(abs(side / POINT - round(side / POINT)) < _ROUNDING for side in printout.size)
    return data if whole_points and printout.bleed is None else _with_boxes(data, printout)


def image_bytes(publication: Publication, printout: Printout, page: Page, ending: str) -> bytes:
    def draw(device: QPaintDevice) -> None:
        with _painter_on(device, _IMAGE_DPI) as painter, publication.pen_on(painter, printout) as pen:
            page.draw(pen)

    buffer, size = _open_buffer(), (QSizeF(*printout.size) * _IMAGE_DPI / INCH).toSize()
    if ending.lower() == ".svg":
        svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        svg.setOutputDevice(buffer)
        svg.setResolution(_IMAGE_DPI)
        svg.setSize(size)
        svg.setViewBox(QRectF(0, 0, size.width(), size.height()))
        svg.setTitle(page.name)
        svg.setDescription("rivercross")
        draw(svg)
        return _mended_svg(bytes(buffer.data().data()).decode(errors="replace")).encode()
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    draw(image)
    image.setDotsPerMeterX(round(_IMAGE_DPI / INCH * 1000))
    image.setDotsPerMeterY(round(_IMAGE_DPI / INCH * 1000))
    writer = QImageWriter(buffer, b"png")
    writer.setCompression(_PNG_COMPRESSION)
    if not writer.write(image):
        raise SaveError(tr("Qt could not make the PNG; nothing was written"))
    return bytes(buffer.data().data())


def _mended_svg(svg: str) -> str:
    def dashes(match: re.Match[str]) -> str:
        width = float(match["width"])
        return f'stroke-dasharray="{4 * width:g},{2 * width:g}"{match["rest"]}'

    # Qt gives a line thinner than one unit the dashes of a line of one.
    svg = re.sub(r'stroke-dasharray="4,2"(?P<rest>[^<>]*stroke-width="(?P<width>0\.\d+)")', dashes, svg)
    # An SVG holds no font, and a viewer that lacks ours would take one with serifs.
    return svg.replace(f'font-family="{OUR_FONT}"', f'font-family="{OUR_FONT}, sans-serif"')


def _open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def _painter_on(device: QPaintDevice, dots_per_inch: float) -> QPainter:
    """Its unit is the millimetre."""
    painter = QPainter()
    if not painter.begin(device):
        raise SaveError(tr("Qt could not start drawing; nothing was written"))
    painter.scale(dots_per_inch / INCH, dots_per_inch / INCH)
    return painter


def _with_boxes(data: bytes, printout: Printout) -> bytes:
    """The PDF with its pages at their exact size, and with the boxes that tell a printer where to cut."""
    from pypdf import PdfWriter
    from pypdf.generic import RectangleObject

    (width, height), bleed = (side / POINT for side in printout.size), (printout.bleed or 0) / POINT
    writer = PdfWriter(clone_from=io.BytesIO(data))
    for page in writer.pages:
        page.mediabox = page.cropbox = page.bleedbox = RectangleObject((0, 0, width, height))
        page.trimbox = page.artbox = RectangleObject((bleed, bleed, width - bleed, height - bleed))
    boxed = io.BytesIO()
    writer.write(boxed)
    return boxed.getvalue()
