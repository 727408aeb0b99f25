"""Anneals a setting (see `approaches.py`) until a start of the right length leads to the idea."""

import math
import random
from dataclasses import dataclass, replace

from core.errors import SearchLimit
from core.families import family_of
from core.kit import Kit, solutions_allowed
from core.planks import edits
from core.planks.approaches import Approach, Approaches
from core.planks.card import NO_PINS, PlankCard
from core.planks.idea import Idea
from core.planks.nearby import keeps_pins
from core.planks.rules import walks_from
from core.planks.setting_changes import SettingChanges
from core.search.outcome import Budget

# Work is counted in positions, so that one seed gives the same cards on any computer.
_WORK_FOR_A_RUN, _WORK_FOR_A_STEP, _WORK_FOR_A_SEARCH = 2_000_000, 300, 700
_LARGE_SETTING = 3000
_TEMPERATURE = 0.9
# Penalties, beside 1 for each move that the best start lacks
_A_MOVE_SAVED, _DODGED, _A_MOVE_LACKING_FROM_ANYWHERE = 2.0, 2.0, 0.5
_A_STUMP_CHANGED, _A_POSITION = 0.02, 0.0015


@dataclass(frozen=True)
class _Trial:
    """`card` is set once the setting has a start of a length that was asked for."""

    energy: float
    card: PlankCard | None = None


class SettingAnnealer:
    def __init__(
        self, card: PlankCard, idea: Idea, lengths: range, kit: Kit | None, budget: Budget, rng: random.Random
    ) -> None:
        self._card, self._lengths, self._rng = card, lengths, rng
        self._first = edits.starting_at(replace(card.bare(), pins=NO_PINS), idea.before, idea.before.hiker)
        self._changes = SettingChanges(card, idea, self._first, kit, rng)
        positions = family_of(card).graph(self._first, budget).size
        self._budget = replace(budget, max_positions=max(_LARGE_SETTING, 3 * positions))
        allowed = solutions_allowed(family_of(card).bands(kit), lengths.start)
        self._most_ways = math.inf if card.friend_moves else allowed  # two who take turns have many that count as one
        self._starts_on_sand = any(map(card.board.is_along_a_shore, card.planks))
        self._has_run = False
        self._starts = card.board.shore_of(card.start) if card.start else ()  # if there are none, anywhere
        self.idea, self.work = idea, 0
        self.is_always_dodged = True
        """Whether, in every setting so far, some solution has gone round the idea."""

    def free_the_start(self) -> None:
        self._starts = ()

    def free_the_goal(self) -> None:
        if self._changes.goals is not None:
            self._changes.goals = self._card.board.drilled

    def run(self) -> PlankCard | None:
        """One run, from the designer's own setting."""
        end, accepted, first = self.work + _WORK_FOR_A_RUN, self._first, self._tried(self._first)
        if first.card and not self._has_run:
            self._has_run = True
            return first.card
        energy, trials = first.energy, {accepted: first}
        while self.work < end:
            self._budget.check_cancelled()
            self.work += _WORK_FOR_A_STEP
            changed = self._changes.step_from(accepted)
            if changed is None:
                continue
            if changed not in trials:
                trials[changed] = self._tried(changed)
                if trials[changed].card:
                    return trials[changed].card
            ceiling = energy - _TEMPERATURE * math.log(1 - self._rng.random())  # the Metropolis rule
            if trials[changed].energy < ceiling:
                accepted, energy = changed, trials[changed].energy
        return None

    def _tried(self, setting: PlankCard) -> _Trial:
        from core.planks.search import PlankSearch

        self.work += _WORK_FOR_A_SEARCH
        try:
            routes = PlankSearch(setting, self._budget).routes()
        except SearchLimit:
            self.work += self._budget.max_positions
            return _Trial(math.inf)
        if routes is None:
            return _Trial(math.inf)
        self.work += routes.graph.size
        approaches = Approaches(routes, self.idea)
        if not approaches.is_playable:
            return _Trial(math.inf)
        aim = self._lengths.start
        energy = _A_STUMP_CHANGED * len(setting.stumps ^ self._card.stumps) + _A_POSITION * routes.graph.size
        if approaches.moves_saved or approaches.is_dodged:
            lacking = (1 + _A_MOVE_LACKING_FROM_ANYWHERE) * aim
            return _Trial(energy + lacking + _DODGED + _A_MOVE_SAVED * approaches.moves_saved)
        self.is_always_dodged = False
        longest = longest_start = 0
        for approach in approaches.longest_first():
            longest = max(longest, approach.length)
            if approach.length < self._lengths.stop and (card := self._starting_from(setting, approach)):
                if approach.length >= aim:
                    return _Trial(energy, card)
                longest_start = approach.length
                break
        return _Trial(energy + aim - longest_start + _A_MOVE_LACKING_FROM_ANYWHERE * max(0, aim - longest))

    def _starting_from(self, setting: PlankCard, approach: Approach) -> PlankCard | None:
        """None if the card may not start so."""
        card, position = self._card, approach.position
        assert card.start is not None
        reach = walks_from(position.hiker, position.planks)
        stumps = [stump for stump in reach if not self._starts or stump in self._starts]
        if not stumps or position.cat != card.cat or approach.ways > self._most_ways:
            return None
        if not self._starts_on_sand and any(map(card.board.is_along_a_shore, position.planks)):
            return None
        goal = setting.goal if self._changes.goals else card.goal
        laid_out = replace(card.unclaimed(), stumps=setting.stumps, hollow=setting.hollow, goal=goal)
        started = edits.starting_at(laid_out, position, card.start if card.start in stumps else min(stumps))
        return started if keeps_pins(card, started) else None
