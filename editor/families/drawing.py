"""The table of each family's drawing. Code outside `planks` and `ferry` asks here instead of testing the kind."""

from collections.abc import Collection

from core.card import Card
from editor.art.badges import Badge
from editor.art.family import FamilyArt, Lesson
from editor.ferry.art.family import FerryArt
from editor.planks.art.family import PlankArt

ARTS: tuple[FamilyArt, ...] = (PlankArt(), FerryArt())
_BY_KIND = {kind: art for art in ARTS for kind in art.badges}
KINDS = tuple(_BY_KIND)


def art_of(card: Card) -> FamilyArt:
    return _BY_KIND[card.kind]


def badge_of(kind: str) -> Badge:
    return _BY_KIND[kind].badges[kind]


def lessons_for(kinds: Collection[str] = KINDS) -> list[Lesson]:
    return [lesson for art in ARTS for lesson in art.lessons(kinds)]
