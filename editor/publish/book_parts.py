"""The parts of a puzzle book, as blocks."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from core.language import tr, tr_count
from editor.art.badges import draw_badge
from editor.art.blocks import Block, Column
from editor.art.emblem import draw_emblem
from editor.art.lettering import text_size
from editor.art.paper import PaperPen
from editor.art.pen import LEFT, RIGHT, TOP_CENTRE, Pen, cut_bottom, cut_left, cut_right, cut_top
from editor.art.scenery import draw_waves
from editor.publish.edition import Edition
from editor.publish.extras import warn_of_long_pieces
from editor.publish.fronts import byline
from editor.publish.proofs import Proof
from editor.publish.rules_page import by_family

LEAST_TEXT = 2.49  # millimetres, and 7 points
_SMALL = 0.85  # of the ordinary text: 7 points on the smallest page


@dataclass(frozen=True)
class Chapter:
    title: str
    proofs: Sequence[Proof]


@dataclass
class Folios:
    """Where each part starts, and each card's hints and solution. These pages are known only after layout."""

    parts: list[int] = field(default_factory=list)
    hints: dict[int, int] = field(default_factory=dict)
    solutions: dict[int, int] = field(default_factory=dict)


def chapters_of(proofs: Sequence[Proof]) -> list[Chapter]:
    """One for each band, easiest first. The puzzles are numbered afresh, in the order in which they are met."""
    by_band: dict[str, list[Proof]] = defaultdict(list)
    for proof in sorted(proofs, key=_rank):
        by_band[tr("Unfinished") if proof.stamp else proof.band].append(proof)
    numbers = count(1)
    return [Chapter(title, [replace(proof, shown=next(numbers)) for proof in own]) for title, own in by_band.items()]


def _rank(proof: Proof) -> tuple[bool, int]:
    names = [band.name for band in proof.bands]
    return bool(proof.stamp), names.index(proof.result.band) if proof.result.band in names else 0


def subtitle(edition: Edition) -> str:
    puzzles = len(edition.proofs)
    return tr_count("{count} puzzle, with hints and solutions", "{count} puzzles, with hints and solutions", puzzles)


def title_page(edition: Edition, column: Column) -> Block:
    def draw(pen: Pen, rect: QRectF) -> None:
        assert isinstance(pen, PaperPen)
        height, text = rect.height(), column.text
        title, rest = cut_top(rect.adjusted(0, 0.08 * height, 0, 0), 0.2 * height)
        pen.text(title, edition.title, 3.6 * text, bold=True, smallest=1.4 * text)
        under, rest = cut_top(rest, 0.08 * height, 0.03 * height)
        pen.text(under, subtitle(edition), 1.3 * text, "soft-ink", align=TOP_CENTRE)
        emblem, rest = cut_top(rest, 0.33 * height, 0.03 * height)
        draw_emblem(pen, emblem)
        pen.text(cut_top(rest, 0.09 * height)[0], byline(edition.deck.author), 1.5 * text, bold=True, smallest=text)
        if edition.logo:
            foot, margin = cut_bottom(rest, 0.11 * height)[0], rect.width() / 4
            pen.picture(foot.adjusted(margin, 0, -margin, 0), edition.logo)

    return Block(column.width, column.height, draw)


def imprint(edition: Edition, column: Column) -> list[Block]:
    """The deck's notes at the top of the page, and the small print at its foot."""
    notes = [column.paragraph(edition.deck.notes)] if edition.deck.notes else []
    small_print = [column.paragraph(line, _SMALL, colour="soft-ink") for line in edition.small_print]
    return column.with_foot(notes, small_print)


def contents(column: Column, titles: Sequence[str], folios: Folios) -> list[Block]:
    size = 1.15 * column.text

    def draw(index: int, pen: Pen, rect: QRectF) -> None:
        folio, rest = cut_right(rect, 2.5 * size)
        width = min(text_size(pen.theme, titles[index], size)[0], rest.width() - size)
        title, dots = cut_left(rest, width, 0.6 * size)
        pen.text(title, titles[index], size, align=LEFT, smallest=size)
        baseline = dots.center().y() + 0.35 * size
        pen.line(dots.left(), baseline, dots.right(), baseline, "rule-line", 0.15, dashed=True)
        pen.text(folio, str(folios.parts[index]), size, bold=True, align=RIGHT)

    lines = [Block(column.width, 2.2 * size, partial(draw, index)) for index in range(len(titles))]
    return [column.heading(tr("Contents"), 2), *lines]


def chapter_opening(chapter: Chapter, column: Column) -> Block:
    first, last = chapter.proofs[0], chapter.proofs[-1]
    shapes = list(dict.fromkeys(proof.badge for proof in chapter.proofs))

    def draw(pen: Pen, rect: QRectF) -> None:
        colour, text = first.colour(pen.theme), column.text
        pen.box(rect, 2 * text, colour, colour, 0.3)
        with pen.clipped(rect, 2 * text):
            draw_waves(pen, rect, 5 * text, QColor(pen.colour(colour)).lighter(122).name())
        plate = QRectF(0, 0, 0.82 * rect.width(), 17 * text)
        plate.moveCenter(rect.center())
        pen.box(plate, 2 * text, "plate", colour, 0.3)
        badges, words = cut_top(plate.adjusted(text, 1.5 * text, -text, -1.2 * text), 6 * text)
        for index, badge in enumerate(shapes):
            x = badges.center().x() + (index - (len(shapes) - 1) / 2) * 6 * text
            draw_badge(pen, badge, colour, "", x, badges.center().y(), 5.4 * text)
        span, title = cut_bottom(words, 2.4 * text)
        pen.text(title, chapter.title, 3.2 * text, bold=True, smallest=1.2 * text)
        pen.text(span, span_text(first.shown, last.shown), 1.2 * text)

    return Block(column.width, column.height, draw)


def span_text(first: int, last: int) -> str:
    if first == last:
        return tr("Puzzle {number}", number=first)
    return tr("Puzzles {first} to {last}", first=first, last=last)


def planks_page(edition: Edition, column: Column, pitch: float) -> list[Block]:
    """Pieces that fit every board in the book. Nothing if it has no boards."""
    for art, cards in by_family(edition).items():
        if art.board_rect(cards[0]):
            (one_set,) = art.piece_sets(dict(enumerate(cards, 1)), lambda card: pitch, column)
            warn_of_long_pieces(edition, column, one_set.pieces)
            advice = column.paragraph(tr("These fit every board in this book. Cut out one set, or trace it on card."))
            spaced = [column.space(2 * column.text), *one_set.pieces]
            room = column.below([column.heading(planks_title(), 2), advice])
            return [advice, *spaced * max(1, int(room.height / column.height_of(spaced)))]
    return []


def planks_title() -> str:
    return tr("Planks to cut out")


def hints(column: Column, proofs: Sequence[Proof]) -> list[Block]:
    advice = tr("Cover the page, and uncover one hint at a time: each gives away more than the one before.")
    return [column.paragraph(advice), *(_hint_entry(column, proof) for proof in proofs)]


def _hint_entry(column: Column, proof: Proof) -> Block:
    size, side = _SMALL * column.text, 2.8 * column.text
    words = "\n".join(proof.hints)
    height = min(
        text_size(proof.code_theme(column.theme), words, size, column.width - 1.3 * side)[1], column.height / 2
    )

    def draw(pen: Pen, rect: QRectF) -> None:
        badge, rest = cut_left(rect, side, 0.3 * side)
        proof.draw_number(pen, badge.center().x(), badge.center().y(), side)
        with pen.themed(proof.code_theme(pen.theme)):
            pen.text(rest, words, size, align=LEFT)
        pen.line(rect.left(), rect.top(), rect.right(), rect.top(), "rule-line", 0.1)

    return Block(column.width, max(side, height) + 0.9 * column.text, draw, card=proof.number)
