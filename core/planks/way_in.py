"""Build a way in: longer cards whose shortest solutions still have the designer's idea.

Annealing changes the stumps and planks of a setting (see `approaches.py`) until a start of the right length leads to
the idea. The card that starts there is then proved by itself.
"""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from core.errors import BadInput, SearchLimit
from core.families import family_of
from core.kit import Kit, band_named, solutions_allowed
from core.language import tr, translatable
from core.limits import MAX_PLANKS
from core.own_solution import code_of
from core.planks import edits
from core.planks.approaches import Approach, Approaches
from core.planks.card import NO_PINS, PlankCard
from core.planks.changes import MOST_PROPOSALS, Proposal, proposal_of, without_spares
from core.planks.faults import kit_misfits
from core.planks.idea import Idea, idea_in, presence_of, solution_meant
from core.planks.moves import Carry
from core.planks.nearby import keeps_pins
from core.planks.profile import profile_of
from core.planks.rules import obstacle, walks_from
from core.profile import filler_notes
from core.search.outcome import Budget

NO_WAY_IN = translatable(
    "No way in was found. Another solution may go round the moves that you marked: "
    "try other moves, another length or fewer pins."
)

# Work is counted in positions, so that one seed gives the same cards on any computer.
_WORK_FOR_THE_FIRST, _WORK_FOR_MORE, _WORK_FOR_A_START_ON_THE_SHORE = 4_000_000, 1_600_000, 1_200_000
_WORK_FOR_A_RUN, _WORK_FOR_A_PROOF, _WORK_FOR_A_STEP = 300_000, 10_000, 80
_LARGE_SETTING = 3000
_TEMPERATURE = 0.35
_LIKELIHOODS = (4, 2, 3, 2, 1)  # of the changes in `_changed`
_CHANGES_IN_A_STEP = (1, 1, 2, 2, 3)
# Penalties, beside 1 for each move that the best start lacks
_A_MOVE_SAVED, _DODGED, _A_MOVE_LACKING_FROM_ANYWHERE = 2.0, 2.0, 0.5
_A_STUMP_CHANGED, _A_POSITION = 0.03, 0.0005


def build_way_in(
    card: PlankCard,
    stretch: tuple[int, int] | None,
    wish: tuple[int, int] | str | None,
    kit: Kit | None,
    budget: Budget,
    seed: int = 0,
) -> Iterator[Proposal]:
    """`stretch` is the idea's first and last move, and `wish` a band or the fewest and most moves.

    Without them, the idea is the whole solution, and the length is doubled. Raises BadInput or SearchLimit at once.
    """
    solution = solution_meant(card, budget)
    now = len(solution.moves)
    idea = idea_in(card, solution, *(stretch or (1, now)))
    if isinstance(wish, str):
        band = band_named(family_of(card).bands(kit), wish)
        wish = band.low, band.high
    fewest, most = wish or (2 * now, 2 * now)
    if most < fewest:
        raise BadInput(tr("moves: give the fewest first, then the most"))
    if most <= now:
        raise BadInput(tr("a way in makes the card longer: ask for {moves} moves or more", moves=now + 1))
    return ways_in(card, idea, range(max(fewest, now + 1), most + 1), kit, budget, seed)


def ways_in(
    card: PlankCard, idea: Idea, lengths: range, kit: Kit | None, budget: Budget, seed: int = 0
) -> Iterator[Proposal]:
    """Good cards as they are found, and some flawed ones once the work is done. Each holds a solution with the idea."""
    annealer = _Annealer(card, idea, lengths, kit, budget, random.Random(seed))
    shore = annealer.shore
    seen: set[PlankCard] = set()
    flawed: list[Proposal] = []
    while annealer.work < (_WORK_FOR_MORE if seen else _WORK_FOR_THE_FIRST):
        if not seen and annealer.work > _WORK_FOR_A_START_ON_THE_SHORE:
            annealer.shore = ()
        found = annealer.run()
        annealer.work += _WORK_FOR_A_PROOF
        proposal = _proved(found, idea, kit, budget) if found else None
        if proposal is None or proposal.card in seen:
            continue
        seen.add(proposal.card)
        if shore and proposal.card.start not in shore:
            proposal = replace(proposal, flaws=(*proposal.flaws, tr("The hiker no longer starts on the shore.")))
        if proposal.flaws:
            flawed.append(proposal)
        else:
            yield proposal
    yield from islice(sorted(flawed, key=lambda proposal: len(proposal.flaws)), MOST_PROPOSALS)


def _proved(card: PlankCard, idea: Idea, kit: Kit | None, budget: Budget) -> Proposal | None:
    """Without its spare pieces, unless the idea needs them. Filler counts as a flaw."""
    tidied = [proposal.card for proposal in without_spares(card, kit, budget)]
    for version in (*tidied, card):
        presence = presence_of(idea, version, budget)
        if presence.solution and (presence.in_all or not idea.compulsory):
            proposal = proposal_of(replace(version, own_solution=code_of(version, presence.solution)), kit, budget)
            profile = profile_of(version, budget)
            notes = filler_notes(profile) if profile else []
            filler = [note.message for note in notes if note.code not in card.meant]
            return replace(proposal, flaws=(*proposal.flaws, *filler))
    return None


@dataclass(frozen=True)
class _Trial:
    """`card` is set once the setting has a start of a length that was asked for."""

    setting: PlankCard
    energy: float
    card: PlankCard | None = None


class _Annealer:
    def __init__(
        self, card: PlankCard, idea: Idea, lengths: range, kit: Kit | None, budget: Budget, rng: random.Random
    ) -> None:
        self._card, self._idea, self._lengths, self._kit, self._rng = card, idea, lengths, kit, rng
        self._first = edits.starting_at(replace(card.bare(), pins=NO_PINS), idea.before, idea.before.hiker)
        positions = family_of(card).graph(self._first, budget).size
        self._budget = replace(budget, max_positions=max(_LARGE_SETTING, 3 * positions))
        self._misfits = len(kit_misfits(card, kit)) if kit else 0
        allowed = solutions_allowed(family_of(card).bands(kit), lengths.start)
        self._most_ways = math.inf if card.friend_moves else allowed  # two who take turns have many that count as one
        self._starts_on_sand = any(map(card.board.is_along_a_shore, card.planks))
        carries = [move for move in idea.moves if isinstance(move, Carry)]
        places = {place for carry in carries for place in carry} | card.pins.planks
        self._fixed_stumps = {end for place in places for end in place} | card.pins.stumps | card.decoys
        self._fixed_stumps |= {*self._first.figures().values(), *filter(None, (card.goal, card.cat))}
        self._fixed_water = {hole for place in places for hole in card.board.under(place)} | card.pins.water
        self._fixed_planks = {carry.source for carry in carries} & idea.before.planks
        goal_stays = card.is_rescue or card.friend_moves or "goal" in card.pins.figures
        self._goals = card.board.shore_of(card.goal) if card.goal and not goal_stays else ()
        self.shore = card.board.shore_of(card.start) if card.start else ()
        """Where the hiker may start. If it is empty, anywhere."""
        self.work, self._has_run = 0, False

    def run(self) -> PlankCard | None:
        """One run, from the designer's own setting."""
        end, accepted = self.work + _WORK_FOR_A_RUN, self._tried(self._first)
        if accepted.card and not self._has_run:
            self._has_run = True
            return accepted.card
        while self.work < end:
            self._budget.check_cancelled()
            self.work += _WORK_FOR_A_STEP
            changed = self._changed(accepted.setting)
            if changed is None:
                continue
            trial = self._tried(changed)
            if trial.card:
                return trial.card
            ceiling = accepted.energy - _TEMPERATURE * math.log(1 - self._rng.random())  # the Metropolis rule
            if trial.energy < ceiling:
                accepted = trial
        return None

    def _changed(self, setting: PlankCard) -> PlankCard | None:
        """None if the changes came to nothing, or need more than the kit has."""
        changes = (self._add_stump, self._remove_stump, self._add_plank, self._remove_plank, self._move_goal)
        changed = setting
        for change in self._rng.choices(changes, _LIKELIHOODS, k=self._rng.choice(_CHANGES_IN_A_STEP)):
            changed = change(changed)
        fits_the_kit = self._kit is None or len(kit_misfits(changed, self._kit)) <= self._misfits
        return changed if fits_the_kit and changed != setting else None

    def _add_stump(self, setting: PlankCard) -> PlankCard:
        holes = [hole for hole in edits.open_water(setting) if hole not in self._fixed_water]
        return edits.with_stump(setting, self._rng.choice(holes)) if holes else setting

    def _remove_stump(self, setting: PlankCard) -> PlankCard:
        stumps = sorted(setting.stumps - self._fixed_stumps - {setting.goal})
        return edits.without_stump(setting, self._rng.choice(stumps)) if stumps else setting

    def _add_plank(self, setting: PlankCard) -> PlankCard:
        longest = max(self._kit.planks if self._kit else self._card.board.lengths(self._card.planks), default=0)
        places = [place for place in setting.places() if setting.board.length(place) <= longest]
        if not places or len(setting.planks) == MAX_PLANKS:
            return setting
        place = self._rng.choice(places)
        return setting if obstacle(setting, place, setting.planks) else edits.with_plank(setting, place)

    def _remove_plank(self, setting: PlankCard) -> PlankCard:
        planks = [plank for plank in setting.planks if plank not in self._fixed_planks]
        return edits.without_plank(setting, self._rng.choice(planks)) if planks else setting

    def _move_goal(self, setting: PlankCard) -> PlankCard:
        """Along its shore."""
        usable = setting.stumps.union(edits.open_water(setting)) - self._fixed_water
        holes = [hole for hole in self._goals if hole in usable]
        return edits.with_figure(setting, "goal", self._rng.choice(holes)) if holes else setting

    def _tried(self, setting: PlankCard) -> _Trial:
        try:
            graph = family_of(setting).graph(setting, self._budget)
        except SearchLimit:
            self.work += self._budget.max_positions // 10
            return _Trial(setting, math.inf)
        self.work += graph.size
        approaches = Approaches(graph, self._idea) if graph.wins else None
        if approaches is None or not approaches.is_playable:
            return _Trial(setting, math.inf)
        aim = self._lengths.start
        energy = _A_STUMP_CHANGED * len(setting.stumps ^ self._card.stumps) + _A_POSITION * graph.size
        if approaches.moves_saved or approaches.is_dodged:
            lacking = (1 + _A_MOVE_LACKING_FROM_ANYWHERE) * aim
            return _Trial(setting, energy + lacking + _DODGED + _A_MOVE_SAVED * approaches.moves_saved)
        longest = longest_start = 0
        for approach in approaches.longest_first():
            longest = max(longest, approach.length)
            if approach.length < self._lengths.stop and (card := self._starting_from(setting, approach)):
                if approach.length >= aim:
                    return _Trial(setting, energy, card)
                longest_start = approach.length
                break
        return _Trial(setting, energy + aim - longest_start + _A_MOVE_LACKING_FROM_ANYWHERE * max(0, aim - longest))

    def _starting_from(self, setting: PlankCard, approach: Approach) -> PlankCard | None:
        """None if the card may not start so."""
        card, position = self._card, approach.position
        assert card.start is not None
        shore = self.shore
        stumps = [stump for stump in walks_from(position.hiker, position.planks) if not shore or stump in shore]
        if not stumps or position.cat != card.cat or approach.ways > self._most_ways:
            return None
        if not self._starts_on_sand and any(map(card.board.is_along_a_shore, position.planks)):
            return None
        goal = setting.goal if self._goals else card.goal
        laid_out = replace(card.unclaimed(), stumps=setting.stumps, hollow=setting.hollow, goal=goal)
        started = edits.starting_at(laid_out, position, card.start if card.start in stumps else min(stumps))
        return started if keeps_pins(card, started) else None
