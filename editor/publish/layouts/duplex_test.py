"""One sheet that measures how far a printer's backs miss its fronts."""

from functools import partial

from PySide6.QtCore import QRectF

from core.language import number_text, tr
from editor.art.paper import PaperPen
from editor.art.pen import LEFT, cut_top, inset
from editor.publish.edition import Edition, Page, Printout, draw_placed
from editor.publish.options import OFFSETS
from editor.publish.printers_marks import HAIRLINE, tick_length

_ARM = 28.0
_SCALES_AT = 17.0  # from the middle, so that the cross's arms pass through them


def lay_out(edition: Edition) -> list[Printout]:
    pages = [Page(partial(_draw_front, edition)), Page(partial(_draw_back, edition))]
    return [Printout(pages, edition.paper, two_sided=True)]


def _draw_words(edition: Edition, pen: PaperPen, *paragraphs: str) -> None:
    room = cut_top(inset(edition.sheet, 10), edition.sheet.height() / 2 - _ARM - 10)[0]
    column = edition.column(room, max(2.2, min(4.0, room.height() / 16)))
    blocks = [column.heading(tr("Two-sided test page"), 1.5), *map(column.paragraph, paragraphs)]
    draw_placed([one for page in column.flowed(blocks) for one in page], room, pen)


def _draw_front(edition: Edition, pen: PaperPen) -> None:
    _draw_words(
        edition, pen, tr("Print at 100%, two-sided, flipping on the long edge."), tr("Then turn this sheet over.")
    )
    with pen.at(edition.sheet.center().x(), edition.sheet.center().y()):
        pen.line(-_ARM, 0, _ARM, 0, "black", 0.4)
        pen.line(0, -_ARM, 0, _ARM, "black", 0.4)


def _draw_back(edition: Edition, pen: PaperPen) -> None:
    right, down = edition.options.duplex_offset
    _draw_words(
        edition,
        pen,
        tr(
            "Hold this side towards you, against a light. The cross on the other side passes through both scales: "
            "its two readings are your printer's duplex offset."
        ),
        tr(
            "The ring shows the offset that is set now: {right} mm right and {down} mm down. When that is correct, "
            "the ring is centred on the cross.",
            right=number_text(right),
            down=number_text(down),
        ),
    )
    with pen.at(edition.sheet.center().x(), edition.sheet.center().y()):
        pen.disc(right, down, 3, None, "black", HAIRLINE)
        for mm in range(round(OFFSETS[0]), round(OFFSETS[1]) + 1):
            end = _SCALES_AT + 1.5 * tick_length(mm)
            pen.line(mm, _SCALES_AT, mm, end, "black", HAIRLINE)
            pen.line(_SCALES_AT, mm, end, mm, "black", HAIRLINE)
            if mm % 5 == 0:
                pen.label(mm, _SCALES_AT + 6.5, str(mm), 2.3)
                pen.label(_SCALES_AT + 7.5, mm, str(mm), 2.3)
        pen.text(QRectF(-20, _SCALES_AT + 9, 40, 5), tr("mm to the right"), 3)
        pen.text(QRectF(_SCALES_AT + 12, -5, 19, 10), tr("mm down"), 3, align=LEFT)
