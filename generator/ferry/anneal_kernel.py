"""Annealing: small changes to a plot, until it has the right length, is narrow, could be cast and has no idle rule."""

import math
from typing import NamedTuple

from core.search.compiler import compiled, helper, inlined, wide
from generator.ferry.audition_kernel import World, shortlist
from generator.ferry.measure_kernel import UNSOLVED, Bench, measure
from generator.ferry.plot_kernel import (
    BOAT_PLACES,
    ESCORTS,
    IN_THE_BOAT,
    ISLAND,
    KEEPERS,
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
    Dice,
    Plot,
    below,
    mutate,
)

# Places in `Walk.aims`
LENGTH, MOST_TRAVELLERS, MOST_RULES, MOST_SOLUTIONS, MOST_BYSTANDERS, WANTED = range(6)
# Bits of the aim WANTED: the kinds of rule that a change to the roles can bring or lose
CONFLICT, ESCORT, BOAT_ONLY, BANKS_ONLY, OUTNUMBER, TIE, FAR_START = (1 << bit for bit in range(7))

_HEAT = 0.5
_OUT_OF_BOUNDS = 1e9
_UNSOLVABLE, _UNCASTABLE, _LACKING_A_KIND, _BYSTANDER, _IDLE = 6.0, 1.5, 3.0, 0.6, 0.5
_A_CROSSING_OFF, _TWICE_TOO_MANY_SOLUTIONS = 0.5, 0.35


class Walk(NamedTuple):
    """`energy` holds that of the `accepted` plot. `lists` is room for the shortlists."""

    trial: Plot
    accepted: Plot
    energy: Array
    aims: Array
    lists: Array


@helper
def _copy(source: Plot, target: Plot) -> None:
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
def _energy_at_sight(plot: Plot, aims: Array) -> float:
    """Travellers who are in no rule only lengthen a card, though one of them may row."""
    travellers, rules, named, lacking = 0, int(plot.boat[LOAD_LIMIT] > 0), 0, aims[WANTED]
    for role in range(MOST_ROLES):
        row = plot.roles[role]
        travellers += row[SIZE]
        lacking &= ~_kinds_of(row)
        for column in RULE_COLUMNS:
            if row[column]:
                rules += 1
                named |= 1 << role | row[column] | row[KEEPERS]
    if travellers > aims[MOST_TRAVELLERS] or rules > aims[MOST_RULES]:
        return _OUT_OF_BOUNDS
    bystanders = a_bystander_rows = 0
    for role in range(MOST_ROLES):
        if not named >> role & 1:
            bystanders += plot.roles[role, SIZE]
            a_bystander_rows |= plot.roles[role, ROWS]
    # Weights and times concern everyone.
    excused = 3 if plot.boat[LOAD_LIMIT] or plot.boat[TIMED] else a_bystander_rows
    energy = _BYSTANDER * max(0, bystanders - excused - aims[MOST_BYSTANDERS])
    while lacking:
        energy, lacking = energy + _LACKING_A_KIND, lacking & (lacking - 1)
    return float(energy)


@helper
def _is_idle(plot: Plot, bench: Bench, holder: Array, place: int, best: tuple[int, int, int]) -> bool:
    """Whether the plot has something in this place of a row, and as good a best solution without it."""
    held, holder[place] = holder[place], 0
    idle = held != 0 and measure(plot, bench, wide(1))[:2] == best[:2]
    holder[place] = held
    return bool(idle)


@inlined
def _idle_parts(plot: Plot, bench: Bench, best: tuple[int, int, int]) -> int:
    crossings, _, ways = best
    idle = int(measure(plot, bench, wide(0))[0] == crossings)  # the boat's limits alone make the length
    for place in (LOAD_LIMIT, ISLAND):
        idle += _is_idle(plot, bench, plot.boat, wide(place), best)
    for role in range(MOST_ROLES):
        row = plot.roles[role]
        for column in RULE_COLUMNS:
            idle += _is_idle(plot, bench, row, wide(column), best)
        idle += row[SCOPE] == ON_LAND and _is_idle(plot, bench, row, wide(SCOPE), best)
        idle += row[OUTNUMBERED] != 0 and _is_idle(plot, bench, row, wide(TIE_LOSES), best)
    if plot.boat[TIMED]:
        plot.boat[TIMED] = 0
        untimed_crossings, _, untimed_ways = measure(plot, bench, wide(1))
        plot.boat[TIMED] = 1
        idle += untimed_crossings == crossings and untimed_ways < 2 * ways
    return idle


@inlined
def _energy(walk: Walk, bench: Bench, world: World, bearable: float) -> float:
    """0 for a trial that meets the aims. The dear parts come last, and are left out once it is past bearing."""
    plot, aims = walk.trial, walk.aims
    energy = _energy_at_sight(plot, aims)
    if energy <= bearable and not shortlist(world, plot, walk.lists):
        energy += _UNCASTABLE
    if energy > bearable:
        return energy
    best = measure(plot, bench, wide(1))
    crossings, _, ways = best
    if crossings == UNSOLVED:
        return float(energy + _UNSOLVABLE + _A_CROSSING_OFF * aims[LENGTH])
    energy += _A_CROSSING_OFF * abs(crossings - aims[LENGTH])
    if ways > aims[MOST_SOLUTIONS]:
        energy += _TWICE_TOO_MANY_SOLUTIONS * math.log2(ways / aims[MOST_SOLUTIONS])
    return _IDLE * _idle_parts(plot, bench, best) if energy == 0 else energy


@compiled
def anneal(walk: Walk, dice: Dice, bench: Bench, world: World, until_spent: int) -> bool:
    """Go on until the trial meets the aims (True), or so much work is spent."""
    while bench.spent[0] < until_spent:
        bench.spent[0] += MOST_ROLES
        _copy(walk.accepted, walk.trial)
        mutate(walk.trial, dice)
        bearable = walk.energy[0] - _HEAT * math.log((1 + below(dice.state, wide(1 << 20))) / (1 << 20))
        energy = _energy(walk, bench, world, bearable)
        if energy <= bearable:
            _copy(walk.trial, walk.accepted)
            walk.energy[0] = energy
        if energy == 0:
            return True
    return False
