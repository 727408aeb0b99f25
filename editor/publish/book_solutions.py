"""A book's solutions. A short one has a picture of every move; a long one has its code, and pictures to check by."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from core.language import tr
from editor.art.blocks import Block, Column
from editor.art.lettering import text_size
from editor.art.look import Look
from editor.art.pen import Pen, cut_top
from editor.publish.answers import code_block, draw_caption, numbered, slim_heading
from editor.publish.book_parts import LEAST_TEXT
from editor.publish.edition import Edition
from editor.publish.proofs import Proof

_SMALL = 0.68  # of the ordinary text: 7 points on a page of 6 by 9 inches
# Of a picture's good size, for each millimetre of text. Figures need more room than planks to be told apart.
_BOARD_SCALE, _FIGURES_SCALE = 0.24, 0.36
_PICTURE_GAP = 0.07  # of its width
_UNBROKEN_CAPTION = 5.4  # sizes of text: a longer one may take two lines
_ALL_PICTURES = 0.3  # of a page: the most that a picture of every move may take


def solutions(edition: Edition, column: Column, proofs: Sequence[Proof]) -> list[Block]:
    small = replace(column, text=max(LEAST_TEXT, _SMALL * column.text))
    entries, coded = [], []
    for proof in proofs:
        body = _pictures(proof, edition.look, small)
        if column.height_of(body) > _ALL_PICTURES * column.height:
            across = round(column.width / body[0].width)
            shown = [body[index] for index in _shown_moves(proof, across)]
            body = [code_block(proof, small), *shown]
            coded.append(proof.card)
        entries += [slim_heading(proof, small), *(replace(block, leads=True) for block in body[:-1]), body[-1]]
        if proof.card.notes:
            entries.append(replace(small.paragraph(proof.card.notes, colour="soft-ink"), card=proof.number))
    advice = [tr("Each picture shows one move: follow the arrow. Other solutions may be just as short.")]
    if any(proof.crux for proof in proofs):
        advice.append(tr("The marked move is the one that is hardest to find."))
    if coded:
        advice.append(tr("A long solution lists its moves, and shows some of them."))
        advice += [lesson.code for lesson in edition.arts.lessons(coded) if not lesson.example]
    return [column.paragraph(" ".join(advice), 0.85), *entries]


def _shown_moves(proof: Proof, count: int) -> list[int]:
    """The indexes of so many moves, evenly spread. The crux takes the place of the one nearest to it."""
    moves = len(proof.steps)
    count = min(count, moves)
    indexes = [math.ceil(moves * part / count) - 1 for part in range(1, count + 1)]
    if proof.crux:
        crux = proof.crux.number - 1
        indexes[indexes.index(min(indexes, key=lambda index: abs(index - crux)))] = crux
    return indexes


def _pictures(proof: Proof, look: Look, column: Column) -> list[Block]:
    """A picture of each move, with its caption under it."""
    art, text, theme = proof.art, column.text, proof.code_theme(column.theme)
    scale = _BOARD_SCALE if art.board_rect(proof.card) else _FIGURES_SCALE
    width, height = (side * scale * text for side in art.step_size(proof.card))
    captions = numbered(proof.captions)
    widest = max(text_size(theme, words, text, bold=True)[0] for words in captions)
    most = int(column.width / (min(widest, _UNBROKEN_CAPTION * text) + 0.3 * text))
    across = column.width / max(1, min(most, round(column.width / (width * (1 + _PICTURE_GAP)))))
    height = min(height * across / (width * (1 + _PICTURE_GAP)), 1.3 * height, 0.5 * column.height)
    caption_height = max(text_size(theme, words, text, across, True)[1] for words in captions)
    caption_height = min(caption_height, 0.2 * column.height) + 0.5 * text

    def draw(index: int, pen: Pen, rect: QRectF) -> None:
        picture, caption = cut_top(rect, height, 0.1 * text)
        margin = _PICTURE_GAP * across / 2
        art.draw_step(proof.card, pen, picture.adjusted(margin, 0, -margin, 0), look, proof.steps[index])
        with pen.themed(proof.code_theme(pen.theme)):
            draw_caption(pen, proof, index + 1, caption, captions[index], text)

    return [
        Block(across, height + caption_height, partial(draw, index), card=proof.number)
        for index in range(len(captions))
    ]
