"""A skeleton as arrays, and the small random changes that annealing makes to it."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

from core.search.compiler import helper, inlined, wide

Array = NDArray[Any]

MOST_ROLES = 10
# Columns of `Skeleton.roles`. A role is SIZE look-alikes, and is unused with none. The columns from VICTIMS on are bit
# sets of roles: it can't be with the VICTIMS unless one of the GUARDS is there, needs one of the ESCORTS, and may not
# outnumber the one role in OUTNUMBERED.
SIZE, ROWS, STARTS_FAR, WEIGHT, TIME, SCOPE, TIE_LOSES, VICTIMS, GUARDS, ESCORTS, OUTNUMBERED = range(11)
ROLE_COLUMNS = 11
RULE_COLUMNS = (VICTIMS, ESCORTS, OUTNUMBERED)
EVERYWHERE, IN_THE_BOAT, ON_LAND = range(3)
# Places in `Skeleton.boat`. Weights count only with a load limit, and times only if it is timed.
SEATS, LOAD_LIMIT, ISLAND, TIMED = range(4)
BOAT_PLACES = 4
NO_ISLAND, MUST_STOP, MAY_STOP = range(3)

(
    ADD_ROLE, REMOVE_ROLE, RESIZE_ROLE, CHANGE_ROWING, CHANGE_SEATS, START_TROUBLE, END_TROUBLE, CHANGE_VICTIMS,
    CHANGE_GUARDS, CHANGE_ESCORTS, CHANGE_OUTNUMBERING, CHANGE_START, CHANGE_WEIGHT, CHANGE_LOAD_LIMIT, CHANGE_TIME,
) = range(15)  # fmt: skip


class Skeleton(NamedTuple):
    roles: Array
    boat: Array


class Chances(NamedTuple):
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
def random_below(state: Array, bound: int) -> int:
    """A random number from 0 up to `bound`, from a linear congruential generator."""
    state[0] = (state[0] * 0x5DEECE66D + 11) & ((1 << 48) - 1)
    return wide((state[0] >> 16) * bound >> 32)


@inlined
def _drawn(chances: Chances, choices: Array) -> int:
    return wide(choices[random_below(chances.state, len(choices))])


@inlined
def _happens(chances: Chances, percent: int) -> bool:
    return random_below(chances.state, wide(100)) < percent


@helper
def roles_with(roles: Array, column: int) -> int:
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
            if random_below(state, seen) == 0:
                chosen = role
    return chosen


@helper
def _another(state: Array, roles: Array, taken: int) -> int:
    """A bit set of one role that is not taken, or of none."""
    role = _any_of(state, roles_with(roles, wide(SIZE)) & ~taken)
    return 0 if role < 0 else 1 << role


@helper
def _start_trouble(roles: Array, chances: Chances, role: int) -> None:
    scope = _drawn(chances, chances.scopes)
    victims = _another(chances.state, roles, 1 << role)
    unfit = victims | 1 << role
    if _happens(chances, 80):
        unfit |= ~roles_with(roles, wide(ROWS))
    roles[role, VICTIMS], roles[role, SCOPE] = victims, scope
    roles[role, GUARDS] = 0 if scope == IN_THE_BOAT else _another(chances.state, roles, unfit)


@inlined
def _add_role(roles: Array, chances: Chances) -> None:
    role = _any_of(chances.state, ~roles_with(roles, wide(SIZE)))
    if role < 0:
        return
    roles[role, SIZE], roles[role, ROWS] = 1, _happens(chances, 40)
    roles[role, WEIGHT], roles[role, TIME] = _drawn(chances, chances.weights), _drawn(chances, chances.times)
    troublemaker = _any_of(chances.state, roles_with(roles, wide(VICTIMS)))
    if troublemaker >= 0 and _happens(chances, 40):
        roles[troublemaker, VICTIMS] |= 1 << role
    elif len(chances.scopes) and _happens(chances, 70):
        _start_trouble(roles, chances, role)


@inlined
def _remove_role(roles: Array, gone: int) -> None:
    for column in range(ROLE_COLUMNS):
        roles[gone, column] = 0
    for role in range(MOST_ROLES):
        for column in range(VICTIMS, ROLE_COLUMNS):
            roles[role, column] &= ~(1 << gone)


@inlined
def _change_start(roles: Array, chances: Chances, role: int) -> None:
    """Alone, a troublemaker can seldom change banks and leave the start safe."""
    movers = 1 << role
    if _happens(chances, 30):
        movers |= roles[role, VICTIMS] | roles[role, GUARDS] | roles[role, ESCORTS]
    starts_far = 1 - roles[role, STARTS_FAR]
    for mover in range(MOST_ROLES):
        if movers >> mover & 1:
            roles[mover, STARTS_FAR] = starts_far


@inlined
def _change_trouble(roles: Array, chances: Chances, mutation: int) -> None:
    role = _any_of(chances.state, roles_with(roles, wide(VICTIMS)))
    if role < 0:
        return
    if mutation == END_TROUBLE:
        roles[role, VICTIMS] = 0
    elif mutation == CHANGE_VICTIMS:
        roles[role, VICTIMS] ^= _another(chances.state, roles, roles[role, GUARDS] | 1 << role)
    elif roles[role, SCOPE] != IN_THE_BOAT:
        guard = _another(chances.state, roles, roles[role, VICTIMS] | 1 << role)
        roles[role, GUARDS] = guard if _happens(chances, 60) else roles[role, GUARDS] ^ guard


@inlined
def _tidy(roles: Array) -> None:
    """Trouble on land needs a victim and a guard."""
    for role in range(MOST_ROLES):
        if not roles[role, VICTIMS] or not (roles[role, GUARDS] or roles[role, SCOPE] == IN_THE_BOAT):
            roles[role, VICTIMS] = roles[role, GUARDS] = roles[role, SCOPE] = 0


@helper
def mutate(skeleton: Skeleton, chances: Chances) -> None:
    roles, mutation = skeleton.roles, _drawn(chances, chances.mutations)
    role = _any_of(chances.state, roles_with(roles, wide(SIZE)))
    if mutation == ADD_ROLE:
        _add_role(roles, chances)
    elif mutation == REMOVE_ROLE:
        if roles_with(roles, wide(SIZE)) != 1 << role:
            _remove_role(roles, role)
    elif mutation == RESIZE_ROLE:
        roles[role, SIZE] += -1 if roles[role, SIZE] > 1 and _happens(chances, 60) else 1
    elif mutation == CHANGE_ROWING:
        roles[role, ROWS] ^= 1
    elif mutation == CHANGE_SEATS:
        skeleton.boat[SEATS] = _drawn(chances, chances.seats)
    elif mutation == START_TROUBLE:
        _start_trouble(roles, chances, role)
    elif mutation == CHANGE_ESCORTS:
        escorted = roles_with(roles, wide(ESCORTS))
        role = _any_of(chances.state, escorted) if escorted and _happens(chances, 70) else role
        roles[role, ESCORTS] ^= _another(chances.state, roles, 1 << role)
    elif mutation == CHANGE_OUTNUMBERING:
        roles[role, OUTNUMBERED] = 0 if roles[role, OUTNUMBERED] else _another(chances.state, roles, 1 << role)
        roles[role, TIE_LOSES] = _drawn(chances, chances.ties)
    elif mutation == CHANGE_START:
        _change_start(roles, chances, role)
    elif mutation == CHANGE_WEIGHT:
        roles[role, WEIGHT] = _drawn(chances, chances.weights)
    elif mutation == CHANGE_LOAD_LIMIT:
        skeleton.boat[LOAD_LIMIT] = _drawn(chances, chances.load_limits)
    elif mutation == CHANGE_TIME:
        roles[role, TIME] = _drawn(chances, chances.times)
    else:
        _change_trouble(roles, chances, mutation)
    _tidy(roles)
