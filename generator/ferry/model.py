"""The CP-SAT model that chooses a ferry card's cast and rules."""

import functools
import random
from itertools import pairwise

from ortools.sat.python import cp_model

from core.limits import MAX_TRAVELLERS
from generator.ferry.world import (
    GROWN_UPS,
    LOAD_LIMITS,
    MAY_ROW,
    NAMES,
    PAIRS,
    PIRATES,
    SAILORS,
    SEATS,
    WEIGHTS,
    Story,
    may_guard,
)
from generator.sat import Sat

Company = dict[str, cp_model.IntVar]

THEMES = ("conflicts", "weights", "pirates")
_OPENING_CROSSINGS = 3


class StoryModel:
    """A cast whose start is safe and whose first crossings get somewhere. The solver finds the true length."""

    def __init__(self) -> None:
        self.model = model = cp_model.CpModel()
        self.cast, self.rows = self._company(NAMES), self._company(MAY_ROW)
        self.conflict = {pair: model.new_bool_var("") for pair in PAIRS}
        self.guard = {pair: self._company(may_guard(pair)) for pair in PAIRS}
        self.seats = model.new_int_var(SEATS[0], SEATS[-1], "")
        self.weighed = model.new_bool_var("")
        self.load_limit = model.new_int_var_from_domain(cp_model.Domain.from_values(LOAD_LIMITS), "")
        self.size = sum(self.cast.values())
        for name, rows in self.rows.items():
            model.add_implication(rows, self.cast[name])
        for first, second in (*pairwise(PIRATES), *pairwise(SAILORS)):
            model.add_implication(self.cast[second], self.cast[first])
        for pair, conflict in self.conflict.items():
            model.add_bool_and([self.cast[name] for name in pair]).only_enforce_if(conflict)
            model.add(sum(self.guard[pair].values()) == conflict)
            for name, guards in self.guard[pair].items():
                model.add_implication(guards, self.cast[name])
        self._keep_safe(self.cast)
        self._open_well()

    def _company(self, names: tuple[str, ...]) -> Company:
        return {name: self.model.new_bool_var("") for name in names}

    def _keep_safe(self, company: Company) -> None:
        for (first, second), guards in self.guard.items():
            for name, is_guard in guards.items():
                self.model.add_bool_or([~is_guard, ~company[first], ~company[second], company[name]])
        pirates, sailors = (sum(company[name] for name in group) for group in (PIRATES, SAILORS))
        for sailor in SAILORS:
            self.model.add(pirates <= sailors).only_enforce_if(company[sailor])

    def _open_well(self) -> None:
        model, near, across = self.model, self.cast, []
        for crossing in range(_OPENING_CROSSINGS):
            boat, next_near, far = (self._company(NAMES) for _ in range(3))
            for name in NAMES:
                model.add(next_near[name] == near[name] + (boat[name] if crossing % 2 else -boat[name]))
                model.add(next_near[name] + far[name] == self.cast[name])
            oars = self._company(MAY_ROW)
            for name, oar in oars.items():
                model.add_bool_and([boat[name], self.rows[name]]).only_enforce_if(oar)
            model.add_bool_or(list(oars.values()))
            model.add(sum(boat.values()) <= self.seats)
            model.add(sum(WEIGHTS[name] * boat[name] for name in NAMES) <= self.load_limit).only_enforce_if(
                self.weighed
            )
            for company in (boat, next_near, far):
                self._keep_safe(company)
            near = next_near
            across.append(sum(far.values()))
        model.add(across[1] >= 1)

    def story(self, answer: Sat) -> Story:
        def chosen(company: Company) -> frozenset[str]:
            return frozenset(name for name, var in company.items() if answer.true(var))

        return Story(
            chosen(self.cast),
            chosen(self.rows),
            answer.solver.value(self.seats),
            {pair: chosen(guards) for pair, guards in self.guard.items()},
            answer.solver.value(self.load_limit) if answer.true(self.weighed) else None,
        )


_story_model = functools.cache(StoryModel)


def largest_cast(crossings: int) -> int:
    """With two seats and no rules, n travellers take 2n - 3 crossings. The length should come from the rules."""
    return min(MAX_TRAVELLERS, (crossings + 3) // 2 + (crossings < 7) - (crossings > 11) - (crossings > 17))


def choose_story(crossings: int, theme: str, rng: random.Random) -> Story | None:
    story = _story_model()
    model = story.model.clone()
    size = max(3, largest_cast(crossings) - rng.randrange(3))
    model.add(story.size == size)
    model.add(story.weighed == (theme == "weights"))
    model.add(
        story.cast[PIRATES[1]] + story.cast[SAILORS[1]] == 2
        if theme == "pirates"
        else story.cast[PIRATES[0]] + story.cast[SAILORS[0]] == 0
    )
    if theme == "conflicts":
        model.add(sum(story.conflict.values()) >= min(3, size - 2))
        model.add_bool_or([story.rows[name] for name in GROWN_UPS])
    model.add_hint(story.seats, rng.choice((2, 2, 2, 3)))
    model.add_hint(story.load_limit, rng.choice(LOAD_LIMITS))
    hinted = set(rng.sample(NAMES, size))
    for name, var in story.cast.items():
        model.add_hint(var, name in hinted)
    answer = Sat(model, 0.1, rng)
    return story.story(answer) if answer.solved else None
