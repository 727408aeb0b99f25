"""The rules of a deck, and what is needed to play it."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from core.card import Card
from core.language import tr
from core.words import listed, sentence
from editor.art.badges import BAND_COLOURS, draw_badge
from editor.art.blocks import Block, Column
from editor.art.family import FamilyArt, Lesson
from editor.art.pen import Pen
from editor.publish.edition import LEAST_POINTS, Edition, Page, pages_of
from editor.publish.fronts import byline
from editor.publish.sizes import POINT

_LARGEST_TEXT = 4.3
_INDENT = 3.6  # sizes of text


def by_family(edition: Edition) -> dict[FamilyArt, list[Card]]:
    families = {art: [proof.card for proof in edition.proofs if proof.art is art] for art in edition.arts.families}
    return {art: cards for art, cards in families.items() if cards}


def rules_pages(edition: Edition, room: QRectF) -> list[Page]:
    """On one page if the text can still be read then."""
    text, least = _LARGEST_TEXT, LEAST_POINTS * POINT * 1.01
    while True:
        column = edition.column(room, text)
        small = max(0.7, least / text)
        about = [column.paragraph(words) for words in (byline(edition.deck.author), edition.deck.notes) if words]
        credits = [column.paragraph(words, small, colour="soft-ink") for words in edition.small_print]
        title = column.paragraph(edition.title, min(2.3, room.width() / 12 / text), bold=True)
        pages = pages_of(column, room, [title, *about, *_rules_blocks(edition, column), column.space(text), *credits])
        if len(pages) == 1 or text == least:
            return pages
        text = max(least, text * 0.96)


def _rules_blocks(edition: Edition, column: Column) -> list[Block]:
    families = by_family(edition)
    lessons, indent = edition.arts.lessons([proof.card for proof in edition.proofs]), indent_in(column)
    blocks = [block for place, lesson in enumerate(lessons) for block in lesson_blocks(edition, column, lesson, place)]
    fine_print = [line for art, cards in families.items() for line in art.fine_print(cards)]
    blocks += section(column, tr("Reading a card and its solution"), fine_print + [lesson.code for lesson in lessons])
    things = [thing for art, cards in families.items() for thing in art.things_needed(cards)]
    blocks += section(column, tr("You need"), [sentence(listed(things)), tr("Set them out as the card shows.")])
    strips = [art.things_strip(cards, column.width - indent, column.text) for art, cards in families.items()]
    for strip in filter(None, strips):
        blocks += [replace(column.space(strip.height), width=indent), strip]
    return blocks


def indent_in(column: Column) -> float:
    """Room for a badge, unless the column is narrow."""
    return _INDENT * column.text if column.width > 30 * column.text else 0.0


def section(column: Column, heading: str, lines: Sequence[str]) -> list[Block]:
    indent = indent_in(column)
    paragraphs = [column.paragraph(line, indent=indent) for line in lines]
    return [column.space(0.5 * column.text), column.heading(heading, indent=indent), *paragraphs]


def lesson_blocks(edition: Edition, column: Column, lesson: Lesson, place: int) -> list[Block]:
    """Its `place` among the lessons decides the colour of its badge."""
    space, heading, *paragraphs = section(column, lesson.heading, lesson.lines)
    indent = indent_in(column)

    def draw_with_badge(pen: Pen, rect: QRectF) -> None:
        badge, size = edition.arts.badge(lesson.kind), 0.8 * indent
        draw_badge(pen, badge, BAND_COLOURS[place], "", rect.left() + size / 2, rect.top() + 0.4 * size, size)
        heading.draw(pen, rect)

    return [space, replace(heading, draw=draw_with_badge) if indent else heading, *paragraphs]
