"""Which characters could play each role of a plot, so that its rules are exactly those that are natural for them.

Sets of characters are bit sets. This rules out most plots that can't be cast, but only `casting.py` finds a cast.
"""

from typing import NamedTuple

from core.search.compiler import compiled, inlined, lowest_bit
from generator.ferry.plot_kernel import (
    ESCORTS,
    KEEPERS,
    LOAD_LIMIT,
    MOST_ROLES,
    OUTNUMBERED,
    ROWS,
    SCOPE,
    SIZE,
    TIE_LOSES,
    TIME,
    TIMED,
    VICTIMS,
    WEIGHT,
    Array,
    Plot,
)

# Columns of `World.natures`. A scope or a tie is -1 for one who has no such rule.
MOST, MAY_ROW, WEIGHS, IS_CARRIED, TROUBLE_SCOPE, NEEDS_ESCORT, LOSES_A_TIE = range(7)
# The bonds in `World.bonds`: what others are to a character.
VICTIM, KEEPER, ESCORT, NOT_TO_OUTNUMBER, NO_QUICKER = range(5)
BONDS = 5
THERE, BACK = range(2)


class World(NamedTuple):
    natures: Array
    bonds: Array  # by direction, bond and character: those who are that to it (THERE), or to whom it is that (BACK)


@inlined
def _suits(nature: Array, plot: Plot, role: Array) -> bool:
    if role[SIZE] > nature[MOST] or role[ROWS] > nature[MAY_ROW] or (role[ESCORTS] != 0) != nature[NEEDS_ESCORT]:
        return False
    if plot.boat[LOAD_LIMIT] and role[WEIGHT] != nature[WEIGHS]:
        return False
    if plot.boat[TIMED] and nature[IS_CARRIED] and role[TIME] > 1:
        return False
    if role[VICTIMS] and role[SCOPE] != nature[TROUBLE_SCOPE]:
        return False
    return not role[OUTNUMBERED] or bool(role[TIE_LOSES] == nature[LOSES_A_TIE])


@inlined
def _bonded(bonds: Array, character: int, plot: Plot, role: int, other: int) -> int:
    """The characters whose `bonds` with this one are just those between the two roles."""
    roles, fitting = plot.roles, -1
    for bond, column in ((VICTIM, VICTIMS), (KEEPER, KEEPERS), (ESCORT, ESCORTS), (NOT_TO_OUTNUMBER, OUTNUMBERED)):
        if roles[role, column] >> other & 1:
            fitting &= bonds[bond, character]
        elif bond != KEEPER or roles[role, VICTIMS]:  # with no victim about, it is no matter who could keep the peace
            fitting &= ~bonds[bond, character]
    if plot.boat[TIMED] and roles[other, TIME] > roles[role, TIME]:
        fitting &= bonds[NO_QUICKER, character]
    return fitting


@compiled
def partners(world: World, plot: Plot, role: int, character: int, other: int) -> int:
    """Those who could play the `other` role if this character plays `role`."""
    there = _bonded(world.bonds[THERE], character, plot, role, other)
    back = _bonded(world.bonds[BACK], character, plot, other, role)
    return there & back & ~(1 << character)


@compiled
def shortlist(world: World, plot: Plot, lists: Array) -> bool:
    """List for each role those who suit it and have a partner for every other. False if some role has nobody."""
    for role in range(MOST_ROLES):
        lists[role] = 0
        if plot.roles[role, SIZE]:
            for character in range(len(world.natures)):
                lists[role] |= int(_suits(world.natures[character], plot, plot.roles[role])) << character
            if not lists[role]:
                return False
    shrinking = True
    while shrinking:
        shrinking = False
        for role in range(MOST_ROLES):
            for other in range(MOST_ROLES):
                if other == role or not (lists[role] and lists[other]):
                    continue
                partnered, rest = 0, lists[role]
                while rest:
                    partnered |= partners(world, plot, role, lowest_bit(rest), other)
                    rest &= rest - 1
                shrinking |= lists[other] & ~partnered != 0
                lists[other] &= partnered
                if not lists[other]:
                    return False
    return True
