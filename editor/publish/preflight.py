"""What a named printer would refuse: in a layout, and in the file that is made from it."""

import io
from collections.abc import Iterator, Sequence
from typing import Any

from core.language import number_text, tr
from editor.publish import sizes
from editor.publish.edition import Edition, Printout
from editor.publish.printers import BookPrinter, CardPrinter

_ROUNDING = 0.03  # millimetres: a third of a pixel


def layout_faults(edition: Edition, printouts: Sequence[Printout]) -> Iterator[str]:
    printer = edition.options.named_printer
    if isinstance(printer, CardPrinter):
        yield from _card_faults(edition, printer)
    if isinstance(printer, BookPrinter):
        yield from _book_faults(edition, printer, len(printouts[0].pages))


def _card_faults(edition: Edition, printer: CardPrinter) -> Iterator[str]:
    options = edition.options
    excess = options.face_bleed - printer.bleed
    if excess < -_ROUNDING or (excess > _ROUNDING and not printer.takes_more_bleed):
        wanted, given = (number_text(round(bleed, 3)) for bleed in (printer.bleed, options.face_bleed))
        yield tr("it needs a bleed of {wanted} mm, not {given}", wanted=wanted, given=given)
    if sizes.card_size(options.card_size or "poker") not in sizes.CARDS.values():
        yield tr("it may have no cards of this size; poker, bridge and tarot are usual")


def _book_faults(edition: Edition, printer: BookPrinter, pages: int) -> Iterator[str]:
    options = edition.options
    limits = zip(printer.smallest, edition.paper, printer.largest, strict=True)
    if not all(least - _ROUNDING <= side <= most + _ROUNDING for least, side, most in limits):
        smallest, largest = (
            " × ".join(str(round(side)) for side in one) for one in (printer.smallest, printer.largest)
        )
        yield tr("its pages measure from {smallest} to {largest} mm", smallest=smallest, largest=largest)
    allowed = printer.pages.get((options.stock, "black" if options.mono else "colour"))
    if allowed is None:
        yield tr("it does not offer this paper with this ink; white paper suits both black and colour")
    elif not allowed[0] <= pages <= allowed[1]:
        fields = {"least": allowed[0], "most": allowed[1], "pages": pages}
        yield tr("with this paper and ink it takes {least} to {most} pages, and the book has {pages}", **fields)


def pdf_faults(data: bytes, printer: BookPrinter) -> Iterator[str]:
    """The pen keeps to the rules, but a designer's fonts, and letters such as emoji, pass it by."""
    from pypdf import PdfReader

    for number, page in enumerate(PdfReader(io.BytesIO(data)).pages, 1):
        pictures, states = _resources(page, "/XObject"), _resources(page, "/ExtGState")
        masked = any("/SMask" in picture for picture in pictures)
        if masked or any(state.get(key, 1) < 1 for state in states for key in ("/ca", "/CA")):
            yield tr("page {number} has transparency, perhaps from an emoji", number=number)
        elif printer.cmyk and any(picture.get("/ColorSpace") == "/DeviceRGB" for picture in pictures):
            yield tr("page {number} has a picture that is not in CMYK", number=number)


def _resources(page: Any, kind: str) -> list[Any]:
    return [one.get_object() for one in page["/Resources"].get(kind, {}).values()]
