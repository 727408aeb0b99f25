"""Anneals a skeleton, which is a ferry puzzle that has roles and rules but no characters yet.

This sets up the kernel for an aim, and runs it in chunks. A company is any set of the travellers.
"""

import random
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from core.ferry import kernel
from core.ferry import rule_kinds as kinds
from core.ferry.search import new_store
from core.ferry.world import BIG, MIDDLING, SMALL, WEIGHTS
from core.search.outcome import Budget
from generator.ferry import anneal_kernel, measure_kernel
from generator.ferry import skeleton_kernel as skeletons
from generator.ferry.casting import world_tables
from generator.ferry.skeleton_kernel import Array, Chances, Skeleton

_WORK_BETWEEN_CHECKS = 500_000
_MOST_COMPANIES = _MOST_POSITIONS = 2047  # a larger puzzle is too slow to anneal, and is passed over
_FIRST_COST = 1e6  # so that the first trial is accepted
_SEATS = (2, 2, 2, 3, 3, 4)
_TIMES = (1, 1, 2, 3, 4, 5, 6, 8, 10)
_LOAD_LIMITS = (60, 60, 70, 80, 90, 100, 120, 130, 150)
_MUTATIONS = {
    None: {
        skeletons.ADD_ROLE: 4,
        skeletons.REMOVE_ROLE: 3,
        skeletons.RESIZE_ROLE: 4,
        skeletons.CHANGE_ROWING: 4,
        skeletons.CHANGE_SEATS: 1,
    },
    kinds.CONFLICT: {
        skeletons.START_TROUBLE: 6,
        skeletons.END_TROUBLE: 2,
        skeletons.CHANGE_VICTIMS: 4,
        skeletons.CHANGE_GUARDS: 4,
    },
    kinds.ESCORT: {skeletons.CHANGE_ESCORTS: 4},
    kinds.OUTNUMBER: {skeletons.CHANGE_OUTNUMBERING: 2},
    kinds.FAR_START: {skeletons.CHANGE_START: 4},
    kinds.WEIGHT: {skeletons.CHANGE_WEIGHT: 4, skeletons.CHANGE_LOAD_LIMIT: 2},
    kinds.TIME: {skeletons.CHANGE_TIME: 4},
}
"""How likely each is, by the kind of rule that it needs."""
_WANTED_BITS = {
    kinds.CONFLICT: anneal_kernel.CONFLICT,
    kinds.ESCORT: anneal_kernel.ESCORT,
    kinds.BOAT_ONLY: anneal_kernel.BOAT_ONLY,
    kinds.BANKS_ONLY: anneal_kernel.BANKS_ONLY,
    kinds.OUTNUMBER: anneal_kernel.OUTNUMBER,
    kinds.TIE: anneal_kernel.TIE,
    kinds.FAR_START: anneal_kernel.FAR_START,
}


class Limits(NamedTuple):
    """The most of each that a skeleton may have, in the order of `Run.aims`."""

    travellers: int
    rules: int
    solutions: int
    bystanders: int = 0


@dataclass(frozen=True)
class Aim:
    """A skeleton with all the `wanted` kinds of rule, and with no others but the `allowed`."""

    length: int
    wanted: frozenset[str]
    allowed: frozenset[str]
    limits: Limits
    usual_crew: bool = True


class Annealer:
    def __init__(self, rng: random.Random, budget: Budget) -> None:
        self._rng, self._budget, self._workspace = rng, budget, _new_workspace()

    @property
    def spent(self) -> int:
        """The work so far, in companies and positions."""
        return int(self._workspace.spent[0])

    def find(self, aim: Aim, work: int) -> Skeleton | None:
        """One run from a plain skeleton, until it meets the aim or has done so much work."""
        wanted = sum(_WANTED_BITS.get(kind, 0) for kind in aim.wanted)
        limits = aim.limits._replace(solutions=min(aim.limits.solutions, measure_kernel.VERY_MANY))
        aims = _numbers(aim.length, *limits, wanted)
        first = _first_skeleton(aim, self._rng)
        trial = Skeleton(first.roles.copy(), first.boat.copy())
        scratch = np.zeros(skeletons.MOST_ROLES, np.int64)
        run = anneal_kernel.Run(trial, first, np.array([_FIRST_COST]), aims, scratch)
        chances, end = _chances(aim.allowed | aim.wanted, self._rng), self.spent + work
        while self.spent < end:
            self._budget.check_cancelled()
            pause = min(end, self.spent + _WORK_BETWEEN_CHECKS)
            if anneal_kernel.anneal(run, chances, self._workspace, world_tables(aim.usual_crew), pause):
                return trial
        return None


def _numbers(*numbers: int) -> Array:
    return np.array(numbers, np.int64)


def _chances(allowed: frozenset[str], rng: random.Random) -> Chances:
    mutations = []
    for kind, likelihoods in _MUTATIONS.items():
        if kind is None or kind in allowed:
            mutations += [mutation for mutation, chance in likelihoods.items() for _ in range(chance)]
    scopes = [skeletons.EVERYWHERE] * 2 if kinds.CONFLICT in allowed else []
    for kind, scope in ((kinds.BOAT_ONLY, skeletons.IN_THE_BOAT), (kinds.BANKS_ONLY, skeletons.ON_LAND)):
        if kind in allowed:
            scopes.append(scope)
    return Chances(
        state=_numbers(rng.getrandbits(48)),
        mutations=_numbers(*mutations),
        scopes=_numbers(*scopes),
        ties=_numbers(kinds.TIE in allowed),  # whether equal numbers may break an outnumber rule
        seats=_numbers(*_SEATS),
        weights=_numbers(*WEIGHTS),
        load_limits=_numbers(*_LOAD_LIMITS),
        times=_numbers(*_TIMES),
    )


def _first_skeleton(aim: Aim, rng: random.Random) -> Skeleton:
    """Three rowers, with the island, times and load limit that are wanted. No mutation brings or loses those."""
    roles, boat = (
        np.zeros((skeletons.MOST_ROLES, skeletons.ROLE_COLUMNS), np.int64),
        np.zeros(skeletons.BOAT_PLACES, np.int64),
    )
    for role, weight in enumerate((BIG, MIDDLING, SMALL)):
        roles[role, [skeletons.SIZE, skeletons.ROWS, skeletons.WEIGHT, skeletons.TIME]] = (
            1,
            1,
            weight,
            rng.choice(_TIMES),
        )
    boat[skeletons.SEATS], boat[skeletons.TIMED] = 2, kinds.TIME in aim.wanted
    if kinds.WEIGHT in aim.wanted:
        boat[skeletons.LOAD_LIMIT] = rng.choice(_LOAD_LIMITS)
    if kinds.ISLAND in aim.wanted:
        # If every trip stops at the island, a bank is reached only after an even number.
        always = aim.length % 2 == 0 and rng.random() < 0.5
        boat[skeletons.ISLAND] = skeletons.MUST_STOP if always else skeletons.MAY_STOP
    return Skeleton(roles, boat)


def _new_workspace() -> measure_kernel.Workspace:
    def by_company(dtype: type = np.int64) -> Array:
        return np.zeros(_MOST_COMPANIES, dtype)

    tables = kernel.Tables(
        members=by_company(),
        orders=by_company() + 1,  # one way to pick each company, so that look-alikes are not told apart
        digits=np.zeros((_MOST_COMPANIES, skeletons.MOST_ROLES), np.int8),
        strides=np.zeros(skeletons.MOST_ROLES, np.int64),
        may_stay=by_company(bool),
        trip_time=by_company(),
        loads=by_company(),
        routes=np.zeros((3, 3), bool),
        start=_numbers(0, 0, kernel.NEAR, 0),
    )
    companies = np.zeros((_MOST_COMPANIES, measure_kernel.COMPANY_COLUMNS), np.int64)
    return measure_kernel.Workspace(tables, new_store(_MOST_POSITIONS, limbs=1), companies, _numbers(0))
