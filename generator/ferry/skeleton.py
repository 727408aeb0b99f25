"""The card that a skeleton becomes once its roles are cast."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate

from core.ferry.card import ISLANDS, FerryCard
from core.ferry.edits import with_rules
from core.ferry.groups import numbered
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.escort import Escort
from core.ferry.rules.outnumber import Outnumber
from core.ferry.rules.rule import SCOPES, Rule
from core.ferry.stories import story_for
from core.ferry.traveller import FAR, NEAR, Names, Traveller
from generator.ferry import skeleton_kernel as skeletons
from generator.ferry.skeleton_kernel import Skeleton


def roles_in(bit_set: int) -> list[int]:
    return [role for role in range(skeletons.MOST_ROLES) if bit_set >> role & 1]


def _most_aboard(travellers: list[Traveller], load_limit: int) -> int:
    """A seat that the load limit never lets anyone take would only mislead. With no limit, nobody has a weight."""
    return sum(load <= load_limit for load in accumulate(sorted(one.weight for one in travellers)))


def card_of(skeleton: Skeleton, cast: Mapping[int, str]) -> FerryCard:
    """`cast` has the character of each role. Travellers and rules come in its order."""
    roles, boat = skeleton.roles.tolist(), skeleton.boat.tolist()
    names = {}
    for role, character in cast.items():
        size = roles[role][skeletons.SIZE]
        names[role] = (character,) if size == 1 else numbered(character, size)

    def everyone(bit_set: int) -> Names:
        return tuple(name for role in cast if role in roles_in(bit_set) for name in names[role])

    travellers: list[Traveller] = []
    rules: list[Rule] = []
    for role, own in names.items():
        row = roles[role]
        weight = row[skeletons.WEIGHT] if boat[skeletons.LOAD_LIMIT] else 0
        time = row[skeletons.TIME] if boat[skeletons.TIMED] else None
        starts = FAR if row[skeletons.STARTS_FAR] else NEAR
        travellers += [Traveller(name, bool(row[skeletons.ROWS]), weight, time=time, starts=starts) for name in own]
        if victims := everyone(row[skeletons.VICTIMS]):
            guards, where = everyone(row[skeletons.GUARDS]), SCOPES[row[skeletons.SCOPE]]
            rules.append(Conflict(groups=(own, victims), unless=guards, where=where))
        if outnumbered := everyone(row[skeletons.OUTNUMBERED]):
            rules.append(Outnumber(own, outnumbered, bool(row[skeletons.TIE_LOSES])))
        if escorts := everyone(row[skeletons.ESCORTS]):
            rules.append(Escort(own, escorts))
    card = FerryCard(
        capacity=min(boat[skeletons.SEATS], _most_aboard(travellers, boat[skeletons.LOAD_LIMIT])),
        load_limit=boat[skeletons.LOAD_LIMIT] or None,
        island=(None, *ISLANDS)[boat[skeletons.ISLAND]],
        travellers=tuple(travellers),
    )
    card = with_rules(card, rules)
    return replace(card, story=story_for(card))
