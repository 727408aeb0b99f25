"""A book's rules. Its reader has no box of pieces, and nobody to show them a move."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from core.card import Card
from core.deck import Deck
from core.language import tr
from editor.art.blocks import Block, Column
from editor.art.lettering import LINE
from editor.art.pen import Pen, cut_bottom
from editor.publish.answers import numbered
from editor.publish.edition import Edition
from editor.publish.proofs import prove
from editor.publish.rules_page import by_family, indent_in, lesson_blocks, section

_NARROWEST_EXAMPLE, _WIDEST_EXAMPLE = 31.0, 42.0
_EXAMPLE_SHAPE = 1.45  # height over width
_EXAMPLE_GAP = 0.04  # of a picture's width, on each side


def book_rules(edition: Edition, column: Column) -> list[Block]:
    lessons, families = edition.arts.lessons([proof.card for proof in edition.proofs]), by_family(edition)
    blocks = []
    for place, lesson in enumerate(lessons):
        blocks += lesson_blocks(edition, column, lesson, place)
        if lesson.example:
            code = column.paragraph(lesson.example.code, indent=indent_in(column))
            pictures = _example(edition, column, lesson.example.card)
            blocks += [replace(code, leads=bool(pictures)), *pictures]
    fine_print = [line for art, cards in families.items() for line in art.fine_print(cards)]
    stand_ins = [art.stand_ins() for art in families]
    return [*blocks, *section(column, tr("Playing in this book"), [*stand_ins, *fine_print])]


def _example(edition: Edition, column: Column, card: Card) -> list[Block]:
    """The puzzle, and beside it a picture of each move. Nothing on a page too small for its labels."""
    (proof,) = prove(edition.arts, Deck((card,)), [1], edition.language)
    art, count = proof.art, len(proof.steps) + 1
    indent = min(indent_in(column), column.width - count * _NARROWEST_EXAMPLE)
    if indent < 0:
        return []
    width = min((column.width - indent) / count, _WIDEST_EXAMPLE)

    def draw(pen: Pen, rect: QRectF) -> None:
        for index, words in enumerate([tr("The puzzle"), *numbered(proof.captions)]):
            cell = QRectF(rect.left() + indent + index * width, rect.top(), width, rect.height() - 0.5 * column.text)
            caption, picture = cut_bottom(cell, LINE * column.text)
            picture.adjust(_EXAMPLE_GAP * width, 0, -_EXAMPLE_GAP * width, 0)
            if index:
                art.draw_step(card, pen, picture, edition.look, proof.steps[index - 1])
            else:
                art.draw_position(card, pen, picture, edition.look, proof.steps[0].before)
            with pen.themed(proof.code_theme(pen.theme) if index else pen.theme):
                pen.text(caption, words, 0.95 * column.text, bold=True)

    return [Block(column.width, _EXAMPLE_SHAPE * width + 2 * column.text, draw)]
