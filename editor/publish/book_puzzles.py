"""A book's puzzles: two to a page where they fit, and every board to one scale."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF

from core.language import tr
from editor.art.blocks import Block, Column
from editor.art.family import BookPuzzle
from editor.art.lettering import text_size
from editor.art.paper import PaperPen
from editor.art.pen import LEFT, RIGHT, Pen, cut_bottom, cut_left, cut_top
from editor.publish.answers import draw_heading
from editor.publish.book_parts import LEAST_TEXT, Folios
from editor.publish.edition import Edition, draw_placed
from editor.publish.fronts import byline, draw_stamp
from editor.publish.proofs import Proof

_SMALLEST_PITCH, _LARGEST_PITCH = 11.0, 20.0  # smaller planks are too fiddly to play with
# In sizes of the text.
_HEADING, _GAP, _BETWEEN_PUZZLES = 3.2, 1.1, 2.0
_TIGHT_LINE, _ROOMY_LINE = 1.45, 2.3
_NARROWEST_WORDS, _NARROW_LINE, _WORDS_AND_LINES = 12.0, 6.5, 20.0
_SMALL = 0.77  # of the ordinary text
_WIDEST_FOLIO = 888
_NARROWEST_PICTURE = 62.0  # millimetres, for names that can be read
_SLACK = 0.01  # millimetres
_PICTURE_SHAPE = 0.66  # height over width, where there is no board to decide it


def book_pitch(proofs: Sequence[Proof], column: Column) -> float:
    """The distance between holes on every board: so that two share a page, if they can be played on then."""
    boards = [board for proof in proofs if (board := proof.art.board_rect(proof.card))]

    def fitting(width: float, height: float) -> float:
        limits = (min(width / board.width(), height / board.height()) for board in boards)
        return min((_LARGEST_PITCH, *limits))

    shared = fitting(column.width - (_GAP + _NARROWEST_WORDS) * column.text, _half(column))
    if shared >= _SMALLEST_PITCH:
        return shared
    return fitting(column.width, column.height - _WORDS_AND_LINES * column.text)


def _half(column: Column) -> float:
    return (column.height - _BETWEEN_PUZZLES * column.text) / 2


@dataclass(frozen=True)
class PuzzleSetter:
    """The `folios` are filled in later, and are read only when a page is drawn."""

    edition: Edition
    column: Column
    pitch: float
    folios: Folios

    def pages(self, proofs: Sequence[Proof]) -> Iterator[list[Block]]:
        """The blocks that begin each page. Lines for a very long answer run on to the next."""
        halves, index = [self._half_page(proof, 1) or self._half_page(proof, 2) for proof in proofs], 0
        while index < len(proofs):
            first, second = halves[index], halves[index + 1] if index + 1 < len(proofs) else None
            if first and second:
                yield [*first, Block(self.column.width, _BETWEEN_PUZZLES * self.column.text, _draw_divider), *second]
                index += 2
            else:
                yield self._whole_page(proofs[index])
                index += 1

    def _half_page(self, proof: Proof, across: int) -> list[Block] | None:
        """The picture, with the lines beside it; and the words too, beside a board. None if they don't fit.

        A picture that is no board gives way, so that there is room for so many lines `across`.
        """
        column, text, puzzle = replace(self.column, height=_half(self.column)), self.column.text, self._puzzle(proof)
        board = proof.art.board_rect(proof.card)
        head = [] if board else self._words(proof, puzzle, column)
        room = column.below(head)
        if board:
            width, height = board.width() * self.pitch, board.height() * self.pitch
        else:
            puzzle = replace(puzzle, move_width=puzzle.move_width if across == 1 else _NARROW_LINE)
            width, height = column.width - (_GAP + across * puzzle.move_width) * text - _SLACK, room.height
        side = replace(room, width=column.width - width - _GAP * text)
        if not puzzle.least_height * text <= height <= room.height + _SLACK:
            return None
        too_narrow = side.width < _NARROWEST_WORDS * text - _SLACK if board else width < _NARROWEST_PICTURE
        if too_narrow:
            return None
        beside = self._words(proof, puzzle, side) if board else []
        lines = _Lines(side, puzzle, len(proof.steps) + 1)
        foot = self._references(proof, side)
        spare = side.below([*beside, foot]).height
        if lines.rows * _TIGHT_LINE * text > spare:
            return None
        (placed,) = side.flowed([*beside, lines.filling(spare), foot])

        def draw(pen: Pen, rect: QRectF) -> None:
            assert isinstance(pen, PaperPen)
            picture, rest = cut_left(rect, width, _GAP * text)
            _draw_picture(proof, puzzle, pen, cut_top(picture, height)[0])
            draw_placed(placed, rest, pen)

        return _about(proof, [*head, Block(column.width, room.height, draw)])

    def _whole_page(self, proof: Proof) -> list[Block]:
        column, text, puzzle = self.column, self.column.text, self._puzzle(proof)
        head, foot = self._words(proof, puzzle, column), self._references(proof, column)
        lines = _Lines(column, puzzle, len(proof.steps) + 2)
        room = column.below([*head, foot]).height - _GAP * text
        if board := proof.art.board_rect(proof.card):
            height = board.height() * self.pitch
        else:
            beside_lines = max(room - lines.rows * _TIGHT_LINE * text, 1.5 * puzzle.least_height * text)
            height = min(beside_lines, _PICTURE_SHAPE * column.width)
        blocks = [*head, Block(column.width, height, partial(_draw_picture, proof, puzzle)), column.space(_GAP * text)]
        if lines.rows * _TIGHT_LINE * text <= room - height + _SLACK:
            return _about(proof, [*blocks, lines.filling(room - height), foot])
        return _about(proof, [*blocks, foot, *lines.row_by_row()])

    def _puzzle(self, proof: Proof) -> BookPuzzle:
        return proof.art.book_puzzle(proof.card, proof.result, self.edition.look)

    def _words(self, proof: Proof, puzzle: BookPuzzle, column: Column) -> list[Block]:
        def draw(pen: Pen, rect: QRectF) -> None:
            draw_heading(pen, proof, cut_top(rect, _HEADING * column.text)[0], byline(proof.card.author) or proof.band)

        small = max(_SMALL, LEAST_TEXT / column.text)
        blocks = [Block(column.width, (_HEADING + 0.5) * column.text, draw)]
        if puzzle.story:
            blocks.append(column.paragraph(puzzle.story, small, colour="soft-ink"))
        blocks.append(column.paragraph(f"{puzzle.task} {puzzle.aim}".strip(), 1.05 * small, bold=True))
        return [*blocks, column.bullets(puzzle.rules, small)] if puzzle.rules else blocks

    def _references(self, proof: Proof, column: Column) -> Block:
        size = max(LEAST_TEXT, 0.65 * column.text)
        height = text_size(column.theme, _references_text(_WIDEST_FOLIO, _WIDEST_FOLIO), size, column.width)[1]

        def draw(pen: Pen, rect: QRectF) -> None:
            if proof.steps:
                words = _references_text(self.folios.hints[proof.number], self.folios.solutions[proof.number])
                pen.text(cut_bottom(rect, height)[0], words, size, "soft-ink", align=RIGHT)

        return Block(column.width, height + 0.3 * column.text, draw)


def _references_text(hint: int, solution: int) -> str:
    return tr("Hints: page {hint} · Solution: page {solution}", hint=hint, solution=solution)


@dataclass(frozen=True)
class _Lines:
    """At least `count` numbered lines, for the reader's moves."""

    column: Column
    puzzle: BookPuzzle
    count: int

    @property
    def across(self) -> int:
        return max(1, int(self.column.width / (self.puzzle.move_width * self.column.text)))

    @property
    def rows(self) -> int:
        return math.ceil(self.count / self.across)

    def filling(self, height: float) -> Block:
        """A short answer gets fewer columns of longer lines."""
        rows = max(self.rows, int(height / (_ROOMY_LINE * self.column.text)))
        across = min(self.across, max(math.ceil(self.count / rows), self.across - 1, 1))

        def draw(pen: Pen, rect: QRectF) -> None:
            width, step = rect.width() / across, (rect.height() - 0.3 * self.column.text) / rows
            for index in range(across * rows):
                place, row = divmod(index, rows)
                self._draw(index + 1, pen, QRectF(rect.left() + place * width, rect.top() + row * step, width, step))

        return Block(self.column.width, height, draw)

    def row_by_row(self) -> list[Block]:
        size = self.column.width / self.across, _TIGHT_LINE * self.column.text
        return [Block(*size, partial(self._draw, number)) for number in range(1, self.rows * self.across + 1)]

    def _draw(self, number: int, pen: Pen, rect: QRectF) -> None:
        text = self.column.text
        pen.text(cut_bottom(rect, 1.1 * text)[0], str(number), 0.65 * text, "soft-ink", align=LEFT)
        pen.line(rect.left(), rect.bottom(), rect.right() - 0.6 * text, rect.bottom(), "rule-line", 0.15)


def _about(proof: Proof, blocks: list[Block]) -> list[Block]:
    return [replace(block, card=proof.number) for block in blocks]


def _draw_picture(proof: Proof, puzzle: BookPuzzle, pen: Pen, rect: QRectF) -> None:
    assert isinstance(pen, PaperPen)
    puzzle.draw(pen, rect)
    draw_stamp(pen, proof, rect, rect.width() / 110)


def _draw_divider(pen: Pen, rect: QRectF) -> None:
    pen.line(rect.left(), rect.center().y(), rect.right(), rect.center().y(), "sand-edge", 0.3)
