"""An order for a plank card, spelled out hole by hole for the model and the annealer alike."""

from collections import Counter
from dataclasses import replace

from core.card import Point
from core.formats.kits import bundled_kit
from core.limits import MAX_PLANKS
from core.planks.card import PlankCard, plank_length
from core.planks.edits import all_pinned
from generator.orders import Order


def pinned_part(sketch: PlankCard) -> PlankCard:
    """The sketch with its pinned pieces alone. Where it has no such pins, every piece is pinned."""
    if not (sketch.pins.stumps or sketch.pins.planks or sketch.pins.figures):
        sketch = all_pinned(sketch)
    pins = sketch.pins
    figures = {figure: point for figure, point in sketch.figures().items() if figure in pins.figures}
    return replace(
        sketch,
        stumps=pins.stumps,
        hollow=sketch.hollow & pins.stumps,
        planks=tuple(pins.planks),
        start=figures.get("start"),
        goal=figures.get("goal"),
        cat=figures.get("cat"),
    )


class Brief:
    def __init__(self, order: Order) -> None:
        self.order, self.request = order, order.request
        self.kit = self.request.deck_kit
        self.width, self.height = self.request.board
        self.rescue = order.kind == "rescue"
        self.pinned = pinned_part(self.request.sketch or PlankCard(width=self.width, height=self.height))
        self.holes = self.pinned.holes()
        self.near_shore = [hole for hole in self.holes if hole[1] == self.height - 1]
        self.far_shore = [hole for hole in self.holes if hole[1] == 0]
        self.water = [hole for hole in self.holes if 0 < hole[1] < self.height - 1]
        self.pinned_lengths = Counter(map(plank_length, self.pinned.planks))
        if self.request.planks or self.kit:
            self.box = Counter(self.request.planks or (self.kit.planks if self.kit else ()))
        else:
            self.box = Counter(bundled_kit("classic").planks) | self.pinned_lengths

    def holes_for(self, figure: str) -> list[Point]:
        """Where a figure may stand. A pin overrides the custom of the shores, but not the rescue rules."""
        pin = self.pinned.figures().get(figure)
        if figure == "cat":
            return self.water if self.rescue else []
        if figure == "goal" and self.rescue:
            return self.near_shore
        usual = self.near_shore if figure == "start" else self.far_shore
        return [*usual, pin] if pin in self.holes and pin not in usual and pin else usual

    def twin(self, hole: Point) -> Point:
        """The hole that symmetry ties to this one."""
        x, y = hole
        if self.request.symmetry == "none":
            return hole
        return (self.width - 1 - x, y if self.request.symmetry == "mirror" else self.height - 1 - y)

    def stump_limits(self) -> tuple[int, int]:
        fewest, most = self.request.stumps or (2, len(self.holes))
        return fewest, min(most, len(self.holes), self.kit.stumps if self.kit else most)

    def usual_stumps(self) -> tuple[int, int]:
        """Cards grow with the bands: with the classic kit from 6-12 stumps to 13-18, like the published ones."""
        fewest, most = self.stump_limits()
        if self.request.stumps or self.request.sketch or self.request.symmetry != "none" or not self.kit:
            return fewest, most
        rank = self.order.rank
        fewest = min(most, max(5, round(most * (0.3 + 0.35 * rank))))
        return fewest, min(most, max(fewest, round(most * (0.6 + 0.15 * rank) + 3 * rank)))

    def usual_plank_counts(self) -> range:
        """Likewise from 2-4 planks to 4-5. A list that the designer typed is used whole."""
        total, rank = min(self.box.total(), MAX_PLANKS), self.order.rank
        if self.request.planks:
            return range(total, total + 1)
        fewest = max(round(total * (1 + rank) / 3), min(2, total), self.pinned_lengths.total())
        return range(fewest, max(fewest, round(total * (4 + rank) / 6)) + 1)
