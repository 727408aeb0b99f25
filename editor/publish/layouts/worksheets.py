"""Worksheets for a class, and the teacher's key as a printout of its own.

A sheet shows neither its band nor its group. Only the key links the code in its corner to those.
"""

import math
import random
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, product
from string import ascii_uppercase
from typing import NoReturn

from PySide6.QtCore import QRectF

from core.errors import BadInput
from core.language import tr, tr_count
from editor.art.blocks import Block, Column, Placed
from editor.art.family import Exercise
from editor.art.lettering import LINE, text_size
from editor.art.paper import PaperPen
from editor.art.pen import LEFT, RIGHT, Pen, cut_bottom, cut_left, cut_right, cut_top, inset
from editor.publish.answers import code_entry, draw_heading
from editor.publish.edition import Edition, Page, Printout, draw_placed, pages_of
from editor.publish.extras import ENTRY_GAP, ENTRY_TEXT
from editor.publish.fronts import byline, draw_stamp
from editor.publish.options import WEEK
from editor.publish.proofs import Proof
from editor.publish.rules_page import rules_pages
from editor.publish.week import plan_week

_MARGIN = 13.0
_LEAST_POINTS = 7.0  # for young readers
_CODE_LETTERS = "MNPQRTWY"  # they spell no word, and none is a group's letter or a grade
# In sizes of the text.
_HEAD, _FOOT = 5.4, 1.6


@dataclass(frozen=True)
class _Sheet:
    """`day` and `group` are empty where there is only one group."""

    proof: Proof
    code: str
    day: int | None = None
    group: str = ""


def lay_out(edition: Edition) -> list[Printout]:
    room = inset(edition.sheet, _MARGIN)
    text = max(3.0, min(4.2, room.width() / 42))
    body = room.adjusted(0, _HEAD * text, 0, -_FOOT * text)
    column = edition.column(body, text)
    pages = rules_pages(edition, room) if edition.options.rules else []
    first_pages = {}
    sheets = _sheets(edition)
    for sheet in sheets:
        first_pages[sheet.code] = len(pages) + 1
        art = sheet.proof.art
        exercise = art.youngest_exercise if edition.options.youngest else art.exercise
        blocks = exercise(sheet.proof.card, Exercise(column, sheet.proof.result, edition.look))
        pages += [Page(partial(_draw_page, edition, sheet, placed, room, text)) for placed in column.flowed(blocks)]
    key = _key_pages(edition, sheets, first_pages, room)
    return [Printout(pages, edition.paper, least_points=_LEAST_POINTS), Printout(key, edition.paper, name="key")]


def _sheets(edition: Edition) -> list[_Sheet]:
    options = edition.options
    every_card = options.groups == 1 and options.days is None
    sheets = _every_card(edition) if every_card or len(edition.proofs) < options.groups else _week(edition)
    edition.left_out.update({proof.number for proof in edition.proofs} - {sheet.proof.number for sheet in sheets})
    return sheets


def _every_card(edition: Edition) -> list[_Sheet]:
    longest = max(edition.options.longest, default=math.inf)
    proofs = [proof for proof in edition.proofs if (proof.result.moves or 0) <= longest]
    if not proofs:
        _refuse(edition)
    return [_Sheet(proof, str(proof.number)) for proof in proofs]


def _refuse(edition: Edition) -> NoReturn:
    lengths = sorted(proof.result.moves or 0 for proof in edition.proofs if not proof.stamp)
    with edition.aside():
        if not edition.options.longest or not lengths:
            raise BadInput(tr("there are fewer solvable cards than groups"))
        shortest = ", ".join(map(str, lengths[: edition.options.groups + 2]))
        raise BadInput(tr("too few cards are short enough; the shortest take these moves: {moves}", moves=shortest))


def _week(edition: Edition) -> list[_Sheet]:
    options = edition.options
    puzzles = [proof for proof in edition.proofs if not proof.stamp]
    days = options.days or WEEK
    week = plan_week(puzzles, options.groups, days, options.longest_by_group, easiest=options.youngest)
    if not week:
        _refuse(edition)
    if len(week) < days:
        with edition.aside() as warn:
            warn(tr_count("The cards last for only {count} day.", "The cards last for only {count} days.", len(week)))
    codes = iter(_codes(len(week) * options.groups))
    return [
        _Sheet(proof, next(codes), day, group)
        for day, proofs in enumerate(week, 1)
        for group, proof in zip(ascii_uppercase, proofs, strict=False)
    ]


def _codes(count: int) -> list[str]:
    """The sheets' three-letter codes, shuffled the same way every time, so that an old key still fits."""
    codes = ["".join(letters) for letters in product(_CODE_LETTERS, repeat=3) if len(set(letters)) == 3]
    random.Random(0).shuffle(codes)
    return codes[:count]


def _draw_page(edition: Edition, sheet: _Sheet, placed: Placed, room: QRectF, text: float, pen: PaperPen) -> None:
    head, rest = cut_top(room, _HEAD * text)
    foot, body = cut_bottom(rest, _FOOT * text)
    card = sheet.proof.card
    with pen.about(sheet.proof.number):
        blanks, title = cut_top(head, 1.8 * text, 0.8 * text)
        date, name = cut_right(blanks, 0.32 * blanks.width(), text)
        _draw_blank(pen, name, tr("Name"), text)
        _draw_blank(pen, date, tr("Date"), text)
        corner, title = cut_right(title, 7 * text)
        pen.text(title, card.title or edition.title, 1.8 * text, bold=True, align=LEFT, smallest=text)
        day, code = cut_top(corner, LINE * 1.1 * text)
        pen.text(day, tr("Day {number}", number=sheet.day) if sheet.day else "", 1.1 * text, bold=True, align=RIGHT)
        pen.text(code, sheet.code, 0.7 * text, align=RIGHT)
        draw_placed(placed, body, pen)
        credits = cut_bottom(foot, LINE * text)[0]
        if edition.logo:
            logo, credits = cut_left(
                credits, min(8 * text, credits.height() * edition.logo.width() / edition.logo.height()), text
            )
            pen.picture(logo, edition.logo)
        words = filter(None, (byline(card.author or edition.deck.author), edition.deck.theme.copyright))
        pen.text(credits, " · ".join(words), 0.62 * text, align=LEFT, smallest=0.5 * text)
    draw_stamp(pen, sheet.proof, body, body.width() / 160)


def _draw_blank(pen: Pen, rect: QRectF, label: str, text: float) -> None:
    words, blank = cut_left(cut_bottom(rect, LINE * text)[0], text_size(pen.theme, label, text)[0], 0.4 * text)
    pen.text(words, label, text, align=LEFT)
    pen.line(blank.left(), blank.bottom() - 0.2 * text, blank.right(), blank.bottom() - 0.2 * text, "rule-line", 0.15)


def _key_pages(edition: Edition, sheets: list[_Sheet], first_pages: dict[str, int], room: QRectF) -> list[Page]:
    column = edition.column(room, ENTRY_TEXT)
    blocks = [column.heading(tr("Key: {title}", title=edition.title), 1.7)]
    if sheets[0].day:
        words = tr(
            "Group A has the easiest puzzles. The sheets don't show the groups: tell them apart by the three letters "
            "under the day. A puzzle may have other solutions that are just as short."
        )
        blocks.append(column.paragraph(words))
        days = [list(day) for _, day in groupby(sheets, key=lambda sheet: sheet.day)]
        blocks += [_timetable(column, days[first : first + WEEK], first_pages) for first in range(0, len(days), WEEK)]
    if edition.options.youngest:
        blocks += [block for sheet in sheets for block in _drawn_entry(edition, sheet, column)]
        return pages_of(column, room, blocks)
    lessons = edition.arts.lessons([sheet.proof.card for sheet in sheets])
    blocks.append(column.paragraph("\n".join(lesson.code for lesson in lessons), 0.9))
    blocks += [code_entry(sheet.proof, column, ENTRY_GAP, _subtitle(sheet)) for sheet in sheets]
    return pages_of(column, room, blocks, ENTRY_GAP)


def _subtitle(sheet: _Sheet) -> str:
    fields = {"day": sheet.day, "group": sheet.group, "code": sheet.code, "length": sheet.proof.headline}
    return tr("Day {day}, group {group}, sheet {code}: {length}", **fields) if sheet.day else ""


def _drawn_entry(edition: Edition, sheet: _Sheet, column: Column) -> list[Block]:
    """A heading, and the answer as the child draws it. No page ends between them."""
    proof = sheet.proof

    def draw(pen: Pen, rect: QRectF) -> None:
        draw_heading(pen, proof, rect.adjusted(0, ENTRY_GAP, 0, -1), _subtitle(sheet))

    heading = Block(column.width, 2.8 * column.text + ENTRY_GAP + 1, draw, leads=True, card=proof.number)
    *pictures, last = heading, *proof.art.youngest_answer(proof.card, proof.steps, edition.look, column)
    if column.height_of([*pictures, last]) < column.height / 2:
        pictures = [replace(picture, leads=True) for picture in pictures]
    return [*pictures, last]


def _timetable(column: Column, days: list[list[_Sheet]], first_pages: dict[str, int]) -> Block:
    """A row for each day, and a column for each group."""
    text = column.text
    head, row, side = 2 * text, 3.4 * text, 5.5 * text

    def draw(pen: Pen, rect: QRectF) -> None:
        across = (rect.width() - side) / len(days[0])
        for index, sheet in enumerate(days[0]):
            heading = QRectF(rect.left() + side + index * across, rect.top(), across, head)
            pen.text(heading, tr("Group {letter}", letter=sheet.group), text, bold=True)
        for down, day in enumerate(days):
            top = rect.top() + head + down * row
            pen.text(
                QRectF(rect.left(), top, side, row), tr("Day {number}", number=day[0].day), text, bold=True, align=LEFT
            )
            for index, sheet in enumerate(day):
                cell = QRectF(rect.left() + side + index * across, top, across, row)
                pen.box(cell, 0, None, "rule-line", 0.15)
                first, second = cut_top(inset(cell, 0.3 * text), row / 2 - 0.3 * text)
                place = tr("{code}, page {page}", code=sheet.code, page=first_pages[sheet.code])
                pen.text(first, place, text, bold=True, smallest=0.6 * text)
                pen.text(second, sheet.proof.card.title, 0.9 * text, smallest=0.6 * text)

    return Block(column.width, head + row * len(days), draw)
