"""Sheets of cards to cut out, with their backs behind them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF

from core.errors import BadInput
from core.language import tr
from editor.art.paper import PaperPen
from editor.art.pen import inset
from editor.publish import sizes
from editor.publish.backs import draw_back, draw_design, edge_colour
from editor.publish.edition import BLANK, Edition, Page, Printout
from editor.publish.extra_cards import DrawFace, solution_faces
from editor.publish.extras import with_extras
from editor.publish.fronts import CARD_SHAPE, draw_front, fill_edge, true_size
from editor.publish.printers_marks import draw_crop_marks, draw_ruler, true_scale_room
from editor.publish.proofs import Proof
from editor.publish.sizes import Size
from editor.publish.tiles import fits, true_scale_pages

T = TypeVar("T")

_MARGIN = 12.0
_LEAST_MARGIN = 6.0
BLEED = 1.0
SOLUTION_BORDER = 3.0
_IMAGE = QRectF(0, 0, 90, 90 * CARD_SHAPE)
# Columns and rows, and whether the cards lie on their sides.
_GRIDS = {1: (1, 1, False), 2: (1, 2, True), 4: (2, 2, False), 8: (2, 4, True), 9: (3, 3, False)}


@dataclass(frozen=True)
class Grid:
    """Cards edge to edge in the middle of a `room`, so that one cut serves two."""

    card: Size
    room: QRectF
    columns: int = 1
    rows: int = 1
    turned: bool = False

    @classmethod
    def of_count(cls, count: int, sheet: QRectF) -> "Grid":
        """So many cards, as large as they can be."""
        room = inset(sheet, _MARGIN)
        columns, rows, turned = _GRIDS[count]
        across, down = room.width() / columns, room.height() / rows
        width = min(down, across / CARD_SHAPE) if turned else min(across, down / CARD_SHAPE)
        return cls((width, width * CARD_SHAPE), room, columns, rows, turned)

    @classmethod
    def of_size(cls, card: Size, sheet: QRectF, edition: Edition) -> "Grid":
        """As many cards of this size as there is room for."""
        room = inset(sheet, _LEAST_MARGIN)
        width, height = card
        upright = cls(card, room, int(room.width() / width), int(room.height() / height))
        turned = cls(card, room, int(room.width() / height), int(room.height() / width), turned=True)
        best = max(upright, turned, key=lambda grid: grid.count)
        if not best.count:
            with edition.aside():
                raise BadInput(tr("cards of this size don't fit on this paper"))
        return best

    @property
    def count(self) -> int:
        return self.columns * self.rows

    @property
    def card_rect(self) -> QRectF:
        """The rectangle of one card, centred on the origin."""
        width, height = self.card
        return QRectF(-width / 2, -height / 2, width, height)

    @property
    def block(self) -> QRectF:
        width, height = reversed(self.card) if self.turned else self.card
        block = QRectF(0, 0, width * self.columns, height * self.rows)
        block.moveCenter(self.room.center())
        return block

    def placing(self, index: int, back: bool = False) -> tuple[float, float, float, float]:
        """For `Pen.at`. A back is the mirror image of its front, so one that lies on its side turns the other way."""
        row, column = divmod(index, self.columns)
        if back:
            column = self.columns - 1 - column
        block, angle = self.block, 0
        if self.turned:
            angle = 90 if back else -90
        x = block.left() + (column + 0.5) * block.width() / self.columns
        return x, block.top() + (row + 0.5) * block.height() / self.rows, 1, angle

    def sheets_of(self, cards: Sequence[T]) -> list[Sequence[T]]:
        return [cards[first : first + self.count] for first in range(0, len(cards), self.count)]


def lay_out(edition: Edition) -> list[Printout]:
    options = edition.options
    if options.card_size and options.pitch:
        with edition.aside():
            raise BadInput(tr("at true scale the board decides a card's size; give a card size or a pitch, not both"))
    if options.card_size:
        grid = Grid.of_size(sizes.card_size(options.card_size), edition.sheet, edition)
    else:
        grid = Grid.of_count(1 if options.pitch else options.per_sheet, edition.sheet)
    sheets = [sides for proofs in grid.sheets_of(edition.proofs) for sides in _sides(edition, grid, proofs)]
    sheets += _solution_sheets(edition, grid)
    two_sided = options.back_style is not None
    pages = [page for sides in sheets for page in sides] if two_sided else [front for front, _ in sheets]
    return [Printout(with_extras(edition, pages, grid.card_rect, two_sided), edition.paper, two_sided=two_sided)]


def as_images(edition: Edition, backs: bool) -> list[Printout]:
    """Each card alone."""
    size = edition.options.card_size
    rect = QRectF(0, 0, *sizes.card_size(size)) if size else _IMAGE
    draw = draw_back if backs else draw_front
    pages = [
        Page(partial(draw, edition=edition, proof=proof, rect=rect), edition.file_number(proof))
        for proof in edition.proofs
    ]
    if not backs:
        faces = solution_faces(edition, rect, inset(rect, SOLUTION_BORDER))
        pages += [Page(face, f"solutions-{index:02}") for index, face in enumerate(faces, 1)]
    printouts = [Printout(pages, (rect.width(), rect.height()))]
    if extras := with_extras(edition, [], rect, two_sided=False):
        printouts.append(Printout(extras, edition.paper, name="extras"))
    return printouts


def _sides(edition: Edition, grid: Grid, proofs: Sequence[Proof]) -> list[tuple[Page, Page]]:
    """The front and the back of each sheet that these cards take: one, unless a true-scale card is tiled."""
    proof, pitch = proofs[0], edition.options.pitch
    board = proof.art.board_rect(proof.card)
    if pitch is None or board is None:
        return [(Page(partial(_draw_fronts, edition, grid, proofs)), Page(partial(_draw_backs, edition, grid, proofs)))]
    alone = Grid(true_size(board, pitch), true_scale_room(edition.sheet))

    def draw_with_ruler(pen: PaperPen) -> None:
        _draw_fronts(edition, alone, proofs, pen)
        draw_ruler(pen, edition.sheet, pitch)

    def draw_whole(pen: PaperPen, rect: QRectF) -> None:
        draw_front(pen, edition, proof, rect, pitch)

    if fits(alone.card_rect, alone.room):
        return [(Page(draw_with_ruler), Page(partial(_draw_backs, edition, alone, proofs)))]
    name = tr("Card {number}", number=proof.number)
    first, *others = true_scale_pages(edition.sheet, alone.card, pitch, name, draw_whole)
    # Small enough to lie inside the part of the first sheet that is kept.
    small = Grid.of_count(4, edition.sheet)
    back = Page(partial(_draw_backs, edition, Grid(small.card, alone.room), proofs))
    return [(first, back), *((page, BLANK) for page in others)]


def _solution_sheets(edition: Edition, grid: Grid) -> list[tuple[Page, Page]]:
    """The front and the back of each sheet of solution cards."""
    rect = grid.card_rect
    faces = solution_faces(edition, inset(rect, -BLEED), inset(rect, SOLUTION_BORDER))
    design = partial(draw_design, edition=edition, rect=rect, whole=inset(rect, -BLEED))

    def draw(faces: Sequence[DrawFace], back: bool, pen: PaperPen) -> None:
        with pen.at(*(edition.options.duplex_offset if back else (0, 0))):
            for index, face in enumerate(faces):
                with pen.at(*grid.placing(index, back)):
                    (design if back else face)(pen)
            draw_crop_marks(pen, grid.block, grid.columns, grid.rows)

    return [(Page(partial(draw, some, False)), Page(partial(draw, some, True))) for some in grid.sheets_of(faces)]


def _draw_fronts(edition: Edition, grid: Grid, proofs: Sequence[Proof], pen: PaperPen) -> None:
    _draw_bleed(edition, grid, proofs, pen, back=False)
    for index, proof in enumerate(proofs):
        with pen.at(*grid.placing(index)):
            draw_front(pen, edition, proof, grid.card_rect, edition.options.pitch)
    draw_crop_marks(pen, grid.block, grid.columns, grid.rows)


def _draw_backs(edition: Edition, grid: Grid, proofs: Sequence[Proof], pen: PaperPen) -> None:
    with pen.at(*edition.options.duplex_offset):
        _draw_bleed(edition, grid, proofs, pen, back=True)
        for index, proof in enumerate(proofs):
            with pen.at(*grid.placing(index, back=True)):
                draw_back(pen, edition, proof, grid.card_rect)
        draw_crop_marks(pen, grid.block, grid.columns, grid.rows)


def _draw_bleed(edition: Edition, grid: Grid, proofs: Sequence[Proof], pen: PaperPen, back: bool) -> None:
    for index, proof in enumerate(proofs):
        with pen.at(*grid.placing(index, back)):
            fill_edge(pen, inset(grid.card_rect, -BLEED), edge_colour(edition, proof, back))
