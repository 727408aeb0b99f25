"""The random changes by which a way in is sought. None touches the idea or a pin. `approaches.py` defines a setting."""

import random

from core.card import Point
from core.kit import Kit
from core.limits import MAX_PLANKS
from core.planks import edits
from core.planks.board import Plank, plank_between
from core.planks.card import PlankCard
from core.planks.faults import kit_misfits
from core.planks.idea import Idea
from core.planks.moves import Carry
from core.planks.rules import obstacle

_CHANGES_IN_A_STEP = (1, 1, 2, 2, 3)


class SettingChanges:
    """For an idea of the designer's `card`, whose own setting is `first`."""

    def __init__(self, card: PlankCard, idea: Idea, first: PlankCard, kit: Kit | None, rng: random.Random) -> None:
        self._kit, self._rng = kit, rng
        self._misfits = len(kit_misfits(card, kit)) if kit else 0
        self._longest_plank = max(kit.planks if kit else card.board.lengths(card.planks), default=1)
        carries = [move for move in idea.moves if isinstance(move, Carry)]
        places = {place for carry in carries for place in carry} | card.pins.planks
        self._fixed_stumps = {end for place in places for end in place} | card.pins.stumps | card.decoys
        self._fixed_stumps |= {*first.figures().values(), *filter(None, (card.goal, card.cat))}
        self._fixed_water = {hole for place in places for hole in card.board.under(place)} | card.pins.water
        self._fixed_planks = {carry.source for carry in carries} & idea.before.planks
        goal_stays = card.is_rescue or card.friend_moves or "goal" in card.pins.figures
        self.goals = card.board.shore_of(card.goal) if card.goal and not goal_stays else None
        """Where the goal may be moved to, or None if it must stay."""
        self._likelihoods = {
            self._add_stump: 2,
            self._add_gap: 4,
            self._remove_stump: 3,
            self._add_plank: 1,
            self._add_pier: 3,
            self._remove_plank: 1,
            self._move_goal: 1,
        }

    def step_from(self, setting: PlankCard) -> PlankCard | None:
        """None if the changes came to nothing, or need more than the kit has."""
        changes, likelihoods = list(self._likelihoods), list(self._likelihoods.values())
        changed = setting
        for change in self._rng.choices(changes, likelihoods, k=self._rng.choice(_CHANGES_IN_A_STEP)):
            changed = change(changed)
        fits_the_kit = self._kit is None or len(kit_misfits(changed, self._kit)) <= self._misfits
        return changed if fits_the_kit and changed != setting else None

    def _add_stump(self, setting: PlankCard) -> PlankCard:
        holes = self._room_for_stumps(setting)
        return edits.with_stump(setting, self._rng.choice(holes)) if holes else setting

    def _add_gap(self, setting: PlankCard) -> PlankCard:
        """A stump at a plank's length from another."""
        lengths = setting.board.lengths(setting.planks) or (1,)
        return self._with_a_gap(setting, self._rng.choice(lengths))[0]

    def _add_pier(self, setting: PlankCard) -> PlankCard:
        """A plank from a stump to a new one."""
        changed, gap = self._with_a_gap(setting, self._rng.randint(1, self._longest_plank))
        return self._with_a_plank(changed, gap) if gap else setting

    def _add_plank(self, setting: PlankCard) -> PlankCard:
        places = [place for place in setting.places() if setting.board.length(place) <= self._longest_plank]
        return self._with_a_plank(setting, self._rng.choice(places)) if places else setting

    def _remove_stump(self, setting: PlankCard) -> PlankCard:
        stumps = sorted(setting.stumps - self._fixed_stumps - {setting.goal})
        return edits.without_stump(setting, self._rng.choice(stumps)) if stumps else setting

    def _remove_plank(self, setting: PlankCard) -> PlankCard:
        planks = [plank for plank in setting.planks if plank not in self._fixed_planks]
        return edits.without_plank(setting, self._rng.choice(planks)) if planks else setting

    def _move_goal(self, setting: PlankCard) -> PlankCard:
        usable = setting.stumps.union(edits.open_water(setting)) - self._fixed_water
        holes = [hole for hole in self.goals or () if hole in usable]
        return edits.with_figure(setting, "goal", self._rng.choice(holes)) if holes else setting

    def _room_for_stumps(self, setting: PlankCard) -> list[Point]:
        return [hole for hole in edits.open_water(setting) if hole not in self._fixed_water]

    def _with_a_gap(self, setting: PlankCard, length: int) -> tuple[PlankCard, Plank | None]:
        """The setting with a new stump, and the gap of this length that it makes; or as it was, if there is no room."""
        water, rays = set(self._room_for_stumps(setting)), setting.board.rays
        ends = [
            (stump, ray[length - 1])
            for stump in sorted(setting.stumps)
            for ray in rays[stump]
            if len(ray) >= length and ray[length - 1] in water and setting.stumps.isdisjoint(ray[:length])
        ]
        if not ends:
            return setting, None
        old, new = self._rng.choice(ends)
        return edits.with_stump(setting, new), plank_between(old, new)

    def _with_a_plank(self, setting: PlankCard, place: Plank) -> PlankCard:
        if len(setting.planks) == MAX_PLANKS or obstacle(setting, place, setting.planks):
            return setting
        return edits.with_plank(setting, place)
