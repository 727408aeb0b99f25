"""A book's cover, on one page: the back, the spine and the front, with one river running across all three."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from core.language import tr
from editor.art.badges import draw_badge
from editor.art.emblem import draw_emblem
from editor.art.lettering import LINE
from editor.art.look import Look
from editor.art.paper import PaperPen, Press
from editor.art.pen import LEFT, RIGHT, WHITE, cut_bottom, cut_left, cut_right, cut_top, inset
from editor.art.scenery import draw_river, draw_waves
from editor.publish.book_parts import Chapter, span_text, subtitle
from editor.publish.edition import Edition, Page, Printout
from editor.publish.fronts import CARD_SHAPE, byline
from editor.publish.printers import BARCODE, COVER_BLEED, PAGE_THICKNESS, SPINE_TEXT_FROM
from editor.publish.proofs import Proof
from editor.publish.sizes import INCH

_MARGIN = 0.45 * INCH
_BARCODE_MARGIN = INCH / 4  # from the spine and from the foot
_FOLD_DRIFT = INCH / 16
_CAPITALS = 0.8  # their height, in sizes of text, with a little to spare
_FAR_SHORE, _NEAR_SHORE = 0.3, 0.8  # of the height
_MOST_CHAPTERS = 6


def cover(edition: Edition, chapters: Sequence[Chapter], pages: int, press: Press, least_points: float) -> Printout:
    width, height = edition.paper
    spine = pages * PAGE_THICKNESS[edition.options.stock]
    trim = QRectF(COVER_BLEED, COVER_BLEED, 2 * width + spine, height)
    whole = inset(trim, -COVER_BLEED)
    back, front = cut_left(trim, width)[0], cut_right(trim, width)[0]

    def draw(pen: PaperPen) -> None:
        _draw_ground(pen, inset(whole, -1), trim, spine)
        _draw_front(pen, edition, chapters, front)
        _draw_back(pen, edition, chapters, back)
        if pages >= SPINE_TEXT_FROM:
            _draw_spine(pen, edition, trim, spine)

    size = whole.width(), whole.height()
    return Printout([Page(draw)], size, "cover", COVER_BLEED, least_points=least_points, press=press)


def _draw_ground(pen: PaperPen, whole: QRectF, trim: QRectF, spine: float) -> None:
    unit = trim.height() / 8
    top, bottom = (trim.top() + share * trim.height() for share in (_FAR_SHORE, _NEAR_SHORE))
    with pen.at(0, 0, unit):
        draw_river(pen, QRectF(whole.topLeft() / unit, whole.size() / unit), top / unit, bottom / unit)
    water = QRectF(whole.left(), top + 0.4 * unit, (whole.width() - spine) / 2, bottom - top - 0.8 * unit)
    for side in (water, water.translated(water.width() + spine, 0)):
        with pen.clipped(side):
            draw_waves(pen, side, 0.7 * unit, "shallows")


def _draw_front(pen: PaperPen, edition: Edition, chapters: Sequence[Chapter], panel: QRectF) -> None:
    height, room = panel.height(), inset(panel, _MARGIN)
    text = min(panel.width() / 41, height / 58)
    under, title = cut_bottom(cut_top(room, _FAR_SHORE * height - _MARGIN - 1.8 * text)[0], 2.6 * text)
    pen.text(title, edition.title, 4.8 * text, bold=True, smallest=1.4 * text)
    pen.text(under, subtitle(edition), 1.5 * text, smallest=text)
    river = QRectF(room.left(), panel.top() + _FAR_SHORE * height, room.width(), (_NEAR_SHORE - _FAR_SHORE) * height)
    samples = _samples(chapters)
    side = min(0.36 * river.width(), 0.5 * river.height() / CARD_SHAPE)
    for index, proof in enumerate(samples):
        turn = index - (len(samples) - 1) / 2
        x, y = river.center().x() + 0.88 * side * turn, river.top() + 0.34 * river.height() + 0.08 * side * abs(turn)
        with pen.at(x, y, angle=8 * turn):
            _draw_sample(pen, edition, proof, QRectF(-side / 2, -side * CARD_SHAPE / 2, side, side * CARD_SHAPE))
    emblem = cut_bottom(river, (0.46 if samples else 0.88) * river.height())[0]
    draw_emblem(pen, emblem.translated(0, -0.04 * river.height()), pool=False)
    foot = cut_bottom(room, (1 - _NEAR_SHORE) * height - _MARGIN - 2 * text)[0]
    if edition.logo:
        logo, foot = cut_bottom(foot, foot.height() * (0.55 if edition.deck.author else 1))
        pen.picture(logo.adjusted(logo.width() / 4, 0, -logo.width() / 4, 0), edition.logo)
    pen.text(foot, byline(edition.deck.author), 1.9 * text, bold=True, smallest=text)


def _samples(chapters: Sequence[Chapter]) -> list[Proof]:
    """An easy board, one from the middle and a hard one. Other pictures have words, which would be too small."""
    proofs = [
        proof for chapter in chapters for proof in chapter.proofs if proof.steps and proof.art.board_rect(proof.card)
    ]
    return [proofs[index] for index in sorted({0, len(proofs) // 2, len(proofs) - 1})] if proofs else []


def _draw_sample(pen: PaperPen, edition: Edition, proof: Proof, rect: QRectF) -> None:
    border = 0.04 * rect.width()
    pen.box(rect, 2 * border, WHITE, proof.colour(pen.theme), border / 2)
    picture = inset(rect, border)
    with pen.clipped(picture, border):
        proof.art.draw_picture(proof.card, pen, picture, Look(edition.options.hiker), None)


def _draw_back(pen: PaperPen, edition: Edition, chapters: Sequence[Chapter], panel: QRectF) -> None:
    height, room = panel.height(), inset(panel, _MARGIN)
    text = min(panel.width() / 41, height / 58)
    barcode = QRectF(0, 0, *BARCODE)
    barcode.moveBottomRight(inset(panel, _BARCODE_MARGIN).bottomRight())
    title = cut_top(room, _FAR_SHORE * height - _MARGIN - 2 * text)[0]
    pen.text(title, edition.title, 2.8 * text, bold=True, smallest=1.2 * text)
    plate = QRectF(room.left(), panel.top() + _FAR_SHORE * height + 2.6 * text, room.width(), 0)
    plate.setBottom(min(panel.top() + _NEAR_SHORE * height - 2.6 * text, barcode.top() - text))
    pen.box(plate, 1.5 * text, "plate", "sand-edge", 0.4)
    listed = chapters if len(chapters) <= _MOST_CHAPTERS else ()
    lines, blurb = cut_bottom(inset(plate, 2 * text), 2.2 * text * len(listed), text)
    pen.text(blurb, edition.deck.theme.blurb or _usual_blurb(), 1.35 * text, align=LEFT)
    for chapter in listed:
        line, lines = cut_top(lines, 2.2 * text)
        _draw_chapter(pen, chapter, line, text)
    pen.box(barcode, 0, WHITE)
    corner = QRectF(room.left(), barcode.top(), barcode.left() - room.left() - text, room.bottom() - barcode.top())
    pen.text(corner, edition.deck.theme.copyright, 0.8 * text, align=LEFT, smallest=0.5 * text)


def _usual_blurb() -> str:
    return tr(
        "The rules take a minute to learn, and the last river may take all evening to cross. "
        "Every puzzle has hints in steps, and a solution that is proved to be the best. All you need is a pencil."
    )


def _draw_chapter(pen: PaperPen, chapter: Chapter, line: QRectF, text: float) -> None:
    first, last = chapter.proofs[0], chapter.proofs[-1]
    badge, words = cut_left(line, 1.9 * text, 0.7 * text)
    draw_badge(pen, first.badge, first.colour(pen.theme), "", badge.center().x(), badge.center().y(), 1.9 * text)
    title, span = cut_left(words, words.width() / 2)
    pen.text(title, chapter.title, 1.1 * text, bold=True, align=LEFT, smallest=0.6 * text)
    pen.text(span, span_text(first.shown, last.shown), text, align=RIGHT, smallest=0.6 * text)


def _draw_spine(pen: PaperPen, edition: Edition, trim: QRectF, spine: float) -> None:
    """In capitals, which need least height. A spine too thin for readable letters stays bare."""
    size = min((spine - 2 * _FOLD_DRIFT) / _CAPITALS, 5.0)
    if size < pen.readable(0):
        return
    words = "  ·  ".join(filter(None, (edition.title, edition.deck.author))).upper()
    y = trim.top() + trim.height() * (_FAR_SHORE + _NEAR_SHORE) / 2
    length = 2 * (trim.bottom() - _MARGIN - y)
    with pen.at(trim.center().x(), y, angle=90):
        pen.text(QRectF(-length / 2, -LINE * size / 2, length, LINE * size), words, size, bold=True, smallest=size)
