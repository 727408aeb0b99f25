"""The table of card families. Code outside `planks` and `ferry` asks here instead of testing the kind."""

from core.card import Card
from core.family import Family
from core.ferry.family import FerryFamily
from core.formats.fields import Fields
from core.language import tr_as
from core.planks.family import PlankFamily

ALL_FAMILIES: tuple[Family, ...] = (PlankFamily(), FerryFamily())
FAMILIES = {kind: family for family in ALL_FAMILIES for kind in family.kinds}
"""By kind, in the order in which kinds stand in a deck."""


def family_of(card: Card) -> Family:
    return FAMILIES[card.kind]


def kind_title(kind: str) -> str:
    """A kind as a heading over its cards."""
    titles = {
        "crossing": tr_as("cards", "Crossings"),
        "rescue": tr_as("cards", "Cat rescues"),
        "ferry": tr_as("cards", "Ferry puzzles"),
    }
    return titles[kind]


def family_for(fields: Fields) -> Family:
    """The family of a card in a file that leaves its kind out: the one that knows the most of its keys."""
    return max(ALL_FAMILIES, key=lambda family: len(fields.values.keys() & family.records.names))
