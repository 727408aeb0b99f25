"""Rules for a child who can barely read: a few words over small pictures, each with a smile or a cross."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from core.language import tr
from editor.art.blocks import Block, Column
from editor.art.lettering import LINE, text_size
from editor.art.pen import INK, LEFT, WHITE, Pen, cut_bottom, cut_left, cut_top, inset

_MOST_ACROSS = 4
# In sizes of the text.
_WORDS, _MARK, _PADDING = 0.8, 1.1, 0.35
_EXAMPLE_WORDS = 9.0


@dataclass(frozen=True)
class Sample:
    """Something that a rule allows or forbids. It is drawn within `bounds`, in any unit."""

    allowed: bool
    bounds: QRectF
    draw: Callable[[Pen], None]


@dataclass(frozen=True)
class PictureRule:
    words: str
    samples: Sequence[Sample]


def rule_panels(column: Column, rules: Sequence[PictureRule], picture_height: float) -> list[Block]:
    """Framed rules, shared evenly among the fewest rows. A rule with more to show is wider."""
    across = math.ceil(len(rules) / math.ceil(len(rules) / _MOST_ACROSS))
    rows = [rules[first : first + across] for first in range(0, len(rules), across)]
    return [_row_of_panels(column, row, picture_height) for row in rows]


def _row_of_panels(column: Column, rules: Sequence[PictureRule], picture_height: float) -> Block:
    text, size = column.text, _WORDS * column.text
    needs = [max(5.0, sum(sample.bounds.width() for sample in rule.samples)) for rule in rules]
    widths = [column.width * need / sum(needs) for need in needs]
    words_height = max(
        text_size(column.theme, rule.words, size, width - 4 * _PADDING * text, bold=True)[1]
        for rule, width in zip(rules, widths, strict=True)
    )
    words_height = min(words_height, 6 * LINE * size)

    def draw(pen: Pen, rest: QRectF) -> None:
        for rule, width in zip(rules, widths, strict=True):
            panel, rest = cut_left(rest, width)
            pen.box(inset(panel, _PADDING * text / 2), 2, None, "rule-line", 0.2)
            words, pictures = cut_top(inset(panel, 1.5 * _PADDING * text), words_height)
            pen.text(words, rule.words, size, bold=True)
            _draw_samples(pen, rule.samples, pictures, _MARK * text)

    return Block(column.width, words_height + picture_height + (_MARK + 3 * _PADDING) * text, draw)


def _draw_samples(pen: Pen, samples: Sequence[Sample], rect: QRectF, mark: float) -> None:
    """Side by side and to one scale."""
    marks, room = cut_bottom(rect, mark)
    whole_width = sum(sample.bounds.width() for sample in samples)
    for sample in samples:
        cell, room = cut_left(room, rect.width() * sample.bounds.width() / whole_width)
        tallest = max(other.bounds.height() for other in samples)
        scale = min(0.86 * rect.width() / whole_width, 0.95 * cell.height() / tallest)
        corner = cell.center() - sample.bounds.center() * scale
        with pen.at(corner.x(), corner.y(), scale):
            sample.draw(pen)
        with pen.at(cell.center().x(), marks.center().y(), mark):
            _draw_mark(pen, sample.allowed)


def _draw_mark(pen: Pen, allowed: bool) -> None:
    """A smiling face or a cross: a tick means "wrong" in some countries' schools."""
    if allowed:
        pen.disc(0, 0, 0.47, WHITE, INK, 0.07)
        pen.shape("M -0.25 0.1 Q 0 0.42 0.25 0.1", None, INK, 0.07)
        for x in (-0.16, 0.16):
            pen.disc(x, -0.12, 0.06, "black")
    else:
        pen.shape("M -0.33 -0.33 L 0.33 0.33 M 0.33 -0.33 L -0.33 0.33", None, INK, 0.22)


def example_block(column: Column, advice: str, height: float, draw: Callable[[Pen, QRectF], None]) -> Block:
    """A frame with the `advice` at its left, beside a picture of this `height`."""
    padding = 2 * _PADDING * column.text
    return Block(column.width, height + 2 * padding, partial(_draw_example, column.text, advice, draw))


def _draw_example(text: float, advice: str, draw: Callable[[Pen, QRectF], None], pen: Pen, rect: QRectF) -> None:
    pen.box(inset(rect, _PADDING * text / 2), 2, None, "rule-line", 0.2)
    words, picture = cut_left(inset(rect, 2 * _PADDING * text), _EXAMPLE_WORDS * text, text)
    heading, words = cut_top(words, LINE * text)
    pen.text(heading, tr("Example"), text, bold=True, align=LEFT)
    pen.text(words, advice, _WORDS * text, align=LEFT)
    draw(pen, picture)
