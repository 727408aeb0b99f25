"""Which characters could play each role of a skeleton, so that its rules are exactly those that are natural for them.

Sets of characters are bit sets. This rules out most skeletons that can't be cast, but only `casting.py` finds a cast.
"""

from typing import NamedTuple

from core.search.compiler import compiled, inlined, lowest_bit
from generator.ferry.skeleton_kernel import (
    ESCORTS,
    GUARDS,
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
    Skeleton,
)

# Columns of `World.natures`. A scope or a tie is -1 for one who has no such rule.
MOST, MAY_ROW, MUST_ROW, MUST_CARRY, WEIGHS, IS_CARRIED, TROUBLE_SCOPE, NEEDS_ESCORT, LOSES_A_TIE = range(9)
# The relations in `World.relations`: what others are to a character.
VICTIM, GUARD, ESCORT, NOT_TO_OUTNUMBER, NO_QUICKER = range(5)
RELATIONS = 5
FORWARD, BACKWARD = range(2)


class World(NamedTuple):
    natures: Array
    relations: Array  # by direction, relation and character: its victims, say (FORWARD), or whose victim it is


@inlined
def _suits(nature: Array, skeleton: Skeleton, role: Array) -> bool:
    if role[SIZE] > nature[MOST] or role[ROWS] > nature[MAY_ROW] or (role[ESCORTS] != 0) != nature[NEEDS_ESCORT]:
        return False
    if role[ROWS] < nature[MUST_CARRY if skeleton.boat[TIMED] else MUST_ROW]:
        return False
    if skeleton.boat[LOAD_LIMIT] and role[WEIGHT] != nature[WEIGHS]:
        return False
    if skeleton.boat[TIMED] and nature[IS_CARRIED] and role[TIME] > 1:
        return False
    if role[VICTIMS] and role[SCOPE] != nature[TROUBLE_SCOPE]:
        return False
    return not role[OUTNUMBERED] or bool(role[TIE_LOSES] == nature[LOSES_A_TIE])


@inlined
def _related_alike(relations: Array, character: int, skeleton: Skeleton, role: int, other: int) -> int:
    """The characters whose `relations` with this one are just those between the two roles."""
    roles, fitting = skeleton.roles, -1
    for relation, column in ((VICTIM, VICTIMS), (GUARD, GUARDS), (ESCORT, ESCORTS), (NOT_TO_OUTNUMBER, OUTNUMBERED)):
        if roles[role, column] >> other & 1:
            fitting &= relations[relation, character]
        elif relation != GUARD or roles[role, VICTIMS]:  # a role without victims may meet its character's guards
            fitting &= ~relations[relation, character]
    if skeleton.boat[TIMED] and roles[other, TIME] > roles[role, TIME]:
        fitting &= relations[NO_QUICKER, character]
    return fitting


@compiled
def partners(world: World, skeleton: Skeleton, role: int, character: int, other: int) -> int:
    """Those who could play the `other` role if this character plays `role`."""
    there = _related_alike(world.relations[FORWARD], character, skeleton, role, other)
    back = _related_alike(world.relations[BACKWARD], character, skeleton, other, role)
    return there & back & ~(1 << character)


@compiled
def shortlist(world: World, skeleton: Skeleton, lists: Array) -> bool:
    """List for each role those who suit it and have a partner for every other. False if some role has nobody."""
    for role in range(MOST_ROLES):
        lists[role] = 0
        if skeleton.roles[role, SIZE]:
            for character in range(len(world.natures)):
                lists[role] |= int(_suits(world.natures[character], skeleton, skeleton.roles[role])) << character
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
                    partnered |= partners(world, skeleton, role, lowest_bit(rest), other)
                    rest &= rest - 1
                shrinking |= lists[other] & ~partnered != 0
                lists[other] &= partnered
                if not lists[other]:
                    return False
    return True
