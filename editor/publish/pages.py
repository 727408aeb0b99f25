"""Laying a deck out on paper. A page is a function that draws it, in millimetres."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count

from PySide6.QtCore import QRectF

from core.card import Card, card_name
from core.deck import Deck
from core.errors import BadInput
from editor.art.blocks import Block
from editor.art.families import ARTS, art_of
from editor.art.pen import LEFT, Pen, inset
from editor.art.theme import DEFAULT_THEME
from editor.publish.answers import draw_back, draw_entry, entry_height
from editor.publish.extras import draw_rules, heading_block
from editor.publish.fronts import draw_front, fitted_pitch, true_size
from editor.publish.options import GRIDS, PAPERS, PrintOptions
from editor.publish.proofs import Proof

Page = Callable[[Pen], None]

MARGIN = 12.0
CARD_SHAPE = 1.45  # height over width
RULER_MM = 100
_BLEED = 1.0
_RULER_ROOM = 14.0
_TRUE_SCALE_MARGIN = 8.0


def lay_out_pages(deck: Deck, proofs: Sequence[Proof], options: PrintOptions) -> list[Page]:
    """With solutions on the backs, every other page is the reverse of the one before (long-edge duplex)."""
    if not proofs:
        raise BadInput("there are no cards to print")
    room = inset(QRectF(0, 0, *PAPERS[options.paper]), MARGIN + 3)
    reverse: list[Page] = [lambda pen: None] if options.solutions == "backs" else []
    pages: list[Page] = [lambda pen: draw_rules(pen, deck, proofs, room), *reverse] if options.rules else []
    per_sheet = 1 if options.pitch else options.per_sheet
    for first in range(0, len(proofs), per_sheet):
        sheet = _Sheet(proofs[first : first + per_sheet], options)
        pages += [sheet.draw_fronts, sheet.draw_backs] if reverse else [sheet.draw_fronts]
    if options.pieces:
        pages += [side for page in _flowed(_piece_blocks(proofs, options, room), room, 0) for side in (page, *reverse)]
    if options.solutions == "booklet":
        pages += _flowed([heading_block("Solutions", room.width()), *map(partial(_entry_block, room), proofs)], room, 5)
    return pages


class _Sheet:
    """Cards edge to edge in the middle of the page, so that one cut serves two."""

    def __init__(self, proofs: Sequence[Proof], options: PrintOptions) -> None:
        self.proofs, self.options = proofs, options
        self.paper = QRectF(0, 0, *PAPERS[options.paper])
        self.columns, self.rows, self.turned = GRIDS[1 if options.pitch else options.per_sheet]
        room, card = inset(self.paper, MARGIN), proofs[0].card
        self.board = art_of(card).board_rect(card) if options.pitch else None
        if options.pitch and self.board:
            room = inset(self.paper, _TRUE_SCALE_MARGIN).adjusted(0, 0, 0, -_RULER_ROOM)
            self.card_size = true_size(self.board, options.pitch)
            self._check_fit(self.board, options.pitch, room)
        else:
            across, down = room.width() / self.columns, room.height() / self.rows
            width = min(down, across / CARD_SHAPE) if self.turned else min(across, down / CARD_SHAPE)
            self.card_size = width, width * CARD_SHAPE
        self.cell = self.card_size[::-1] if self.turned else self.card_size
        self.block = QRectF(0, 0, self.cell[0] * self.columns, self.cell[1] * self.rows)
        self.block.moveCenter(room.center())

    @property
    def card_rect(self) -> QRectF:
        return QRectF(-self.card_size[0] / 2, -self.card_size[1] / 2, *self.card_size)

    def draw_fronts(self, pen: Pen) -> None:
        self._draw_bleed(pen, back=False)
        for index, proof in enumerate(self.proofs):
            with pen.at(*self._centre(index, back=False), angle=-90 * self.turned):
                draw_front(pen, proof, self.card_rect, self.options.hiker, self.options.pitch)
        self._draw_crop_marks(pen)
        if self.board:
            self._draw_ruler(pen)

    def draw_backs(self, pen: Pen) -> None:
        self._draw_bleed(pen, back=True)
        for index, proof in enumerate(self.proofs):
            with pen.at(*self._centre(index, back=True), angle=90 * self.turned):
                draw_back(pen, proof, self.card_rect)
        self._draw_crop_marks(pen)

    def _draw_bleed(self, pen: Pen, back: bool) -> None:
        for index, proof in enumerate(self.proofs):
            with pen.at(*self._centre(index, back), angle=90 * self.turned):
                pen.box(inset(self.card_rect, -_BLEED), 0, proof.colour)

    def _centre(self, index: int, back: bool) -> tuple[float, float]:
        row, column = divmod(index, self.columns)
        x = self.block.left() + (column + 0.5) * self.cell[0]
        return self.paper.width() - x if back else x, self.block.top() + (row + 0.5) * self.cell[1]

    def _check_fit(self, board: QRectF, pitch: float, room: QRectF) -> None:
        def fits(pitch: float) -> bool:
            width, height = true_size(board, pitch)
            return width <= room.width() and height <= room.height()

        if not fits(pitch):
            largest = next(half / 2 for half in range(math.floor(2 * pitch), 0, -1) if fits(half / 2))
            name = card_name(self.proofs[0].number, self.proofs[0].card.title)
            raise BadInput(
                f"{name}: with holes {pitch:g} mm apart it is larger than "
                f"{self.options.paper.capitalize()} paper; the most that fits is {largest:g} mm"
            )

    def _draw_crop_marks(self, pen: Pen) -> None:
        block = self.block
        for column in range(self.columns + 1):
            x = block.left() + column * self.cell[0]
            for y, outward in ((block.top(), -1), (block.bottom(), 1)):
                pen.line(x, y + 1.5 * outward, x, y + 6 * outward, "black", 0.15)
        for row in range(self.rows + 1):
            y = block.top() + row * self.cell[1]
            for x, outward in ((block.left(), -1), (block.right(), 1)):
                pen.line(x + 1.5 * outward, y, x + 6 * outward, y, "black", 0.15)

    def _draw_ruler(self, pen: Pen) -> None:
        left, y = (self.paper.width() - RULER_MM) / 2, self.paper.height() - _TRUE_SCALE_MARGIN - 7
        pen.line(left, y, left + RULER_MM, y, "black", 0.15)
        for mm in range(RULER_MM + 1):
            pen.line(left + mm, y, left + mm, y + (3 if mm % 10 == 0 else 2 if mm % 5 == 0 else 1), "black", 0.12)
        words = f"This ruler must measure {RULER_MM} mm: print at 100%. Holes are {self.options.pitch:g} mm apart."
        pen.text(QRectF(left, y + 3.4, RULER_MM, 4), words, 2.4, "black", align=LEFT)


def _entry_block(room: QRectF, proof: Proof) -> Block:
    half = room.width() / 2 - 3
    width = half if entry_height(DEFAULT_THEME, proof, half, room.height()) <= 64 else room.width()
    return Block(
        width, entry_height(DEFAULT_THEME, proof, width, room.height()), lambda pen, rect: draw_entry(pen, proof, rect)
    )


def _piece_blocks(proofs: Sequence[Proof], options: PrintOptions, room: QRectF) -> list[Block]:
    card_rect = _Sheet(proofs, options).card_rect

    def pitch_of(card: Card) -> float:
        return options.pitch or fitted_pitch(art_of(card).board_rect(card) or card_rect, card_rect)

    sets = [
        one
        for art in ARTS
        if (own := {proof.number: proof.card for proof in proofs if art_of(proof.card) is art})
        for one in art.piece_sets(own, pitch_of)
    ]
    if len(sets) == 1 and sets[0].repeatable:
        return _sets_that_fit(heading_block(sets[0].heading, room.width()), sets[0].pieces, room)
    return [block for one in sets for block in (heading_block(one.heading, room.width()), *one.pieces)]


def _sets_that_fit(heading: Block, one_set: list[Block], room: QRectF) -> list[Block]:
    def with_sets(sets: int) -> list[Block]:
        return [heading, *sorted(one_set * sets, key=lambda block: (block.height, -block.width))]

    return with_sets(next(sets for sets in count(1) if len(_flowed(with_sets(sets + 1), room, 0)) > 1))


def _flowed(blocks: Iterable[Block], room: QRectF, gap: float) -> list[Page]:
    """Blocks in rows, on as many pages as they take."""
    pages: list[list[tuple[Block, QRectF]]] = [[]]
    x, y, row_height = room.left(), room.top(), 0.0
    for block in blocks:
        if x + block.width > room.right() + 0.01:
            x, y, row_height = room.left(), y + row_height + gap, 0.0
        if y + block.height > room.bottom() + 0.01 and pages[-1]:
            pages.append([])
            x, y, row_height = room.left(), room.top(), 0.0
        pages[-1].append((block, QRectF(x, y, block.width, block.height)))
        x, row_height = x + block.width + gap, max(row_height, block.height)

    def draw(placed: list[tuple[Block, QRectF]], pen: Pen) -> None:
        for block, rect in placed:
            block.draw(pen, rect)

    return [partial(draw, placed) for placed in pages]
