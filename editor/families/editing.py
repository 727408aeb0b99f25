"""The editor's table of families. Code outside `planks` and `ferry` asks here instead of testing the kind."""

from core.card import Card
from core.kit import Kit
from editor.ferry.family import FERRY
from editor.planks.family import PLANKS
from editor.studio.family.parts import EditorFamily, Kind

EDITOR_FAMILIES = (PLANKS, FERRY)
_BY_KIND = {kind: family for family in EDITOR_FAMILIES for kind in family.kinds}


def editor_family(card: Card) -> EditorFamily:
    return _BY_KIND[card.kind]


def kind_of(card: Card) -> Kind:
    return editor_family(card).kinds[card.kind]


def blank_card(kind: str, kit: Kit | None) -> Card:
    return _BY_KIND[kind].blank_card(kind, kit)
