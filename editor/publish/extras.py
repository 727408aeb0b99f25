"""The pages that are not cards: the rules, and pieces to cut out."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from core.card import Card
from core.deck import Deck
from core.language import tr
from core.words import listed, sentence
from editor.art.badges import BAND_COLOURS, draw_badge
from editor.art.blocks import Block
from editor.art.credit import credit
from editor.art.families import ARTS, KINDS, art_of, badge_of, lessons_for
from editor.art.lettering import text_size
from editor.art.pen import LEFT, TOP_LEFT, Pen
from editor.publish.proofs import Proof


def draw_rules(pen: Pen, deck: Deck, proofs: Sequence[Proof], room: QRectF) -> None:
    lessons = lessons_for({proof.card.kind for proof in proofs})
    pen.text(
        QRectF(room.left(), room.top(), room.width(), 16),
        deck.title or tr("River crossings"),
        10,
        bold=True,
        smallest=4,
    )
    y = room.top() + 19
    size = 3.5 if len(lessons) == len(KINDS) else 4.3
    sections = [(lesson.kind, lesson.heading, lesson.lines) for lesson in lessons]
    sections.append(("", tr("Reading a solution"), tuple(lesson.code for lesson in lessons)))
    for index, (kind, heading, lines) in enumerate(sections):
        if kind:
            draw_badge(pen, badge_of(kind), BAND_COLOURS[index], "", room.left() + 6, y + 5, 12)
        pen.text(QRectF(room.left() + 16, y, room.width() - 16, 8), heading, 5.2, bold=True, align=LEFT)
        y += 9
        for line in lines:
            height = text_size(pen.theme, line, size, room.width() - 16)[1]
            pen.text(QRectF(room.left() + 16, y, room.width() - 16, height), line, size, align=TOP_LEFT)
            y += height + 0.5 * size
        y += 3
    _draw_piece_list(
        pen,
        [proof.card for proof in proofs],
        QRectF(room.left() + 16, y, room.width() - 16, room.bottom() - y - 8),
    )
    pen.text(QRectF(room.left(), room.bottom() - 6, room.width(), 6), credit(), 2.6, "soft-ink")


def _draw_piece_list(pen: Pen, cards: Sequence[Card], room: QRectF) -> None:
    by_art = {art: own for art in ARTS if (own := [card for card in cards if art_of(card) is art])}
    things = [thing for art, own in by_art.items() for thing in art.things_needed(own)]
    pen.text(QRectF(room.left(), room.top(), room.width(), 8), tr("You need"), 5.2, bold=True, align=LEFT)
    words = QRectF(room.left(), room.top() + 9, room.width(), 14)
    pen.text(words, sentence(listed(things)), 4, align=TOP_LEFT)
    if room.height() > 38:
        for art, own in by_art.items():
            art.draw_things(own, pen, QRectF(room.left(), words.bottom(), room.width(), 12))


def heading_block(words: str, width: float) -> Block:
    return Block(width, 9, lambda pen, rect: pen.text(rect, words, 4.2, bold=True, align=LEFT, smallest=2.5))
