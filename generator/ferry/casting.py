"""CP-SAT gives each role a character, such that the world has exactly the skeleton's rules for that cast."""

import functools
import random
from itertools import combinations, product

import numpy as np
from ortools.sat.python import cp_model

from core.ferry.rules.rule import SCOPES
from core.ferry.stories import SETTINGS
from core.ferry.world import ESCORTS, NATURES, OUTNUMBERINGS, SEAFARERS, TROUBLES, is_grown_up
from generator.ferry import shortlist_kernel as shortlists
from generator.ferry import skeleton_kernel as skeletons
from generator.ferry.implausibility import OUT_OF_PLACE, implausibility_in_role, victim_rank
from generator.ferry.skeleton import roles_in
from generator.ferry.skeleton_kernel import Skeleton
from generator.sat import Sat

CHARACTERS = tuple(NATURES)
_WORK = 0.05
_NOISE = 6  # the most that chance adds to a character's implausibility, so that like skeletons are not cast alike
_NONE = -1

Choices = dict[int, cp_model.IntVar]
"""For one role: by the number of a character, whether it plays the role."""


def cast_for(skeleton: Skeleton, rng: random.Random, usual_crew: bool) -> dict[int, str] | None:
    """A plausible character for each role, with people first. None if no cast has exactly the skeleton's rules."""
    world, lists = world_tables(usual_crew), np.zeros(skeletons.MOST_ROLES, np.int64)
    if not shortlists.shortlist(world, skeleton, lists):
        return None
    model = cp_model.CpModel()
    plays: dict[int, Choices] = {}
    implausibility: list[cp_model.LinearExprT] = []
    for role, listed in enumerate(lists.tolist()):
        if listed:
            plays[role] = {number: model.new_bool_var("") for number in range(len(CHARACTERS)) if listed >> number & 1}
            model.add_exactly_one(plays[role].values())
            for number, chosen in plays[role].items():
                implausibility.append(_implausibility(skeleton, role, CHARACTERS[number]) * chosen)
    for role, other in combinations(plays, 2):
        for number, chosen in plays[role].items():
            fitting = shortlists.partners(world, skeleton, role, number, other)
            partners = [literal for partner, literal in plays[other].items() if fitting >> partner & 1]
            model.add_bool_or([~chosen, *partners])
    for role in plays:
        for victim in roles_in(skeleton.roles[role, skeletons.VICTIMS]):
            implausibility.append(_victim_rank(model, plays[role], plays[victim]))
    noise = [rng.randint(0, _NOISE) * chosen for choices in plays.values() for chosen in choices.values()]
    model.minimize(cp_model.LinearExpr.sum([*implausibility, *noise]) + OUT_OF_PLACE * _strangers(model, plays))
    answer = Sat(model, _WORK, rng)
    if not answer.solved:
        return None
    cast = [(number, role) for role in plays for number, chosen in plays[role].items() if answer.true(chosen)]
    return {role: CHARACTERS[number] for number, role in sorted(cast)}


def _implausibility(skeleton: Skeleton, role: int, character: str) -> int:
    row = skeleton.roles[role].tolist()
    time = row[skeletons.TIME] if skeleton.boat[skeletons.TIMED] else None
    return implausibility_in_role(
        character, bool(row[skeletons.ROWS]), bool(row[skeletons.VICTIMS] | row[skeletons.OUTNUMBERED]), time
    )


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


def _victim_rank(model: cp_model.CpModel, makers: Choices, victims: Choices) -> cp_model.IntVar:
    place = model.new_int_var(0, len(CHARACTERS), "")
    for maker, victim in product(makers, victims):
        if rank := victim_rank(CHARACTERS[maker], CHARACTERS[victim]):
            model.add(place >= rank).only_enforce_if([makers[maker], victims[victim]])
    return place


@functools.cache
def world_tables(usual_crew: bool) -> shortlists.World:
    """With the `usual_crew`, every grown-up rows, and whoever has hands can carry a torch."""
    ties = {crew: tie_loses for (crew, _), tie_loses in OUTNUMBERINGS.items()}
    natures = [
        {
            shortlists.MOST: nature.most,
            shortlists.MAY_ROW: nature.may_row,
            shortlists.MUST_ROW: is_grown_up(name) if usual_crew else name in SEAFARERS,
            shortlists.MUST_CARRY: usual_crew and nature.may_row,
            shortlists.WEIGHS: nature.weight,
            shortlists.IS_CARRIED: nature.pace is None,
            shortlists.TROUBLE_SCOPE: SCOPES.index(TROUBLES[name].where) if name in TROUBLES else _NONE,
            shortlists.NEEDS_ESCORT: name in ESCORTS,
            shortlists.LOSES_A_TIE: ties.get(name, _NONE),
        }
        for name, nature in NATURES.items()
    ]
    relations = np.zeros((2, shortlists.RELATIONS, len(CHARACTERS)), np.int64)
    for (number, name), (other_number, other) in product(enumerate(CHARACTERS), repeat=2):
        for relation in _relations(name, other):
            relations[shortlists.FORWARD, relation, number] |= 1 << other_number
            relations[shortlists.BACKWARD, relation, other_number] |= 1 << number
    rows = [[nature[column] for column in sorted(nature)] for nature in natures]
    return shortlists.World(np.array(rows, np.int64), relations)


def _relations(name: str, other: str) -> list[int]:
    """What the `other` character is to this one."""
    holds = {
        shortlists.VICTIM: name in TROUBLES and other in TROUBLES[name].victims,
        shortlists.GUARD: name in TROUBLES and other in TROUBLES[name].guards,
        shortlists.ESCORT: other in ESCORTS.get(name, ()),
        shortlists.NOT_TO_OUTNUMBER: (name, other) in OUTNUMBERINGS,
        shortlists.NO_QUICKER: (NATURES[other].pace or 0) >= (NATURES[name].pace or 0),
    }
    return [relation for relation, is_so in holds.items() if is_so]
