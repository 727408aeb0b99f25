"""Pages to PDF, and cards to SVG and PNG. Each is made in memory, so that a file is written whole."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QGuiApplication,
    QImage,
    QImageWriter,
    QPagedPaintDevice,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPdfWriter,
    QTextLayout,
)
from PySide6.QtSvg import QSvgGenerator

from core.card import card_name
from core.errors import BadInput, SaveError
from editor.art.pen import Pen
from editor.publish.answers import draw_back
from editor.publish.fronts import draw_front
from editor.publish.options import PrintOptions
from editor.publish.pages import CARD_SHAPE, Page
from editor.publish.proofs import Proof

PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_IMAGE_MM = QRectF(0, 0, 90, 90 * CARD_SHAPE)
_IMAGE_DPI = 300
_running: list[QGuiApplication] = []


def start_without_window() -> None:
    """Text can't be drawn without a Qt application, and on Linux that needs a display unless told otherwise."""
    if QGuiApplication.instance() is None:
        if sys.platform.startswith("linux"):
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        _running.append(QGuiApplication(["rivercross"]))
    if not QFontDatabase.families():
        raise BadInput(
            "no font is installed, so text would print as boxes. On Debian: apt-get install fonts-dejavu-core"
        )


def print_warnings(proofs: Sequence[Proof]) -> list[str]:
    """Cards that are stamped, and titles in a script for which this machine has no font."""
    warnings = [proof.warning for proof in proofs if proof.stamp]
    for proof in proofs:
        if not proof.card.title.isascii():
            layout = QTextLayout("".join(filter(str.isalnum, proof.card.title)), QFont())
            layout.beginLayout()
            layout.createLine()
            layout.endLayout()
            if any(0 in run.glyphIndexes() for run in layout.glyphRuns()):
                warnings.append(
                    f"{card_name(proof.number, proof.card.title)}: no installed font has all of these letters."
                )
    return warnings


def _painter_on(device: QPaintDevice) -> QPainter:
    painter = QPainter()
    if not painter.begin(device):
        raise SaveError("Qt could not start drawing; nothing was written")
    return painter


def paint_pages(
    device: QPagedPaintDevice,
    pages: Sequence[Page],
    options: PrintOptions,
    on_page: Callable[[int], None] | None = None,
) -> None:
    device.setPageSize(QPageSize(PAGE_SIZES[options.paper]))
    device.setPageMargins(QMarginsF(0, 0, 0, 0))
    with _painter_on(device) as painter:
        pen = Pen(painter, options.mono)
        for index, page in enumerate(pages):
            if on_page:
                on_page(index)
            if index and not device.newPage():
                raise SaveError("Qt could not start a new page")
            with pen.at(0, 0, device.logicalDpiX() / 25.4):
                page(pen)


def pdf_bytes(
    pages: Sequence[Page], options: PrintOptions, title: str, on_page: Callable[[int], None] | None = None
) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle("".join(filter(str.isprintable, title)))
    writer.setCreator("rivercross")
    paint_pages(writer, pages, options, on_page)
    return bytes(buffer.data().data())


def image_bytes(proof: Proof, ending: str, options: PrintOptions, back: bool = False) -> bytes:
    def draw(device: QPaintDevice, scale: float) -> None:
        with _painter_on(device) as painter:
            pen = Pen(painter, options.mono)
            with pen.at(0, 0, scale):
                if back:
                    draw_back(pen, proof, _IMAGE_MM)
                else:
                    draw_front(pen, proof, _IMAGE_MM, options.hiker)

    buffer, scale = QBuffer(), _IMAGE_DPI / 25.4
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    size = QSize(round(_IMAGE_MM.width() * scale), round(_IMAGE_MM.height() * scale))
    if ending.lower() == ".svg":
        svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        svg.setOutputDevice(buffer)
        svg.setResolution(_IMAGE_DPI)
        svg.setSize(size)
        svg.setViewBox(QRectF(0, 0, size.width(), size.height()))
        svg.setTitle(f"Card {proof.number}")
        svg.setDescription("Made with rivercross")
        draw(svg, scale)
    else:
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        draw(image, scale)
        image.setDotsPerMeterX(round(scale * 1000))
        image.setDotsPerMeterY(round(scale * 1000))
        if not QImageWriter(buffer, b"png").write(image):
            raise SaveError("Qt could not make the PNG; nothing was written")
    return bytes(buffer.data().data())


def image_paths(path: Path, proofs: Sequence[Proof]) -> list[Path]:
    """One card goes to `path` itself. Several get their numbers: cards-01.png, cards-02.png."""
    digits = max(2, len(str(proofs[-1].number)))
    return [path] if len(proofs) == 1 else [path.with_stem(f"{path.stem}-{proof.number:0{digits}}") for proof in proofs]
