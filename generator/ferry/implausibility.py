"""A score for how strange a cast would seem to a child, such as a monkey who rows for a sailor. 0 is best."""

from itertools import product

from core.ferry.card import FerryCard
from core.ferry.stories import SETTINGS
from core.ferry.world import NATURES, QUICK, SLOW, STEADY, TROUBLES, cast_of, is_grown_up

OUT_OF_PLACE = 4
"""For each character who does not belong in the setting."""
_GROWN_UP_PASSENGER = 6
_YOUNG_ROWER = 1
_UNLIKELY_ROWERS = {"Child": 6, "Monkey": 6}
_HUMAN_TROUBLEMAKER = 2
_HARMLESS_VILLAIN = 8
_UNUSUAL_TIME = 3  # twice over for a time that is far from the usual ones
_VILLAINS = ("Wolf", "Fox", "Thief", "Pirate")
_USUAL_TIMES = {QUICK: (1, 3), STEADY: (3, 6), SLOW: (5, 10)}


def implausibility_in_role(character: str, rows: bool, gives_trouble: bool, time: float | None) -> int:
    """Grown-ups should be the ones who row, animals those who give trouble, and the quick should be quick."""
    nature = NATURES[character]
    implausibility = _HUMAN_TROUBLEMAKER if nature.may_row and gives_trouble else 0
    if character in _VILLAINS and not gives_trouble:
        implausibility += _HARMLESS_VILLAIN
    if rows != is_grown_up(character):
        implausibility += _UNLIKELY_ROWERS.get(character, _YOUNG_ROWER) if rows else _GROWN_UP_PASSENGER
    if time is not None and nature.pace is not None:
        least, most = _USUAL_TIMES[nature.pace]
        if not least <= time <= most:
            implausibility += _UNUSUAL_TIME
        if not least / 2 <= time <= most * 2:
            implausibility += _UNUSUAL_TIME
    return implausibility


def victim_rank(maker: str, victim: str) -> int:
    """How far down the troublemaker's list the victim comes."""
    likeliest_first = TROUBLES[maker].victims if maker in TROUBLES else ()
    return likeliest_first.index(victim) if victim in likeliest_first else 0


def implausibility_of(card: FerryCard) -> int:
    """Travellers who are not of our world add nothing."""
    cast = cast_of(card)
    makers = {name for rule in (*card.conflicts, *card.outnumber) for name in rule.sides[0]}
    roles = {(cast[one.name], one.rows, one.name in makers, one.time) for one in card.travellers if one.name in cast}
    pairs = {
        (cast.get(maker, ""), cast.get(victim, ""))
        for rule in card.conflicts
        for maker, victim in product(rule.sides[0], rule.sides[-1])
    }
    strangers = min(len(set(cast.values()) - setting.characters) for setting in SETTINGS)
    in_roles = sum(implausibility_in_role(*role) for role in roles)
    grown_ups_row = [rows for character, rows, _, _ in roles if is_grown_up(character)]
    if grown_ups_row and not any(grown_ups_row):
        in_roles += _GROWN_UP_PASSENGER  # once more, as they leave all the rowing to children
    return in_roles + sum(victim_rank(*pair) for pair in pairs) + OUT_OF_PLACE * strangers
