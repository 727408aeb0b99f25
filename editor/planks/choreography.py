"""How the hiker and the cat act out a move."""

import math
from itertools import pairwise
from typing import NamedTuple

from core.card import Point
from core.planks.card import PlankCard
from core.planks.moves import CatWalk, Move, Position
from core.planks.rules import walks_from
from editor.planks.art.board import pose_of

_SECONDS_A_HOLE = 0.11
_SECONDS_TO_LIFT = 0.17


class Scene(NamedTuple):
    """Where the hiker, the cat and the carried plank are."""

    hiker_x: float
    hiker_y: float
    cat_x: float = 0
    cat_y: float = 0
    plank_x: float = 0
    plank_y: float = 0
    plank_angle: float = 0


class Script:
    """The frames of a move. `hiker` ends as the stump on which the hiker then stands."""

    def __init__(self, position: Position, hiker: Point) -> None:
        self.hiker = hiker
        self.frames = [(0.0, Scene(*hiker, *(position.cat or (0, 0))))]

    def walk(self, way: list[Point], carrying: bool = False) -> None:
        for stump in way[1:]:
            carried = {"plank_x": stump[0], "plank_y": stump[1] + 0.05} if carrying else {}
            self._then(_SECONDS_A_HOLE * math.dist(self.hiker, stump), hiker_x=stump[0], hiker_y=stump[1], **carried)
            self.hiker = stump

    def act(self, card: PlankCard, before: Position, move: Move) -> None:
        """A plank stays where it is until the hiker has come to lift it: the way there may lead over it."""
        if isinstance(move, CatWalk):
            way = walks_from(move.source, before.planks)[move.target]
            for last, stump in pairwise(way):
                self._then(1.4 * _SECONDS_A_HOLE * math.dist(last, stump), cat_x=stump[0], cat_y=stump[1])
            return
        others = before.planks - {move.source}
        to_plank = walks_from(self.hiker, before.planks)
        ways = [
            (to_plank[lift], onward[lay])
            for lift in move.source
            for onward in [walks_from(lift, others)]
            for lay in move.target
            if lay in onward
        ]
        there, onward_way = min(ways, key=lambda pair: len(pair[0]) + len(pair[1]))
        source, target = pose_of(move.source), pose_of(move.target)
        _, opening = self.frames[0]
        self.frames = [(0.0, opening._replace(plank_x=source.x, plank_y=source.y, plank_angle=source.angle))]
        self.walk(there)
        self._then(_SECONDS_TO_LIFT, plank_x=self.hiker[0], plank_y=self.hiker[1] + 0.05, plank_angle=20)
        self.walk(onward_way, carrying=True)
        self._then(_SECONDS_TO_LIFT, plank_x=target.x, plank_y=target.y, plank_angle=target.angle)
        onward = walks_from(self.hiker, others | {move.target})
        if not card.is_rescue and card.goal is not None and card.goal in onward:
            self.walk(onward[card.goal])

    def _then(self, seconds: float, **changes: float) -> None:
        self.frames.append((seconds, self.frames[-1][1]._replace(**changes)))
