"""A plot is a ferry puzzle whose roles have no characters yet. These are its columns, and the small changes to it."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

from core.search.compiler import helper, inlined, wide

Array = NDArray[Any]

MOST_ROLES = 10
# Columns of `Plot.roles`. A role is SIZE look-alikes, and is unused with none. Those from VICTIMS on are bit sets of
# roles: it can't be with the VICTIMS unless one of the KEEPERS is there, needs one of the ESCORTS, and may not
# outnumber the one role in OUTNUMBERED.
SIZE, ROWS, STARTS_FAR, WEIGHT, TIME, SCOPE, TIE_LOSES, VICTIMS, KEEPERS, ESCORTS, OUTNUMBERED = range(11)
ROLE_COLUMNS = 11
RULE_COLUMNS = (VICTIMS, ESCORTS, OUTNUMBERED)
EVERYWHERE, IN_THE_BOAT, ON_LAND = range(3)
# Places in `Plot.boat`. Weights count only with a load limit, and times only if it is timed.
SEATS, LOAD_LIMIT, ISLAND, TIMED = range(4)
BOAT_PLACES = 4
NO_ISLAND, MUST_STOP, MAY_STOP = range(3)

(
    ADD_ROLE, REMOVE_ROLE, RESIZE_ROLE, PASS_THE_OARS, CHANGE_SEATS, START_TROUBLE, END_TROUBLE, CHANGE_VICTIMS,
    CHANGE_KEEPERS, CHANGE_ESCORTS, CHANGE_OUTNUMBERING, CHANGE_START, CHANGE_WEIGHT, CHANGE_LOAD_LIMIT, CHANGE_TIME,
) = range(15)  # fmt: skip


class Plot(NamedTuple):
    roles: Array
    boat: Array


class Dice(NamedTuple):
    """The state of the random numbers, and the lists to draw from. What is listed more often is likelier."""

    state: Array
    mutations: Array
    scopes: Array  # empty if there may be no conflicts
    ties: Array
    seats: Array
    weights: Array
    load_limits: Array
    times: Array


@helper
def below(state: Array, bound: int) -> int:
    """A random number from 0 up to `bound`, from a linear congruential generator."""
    state[0] = (state[0] * 0x5DEECE66D + 11) & ((1 << 48) - 1)
    return wide((state[0] >> 16) * bound >> 32)


@inlined
def _drawn(dice: Dice, choices: Array) -> int:
    return wide(choices[below(dice.state, len(choices))])


@inlined
def _happens(dice: Dice, percent: int) -> bool:
    return below(dice.state, wide(100)) < percent


@helper
def having(roles: Array, column: int) -> int:
    """The bit set of the roles with anything in a column."""
    found = 0
    for role in range(MOST_ROLES):
        if roles[role, SIZE] and roles[role, column]:
            found |= 1 << role
    return found


@helper
def _any_of(state: Array, roles: int) -> int:
    """One role of a bit set, or -1 if it is empty."""
    chosen, seen = -1, 0
    for role in range(MOST_ROLES):
        if roles >> role & 1:
            seen += 1
            if below(state, seen) == 0:
                chosen = role
    return chosen


@helper
def _another(state: Array, roles: Array, taken: int) -> int:
    """A bit set of one role that is not taken, or of none."""
    role = _any_of(state, having(roles, wide(SIZE)) & ~taken)
    return 0 if role < 0 else 1 << role


@helper
def _start_trouble(roles: Array, dice: Dice, role: int) -> None:
    scope = _drawn(dice, dice.scopes)
    victims = _another(dice.state, roles, 1 << role)
    unfit = victims | 1 << role
    if _happens(dice, 80):
        unfit |= ~having(roles, wide(ROWS))
    roles[role, VICTIMS], roles[role, SCOPE] = victims, scope
    roles[role, KEEPERS] = 0 if scope == IN_THE_BOAT else _another(dice.state, roles, unfit)


@inlined
def _add_role(roles: Array, dice: Dice) -> None:
    role = _any_of(dice.state, ~having(roles, wide(SIZE)))
    if role < 0:
        return
    roles[role, SIZE], roles[role, ROWS] = 1, _happens(dice, 40)
    roles[role, WEIGHT], roles[role, TIME] = _drawn(dice, dice.weights), _drawn(dice, dice.times)
    troublemaker = _any_of(dice.state, having(roles, wide(VICTIMS)))
    if troublemaker >= 0 and _happens(dice, 40):
        roles[troublemaker, VICTIMS] |= 1 << role
    elif len(dice.scopes) and _happens(dice, 70):
        _start_trouble(roles, dice, role)


@inlined
def _remove_role(roles: Array, gone: int) -> None:
    for column in range(ROLE_COLUMNS):
        roles[gone, column] = 0
    for role in range(MOST_ROLES):
        for column in range(VICTIMS, ROLE_COLUMNS):
            roles[role, column] &= ~(1 << gone)


@inlined
def _change_start(roles: Array, dice: Dice, role: int) -> None:
    """Alone, a troublemaker can seldom change banks and leave the start safe."""
    movers = 1 << role
    if _happens(dice, 30):
        movers |= roles[role, VICTIMS] | roles[role, KEEPERS] | roles[role, ESCORTS]
    starts_far = 1 - roles[role, STARTS_FAR]
    for mover in range(MOST_ROLES):
        if movers >> mover & 1:
            roles[mover, STARTS_FAR] = starts_far


@inlined
def _change_trouble(roles: Array, dice: Dice, mutation: int) -> None:
    role = _any_of(dice.state, having(roles, wide(VICTIMS)))
    if role < 0:
        return
    if mutation == END_TROUBLE:
        roles[role, VICTIMS] = 0
    elif mutation == CHANGE_VICTIMS:
        roles[role, VICTIMS] ^= _another(dice.state, roles, roles[role, KEEPERS] | 1 << role)
    elif roles[role, SCOPE] != IN_THE_BOAT:
        keeper = _another(dice.state, roles, roles[role, VICTIMS] | 1 << role)
        roles[role, KEEPERS] = keeper if _happens(dice, 60) else roles[role, KEEPERS] ^ keeper


@inlined
def _tidy(roles: Array) -> None:
    """Trouble on land needs a victim and a keeper."""
    for role in range(MOST_ROLES):
        if not roles[role, VICTIMS] or not (roles[role, KEEPERS] or roles[role, SCOPE] == IN_THE_BOAT):
            roles[role, VICTIMS] = roles[role, KEEPERS] = roles[role, SCOPE] = 0


@helper
def mutate(plot: Plot, dice: Dice) -> None:
    roles, mutation = plot.roles, _drawn(dice, dice.mutations)
    role = _any_of(dice.state, having(roles, wide(SIZE)))
    if mutation == ADD_ROLE:
        _add_role(roles, dice)
    elif mutation == REMOVE_ROLE:
        if having(roles, wide(SIZE)) != 1 << role:
            _remove_role(roles, role)
    elif mutation == RESIZE_ROLE:
        roles[role, SIZE] += -1 if roles[role, SIZE] > 1 and _happens(dice, 60) else 1
    elif mutation == PASS_THE_OARS:
        roles[role, ROWS] ^= 1
    elif mutation == CHANGE_SEATS:
        plot.boat[SEATS] = _drawn(dice, dice.seats)
    elif mutation == START_TROUBLE:
        _start_trouble(roles, dice, role)
    elif mutation == CHANGE_ESCORTS:
        escorted = having(roles, wide(ESCORTS))
        role = _any_of(dice.state, escorted) if escorted and _happens(dice, 70) else role
        roles[role, ESCORTS] ^= _another(dice.state, roles, 1 << role)
    elif mutation == CHANGE_OUTNUMBERING:
        roles[role, OUTNUMBERED] = 0 if roles[role, OUTNUMBERED] else _another(dice.state, roles, 1 << role)
        roles[role, TIE_LOSES] = _drawn(dice, dice.ties)
    elif mutation == CHANGE_START:
        _change_start(roles, dice, role)
    elif mutation == CHANGE_WEIGHT:
        roles[role, WEIGHT] = _drawn(dice, dice.weights)
    elif mutation == CHANGE_LOAD_LIMIT:
        plot.boat[LOAD_LIMIT] = _drawn(dice, dice.load_limits)
    elif mutation == CHANGE_TIME:
        roles[role, TIME] = _drawn(dice, dice.times)
    else:
        _change_trouble(roles, dice, mutation)
    _tidy(roles)
