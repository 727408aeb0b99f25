"""Simulated annealing of a skeleton. Its energy is the sum of its penalties, and is 0 once it meets every aim.

It must have the right length and few solutions, be possible to cast, and have no rule and no traveller that
makes no difference.
"""

import math
from typing import NamedTuple

from core.search.compiler import compiled, helper, inlined, wide
from generator.ferry.measure_kernel import UNSOLVED, Workspace, measure
from generator.ferry.shortlist_kernel import World, shortlist
from generator.ferry.skeleton_kernel import (
    BOAT_PLACES,
    ESCORTS,
    GUARDS,
    IN_THE_BOAT,
    ISLAND,
    LOAD_LIMIT,
    MOST_ROLES,
    ON_LAND,
    OUTNUMBERED,
    ROLE_COLUMNS,
    ROWS,
    RULE_COLUMNS,
    SCOPE,
    SIZE,
    STARTS_FAR,
    TIE_LOSES,
    TIMED,
    VICTIMS,
    Array,
    Chances,
    Skeleton,
    mutate,
    random_below,
)

# Places in `Run.aims`
LENGTH, MOST_TRAVELLERS, MOST_RULES, MOST_SOLUTIONS, MOST_BYSTANDERS, WANTED = range(6)
# Bits of the aim WANTED: the kinds of rule that a change to the roles can bring or lose
CONFLICT, ESCORT, BOAT_ONLY, BANKS_ONLY, OUTNUMBER, TIE, FAR_START = (1 << bit for bit in range(7))

_TEMPERATURE = 0.5
_OUT_OF_BOUNDS = 1e9
# Penalties
_UNSOLVABLE, _UNCASTABLE, _LACKING_A_KIND, _BYSTANDER, _IDLE = 6.0, 1.5, 3.0, 0.6, 0.5
_A_CROSSING_OFF, _TWICE_TOO_MANY_SOLUTIONS = 0.5, 0.35


class Run(NamedTuple):
    """One run of annealing. `energy[0]` is that of the `accepted` skeleton. `lists` is room for the shortlists."""

    trial: Skeleton
    accepted: Skeleton
    energy: Array
    aims: Array
    lists: Array


@helper
def _copy(source: Skeleton, target: Skeleton) -> None:
    for role in range(MOST_ROLES):
        for column in range(ROLE_COLUMNS):
            target.roles[role, column] = source.roles[role, column]
    for place in range(BOAT_PLACES):
        target.boat[place] = source.boat[place]


@inlined
def _kinds_of(row: Array) -> int:
    kinds = ESCORT * (row[ESCORTS] != 0) | FAR_START * row[STARTS_FAR]
    if row[VICTIMS]:
        kinds |= CONFLICT | BOAT_ONLY * (row[SCOPE] == IN_THE_BOAT) | BANKS_ONLY * (row[SCOPE] == ON_LAND)
    if row[OUTNUMBERED]:
        kinds |= OUTNUMBER | TIE * row[TIE_LOSES]
    return wide(kinds)


@inlined
def _energy_without_solving(skeleton: Skeleton, aims: Array) -> float:
    """The penalties for size, missing kinds of rule and bystanders. A bystander, whom no rule names, must row."""
    travellers, rules, named, lacking = 0, int(skeleton.boat[LOAD_LIMIT] > 0), 0, aims[WANTED]
    for role in range(MOST_ROLES):
        row = skeleton.roles[role]
        travellers += row[SIZE]
        lacking &= ~_kinds_of(row)
        for column in RULE_COLUMNS:
            if row[column]:
                rules += 1
                named |= 1 << role | row[column] | row[GUARDS]
    if travellers > aims[MOST_TRAVELLERS] or rules > aims[MOST_RULES]:
        return _OUT_OF_BOUNDS
    bystanders = rowing = 0
    for role in range(MOST_ROLES):
        if not named >> role & 1:
            bystanders += skeleton.roles[role, SIZE]
            rowing += skeleton.roles[role, SIZE] * skeleton.roles[role, ROWS]
    excused = min(rowing, 3 if skeleton.boat[LOAD_LIMIT] or skeleton.boat[TIMED] else 1)  # those concern everyone
    energy = _BYSTANDER * max(0, bystanders - excused - aims[MOST_BYSTANDERS])
    while lacking:
        energy, lacking = energy + _LACKING_A_KIND, lacking & (lacking - 1)
    return float(energy)


@helper
def _is_idle(skeleton: Skeleton, workspace: Workspace, holder: Array, place: int, best: tuple[int, int, int]) -> bool:
    """Whether `holder[place]` is set, and the best solution stays the same when it is cleared."""
    held, holder[place] = holder[place], 0
    idle = held != 0 and measure(skeleton, workspace, wide(1))[:2] == best[:2]
    holder[place] = held
    return bool(idle)


@inlined
def _idle_parts(skeleton: Skeleton, workspace: Workspace, best: tuple[int, int, int]) -> int:
    """How many travellers, rules or details of a rule could go without changing the best solution."""
    crossings, _, ways = best
    idle = int(measure(skeleton, workspace, wide(0))[0] == crossings)  # the boat's limits alone make the length
    for place in (LOAD_LIMIT, ISLAND):
        idle += _is_idle(skeleton, workspace, skeleton.boat, wide(place), best)
    for role in range(MOST_ROLES):
        row = skeleton.roles[role]
        if row[SIZE]:
            row[SIZE] -= 1
            idle += measure(skeleton, workspace, wide(1))[:2] == best[:2]
            row[SIZE] += 1
        for column in RULE_COLUMNS:
            idle += _is_idle(skeleton, workspace, row, wide(column), best)
        idle += row[SCOPE] == ON_LAND and _is_idle(skeleton, workspace, row, wide(SCOPE), best)
        idle += row[OUTNUMBERED] != 0 and _is_idle(skeleton, workspace, row, wide(TIE_LOSES), best)
    if skeleton.boat[TIMED]:
        skeleton.boat[TIMED] = 0
        untimed_crossings, _, untimed_ways = measure(skeleton, workspace, wide(1))
        skeleton.boat[TIMED] = 1
        idle += untimed_crossings == crossings and untimed_ways < 2 * ways
    return idle


@inlined
def _energy(run: Run, workspace: Workspace, world: World, ceiling: float) -> float:
    """The trial's energy. Solving is slow, so it is skipped once the energy is over the `ceiling` for acceptance."""
    skeleton, aims = run.trial, run.aims
    energy = _energy_without_solving(skeleton, aims)
    if energy <= ceiling and not shortlist(world, skeleton, run.lists):
        energy += _UNCASTABLE
    if energy > ceiling:
        return energy
    best = measure(skeleton, workspace, wide(1))
    crossings, _, ways = best
    if crossings == UNSOLVED:
        return float(energy + _UNSOLVABLE + _A_CROSSING_OFF * aims[LENGTH])
    energy += _A_CROSSING_OFF * abs(crossings - aims[LENGTH])
    if ways > aims[MOST_SOLUTIONS]:
        energy += _TWICE_TOO_MANY_SOLUTIONS * math.log2(ways / aims[MOST_SOLUTIONS])
    return _IDLE * _idle_parts(skeleton, workspace, best) if energy == 0 else energy


@compiled
def anneal(run: Run, chances: Chances, workspace: Workspace, world: World, until_spent: int) -> bool:
    """Go on until the trial meets the aims (True), or so much work is spent."""
    while workspace.spent[0] < until_spent:
        workspace.spent[0] += MOST_ROLES
        _copy(run.accepted, run.trial)
        mutate(run.trial, chances)
        luck = (1 + random_below(chances.state, wide(1 << 20))) / (1 << 20)
        ceiling = run.energy[0] - _TEMPERATURE * math.log(luck)  # the Metropolis rule
        energy = _energy(run, workspace, world, ceiling)
        if energy <= ceiling:
            _copy(run.trial, run.accepted)
            run.energy[0] = energy
        if energy == 0:
            return True
    return False
