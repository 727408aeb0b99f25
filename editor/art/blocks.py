"""Things of a fixed size, in millimetres, that a page lays out in rows."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF

from editor.art.lettering import text_size
from editor.art.pen import INK, TOP_LEFT, Pen, inset
from editor.art.theme import Theme

_CUT_MARGIN = 0.6
_SLACK = 0.01


@dataclass(frozen=True)
class Block:
    """A thing to place on a page. If it `leads`, no page break follows it. `card` is the number of its card."""

    width: float
    height: float
    draw: Callable[[Pen, QRectF], None]
    leads: bool = False
    card: int | None = None


Placed = list[tuple[Block, QRectF]]
"""The blocks on one page."""


@dataclass(frozen=True)
class Column:
    """The room that a page has for blocks, and the size of its ordinary `text`."""

    width: float
    height: float
    text: float
    theme: Theme

    def paragraph(
        self, words: str, scale: float = 1.0, bold: bool = False, colour: str = INK, indent: float = 0.0
    ) -> Block:
        """Wrapped text, with a little space after it. It is cut short if it would not fit on one page."""
        size = self.text * scale
        height = min(text_size(self.theme, words, size, self.width - indent, bold)[1], 0.8 * self.height)

        def draw(pen: Pen, rect: QRectF) -> None:
            pen.text(rect.adjusted(indent, 0, 0, 0), words, size, colour, bold, TOP_LEFT, smallest=size)

        return Block(self.width, height + 0.5 * size, draw)

    def heading(self, words: str, scale: float = 1.25, indent: float = 0.0) -> Block:
        return replace(self.paragraph(words, scale, bold=True, indent=indent), leads=True)

    def challenge(self, task: str, aim: str) -> Block:
        """On one line if there is room, and otherwise each on its own."""
        scale, together = 1.1, f"{task} {aim}".strip()
        fits = text_size(self.theme, together, scale * self.text, bold=True)[0] <= self.width
        return self.paragraph(together if fits else f"{task}\n{aim}".strip(), scale, bold=True)

    def bullets(self, sentences: Iterable[str], scale: float = 1.0) -> Block:
        size = self.text * scale
        lines = [self.paragraph(sentence, scale, indent=size) for sentence in sentences]
        spacing = 0.4 * size  # closer together than paragraphs

        def draw(pen: Pen, rect: QRectF) -> None:
            y = rect.top()
            for line in lines:
                pen.text(QRectF(rect.left(), y, size, line.height), "•", size, align=TOP_LEFT)
                line.draw(pen, QRectF(rect.left(), y, line.width, line.height))
                y += line.height - spacing

        return Block(self.width, sum(line.height - spacing for line in lines) + 2 * spacing, draw)

    def cutting_line(self, advice: str) -> Block:
        """Across the page, over what is to be cut out."""
        words = self.heading(advice, 0.85)

        def draw(pen: Pen, rect: QRectF) -> None:
            y = rect.top() + 0.9 * self.text
            pen.line(rect.left(), y, rect.right(), y, "cut-line", 0.25, dashed=True)
            words.draw(pen, rect.adjusted(0, 1.3 * self.text, 0, 0))

        return replace(words, height=words.height + 1.3 * self.text, draw=draw)

    def space(self, height: float) -> Block:
        return Block(self.width, height, lambda pen, rect: None)

    def flowed(self, blocks: Iterable[Block], gap: float = 0.0) -> list[Placed]:
        """Blocks in rows, on as many pages as they take. Places are from the column's top left."""
        pages: list[Placed] = [[]]
        y = 0.0
        rows = self._rows(blocks, gap)
        for row, needed in zip(rows, self._needs(rows, gap), strict=True):
            if y + needed > self.height + _SLACK and pages[-1]:
                pages.append([])
                y = 0.0
            x = 0.0
            for block in row:
                pages[-1].append((block, QRectF(x, y, block.width, block.height)))
                x += block.width + gap
            y += _height(row) + gap
        return pages

    def height_of(self, blocks: Iterable[Block]) -> float:
        return sum(map(_height, self._rows(blocks, 0)))

    def below(self, blocks: Iterable[Block]) -> "Column":
        """The room that these blocks leave."""
        return replace(self, height=self.height - self.height_of(blocks))

    def with_foot(self, blocks: list[Block], foot: list[Block]) -> list[Block]:
        """The blocks and then the `foot`, which is pushed to the bottom if all fits on one page."""
        return [*blocks, self.space(max(0.0, self.below(blocks + foot).height)), *foot]

    def _needs(self, rows: list[list[Block]], gap: float) -> list[float]:
        """For each row, its height plus that of the rows that must follow it on the same page."""
        needs = [_height(row) for row in rows]
        for index in reversed(range(len(rows) - 1)):
            if rows[index][-1].leads:
                needs[index] += gap + needs[index + 1]
        return needs

    def _rows(self, blocks: Iterable[Block], gap: float) -> list[list[Block]]:
        rows: list[list[Block]] = []
        x = math.inf
        for block in blocks:
            if x + block.width > self.width + _SLACK:
                rows.append([])
                x = 0.0
            rows[-1].append(block)
            x += block.width + gap
        return rows


def _height(row: list[Block]) -> float:
    return max((block.height for block in row), default=0.0)


@dataclass(frozen=True)
class PieceSet:
    """What one player cuts out. If it is `repeatable`, a page may hold as many sets as fit, for a class."""

    heading: str
    pieces: list[Block]
    repeatable: bool = False


def cut_out(width: float, height: float, draw: Callable[[Pen, float, float], None]) -> Block:
    """A piece inside a dashed line. `draw` is given its middle."""

    def draw_in(pen: Pen, rect: QRectF) -> None:
        pen.box(inset(rect, _CUT_MARGIN), 1.5, None, "cut-line", 0.15, dashed=True)
        draw(pen, rect.center().x(), rect.center().y())

    return Block(width + 2 * _CUT_MARGIN, height + 2 * _CUT_MARGIN, draw_in)
