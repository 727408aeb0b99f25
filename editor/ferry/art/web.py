"""The drawings and words that the web page needs for a ferry card. A traveller is one unit high."""

import hashlib
from functools import partial
from itertools import product

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.groups import named
from core.ferry.rules.rule import Rule
from core.ferry.sentences import card_sentences, rule_sentence
from core.ferry.traveller import Traveller
from core.grammar import OwnName
from editor.art.theme import Theme
from editor.art.web import Drawings, WebLook
from editor.ferry.art.cast import draw_boat, draw_oar, draw_torch, draw_weight
from editor.ferry.art.figures import FIGURES, draw_figure, likeness
from editor.ferry.art.landscape import draw_island

_THINGS: Drawings = {
    "oar": draw_oar,
    "weight": draw_weight,
    "torch": partial(draw_torch, x=0, y=0.5, size=1, lit=False),
    "island": partial(draw_island, rect=QRectF(-1.5, -1.5, 3, 3)),
}


def _drawing_name(theme: Theme, card: FerryCard, traveller: Traveller) -> str:
    """Travellers who look alike share a drawing. A token or a picture depends on a name, which may hold any letter."""
    drawn_as = str(likeness(theme, card, traveller))
    plain = drawn_as if drawn_as in FIGURES else hashlib.sha256(drawn_as.encode(errors="replace")).hexdigest()[:8]
    return f"figure-{plain}"


def _rule_table(card: FerryCard, rule: Rule) -> dict[str, object]:
    """The page knows no kind of rule. It counts heads in the rule's groups, and looks the counts up."""
    every_count = product(*(range(len(set(group)) + 1) for group in rule.counted))
    return {
        "sentence": rule_sentence(card, rule),
        "where": rule.where,
        "groups": [sum({1 << card.names.index(name) for name in group}) for group in rule.counted],
        "broken": [counts for counts in every_count if rule.is_broken(*counts)],
    }


def web_look(card: FerryCard, theme: Theme) -> WebLook:
    figures = [_drawing_name(theme, card, traveller) for traveller in card.travellers]
    drawings = dict(_THINGS)
    for name, traveller in zip(figures, card.travellers, strict=True):
        drawings[name] = partial(draw_figure, card=card, traveller=traveller, x=0, y=0, size=1)
    for seats in (1, min(card.capacity, len(card.travellers))):
        drawings[f"boat-{seats}"] = partial(draw_boat, x=0, y=0, width=seats + 0.6, seats=seats)
    nouns = map(named, card.names)
    words = {
        "names": card.names,
        "nouns": [{"bare": noun, "forms": noun.forms, "own": isinstance(noun, OwnName)} for noun in nouns],
        "rules": [_rule_table(card, rule) for rule in card.rules],
        "sentences": card_sentences(card),
        "story": card.story,
    }
    return WebLook(drawings, {"figures": figures, **words})
