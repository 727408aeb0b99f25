"""The geometry of a board, as tables. Nothing else does sums on rows and columns."""

import functools
import math
from collections.abc import Callable, Collection, Container, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from string import ascii_lowercase, ascii_uppercase

from core.card import Point
from core.limits import MAX_SIDE
from core.planks.grids import GRIDS, Grid, Vector

Plank = tuple[Point, Point]
"""The two ends of a plank, the smaller first. Where no plank need lie between the two stumps, it is called a place."""

Holes = tuple[Point, ...]
Centre = tuple[float, float]
"""Where something is drawn: right and down from the first hole, in units of one step."""

_SHORE_NAMES = "123456789Z"


def plank_between(a: Point, b: Point) -> Plank:
    return (a, b) if a <= b else (b, a)


def reading_order(point: Point) -> tuple[int, int]:
    x, y = point
    return y, x


def board_of(width: int, height: int, grid: str = "square", missing: frozenset[Point] = frozenset()) -> "Board":
    """Equal boards are one object, so each table is worked out once. A card has its own as `card.board`."""
    return _kept_board(width, height, grid, missing)


@dataclass(frozen=True, eq=False)
class Board:
    """The holes, with no pieces in them. A board never changes.

    Its outline leaves out the `missing` holes. Planks pass over those, so they keep their numbers, names and lines.
    """

    width: int
    height: int
    grid: str = "square"
    missing: frozenset[Point] = frozenset()

    def __reduce__(self) -> tuple[object, ...]:
        """Another process has its own tables."""
        return board_of, (self.width, self.height, self.grid, self.missing)

    @cached_property
    def _grid(self) -> Grid:
        return GRIDS[self.grid]

    @property
    def is_hex(self) -> bool:
        return self.grid == "hex"

    # Holes and shores

    @cached_property
    def rows(self) -> tuple[Holes, ...]:
        """From the far shore to the near one."""
        return tuple(tuple((x, y) for x in range(self.width)) for y in range(self.height))

    @cached_property
    def holes(self) -> Holes:
        """In reading order."""
        return tuple(hole for row in self.rows for hole in row)

    @cached_property
    def number(self) -> dict[Point, int]:
        """Each hole's index in `holes`, by which the kernels and the web page know it."""
        return {hole: index for index, hole in enumerate(self.holes)}

    def holds(self, point: Point) -> bool:
        return point in self.number

    def has_hole(self, point: Point) -> bool:
        """Whether a stump or a rock could stand there."""
        return point in self.number and point not in self.missing

    @cached_property
    def drilled(self) -> Holes:
        """The holes that are not missing."""
        return tuple(filter(self.has_hole, self.holes))

    @property
    def near_shore(self) -> Holes:
        return self.rows[-1]

    @property
    def far_shore(self) -> Holes:
        return self.rows[0]

    @cached_property
    def water(self) -> Holes:
        return tuple(hole for row in self.rows[1:-1] for hole in row)

    @cached_property
    def far_half(self) -> Holes:
        """The holes that are no nearer to the near shore than to the far one."""
        return tuple(hole for row in self.rows[: (self.height + 1) // 2] for hole in row)

    def shore_of(self, hole: Point) -> Holes:
        """The holes of the shore on which this one lies. Out in the water, none."""
        return next((shore for shore in (self.near_shore, self.far_shore) if hole in shore), ())

    def is_along_a_shore(self, plank: Plank) -> bool:
        return plank in self._along_shores

    @cached_property
    def _along_shores(self) -> frozenset[Plank]:
        return frozenset(plank for shore in (self.near_shore, self.far_shore) for plank in product(shore, shore))

    # Lines and places

    @property
    def axes(self) -> int:
        """How many kinds of line there are. Directions are numbered so that `d + axes` is the opposite of `d`."""
        return len(self._grid.axes)

    @cached_property
    def rays(self) -> dict[Point, tuple[Holes, ...]]:
        """For each hole and direction, the holes that lie that way, the nearest first.

        The first `axes` directions lead to later holes. On a square board they are right, down, left and up.
        """
        steps = [*self._grid.axes, *((-across, -down) for across, down in self._grid.axes)]
        return {hole: tuple(tuple(self._ray(hole, step)) for step in steps) for hole in self.holes}

    @property
    def sideways(self) -> tuple[int, ...]:
        """The directions along a row."""
        return 0, self.axes

    @property
    def towards_near_shore(self) -> range:
        return range(1, self.axes)

    @property
    def towards_far_shore(self) -> range:
        return range(self.axes + 1, 2 * self.axes)

    def _ray(self, hole: Point, step: Vector) -> Iterator[Point]:
        while self.holds(hole := self._moved(hole, step)):
            yield hole

    @cached_property
    def spans(self) -> dict[Plank, Holes]:
        """Each two holes that a straight plank could join, and the holes that it would pass over."""
        spans = {}
        for hole, rays in self.rays.items():
            for ray in rays[: self.axes]:
                for passed, end in enumerate(ray):
                    spans[plank_between(hole, end)] = ray[:passed]
        return spans

    @cached_property
    def longest_plank(self) -> int:
        return max(len(ray) for rays in self.rays.values() for ray in rays)

    def is_straight(self, plank: Plank) -> bool:
        return plank in self.spans

    def under(self, plank: Plank) -> Holes:
        """The holes that a plank passes over, without its ends. None, unless it lies straight on the board."""
        return self.spans.get(plank, ())

    def direction(self, source: Point, target: Point) -> int:
        """The way from one end of a straight plank to the other."""
        return next(direction for direction, ray in enumerate(self.rays[source]) if target in ray)

    def crossing(self, one: Plank, other: Plank) -> set[Point]:
        """Two planks cross where both pass over one hole. These are those holes."""
        if other not in self.planks_across(one):
            return set()
        return set(self.under(one)).intersection(self.under(other))

    @functools.cache  # noqa: B019 (boards are kept for good)
    def planks_across(self, plank: Plank) -> frozenset[Plank]:
        """Every straight plank that would cross this one."""
        return frozenset(other for hole in self.under(plank) for other in self.planks_over[hole]) - {plank}

    @cached_property
    def planks_over(self) -> dict[Point, list[Plank]]:
        """For each hole, every straight plank that would pass over it."""
        over: dict[Point, list[Plank]] = {hole: [] for hole in self.holes}
        for plank, under in self.spans.items():
            for hole in under:
                over[hole].append(plank)
        return over

    def places_at(self, hole: Point, stumps: Container[Point], rocks: Container[Point] = ()) -> Iterator[Plank]:
        """The gap from a hole to the next stump in each direction, unless a rock comes first."""
        for ray in self.rays.get(hole, ()):
            for end in ray:
                if end in stumps:
                    yield plank_between(hole, end)
                    break
                if end in rocks:
                    break

    def most_places(self, stumps: int) -> int:
        """No layout of so many stumps has more places than this."""
        # A line with stumps in it has one place fewer than stumps, and they can't fit on fewer lines than this.
        fewest_lines = min(rows + math.ceil(stumps / rows) for rows in range(1, stumps + 1))
        return max(0, self.axes * stumps - fewest_lines)

    # Distances

    def distance(self, one: Point, other: Point) -> int:
        """The fewest steps from hole to hole: on a square board, rows plus columns. Either may be off the board."""
        return self._grid.steps_in(self._vector_between(one, other))

    def length(self, plank: Plank) -> int:
        under = self.spans.get(plank)
        return self.distance(*plank) if under is None else len(under) + 1

    def lengths(self, planks: Iterable[Plank]) -> tuple[int, ...]:
        """The shortest first."""
        return tuple(sorted(map(self.length, planks)))

    @functools.cache  # noqa: B019
    def distances_to(self, aim: Point) -> dict[Point, int]:
        return {hole: self.distance(hole, aim) for hole in self.holes}

    @cached_property
    def distances(self) -> dict[Point, dict[Point, int]]:
        return {hole: self.distances_to(hole) for hole in self.holes}

    def distance_of_middle(self, plank: Plank, hole: Point) -> int:
        """From the middle of a plank to a hole, in half steps."""
        (across, down), (more_across, more_down) = (self._vector_between(hole, end) for end in plank)
        return self._grid.steps_in((across + more_across, down + more_down))

    # Symmetries. Each says where a point goes, which may be off the board.

    def mirrored(self, point: Point) -> Point:
        """Left for right."""
        across, down = self._grid.to_vector(point)
        last_column, _ = self._grid.to_vector((self.width - 1, 0))
        return self._grid.to_point((last_column - across, down))

    def flipped(self, point: Point) -> Point:
        """Near shore for far."""
        across, down = self._grid.to_vector(point)
        return self._grid.to_point((across, self.height - 1 - down))

    def mirror_images(self) -> list[Callable[[Point], Point]]:
        """The ways to see a card that leave the river running as it does: as it is, mirrored, flipped, and both."""
        return [lambda point: point, self.mirrored, self.flipped, self.half_turned]

    def half_turned(self, point: Point) -> Point:
        return self._grid.to_point(self._vector_between(point, self.holes[-1]))

    def quarter_turned(self, point: Point, clockwise: bool) -> Point:
        """Onto a square board whose width is this one's height."""
        x, y = point
        return (self.height - 1 - y, x) if clockwise else (y, self.width - 1 - x)

    def turned(self, point: Point, times: int) -> Point:
        """Clockwise about the first hole, by a quarter each time, or on a hex board by a sixth."""
        vector = self._grid.to_vector(point)
        for _ in range(times):
            vector = self._grid.turned(vector)
        return self._grid.to_point(vector)

    def turns_to_upright(self, start: Point, goal: Point) -> int:
        """How often the board must be `turned` for the way from start to goal to lead most nearly up."""

        def rows_down(times: int) -> int:
            return self.turned(goal, times)[1] - self.turned(start, times)[1]

        return min(range(2 * self.axes), key=rows_down)

    def leads_sideways(self, start: Point, goal: Point) -> bool:
        """Whether the way from start to goal runs more along the river than over it."""
        if start in self.near_shore and goal in self.far_shore and self.height > 1:
            return False
        if self.is_hex:
            return self.turns_to_upright(start, goal) % self.axes != 0
        side_to_side = self.width > 1 and {start[0], goal[0]} == {0, self.width - 1}
        across, down = self._vector_between(start, goal)
        return side_to_side or abs(across) > abs(down)

    def shifted(self, point: Point, right: int, down: int) -> Point:
        """So many steps along the first axis, and along the second."""
        (row_step, _), (slant, _) = self._grid.axes[:2]
        return self._moved(point, (right * row_step + down * slant, down))

    def ways_down(self, down: int) -> list[int]:
        """How many steps right may go with so many `shifted` down, for a hole to stay as near its column as it can.

        On a hex board, one row down is half a hole to the right or to the left.
        """
        if not self.is_hex:
            return [0]
        return [0, -down] if abs(down) == 1 else sorted({-(down // 2), -down // 2})

    def shift_between(self, source: Point, target: Point) -> tuple[int, int]:
        """The steps right and down for which `shifted` takes `source` to `target`."""
        (row_step, _), (slant, _) = self._grid.axes[:2]
        across, down = self._vector_between(source, target)
        return (across - down * slant) // row_step, down

    def corner_of(self, points: Collection[Point]) -> Point:
        """The point that, shifted to the first hole, brings these as far up and left as they can go on a board."""
        top = min(y for _, y in points)
        leftmost = min(self.shifted(point, 0, -top)[0] for point in points)
        return self.shifted((leftmost, 0), 0, top)

    def pattern(self, holes: Collection[Point], marked: Point | None) -> Hashable:
        """Equal for two sets of holes, each with a mark or neither, if one is a mirror image or shift of the other."""
        vectors = [self._vector_between(marked or self.holes[0], hole) for hole in holes]
        images = []
        for mirror, flip in product((1, -1), repeat=2):
            image = sorted((across * mirror, down * flip) for across, down in vectors)
            if image and not marked:
                left, top = image[0]
                image = [(across - left, down - top) for across, down in image]
            images.append(tuple(image))
        return self.grid, min(images)

    def seen_from(self, origin: Point) -> list[dict[Point, Vector]]:
        """Where each hole lies from `origin`: as the board is, and then after each way to turn or mirror it."""
        if origin not in self._seen_from:
            plain = {hole: self._vector_between(origin, hole) for hole in self.holes}
            views = [
                {hole: (across * mirror, down * flip) for hole, (across, down) in plain.items()}
                for mirror, flip in product((1, -1), repeat=2)
            ]
            for _ in range(self.axes - 1):
                views += [{hole: self._grid.turned(vector) for hole, vector in view.items()} for view in views[-4:]]
            self._seen_from[origin] = views
        return self._seen_from[origin]

    @cached_property
    def _seen_from(self) -> dict[Point, list[dict[Point, Vector]]]:
        return {}

    @functools.cache  # noqa: B019
    def offsets(self, origin: Point, mirrored: bool) -> dict[Point, int]:
        """Where each hole lies from `origin`, as a positive number that means the same on a board of any size.

        The difference between two holes' numbers depends only on the step from one to the other.
        """
        reach = 2 * MAX_SIDE
        offsets = {}
        for hole in self.holes:
            across, down = self._vector_between(origin, hole)
            offsets[hole] = (down + MAX_SIDE) * 2 * reach + (-across if mirrored else across) + reach
        return offsets

    def _moved(self, point: Point, step: Vector) -> Point:
        across, down = self._grid.to_vector(point)
        return self._grid.to_point((across + step[0], down + step[1]))

    def _vector_between(self, source: Point, target: Point) -> Vector:
        source_across, source_down = self._grid.to_vector(source)
        target_across, target_down = self._grid.to_vector(target)
        return target_across - source_across, target_down - source_down

    # Names

    @cached_property
    def short_names(self) -> dict[Point, str]:
        """One character a hole: digits along the shores, and letters up each column. Empty on hex, or if too few."""
        shores = list(dict.fromkeys((*self.near_shore, *self.far_shore)))
        water = sorted(self.water, key=self.column_and_row)
        letters = [letter for letter in ascii_uppercase if letter not in _SHORE_NAMES[: len(shores)]]
        if self.is_hex or len(shores) > len(_SHORE_NAMES) or len(water) > len(letters):
            return {}
        return dict(zip(shores, _SHORE_NAMES, strict=False)) | dict(zip(water, letters, strict=False))

    @cached_property
    def names(self) -> dict[Point, str]:
        """The short names, or else a column's letter and a row's number."""
        places = {hole: self.column_and_row(hole) for hole in self.holes}
        return self.short_names or {hole: f"{ascii_lowercase[column]}{row}" for hole, (column, row) in places.items()}

    def column_and_row(self, point: Point) -> tuple[int, int]:
        """Columns count from 0 at the left, and rows from 1 at the near shore."""
        x, y = point
        return x, self.height - y

    # Drawing

    def centre(self, point: Point) -> Centre:
        """Also of a point that is off the board."""
        across, down = self._grid.to_vector(point)
        unit_width, unit_height = self._grid.unit
        return across * unit_width, down * unit_height

    def cell(self, point: Point) -> tuple[int, int]:
        """The line and column at which a map in characters has this hole."""
        across, down = self._grid.to_vector(point)
        return 2 * down, 2 * across

    @cached_property
    def extent(self) -> Centre:
        """How far right the centre of any drilled hole lies, and how far down the near shore."""
        centres = [self.centre(hole) for hole in self.drilled or self.holes]
        return max(x for x, _ in centres), self.centre(self.holes[-1])[1]

    def hole_nearest(self, spot: Centre) -> Point:
        return min(self.holes, key=lambda hole: math.dist(self.centre(hole), spot))


_kept_board = functools.cache(Board)
