"""The card that a plot becomes once its roles are cast."""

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
from generator.ferry import plot_kernel as plots
from generator.ferry.plot_kernel import Plot


def roles_in(bit_set: int) -> list[int]:
    return [role for role in range(plots.MOST_ROLES) if bit_set >> role & 1]


def _most_aboard(travellers: list[Traveller], load_limit: int) -> int:
    """A seat that the load limit never lets anyone take would only mislead. With no limit, nobody has a weight."""
    return sum(load <= load_limit for load in accumulate(sorted(one.weight for one in travellers)))


def card_of(plot: Plot, cast: Mapping[int, str]) -> FerryCard:
    """Travellers and rules come in the order of the `cast`."""
    roles, boat = plot.roles.tolist(), plot.boat.tolist()
    names = {}
    for role, character in cast.items():
        size = roles[role][plots.SIZE]
        names[role] = (character,) if size == 1 else numbered(character, size)

    def everyone(bit_set: int) -> Names:
        return tuple(name for role in cast if role in roles_in(bit_set) for name in names[role])

    travellers: list[Traveller] = []
    rules: list[Rule] = []
    for role, own in names.items():
        row = roles[role]
        weight = row[plots.WEIGHT] if boat[plots.LOAD_LIMIT] else 0
        time = row[plots.TIME] if boat[plots.TIMED] else None
        starts = FAR if row[plots.STARTS_FAR] else NEAR
        travellers += [Traveller(name, bool(row[plots.ROWS]), weight, time=time, starts=starts) for name in own]
        if victims := everyone(row[plots.VICTIMS]):
            keepers, where = everyone(row[plots.KEEPERS]), SCOPES[row[plots.SCOPE]]
            rules.append(Conflict(groups=(own, victims), unless=keepers, where=where))
        if outnumbered := everyone(row[plots.OUTNUMBERED]):
            rules.append(Outnumber(own, outnumbered, bool(row[plots.TIE_LOSES])))
        if escorts := everyone(row[plots.ESCORTS]):
            rules.append(Escort(own, escorts))
    card = FerryCard(
        capacity=min(boat[plots.SEATS], _most_aboard(travellers, boat[plots.LOAD_LIMIT])),
        load_limit=boat[plots.LOAD_LIMIT] or None,
        island=(None, *ISLANDS)[boat[plots.ISLAND]],
        travellers=tuple(travellers),
    )
    card = with_rules(card, rules)
    return replace(card, story=story_for(card))
