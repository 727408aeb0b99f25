"""What is needed to make a kit: a blank board with its pieces, and a template for drilling one."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from core.kit import Kit
from core.language import tr
from editor.art.paper import PaperPen
from editor.art.pen import Pen, cut_top, fitted, inset
from editor.publish.edition import Edition, Page, Printout, pages_of
from editor.publish.extras import PAGE_MARGIN, warn_of_long_pieces
from editor.publish.options import DEFAULT_PITCH
from editor.publish.tiles import true_scale_pages


def blank_board(edition: Edition) -> list[Printout]:
    art = edition.arts.kit
    kit, pitch = _kit_and_pitch(edition)
    pages = _board_pages(
        edition.sheet, art.kit_rect(kit), pitch, tr("Blank board"), lambda pen: art.draw_blank_board(pen, kit)
    )
    if edition.options.pieces:
        room = inset(edition.sheet, PAGE_MARGIN)
        column = edition.column(room, 3.4)
        pieces = art.kit_pieces(kit, pitch, edition.deck.cards)
        warn_of_long_pieces(edition, column, pieces)
        pages += pages_of(column, room, [column.heading(tr("The pieces of the kit")), *pieces])
    return [Printout(pages, edition.paper)]


def drilling_template(edition: Edition) -> list[Printout]:
    """The notes stand above the template if one sheet holds both."""
    art = edition.arts.kit
    kit, pitch = _kit_and_pitch(edition)
    name, room = tr("Drilling template"), inset(edition.sheet, PAGE_MARGIN)
    column = edition.column(room, 3.2)
    notes = [column.heading(name, 1.5), *map(column.paragraph, art.workshop_notes(kit, pitch, edition.deck.cards))]
    note_pages = pages_of(column, room, notes)

    def template_on(sheet: QRectF) -> list[Page]:
        return _board_pages(
            sheet, art.kit_rect(kit), pitch, name, lambda pen: art.draw_drilling_template(pen, kit, pitch)
        )

    notes_end = room.top() + column.height_of(notes)
    below = template_on(cut_top(edition.sheet, notes_end)[1]) if notes_end < room.center().y() else []
    if len(below) != 1:
        return [Printout(template_on(edition.sheet) + note_pages, edition.paper)]

    def draw_both(pen: PaperPen) -> None:
        note_pages[0].draw(pen)
        below[0].draw(pen)

    return [Printout([Page(draw_both)], edition.paper)]


def _kit_and_pitch(edition: Edition) -> tuple[Kit, float]:
    return edition.kit(), edition.options.pitch or DEFAULT_PITCH


def _board_pages(sheet: QRectF, board: QRectF, pitch: float, name: str, draw: Callable[[Pen], None]) -> list[Page]:
    def draw_in(pen: PaperPen, rect: QRectF) -> None:
        with pen.at(*fitted(board, rect)):
            draw(pen)

    return true_scale_pages(sheet, (board.width() * pitch, board.height() * pitch), pitch, name, draw_in)
