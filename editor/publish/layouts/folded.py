"""Cards with the back beside the front, to fold and glue: for a printer that prints on one side."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from core.language import tr
from editor.art.paper import PaperPen
from editor.art.pen import cut_bottom, cut_left, inset
from editor.publish import sizes
from editor.publish.backs import draw_back, draw_design, edge_colour
from editor.publish.edition import Edition, Page, Printout
from editor.publish.extra_cards import DrawFace, solution_faces
from editor.publish.extras import with_extras
from editor.publish.fronts import draw_front, fill_edge
from editor.publish.layouts.sheets import BLEED, SOLUTION_BORDER, Grid
from editor.publish.printers_marks import HAIRLINE, draw_crop_marks
from editor.publish.proofs import Proof

_ADVICE_ROOM = 8.0


def lay_out(edition: Edition) -> list[Printout]:
    width, height = sizes.card_size(edition.options.card_size or "poker")
    advice, rest = cut_bottom(edition.sheet, _ADVICE_ROOM)
    grid = Grid.of_size((2 * width, height), rest, edition)
    advice.moveTop(min(grid.block.bottom() + 6.5, advice.top() - 3))
    pages = [Page(partial(_draw_sheet, edition, grid, proofs, advice)) for proofs in grid.sheets_of(edition.proofs)]
    front = cut_left(grid.card_rect, width)[0]
    faces = solution_faces(edition, inset(front, -BLEED), inset(front, SOLUTION_BORDER))
    pages += [Page(partial(_draw_solutions, edition, grid, some)) for some in grid.sheets_of(faces)]
    return [Printout(with_extras(edition, pages, QRectF(0, 0, width, height), two_sided=False), edition.paper)]


def _draw_solutions(edition: Edition, grid: Grid, faces: Sequence[DrawFace], pen: PaperPen) -> None:
    back = cut_left(grid.card_rect, grid.card_rect.width() / 2)[1]
    for index, face in enumerate(faces):
        with pen.at(*grid.placing(index)):
            face(pen)
            if edition.options.back_style:
                draw_design(pen, edition, back, back.adjusted(0, -BLEED, BLEED, BLEED))
            pen.line(0, back.top(), 0, back.bottom(), "black", HAIRLINE, dashed=True)
    draw_crop_marks(pen, grid.block, grid.columns, grid.rows)


def _draw_sheet(edition: Edition, grid: Grid, proofs: Sequence[Proof], advice: QRectF, pen: PaperPen) -> None:
    front, back = cut_left(grid.card_rect, grid.card_rect.width() / 2)
    for index, proof in enumerate(proofs):
        with pen.at(*grid.placing(index)):
            fill_edge(pen, inset(front, -BLEED), edge_colour(edition, proof, back=False))
            if edition.options.back_style:
                fill_edge(pen, back.adjusted(0, -BLEED, BLEED, BLEED), edge_colour(edition, proof, back=True))
    for index, proof in enumerate(proofs):
        with pen.at(*grid.placing(index)):
            draw_front(pen, edition, proof, front)
            if edition.options.back_style:
                draw_back(pen, edition, proof, back)
            pen.line(0, front.top(), 0, front.bottom(), "black", HAIRLINE, dashed=True)
    draw_crop_marks(pen, grid.block, grid.columns, grid.rows)
    words = tr("Cut along the marks. Fold each card back along its dashed line, and glue it.")
    pen.text(inset(advice, 1).adjusted(6, 0, -6, 0), words, 2.6, "black")
