"""Who gets up to what with whom: the rules that a child would guess for the characters that we know.

A generated card has exactly the rules that hold here among its cast, so no card contradicts another.
`stories.py` gives the reason for each.
"""

from collections import Counter
from itertools import permutations
from typing import NamedTuple

from core.ferry.card import FerryCard
from core.ferry.groups import stem_of
from core.ferry.rules.rule import EVERYWHERE, IN_THE_BOAT, ON_LAND, Rule
from core.ferry.traveller import Names

SMALL, MIDDLING, BIG = WEIGHTS = (10, 30, 60)
QUICK, STEADY, SLOW = range(3)


class Nature(NamedTuple):
    """There may be `most` of them on a card. One with no `pace` is carried."""

    weight: int
    pace: int | None
    may_row: bool = False
    most: int = 1


class Trouble(NamedTuple):
    """A troublemaker can't be with any of the `victims`, the likeliest first, unless one of the `guards` is there."""

    victims: tuple[str, ...]
    guards: tuple[str, ...]
    where: str


def _trouble(victims: str, guards: str, where: str = EVERYWHERE) -> Trouble:
    return Trouble(tuple(victims.split()), tuple(guards.split()), where)


NATURES = {
    "Farmer": Nature(BIG, STEADY, True),
    "Shepherd": Nature(BIG, STEADY, True, 2),
    "Granny": Nature(BIG, SLOW, True),
    "Father": Nature(BIG, STEADY, True),
    "Mother": Nature(BIG, STEADY, True),
    "Cook": Nature(BIG, SLOW, True, 2),
    "Officer": Nature(BIG, QUICK, True, 3),
    "Guard": Nature(BIG, STEADY, True, 4),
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
    "Wolf": _trouble("Goat Sheep Goose Hen Duck Rabbit Granny Child Scout", "Farmer Shepherd Knight"),
    "Fox": _trouble("Goose Hen Duck Rabbit Mouse Cheese", "Farmer Dog Father Guide"),
    "Dog": _trouble("Cat Rabbit Duck Cheese Pirate", "Boy Shepherd Officer Mother"),
    "Cat": _trouble("Mouse Hen Duck Cheese", "Granny Girl Cook Captain"),
    "Goat": _trouble("Cabbage Carrot Corn Officer Cook", "Farmer Girl Guide"),
    "Sheep": _trouble("Cabbage Corn Carrot", "Shepherd Father Mother"),
    "Goose": _trouble("Corn Cabbage Boy Knight Scout", "Granny Girl Farmer"),
    "Hen": _trouble("Corn", "Mother Granny Farmer Boy"),
    "Rabbit": _trouble("Carrot Cabbage", "Boy Mother Farmer Scout"),
    "Mouse": _trouble("Cheese Corn Carrot Cook Knight", "Girl Boy Sailor"),
    "Thief": _trouble("Treasure Father Mother Granny Farmer Shepherd Sheep", "Officer Knight Dog"),
    "Pirate": _trouble("Treasure Knight Cook Cheese Guide", "Captain Granny Officer"),
    "Boy": _trouble("Cheese Duck Cat", "Mother Granny Cook"),
    "Girl": _trouble("Cheese Monkey", "Father Mother Guide"),
    "Monkey": _trouble("Corn Carrot Cat Dog Cook Officer Granny Hen", "Sailor Pirate Guide", ON_LAND),
    "Cook": _trouble("Goose Hen Duck Rabbit", "Girl Farmer Mother", ON_LAND),
    "Captain": _trouble("Goat Goose Sheep", "", IN_THE_BOAT),
    "Sailor": _trouble("Wolf Cat Goat Rabbit", "", IN_THE_BOAT),
    "Scout": _trouble("Thief Pirate", "", IN_THE_BOAT),
    "Father": _trouble("Cat Dog Monkey Rabbit", "", IN_THE_BOAT),
    "Mother": _trouble("Mouse Goose Wolf", "", IN_THE_BOAT),
}
SEAFARERS = ("Captain", "Sailor", "Pirate")
"""In a boat, they always row."""
ESCORTS = {
    "Baby": ("Mother", "Father", "Granny", "Girl"),
    "Child": ("Mother", "Father", "Granny", "Guide", "Officer", "Shepherd"),
    "Treasure": ("Captain", "Officer", "Knight", "Guard"),
}
OUTNUMBERINGS = {
    ("Pirate", "Sailor"): False,
    ("Wolf", "Dog"): False,
    ("Sheep", "Dog"): False,
    ("Goat", "Shepherd"): False,
    ("Scout", "Guide"): False,
    ("Thief", "Guard"): True,
    ("Monkey", "Scout"): True,
}
"""The first may not outnumber the second. Does a tie lose?"""


def is_grown_up(character: str) -> bool:
    return NATURES[character].may_row and NATURES[character].weight == BIG


def cast_of(card: FerryCard) -> dict[str, str]:
    """By traveller, the character of this world that they are. On a translated card their figure tells."""
    characters = {one.name: one.figure.capitalize() or stem_of(one.name) for one in card.travellers}
    return {name: character for name, character in characters.items() if character in NATURES}


def odd_travellers(card: FerryCard) -> int:
    """How many are such as a second Mother, a goat who rows, or a sailor who does not."""
    cast = cast_of(card)
    too_many = sum(max(0, count - NATURES[character].most) for character, count in Counter(cast.values()).items())
    rowers = (cast[one.name] for one in card.travellers if one.rows and one.name in cast)
    passengers = (cast.get(one.name) for one in card.travellers if not one.rows and not card.timed)
    return too_many + sum(not NATURES[rower].may_row for rower in rowers) + sum(one in SEAFARERS for one in passengers)


def odd_rules(card: FerryCard) -> int:
    """How many rules between two characters of this world a child would not guess."""
    conflicts = [rule for rule in card.conflicts if (pair := _known_pair(rule)) and not _is_natural(pair, rule.unless)]
    outnumber = [pair for pair in map(_known_pair, card.outnumber) if pair and pair not in OUTNUMBERINGS]
    escorts = [pair for pair in map(_known_pair, card.escorts) if pair and pair[1] not in ESCORTS.get(pair[0], ())]
    return len(conflicts) + len(outnumber) + len(escorts)


def _known_pair(rule: Rule) -> Names | None:
    pair = tuple(stem_of(side[0]) for side in rule.sides)
    return pair if len(pair) == 2 and all(character in NATURES for character in pair) else None


def _is_natural(foes: Names, guards: Names) -> bool:
    """One of the foes troubles the other, and no goat or cabbage is their guard."""
    guarded_well = all(NATURES[guard].may_row for guard in map(stem_of, guards) if guard in NATURES)
    pairs = permutations(foes)
    return guarded_well and any(maker in TROUBLES and victim in TROUBLES[maker].victims for maker, victim in pairs)
