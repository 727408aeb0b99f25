"""How the hiker, the friend and the cat act out a move."""

from itertools import pairwise
from typing import NamedTuple

from core.card import Point
from core.planks.card import PlankCard
from core.planks.moves import CatWalk, Move, Position
from core.planks.rules import mover_of, walks_from
from editor.planks.art.board import pose_of

_SECONDS_A_HOLE = 0.11
_SECONDS_TO_LIFT = 0.17


class Scene(NamedTuple):
    """Where the hiker, the friend, the cat and the carried plank are."""

    hiker_x: float
    hiker_y: float
    friend_x: float
    friend_y: float
    cat_x: float = 0
    cat_y: float = 0
    plank_x: float = 0
    plank_y: float = 0
    plank_angle: float = 0


Standing = dict[str, Point]
"""The stumps on which the "hiker" and the "friend" stand. In a rescue, the friend's is the cat's home."""


def first_standing(card: PlankCard) -> Standing:
    return {"hiker": card.start or (0, 0), "friend": card.goal or (0, 0)}


class Script:
    """The frames of a move. `standing` ends as where the two then stand."""

    def __init__(self, card: PlankCard, position: Position, standing: Standing) -> None:
        self._card, self._board, self.standing = card, card.board, dict(standing)
        hiker, friend = card.board.centre(standing["hiker"]), card.board.centre(standing["friend"])
        cat = card.board.centre(position.cat) if position.cat else (0, 0)
        self.frames = [(0.0, Scene(*hiker, *friend, *cat))]

    def walk(self, walker: str, way: list[Point], carrying: bool = False) -> None:
        for last, stump in pairwise(way):
            x, y = self._board.centre(stump)
            changes = {"hiker_x": x, "hiker_y": y} if walker == "hiker" else {"friend_x": x, "friend_y": y}
            if carrying:
                changes |= {"plank_x": x, "plank_y": y + 0.05}
            self._then(_SECONDS_A_HOLE * self._board.distance(last, stump), **changes)
            self.standing[walker] = stump

    def act(self, before: Position, move: Move) -> None:
        """A plank stays where it is until someone has come to lift it: the way there may lead over it."""
        card, board = self._card, self._board
        if isinstance(move, CatWalk):
            way = walks_from(move.source, before.planks)[move.target]
            for last, stump in pairwise(way):
                x, y = board.centre(stump)
                self._then(1.4 * _SECONDS_A_HOLE * board.distance(last, stump), cat_x=x, cat_y=y)
            return
        others = before.planks - {move.source}
        mover = mover_of(before, move.source)
        assert mover is not None
        to_plank = walks_from(self.standing[mover], before.planks)
        ways = []
        for lifted_from in move.source:
            onward = walks_from(lifted_from, others)
            ways += [(to_plank[lifted_from], onward[laid_from]) for laid_from in move.target if laid_from in onward]
        there, onward_way = min(ways, key=lambda pair: len(pair[0]) + len(pair[1]))
        source, target = pose_of(board, move.source), pose_of(board, move.target)
        _, opening = self.frames[0]
        self.frames = [(0.0, opening._replace(plank_x=source.x, plank_y=source.y, plank_angle=source.angle))]
        self.walk(mover, there)
        x, y = board.centre(self.standing[mover])
        self._then(_SECONDS_TO_LIFT, plank_x=x, plank_y=y + 0.05, plank_angle=20)
        self.walk(mover, onward_way, carrying=True)
        self._then(_SECONDS_TO_LIFT, plank_x=target.x, plank_y=target.y, plank_angle=target.angle)
        onward = walks_from(self.standing[mover], others | {move.target})
        other = self.standing["friend" if mover == "hiker" else "hiker"]
        if not card.is_rescue and other in onward:
            self.walk(mover, onward[other])

    def _then(self, seconds: float, **changes: float) -> None:
        self.frames.append((seconds, self.frames[-1][1]._replace(**changes)))
