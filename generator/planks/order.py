"""The order for a plank card, spelled out hole by hole for the model and the annealer alike."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from core.card import Point
from core.formats.kits import bundled_kit
from core.kit import Kit
from core.limits import MAX_PLANKS
from core.planks.board import Board, Holes
from core.planks.card import PlankCard, blank_card
from core.planks.edits import all_pinned, room_for_rocks
from generator.order import Order
from generator.planks.request import PlankRequest


@dataclass(frozen=True)
class PlankOrder(Order):
    """`cat_rule` is never "mixed", and is empty for a crossing."""

    request: PlankRequest
    cat_rule: str = ""

    @property
    def is_rescue(self) -> bool:
        return self.kind == "rescue"

    @property
    def in_upper_band(self) -> bool:
        return self.request.bands.index(self.band) >= len(self.request.bands) / 2

    @cached_property
    def kit(self) -> Kit | None:
        return self.request.deck_kit

    @cached_property
    def board(self) -> Board:
        return self.request.board

    @property
    def holes(self) -> Holes:
        return self.board.holes

    @cached_property
    def pinned(self) -> PlankCard:
        """A card with the pinned pieces alone."""
        sketch = replace(self.request.sketch or blank_card(self.board), missing=self.board.missing)
        if self.request.keep_stumps:
            sketch = replace(sketch, pins=replace(sketch.pins, stumps=sketch.stumps))
        return pinned_part(sketch)

    @cached_property
    def no_stump(self) -> frozenset[Point]:
        """The holes that must stay empty."""
        if self.request.keep_stumps:
            return frozenset(self.holes) - self.pinned.stumps
        unmatched = {hole for hole in self.holes if not self.board.has_hole(self.image(hole))}
        return self.pinned.pins.water | self.pinned.rocks | self.board.missing | unmatched

    @property
    def rocks(self) -> int:
        """How many each card has. A sketch's own always stay, and count."""
        return len(self.pinned.rocks) if self.request.rocks is None else self.request.rocks

    @cached_property
    def holes_for_rocks(self) -> Holes:
        """Where the rocks that are not the sketch's may lie."""
        if self.rocks <= len(self.pinned.rocks):
            return ()
        barred = self.pinned.pins.water | self.pinned.occupied()
        return tuple(hole for hole in room_for_rocks(self.pinned) if hole not in barred)

    @cached_property
    def free_holes(self) -> frozenset[Point]:
        """Those that may hold a stump or not."""
        return frozenset(self.holes) - self.no_stump - self.pinned.stumps - self.pinned.occupied()

    @cached_property
    def solid(self) -> frozenset[Point]:
        """The stumps that may not be made hollow. A kept shape with no hollow stump leaves that open."""
        if self.request.keep_stumps and not self.pinned.hollow:
            return frozenset()
        return self.pinned.stumps - self.pinned.hollow

    @property
    def decoys(self) -> int:
        """How many the designer asked for, beyond those in the sketch."""
        return max(0, (self.request.decoys or 0) - len(self.pinned.decoys))

    @cached_property
    def pinned_lengths(self) -> Counter[int]:
        return Counter(self.board.lengths(self.pinned.planks))

    @cached_property
    def box(self) -> Counter[int]:
        """The planks that there are, by length."""
        if self.request.planks:
            return Counter(self.request.planks)
        if self.kit:
            return Counter(self.kit.planks)
        return Counter(bundled_kit("classic").planks) | self.pinned_lengths

    def holes_for(self, figure: str) -> Holes:
        """Where a figure may stand. A pin overrides the custom of the shores, but not the rescue rules."""
        return tuple(filter(self.board.has_hole, self._points_for(figure)))

    def _points_for(self, figure: str) -> Holes:
        board = self.board
        if figure == "cat":
            return board.water if self.is_rescue else ()
        if figure == "goal" and self.is_rescue:
            return board.near_shore
        usual = board.near_shore if figure == "start" else board.far_shore
        pin = self.pinned.figures().get(figure)
        if pin and pin not in usual and board.holds(pin):
            return (*usual, pin)
        return usual

    def partner(self, hole: Point) -> Point:
        """The hole that must have a stump if this one has. With no symmetry or no such hole, the hole itself."""
        return self.image(hole) if self.board.holds(self.image(hole)) else hole

    def image(self, hole: Point) -> Point:
        """Under the symmetry that was asked for. On a hex board, that may be off the edge."""
        if self.request.symmetry == "none":
            return hole
        return self.board.mirrored(hole) if self.request.symmetry == "mirror" else self.board.half_turned(hole)

    def stump_limits(self) -> tuple[int, int]:
        """The fewest and most stumps that a card may have before the decoys are added."""
        fewest, most = self.request.stumps or (2, len(self.holes))
        most = min(most, len(self.board.drilled), self.kit.stumps if self.kit else most)
        return max(0, fewest - self.decoys), max(0, most - self.decoys)

    def usual_stumps(self) -> tuple[int, int]:
        """The fewest and most to try first. With the classic kit, from 6-12 in the first band to 13-18 in the last."""
        fewest, most = self.stump_limits()
        if self.request.stumps or self.request.sketch or self.request.symmetry != "none" or not self.kit:
            return fewest, most
        rank = self.rank
        fewest = min(most, max(5, round(most * (0.3 + 0.35 * rank))))
        return fewest, min(most, max(fewest, round(most * (0.6 + 0.15 * rank) + 3 * rank)))

    def usual_plank_counts(self) -> range:
        """With the classic kit, from 2-4 in the first band to 4-5 in the last. A list that was typed is used whole."""
        total, rank = min(self.box.total(), MAX_PLANKS), self.rank
        if self.request.planks:
            return range(total, total + 1)
        fewest = max(round(total * (1 + rank) / 3), min(2, total), self.pinned_lengths.total())
        if self.pinned.planks:
            fewest = min(fewest, max(3, self.pinned_lengths.total() + 1))  # pins may leave no room for more
        most = round(total * (4 + rank) / 6)
        if self.request.friend_moves:
            # A mover with one plank can only move it again and again. Of six, one is mostly idle.
            fewest = max(fewest, min(total, self.target, 4 if self.band == self.request.bands[0] else 5))
        if self.request.stumps and self.target < self.request.stumps[0]:
            # Few moves can't use many stumps, but each plank starts on two.
            stumps = self.request.stumps[0]
            fewest = max(fewest, min(total, math.ceil(stumps / 4)))
            most = max(most, min(total, math.ceil(stumps / 3)))
        return range(fewest, max(fewest, most) + 1)


def plank_order(plain: Order, index: int) -> PlankOrder:
    request = plain.request
    assert isinstance(request, PlankRequest)
    order = PlankOrder(request, plain.kind, plain.lengths, plain.target)
    if not order.is_rescue:
        return order
    # Every other card, and of five in the last band a third: so half of a full deck's upper rescues.
    turn_to_rest = index % 2 == 1 or (order.band == request.bands[-1] and index % 10 == 4)
    return replace(order, cat_rule=_cat_rule(request, order.in_upper_band and turn_to_rest))


def _cat_rule(request: PlankRequest, turn_to_rest: bool) -> str:
    if request.cat_rule != "mixed":
        return request.cat_rule
    if "rest" in request.tricks:
        return "needs-rest"
    if "rest" in request.without_tricks:
        return "one-walk"
    if request.sketch and request.sketch.is_rescue:
        return "rests" if request.sketch.cat_rests else "one-walk"
    if request.hollow is not None:
        return "rests" if request.hollow > 2 else "one-walk"
    kit = request.deck_kit
    return "needs-rest" if turn_to_rest and (kit is None or kit.hollow > 2) else "one-walk"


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
        decoys=sketch.decoys & pins.stumps,
        planks=tuple(pins.planks),
        start=figures.get("start"),
        goal=figures.get("goal"),
        cat=figures.get("cat"),
    )
