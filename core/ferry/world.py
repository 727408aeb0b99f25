"""Who gets up to what with whom: the rules that a child would guess for the characters that we know.

A generated card has exactly the rules that hold here among its cast, so no card contradicts another.
"""

from collections import Counter
from typing import NamedTuple

from core.ferry.card import EVERYWHERE, IN_THE_BOAT, ON_LAND, Conflict, Escort, FerryCard, Rule
from core.ferry.groups import stem_of

SMALL, MIDDLING, BIG = WEIGHTS = (10, 30, 60)
QUICK, STEADY, SLOW = range(3)


class Nature(NamedTuple):
    """There may be `most` of them on a card. One with no `pace` is carried."""

    weight: int
    pace: int | None
    may_row: bool = False
    most: int = 1


class Trouble(NamedTuple):
    """A troublemaker can't be with any of the `victims`, the likeliest first, unless one of the `keepers` is there."""

    victims: tuple[str, ...]
    keepers: tuple[str, ...]
    where: str = EVERYWHERE


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


NATURES = {
    "Farmer": Nature(BIG, STEADY, True),
    "Shepherd": Nature(BIG, STEADY, True, 2),
    "Granny": Nature(BIG, SLOW, True),
    "Father": Nature(BIG, STEADY, True),
    "Mother": Nature(BIG, STEADY, True),
    "Cook": Nature(BIG, SLOW, True, 2),
    "Officer": Nature(BIG, QUICK, True, 3),
    "Thief": Nature(BIG, QUICK, True, 3),
    "Knight": Nature(BIG, SLOW, True),
    "Captain": Nature(BIG, SLOW, True),
    "Sailor": Nature(BIG, STEADY, True, 4),
    "Pirate": Nature(BIG, STEADY, True, 4),
    "Guide": Nature(BIG, QUICK, True, 3),
    "Scout": Nature(MIDDLING, QUICK, True, 3),
    "Boy": Nature(MIDDLING, QUICK, True, 2),
    "Girl": Nature(MIDDLING, QUICK, True, 2),
    "Child": Nature(MIDDLING, STEADY, True, 3),
    "Baby": Nature(SMALL, None, most=2),
    "Monkey": Nature(MIDDLING, QUICK, True, 3),
    "Wolf": Nature(BIG, QUICK, most=3),
    "Fox": Nature(MIDDLING, QUICK, most=3),
    "Dog": Nature(MIDDLING, QUICK, most=3),
    "Cat": Nature(SMALL, STEADY, most=3),
    "Goat": Nature(MIDDLING, STEADY, most=3),
    "Sheep": Nature(MIDDLING, SLOW, most=3),
    "Goose": Nature(SMALL, SLOW, most=3),
    "Hen": Nature(SMALL, SLOW, most=3),
    "Duck": Nature(SMALL, SLOW, most=3),
    "Rabbit": Nature(SMALL, QUICK, most=3),
    "Mouse": Nature(SMALL, STEADY, most=3),
    "Cabbage": Nature(SMALL, None, most=3),
    "Carrot": Nature(SMALL, None, most=3),
    "Corn": Nature(MIDDLING, None),
    "Cheese": Nature(SMALL, None, most=2),
    "Treasure": Nature(BIG, None),
}
TROUBLES = {
    "Wolf": Trouble(_names("Goat Sheep Goose Hen Duck Rabbit Granny Child Scout"), _names("Farmer Shepherd Knight")),
    "Fox": Trouble(_names("Goose Hen Duck Rabbit Mouse Cheese"), _names("Farmer Dog Father Guide")),
    "Dog": Trouble(_names("Cat Rabbit Duck Cheese Pirate"), _names("Boy Shepherd Officer Mother")),
    "Cat": Trouble(_names("Mouse Hen Duck Cheese"), _names("Granny Girl Cook Captain"), ON_LAND),
    "Goat": Trouble(_names("Cabbage Carrot Corn Officer Cook"), _names("Farmer Girl Guide")),
    "Sheep": Trouble(_names("Cabbage Corn Carrot"), _names("Shepherd Dog Father")),
    "Goose": Trouble(_names("Corn Cabbage Boy Knight Scout"), _names("Granny Girl Farmer")),
    "Hen": Trouble(_names("Corn"), _names("Mother Granny Farmer Boy")),
    "Rabbit": Trouble(_names("Carrot Cabbage"), _names("Boy Mother Farmer Scout")),
    "Mouse": Trouble(_names("Cheese Corn Carrot Cook Knight"), _names("Girl Boy Sailor")),
    "Monkey": Trouble(_names("Corn Carrot Cat Dog Cook Officer Granny Hen"), _names("Sailor Pirate Guide")),
    "Thief": Trouble(_names("Treasure Father Mother Granny Farmer Shepherd Sheep"), _names("Officer Knight Dog")),
    "Pirate": Trouble(_names("Treasure Cheese Cook Guide"), _names("Captain Granny Officer")),
    "Cook": Trouble(_names("Goose Hen Duck Rabbit"), _names("Girl Farmer Mother"), ON_LAND),
    "Boy": Trouble(_names("Cheese Duck Cat"), _names("Mother Granny Cook")),
    "Girl": Trouble(_names("Cheese Carrot Knight"), _names("Father Mother Guide")),
    # These won't share the boat with their victims, whoever else is aboard.
    "Captain": Trouble(_names("Goat Goose Sheep Knight"), (), IN_THE_BOAT),
    "Sailor": Trouble(_names("Wolf Cat Goat Cook"), (), IN_THE_BOAT),
    "Scout": Trouble(_names("Monkey Goat Fox Thief"), (), IN_THE_BOAT),
    "Father": Trouble(_names("Cat Dog Monkey"), (), IN_THE_BOAT),
    "Mother": Trouble(_names("Mouse Goose Wolf"), (), IN_THE_BOAT),
}
ESCORTS = {
    "Baby": _names("Mother Father Granny Girl"),
    "Child": _names("Mother Father Granny Guide Officer Shepherd"),
    "Treasure": _names("Captain Officer Knight Sailor"),
}
OUTNUMBERINGS = {
    ("Pirate", "Sailor"): False,
    ("Wolf", "Dog"): False,
    ("Monkey", "Child"): False,
    ("Thief", "Guide"): True,
}
"""The first may not outnumber the second. Does a tie lose?"""


def crowding(card: FerryCard) -> int:
    """How many travellers are one too many of their sort, such as a second Mother."""
    counts = Counter(map(stem_of, card.names))
    return sum(max(0, count - NATURES[stem].most) for stem, count in counts.items() if stem in NATURES)


def is_natural(rule: Rule) -> bool:
    """Whether a rule about two travellers could be guessed. About strangers, any could."""
    first, second = (stem_of(side[0]) for side in rule.sides)
    if first not in NATURES or second not in NATURES:
        return True
    if isinstance(rule, Escort):
        return second in ESCORTS.get(first, ())
    if not isinstance(rule, Conflict):
        return (first, second) in OUTNUMBERINGS
    guarded_well = all(NATURES[guard].may_row for guard in map(stem_of, rule.unless) if guard in NATURES)
    pairs = ((first, second), (second, first))
    return guarded_well and any(maker in TROUBLES and victim in TROUBLES[maker].victims for maker, victim in pairs)
