"""How the hiker and the cat act out a move."""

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

    def __init__(self, card: PlankCard, position: Position, hiker: Point) -> None:
        self._card, self._board, self.hiker = card, card.board, hiker
        cat = card.board.centre(position.cat) if position.cat else (0, 0)
        self.frames = [(0.0, Scene(*card.board.centre(hiker), *cat))]

    def walk(self, way: list[Point], carrying: bool = False) -> None:
        for stump in way[1:]:
            x, y = self._board.centre(stump)
            carried = {"plank_x": x, "plank_y": y + 0.05} if carrying else {}
            self._then(_SECONDS_A_HOLE * self._board.distance(self.hiker, stump), hiker_x=x, hiker_y=y, **carried)
            self.hiker = stump

    def act(self, before: Position, move: Move) -> None:
        """A plank stays where it is until the hiker has come to lift it: the way there may lead over it."""
        card, board = self._card, self._board
        if isinstance(move, CatWalk):
            way = walks_from(move.source, before.planks)[move.target]
            for last, stump in pairwise(way):
                x, y = board.centre(stump)
                self._then(1.4 * _SECONDS_A_HOLE * board.distance(last, stump), cat_x=x, cat_y=y)
            return
        others = before.planks - {move.source}
        to_plank = walks_from(self.hiker, before.planks)
        ways = []
        for lifted_from in move.source:
            onward = walks_from(lifted_from, others)
            ways += [(to_plank[lifted_from], onward[laid_from]) for laid_from in move.target if laid_from in onward]
        there, onward_way = min(ways, key=lambda pair: len(pair[0]) + len(pair[1]))
        source, target = pose_of(board, move.source), pose_of(board, move.target)
        _, opening = self.frames[0]
        self.frames = [(0.0, opening._replace(plank_x=source.x, plank_y=source.y, plank_angle=source.angle))]
        self.walk(there)
        x, y = board.centre(self.hiker)
        self._then(_SECONDS_TO_LIFT, plank_x=x, plank_y=y + 0.05, plank_angle=20)
        self.walk(onward_way, carrying=True)
        self._then(_SECONDS_TO_LIFT, plank_x=target.x, plank_y=target.y, plank_angle=target.angle)
        onward = walks_from(self.hiker, others | {move.target})
        if not card.is_rescue and card.goal is not None and card.goal in onward:
            self.walk(onward[card.goal])

    def _then(self, seconds: float, **changes: float) -> None:
        self.frames.append((seconds, self.frames[-1][1]._replace(**changes)))
