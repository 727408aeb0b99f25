"""Positions and moves of plank cards, and their solution code."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.card import Point
from core.errors import MalformedMove
from core.language import tr
from core.planks.board import Board, Plank, plank_between
from core.planks.labels import Labels
from core.puzzle import BETWEEN_MOVES, MOVE_NUMBER, plain_code
from core.words import listed_or, shortened


class Position(NamedTuple):
    """`hiker` is the first stump, in reading order, of the group that the hiker can walk to.

    `friend` is the same for a friend who moves, so the two are equal once they have met.
    """

    planks: frozenset[Plank]
    hiker: Point
    cat: Point | None = None
    friend: Point | None = None


class Carry(NamedTuple):
    """One plank lifted and laid."""

    source: Plank
    target: Plank


class CatWalk(NamedTuple):
    source: Point
    target: Point


Move = Carry | CatWalk

_BARE_NUMBER = r"\d{1,4}\s++(?![-→>])"  # with a dash after it, it would be a hole or a plank on the shore
_GAP = re.compile(rf"(?:{BETWEEN_MOVES}|{MOVE_NUMBER}|{_BARE_NUMBER})*")


def write_move(labels: Labels, move: Move) -> str:
    if isinstance(move, CatWalk):
        return f"(cat) {labels.hole(move.source)}-{labels.hole(move.target)}"
    return f"{labels.plank(move.source)}-{labels.plank(move.target)}"


def example_moves(board: Board) -> tuple[Carry, CatWalk]:
    """Moves that could be made on this board, to show how code is written. On the Junior board: 2F-FH and (cat) L-3."""

    def longest_line_from(column: int) -> list[Point]:
        hole = board.near_shore[min(column, len(board.near_shore) - 1)]
        line = [hole, *max(board.rays[hole], key=len)]
        return (line * 3)[:3] if len(line) < 3 else line  # a tiny board has to repeat its holes

    line = longest_line_from(1)
    first, second, third = line[0:5:2] if len(line) >= 5 else line[:3]
    home, *beyond = longest_line_from(2)[:5]
    return Carry(plank_between(first, second), plank_between(second, third)), CatWalk(beyond[-1], home)


def read_moves(labels: Labels, code: str) -> Iterator[Move]:
    hole = "([0-9A-Z])" if labels.single else "([A-Z][0-9]{1,2})"
    dash, end = r"\s*(?:-+>?|[>→])\s*", "(?![0-9A-Z])"
    carry = re.compile(f"{hole}{hole}{dash}{hole}{hole}{end}")
    walk = re.compile(rf"(?:\(\s*[^\W\d]+\s*\)\s*|CAT\s+)?{hole}{dash}{hole}{end}")  # "(cat)" in any language
    text = plain_code(code).upper()
    at = 0
    while True:
        gap = _GAP.match(text, at)
        at = gap.end() if gap else at
        if at == len(text):
            return
        match = carry.match(text, at) or walk.match(text, at)
        if match is None:
            examples = listed_or(write_move(labels, move) for move in example_moves(labels.board))
            word = shortened(text[at:].split()[0], 20)
            raise MalformedMove(tr('"{word}" is not a move. Moves look like {examples}.', word=word, examples=examples))
        for name in match.groups():
            if name not in labels.points:
                message = tr('"{move}" names {hole}, and this board has no such hole.', move=match[0], hole=name)
                raise MalformedMove(message)
        points = [labels.points[name] for name in match.groups()]
        if match.re is walk:
            yield CatWalk(*points)
        else:
            yield Carry(plank_between(*points[:2]), plank_between(*points[2:]))
        at = match.end()
