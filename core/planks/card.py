"""A plank card."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from core.card import Card, Point
from core.kit import Kit
from core.limits import MAX_PLANKS, check_count, check_size
from core.planks.board import Board, Plank, board_of, plank_between
from core.planks.grids import GRIDS
from core.words import check_choice

FIGURES = ("start", "goal", "cat")


def _points(points: Iterable[Point]) -> frozenset[Point]:
    return points if isinstance(points, frozenset) else frozenset((x, y) for x, y in points)


def _planks(planks: Iterable[Plank]) -> Iterator[Plank]:
    return (plank_between((ax, ay), (bx, by)) for (ax, ay), (bx, by) in planks)


@dataclass(frozen=True)
class Pins:
    """What the generator must keep when it finishes a sketch. `figures` holds names from FIGURES."""

    stumps: frozenset[Point] = frozenset()
    planks: frozenset[Plank] = frozenset()
    figures: frozenset[str] = frozenset()
    water: frozenset[Point] = frozenset()

    def __post_init__(self) -> None:
        put = object.__setattr__
        put(self, "stumps", _points(self.stumps))
        put(self, "planks", frozenset(_planks(self.planks)))
        put(self, "figures", frozenset(self.figures))
        put(self, "water", _points(self.water))
        for figure in self.figures:
            check_choice(figure, FIGURES)

    def __bool__(self) -> bool:
        return bool(self.stumps or self.planks or self.figures or self.water)


NO_PINS = Pins()


@dataclass(frozen=True, kw_only=True)
class PlankCard(Card):
    """A crossing or a rescue. `stumps` includes the hollow ones. In a rescue, `goal` is the cat's home.

    `decoys` are stumps that are there only to mislead, so they are never called spare. No plank passes over one of
    the `rocks`. `grid` and `missing` are as in a kit. If the `friend_moves`, the friend starts on the goal.
    """

    kind: str = "crossing"
    width: int
    height: int
    stumps: frozenset[Point] = frozenset()
    hollow: frozenset[Point] = frozenset()
    planks: tuple[Plank, ...] = ()
    start: Point | None = None
    goal: Point | None = None
    cat: Point | None = None
    cat_rests: bool = True
    pins: Pins = NO_PINS
    decoys: frozenset[Point] = frozenset()
    grid: str = "square"
    missing: frozenset[Point] = frozenset()
    rocks: frozenset[Point] = frozenset()
    friend_moves: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice(self.kind, ("crossing", "rescue"))
        check_choice(self.grid, GRIDS)
        check_size(self.width, self.height)
        check_count(len(self.planks), MAX_PLANKS, "planks")
        # One spelling for each card, so that equal cards compare equal.
        put = object.__setattr__
        put(self, "stumps", _points(self.stumps))
        put(self, "hollow", _points(self.hollow))
        put(self, "decoys", _points(self.decoys))
        put(self, "missing", _points(self.missing))
        put(self, "rocks", _points(self.rocks))
        put(self, "planks", tuple(sorted(_planks(self.planks))))
        for figure, point in self.figures().items():
            put(self, figure, tuple(point))

    @property
    def is_rescue(self) -> bool:
        return self.kind == "rescue"

    @property
    def board(self) -> Board:
        return board_of(self.width, self.height, self.grid, self.missing)

    def on_board_of(self, kit: Kit) -> Self:
        """A piece keeps its hole even where the kit has none, so the card can still be played."""
        if (self.width, self.height, self.grid) != (kit.width, kit.height, kit.grid):
            return self
        missing = kit.missing - self.stumps - self.rocks
        return self if missing == self.missing else replace(self, missing=missing)

    def _beside_the_verdict(self) -> dict[str, Any]:
        return dict(super()._beside_the_verdict(), pins=NO_PINS)

    def _beside_the_puzzle(self) -> dict[str, Any]:
        return dict(super()._beside_the_puzzle(), decoys=frozenset())

    def figures(self) -> dict[str, Point]:
        """Where each figure on the board stands."""
        places = zip(FIGURES, (self.start, self.goal, self.cat), strict=True)
        return {figure: point for figure, point in places if point is not None}

    def figure_name(self, figure: str) -> str:
        """In English, for programs. The editor's messages are whole sentences, one for each figure."""
        goal = "the cat's home" if self.is_rescue else "the goal"
        return {"start": "the hiker", "goal": goal, "cat": "the cat"}[figure]

    def holds(self, point: Point) -> bool:
        return self.board.holds(point)

    def holes(self) -> list[Point]:
        return list(self.board.holes)

    def occupied(self) -> set[Point]:
        """The stumps that hold a plank or a figure at the start."""
        return {end for plank in self.planks for end in plank} | set(self.figures().values())

    def resting_places(self) -> frozenset[Point]:
        """The stumps on which the cat may stop."""
        return self.hollow if self.cat_rests else self.hollow & {self.cat, self.goal}

    def places_at(self, stump: Point) -> Iterator[Plank]:
        """The gap from a stump to the next one in each direction, unless a rock comes first."""
        return self.board.places_at(stump, self.stumps, self.rocks)

    def places(self) -> list[Plank]:
        return sorted({place for stump in self.stumps for place in self.places_at(stump)})


def blank_card(board: Board, kind: str = "crossing") -> PlankCard:
    return PlankCard(kind=kind, width=board.width, height=board.height, grid=board.grid, missing=board.missing)


def any_friend_moves(cards: Iterable[Card]) -> bool:
    return any(isinstance(card, PlankCard) and card.friend_moves for card in cards)
