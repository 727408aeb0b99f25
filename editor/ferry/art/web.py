"""The drawings and words that the web page needs for a ferry card. A traveller is one unit high."""

import hashlib
from functools import partial

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.sentences import card_sentences, rule_sentence
from editor.art.pen import INK, Pen
from editor.art.sprite import draw_sprite
from editor.art.svg import svg_group
from editor.art.web import Drawings, WebLook
from editor.ferry.art.figures import figure_of
from editor.ferry.art.scene import draw_boat


def _oar(pen: Pen) -> None:
    with pen.at(-0.36, 0.1, angle=-12):
        pen.box(QRectF(-0.018, -0.36, 0.036, 0.6), 0.018, "light-wood", INK, 0.014)
        pen.ellipse(0, 0.26, 0.06, 0.13, "light-wood", INK, 0.016)


def web_look(card: FerryCard) -> WebLook:
    seats = max(1, min(card.capacity, len(card.travellers)))
    drawings: Drawings = {
        f"boat-{size}": partial(draw_boat, x=0, y=0, width=size + 0.6, seats=size) for size in (1, seats)
    }
    drawings["oar"] = _oar
    figures = []
    for traveller in card.travellers:
        draw = partial(draw_sprite, sprite=figure_of(traveller), x=0, y=0, size=1)
        figures.append(f"figure-{hashlib.sha256(svg_group(draw).encode()).hexdigest()[:8]}")
        drawings[figures[-1]] = draw
    words = {
        "names": card.names,
        "rules": [rule_sentence(card, rule) for rule in card.rules],
        "sentences": card_sentences(card),
        "story": card.story,
    }
    return WebLook(drawings, {"figures": figures, **words})
