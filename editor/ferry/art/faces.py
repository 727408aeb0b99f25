"""What is printed on a ferry card."""

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from editor.art.family import Face
from editor.art.lettering import text_size
from editor.art.pen import INK, TOP_LEFT, Pen, cut_bottom, cut_left, cut_top, inset
from editor.ferry.art.lineup import draw_start
from editor.ferry.art.words import code_key, rules

# The shares of the room that the words should keep to, and must.
_GOOD_SHARE, _SHARE_BESIDE_A_CROWD, _MOST_SHARE = 0.45, 0.33, 0.62
_CROWD = 7
_BULLET = 0.8  # sizes of text


def draw_front(card: FerryCard, pen: Pen, face: Face) -> None:
    """The words take the room that they need in order to be read, and the picture has the rest."""
    unit = face.unit
    room, padding = face.room.adjusted(0, unit, 0, -0.5 * unit), 2 * unit
    width = room.width() - 2 * (2.5 * unit + padding)
    story, size, heights = _setting(card, pen, width, room.height() - 2 * padding, unit)
    panel, picture = cut_bottom(room, sum(heights) + 2 * padding, 2 * unit)
    draw_start(pen, card, picture)
    panel.adjust(2.5 * unit, 0, -2.5 * unit, 0)
    pen.box(panel, 2.5 * unit, "plate", INK if pen.mono else None, 0.2 * unit)
    rest = inset(panel, padding)
    line, rest = cut_top(rest, heights[0])
    pen.text_at_size(line, story, size, "soft-ink", False, TOP_LEFT)
    for sentence, height in zip(rules(card), heights[1:], strict=True):
        line, rest = cut_top(rest, height)
        bullet, words = cut_left(line, _BULLET * size)
        pen.text_at_size(bullet, "•", size, INK, False, TOP_LEFT)
        pen.text_at_size(words, sentence, size, INK, False, TOP_LEFT)


def draw_back_key(card: FerryCard, pen: Pen, room: QRectF, unit: float, moves: int) -> tuple[QRectF, float]:
    if moves:
        size = pen.readable(3.4 * unit)
        words = "      ".join(code_key(card))
        if text_size(pen.theme, words, size)[0] > room.width():
            words = "\n".join(code_key(card))
        key, room = cut_bottom(room, text_size(pen.theme, words, size, room.width())[1], 2 * unit)
        pen.text(key, words, size, "soft-ink")
    return room, 6 * unit


def _setting(card: FerryCard, pen: Pen, width: float, height: float, unit: float) -> tuple[str, float, list[float]]:
    """The story, the size of the text, and the heights of the story and of each rule.

    Where there is too little room, the story goes before the rules become too small to read.
    """
    sentences = rules(card)

    def heights_at(story: str, size: float) -> list[float]:
        told = text_size(pen.theme, story, size, width)[1] + 0.3 * size if story else 0.0
        return [told, *(text_size(pen.theme, rule, size, width - _BULLET * size)[1] for rule in sentences)]

    least = pen.readable(2.4 * unit)
    sizes = [max(least, tenths / 10 * unit) for tenths in range(42, 23, -2)]
    good = _GOOD_SHARE if len(card.travellers) < _CROWD else _SHARE_BESIDE_A_CROWD
    trials = [(card.story, size, good) for size in sizes]
    trials += [(card.story, least, (good + _MOST_SHARE) / 2), *(("", size, good) for size in sizes)]
    trials += [("", least * 0.95**step, _MOST_SHARE) for step in range(60)]
    for story, size, share in trials:
        heights = heights_at(story, size)
        if sum(heights) <= share * height:
            break
    return story, size, heights
