"""The names of holes."""

import functools
from string import ascii_lowercase, ascii_uppercase

from core.card import Point
from core.language import tr
from core.planks.card import Plank, PlankCard

SHORE_NAMES = "123456789Z"


class Labels:
    """One character a hole where that suffices, otherwise column letter and row number."""

    def __init__(self, width: int, height: int) -> None:
        shore = [(x, y) for y in dict.fromkeys((height - 1, 0)) for x in range(width)]
        water = [(x, y) for x in range(width) for y in range(height - 2, 0, -1)]
        letters = ascii_uppercase[:-1] if len(shore) == len(SHORE_NAMES) else ascii_uppercase
        self.single = len(shore) <= len(SHORE_NAMES) and len(water) <= len(letters)
        if self.single:
            self.names = dict(zip(shore, SHORE_NAMES, strict=False)) | dict(zip(water, letters, strict=False))
        else:
            self.names = {(x, y): f"{ascii_lowercase[x]}{height - y}" for x, y in shore + water}
        self.points = {name.upper(): point for point, name in self.names.items()}

    def hole(self, point: Point) -> str:
        return self.names.get(point) or f"[{point[0]}, {point[1]}]"

    def ends(self, plank: Plank) -> list[str]:
        if self.single:
            return sorted(self.hole(end) for end in plank)
        return [self.hole(end) for end in sorted(plank, key=lambda end: (end[0], -end[1]))]

    def plank(self, plank: Plank) -> str:
        return "".join(self.ends(plank))

    def between(self, plank: Plank) -> str:
        first, second = self.ends(plank)
        return tr("between {first} and {second}", first=first, second=second)


_labels = functools.cache(Labels)


def labels_of(card: PlankCard) -> Labels:
    return _labels(card.width, card.height)
