"""A puzzle book, with the margins and type that print-on-demand services ask for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF

from core.language import tr
from editor.art.blocks import Block, Placed
from editor.art.lettering import LINE
from editor.art.paper import PaperPen, Press
from editor.art.pen import LEFT, RIGHT, cut_bottom, cut_left, cut_right
from editor.publish import book_parts, book_solutions
from editor.publish.book_cover import cover
from editor.publish.book_parts import Chapter, Folios
from editor.publish.book_puzzles import PuzzleSetter, book_pitch
from editor.publish.book_rules import book_rules
from editor.publish.edition import Edition, Page, Printout, draw_placed
from editor.publish.printers import THINNEST_POINTS, BookPrinter
from editor.publish.sizes import INCH

LEAST_POINTS = 7.0
# The most pages, and the least gutter that they need, in inches.
_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
_OUTER_MARGIN = 0.45 * INCH
_BEYOND_THE_GUTTER = 0.2 * INCH  # the least gutter is too tight to read into
_CLEARANCE = 0.5  # for the thickness of a line that runs along the margin
_RULES = 0.9  # of the ordinary text
_FOOT = 2.2  # sizes of text


@dataclass(frozen=True)
class _Leaf:
    """One page. It shows its number unless `foot`, the text at its bottom, is None."""

    placed: Placed
    foot: str | None


def lay_out(edition: Edition) -> list[Printout]:
    """A wider gutter makes more pages, which may need a wider one again."""
    gutter = _gutter_for(len(edition.proofs))
    pages = _Book(edition, gutter).pages()
    while _gutter_for(len(pages)) > gutter:
        gutter = _gutter_for(len(pages))
        pages = _Book(edition, gutter).pages()
    if len(pages) > max(_GUTTERS):
        with edition.aside() as warn:
            warn(tr("With more than {count} pages, this book is too thick for most printers.", count=max(_GUTTERS)))
    options, printer = edition.options, edition.options.named_printer
    press = Press(THINNEST_POINTS, grey=options.mono, cmyk=isinstance(printer, BookPrinter) and printer.cmyk)
    inside = Printout(pages, edition.paper, two_sided=True, least_points=LEAST_POINTS, press=press)
    if not (options.cover or printer):
        return [inside]
    chapters = book_parts.chapters_of(edition.proofs)
    return [inside, cover(edition, chapters, len(pages), replace(press, grey=False), LEAST_POINTS)]


def _gutter_for(pages: int) -> float:
    return INCH * next((inches for most, inches in _GUTTERS.items() if pages <= most), max(_GUTTERS.values()))


class _Book:
    def __init__(self, edition: Edition, gutter: float) -> None:
        self._edition, self._inner = edition, gutter + _BEYOND_THE_GUTTER
        printer = edition.options.named_printer
        self._least_margin = printer.margin + _CLEARANCE if isinstance(printer, BookPrinter) else 0.0
        self._text = max(3.0, min(4.2, edition.sheet.width() / 41))
        self._column = edition.column(self._rooms(1)[1], self._text)
        self._leaves: list[_Leaf] = []
        self._folios = Folios()
        self._shown: dict[int, int] = {}

    def pages(self) -> list[Page]:
        edition, column = self._edition, self._column
        chapters = book_parts.chapters_of(edition.proofs)
        solved = [proof for chapter in chapters for proof in chapter.proofs if proof.steps]
        rules, hints, solutions = tr("How to play"), tr("Hints"), tr("Solutions")
        pitch = book_pitch(edition.proofs, column)
        planks = book_parts.planks_page(edition, column, pitch)
        titles = [rules, *(chapter.title for chapter in chapters), *([hints, solutions] if solved else [])]
        titles += [book_parts.planks_title()] if planks else []
        self._add([book_parts.title_page(edition, column)], foot=None)
        self._add(book_parts.imprint(edition, column), foot=None)
        self._add(book_parts.contents(column, titles, self._folios), foot="")
        self._add_part(rules, book_rules(edition, replace(column, text=_RULES * column.text)))
        for chapter in chapters:
            self._add_chapter(chapter, PuzzleSetter(edition, column, pitch, self._folios))
        if solved:
            self._add_part(hints, book_parts.hints(column, solved), self._folios.hints)
            if len(self._leaves) % 2 == 0:  # so that no solution lies open beside the hints
                self._leaves.append(_Leaf([], foot=None))
            self._add_part(solutions, book_solutions.solutions(edition, column, solved), self._folios.solutions)
        if planks:
            self._turn_to_a_right_page()
            self._add_part(book_parts.planks_title(), planks)
        self._leaves.append(_Leaf([], foot=None))  # behind what is cut out, and for a printer's own marks
        self._turn_to_a_right_page()
        return [Page(partial(self._draw, number, leaf)) for number, leaf in enumerate(self._leaves, 1)]

    def _add(self, blocks: Sequence[Block], foot: str | None) -> None:
        self._leaves += [_Leaf(placed, foot) for placed in self._column.flowed(blocks)]

    def _add_part(self, title: str, blocks: Sequence[Block], folios: dict[int, int] | None = None) -> None:
        """Add a part of the book, and note in `folios` the first page on which each card appears."""
        first = len(self._leaves) + 1
        self._folios.parts.append(first)
        self._add([self._column.heading(title, 2), *blocks], foot=title)
        if folios is not None:
            for number, leaf in enumerate(self._leaves[first - 1 :], first):
                for block, _ in leaf.placed:
                    if block.card:
                        folios.setdefault(block.card, number)

    def _add_chapter(self, chapter: Chapter, setter: PuzzleSetter) -> None:
        self._turn_to_a_right_page()
        self._folios.parts.append(len(self._leaves) + 1)
        self._add([book_parts.chapter_opening(chapter, self._column)], foot=None)
        self._shown |= {proof.number: proof.shown for proof in chapter.proofs}
        for blocks in setter.pages(chapter.proofs):
            self._add(blocks, chapter.title)

    def _turn_to_a_right_page(self) -> None:
        if len(self._leaves) % 2:
            self._leaves.append(_Leaf([], foot=None))

    def _rooms(self, number: int) -> tuple[QRectF, QRectF]:
        """The foot and the body of a page. Odd pages are on the right, and so have their gutter on the left."""
        outer, bottom = (max(margin, self._least_margin) for margin in (_OUTER_MARGIN, 0.8 * _OUTER_MARGIN))
        left, right = (self._inner, outer) if number % 2 else (outer, self._inner)
        room = self._edition.sheet.adjusted(left, outer, -right, -bottom)
        foot, body = cut_bottom(room, _FOOT * self._text)
        return cut_bottom(foot, LINE * self._text)[0], body

    def _draw(self, number: int, leaf: _Leaf, pen: PaperPen) -> None:
        foot, body = self._rooms(number)
        draw_placed(leaf.placed, body, pen)
        if leaf.foot is None:
            return
        size = 0.8 * self._text
        cut, outward, inward = (cut_right, RIGHT, LEFT) if number % 2 else (cut_left, LEFT, RIGHT)
        folio, rest = cut(foot, 3 * size)
        pen.text(folio, str(number), size, bold=True, align=outward)
        title, span = cut(rest, rest.width() / 2)
        pen.text(title, leaf.foot, size, "soft-ink", align=outward, smallest=size)
        if numbers := [self._shown[block.card] for block, _ in leaf.placed if block.card]:
            pen.text(span, book_parts.span_text(numbers[0], numbers[-1]), size, "soft-ink", align=inward, smallest=size)
