"""CP-SAT gives each role of a plot a character, so that the plot's rules are just the natural ones for that cast."""

import functools
import random
from itertools import combinations, product

import numpy as np
from ortools.sat.python import cp_model

from core.ferry.rules.rule import SCOPES
from core.ferry.stories import SETTINGS
from core.ferry.world import ESCORTS, NATURES, OUTNUMBERINGS, TROUBLES
from generator.ferry import audition_kernel as auditions
from generator.ferry import plot_kernel as plots
from generator.ferry.oddness import OUT_OF_PLACE, oddness_in_role, unlikeliness
from generator.ferry.plot import roles_in
from generator.ferry.plot_kernel import Plot
from generator.sat import Sat

CHARACTERS = tuple(NATURES)
_WORK = 0.05
_WHIM = 6  # the most that chance adds to a character's oddness, so that like plots are not cast alike
_NONE = -1

Choices = dict[int, cp_model.IntVar]
"""For one role: by the number of a character, whether it plays the role."""


def cast_for(plot: Plot, rng: random.Random) -> dict[int, str] | None:
    """About the least odd cast, by role and with people first; or None if there is no natural cast."""
    world, lists = world_tables(), np.zeros(plots.MOST_ROLES, np.int64)
    if not auditions.shortlist(world, plot, lists):
        return None
    model = cp_model.CpModel()
    plays: dict[int, Choices] = {}
    oddness: list[cp_model.LinearExprT] = []
    for role, listed in enumerate(lists.tolist()):
        if listed:
            plays[role] = {number: model.new_bool_var("") for number in range(len(CHARACTERS)) if listed >> number & 1}
            model.add_exactly_one(plays[role].values())
            for number, chosen in plays[role].items():
                oddness.append(_oddness(plot, role, CHARACTERS[number]) * chosen)
    for role, other in combinations(plays, 2):
        for number, chosen in plays[role].items():
            fitting = auditions.partners(world, plot, role, number, other)
            partners = [literal for partner, literal in plays[other].items() if fitting >> partner & 1]
            model.add_bool_or([~chosen, *partners])
    for role in plays:
        for victim in roles_in(plot.roles[role, plots.VICTIMS]):
            oddness.append(_unlikeliness(model, plays[role], plays[victim]))
    whims = [rng.randint(0, _WHIM) * chosen for choices in plays.values() for chosen in choices.values()]
    model.minimize(cp_model.LinearExpr.sum([*oddness, *whims]) + OUT_OF_PLACE * _strangers(model, plays))
    answer = Sat(model, _WORK, rng)
    if not answer.solved:
        return None
    cast = [(number, role) for role in plays for number, chosen in plays[role].items() if answer.true(chosen)]
    return {role: CHARACTERS[number] for number, role in sorted(cast)}


def _oddness(plot: Plot, role: int, character: str) -> int:
    row = plot.roles[role].tolist()
    time = row[plots.TIME] if plot.boat[plots.TIMED] else None
    return oddness_in_role(character, bool(row[plots.ROWS]), bool(row[plots.VICTIMS] | row[plots.OUTNUMBERED]), time)


def _strangers(model: cp_model.CpModel, plays: dict[int, Choices]) -> cp_model.LinearExpr:
    """One setting is chosen too. This counts the characters who don't belong in it."""
    settings = {setting: model.new_bool_var("") for setting in SETTINGS}
    model.add_exactly_one(settings.values())
    strangers = []
    for choices in plays.values():
        strangers.append(is_a_stranger := model.new_bool_var(""))
        for number, chosen in choices.items():
            homes = [is_set for setting, is_set in settings.items() if CHARACTERS[number] in setting.characters]
            model.add_bool_or([~chosen, is_a_stranger, *homes])
    return cp_model.LinearExpr.sum(strangers)


def _unlikeliness(model: cp_model.CpModel, makers: Choices, victims: Choices) -> cp_model.IntVar:
    place = model.new_int_var(0, len(CHARACTERS), "")
    for maker, victim in product(makers, victims):
        if rank := unlikeliness(CHARACTERS[maker], CHARACTERS[victim]):
            model.add(place >= rank).only_enforce_if([makers[maker], victims[victim]])
    return place


@functools.cache
def world_tables() -> auditions.World:
    ties = {crew: tie_loses for (crew, _), tie_loses in OUTNUMBERINGS.items()}
    natures = [
        {
            auditions.MOST: nature.most,
            auditions.MAY_ROW: nature.may_row,
            auditions.WEIGHS: nature.weight,
            auditions.IS_CARRIED: nature.pace is None,
            auditions.TROUBLE_SCOPE: SCOPES.index(TROUBLES[name].where) if name in TROUBLES else _NONE,
            auditions.NEEDS_ESCORT: name in ESCORTS,
            auditions.LOSES_A_TIE: ties.get(name, _NONE),
        }
        for name, nature in NATURES.items()
    ]
    bonds = np.zeros((2, auditions.BONDS, len(CHARACTERS)), np.int64)
    for (number, name), (other_number, other) in product(enumerate(CHARACTERS), repeat=2):
        for bond in _bonds(name, other):
            bonds[auditions.THERE, bond, number] |= 1 << other_number
            bonds[auditions.BACK, bond, other_number] |= 1 << number
    rows = [[nature[column] for column in sorted(nature)] for nature in natures]
    return auditions.World(np.array(rows, np.int64), bonds)


def _bonds(name: str, other: str) -> list[int]:
    """What the `other` character is to this one."""
    holds = {
        auditions.VICTIM: name in TROUBLES and other in TROUBLES[name].victims,
        auditions.KEEPER: name in TROUBLES and other in TROUBLES[name].keepers,
        auditions.ESCORT: other in ESCORTS.get(name, ()),
        auditions.NOT_TO_OUTNUMBER: (name, other) in OUTNUMBERINGS,
        auditions.NO_QUICKER: (NATURES[other].pace or 0) >= (NATURES[name].pace or 0),
    }
    return [bond for bond, is_so in holds.items() if is_so]
