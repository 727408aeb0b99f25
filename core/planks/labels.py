"""Holes and planks as messages and solution code name them."""

import functools

from core.card import Point
from core.language import tr
from core.planks.board import Board, Plank
from core.planks.card import PlankCard


class Labels:
    """`single` says whether each hole's name is one character."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.single = bool(board.short_names)
        self.names = board.names
        self._codes: dict[Plank, str] = {}
        self.points = {name.upper(): point for point, name in self.names.items()}

    def hole(self, point: Point) -> str:
        return self.names.get(point) or f"[{point[0]}, {point[1]}]"

    def ends(self, plank: Plank) -> list[str]:
        if self.single:
            return sorted(self.hole(end) for end in plank)
        return [self.hole(end) for end in sorted(plank, key=self.board.column_and_row)]

    def plank(self, plank: Plank) -> str:
        if plank not in self._codes:
            self._codes[plank] = "".join(self.ends(plank))
        return self._codes[plank]

    def between(self, plank: Plank) -> str:
        first, second = self.ends(plank)
        return tr("between {first} and {second}", first=first, second=second)


_labels = functools.cache(Labels)


def labels_of(card: PlankCard) -> Labels:
    return _labels(card.board)
