"""A board and its stumps, as the compiled searches see them. `packing.py` fills in the tables.

A hole is a number. A line runs from a hole in one direction, and is `direction * holes + hole`. A place, the gap
between two stumps, is the line from its near end, which is the hole with the lower number. So a place keeps its number
when stumps are added or removed elsewhere.
"""

from typing import Any

from numpy.typing import NDArray

from core.limits import MAX_SIDE
from core.search.compiler import compiled, helper, inlined
from core.search.structs import Int8s, Int16s, Int32s, Int64s, Struct

# A hole's flags. A position has all the flags of the stumps that the hiker can reach, but for a rescue's WINS.
STUMP, RESTS, WINS, STARTS = 1, 2, 4, 8
ROCK = 64  # a hole with a rock has no other flag
NO_HOLE = -1


class Geometry(Struct):
    """The tables of one board. They never change."""

    holes: int
    axes: int  # direction `d + axes` is the opposite of `d`, and only the first `axes` are those of places
    rays: Int16s  # by line, MAX_SIDE apiece: the holes along it, the nearest first, and then NO_HOLE
    near_end: Int16s  # by place
    axis: Int8s  # by place
    # Random numbers, whose XOR is a position's hash
    place_codes: Int32s
    hiker_codes: Int32s
    cat_codes: Int32s


class Layout(Struct):
    """All of a card that no move changes."""

    geometry: Geometry
    flags: Int8s  # by hole
    planks: int
    plank_lengths: int  # a bit set
    goal: int
    is_rescue: bool
    friend_moves: bool
    movers: int  # a bit set, by their columns in a row: who may move planks
    # `find_places` works out the rest. It leaves out the places that no plank fits.
    length: Int8s  # by place; 0 where there is none
    far_end: Int16s  # by place
    shadow: Int64s  # by place: a bit for each hole under it. Holes that are 64 apart share a bit
    open_directions: Int16s  # by hole: a bit set of the directions in which it has a place
    place_along: Int16s  # by line: the place that lies that way


@inlined
def ray(geometry: Geometry, line: int) -> Int16s:
    return geometry.rays[line * MAX_SIDE :]


@compiled
def find_places(layout: Layout) -> None:
    """Call this whenever a stump or a rock has been added or removed."""
    geometry = layout.geometry
    fill(layout.length, geometry.axes * geometry.holes, 0)
    fill(layout.open_directions, geometry.holes, 0)
    for hole in range(geometry.holes):
        if layout.flags[hole] & STUMP:
            for axis in range(geometry.axes):
                _find_place(layout, hole, axis)


@inlined
def _find_place(layout: Layout, near: int, axis: int) -> None:
    geometry = layout.geometry
    place = axis * geometry.holes + near
    ahead = ray(geometry, place)
    length, far, shadow = 1, ahead[0], 0
    while far != NO_HOLE and not layout.flags[far] & (STUMP | ROCK):
        shadow |= 1 << (far & 63)
        far = ahead[length]
        length += 1
    if far == NO_HOLE or layout.flags[far] & ROCK or not layout.plank_lengths & (1 << length):
        return
    layout.length[place], layout.far_end[place], layout.shadow[place] = length, far, shadow
    back = axis + geometry.axes
    layout.open_directions[near] |= 1 << axis
    layout.open_directions[far] |= 1 << back
    layout.place_along[place] = layout.place_along[back * geometry.holes + far] = place


@inlined
def ends_of(layout: Layout, place: int) -> tuple[int, int]:
    return layout.geometry.near_end[place], layout.far_end[place]


@helper
def cross(layout: Layout, one: int, other: int) -> bool:
    """Whether planks in these places would pass over the same hole."""
    if layout.shadow[one] & layout.shadow[other]:
        under_one, under_other = ray(layout.geometry, one), ray(layout.geometry, other)
        for step in range(layout.length[one] - 1):
            for other_step in range(layout.length[other] - 1):
                if under_one[step] == under_other[other_step]:
                    return True
    return False


@inlined
def fill(array: NDArray[Any], count: int, value: int) -> None:
    for index in range(count):
        array[index] = value


@inlined
def copy(source: NDArray[Any], target: NDArray[Any], count: int) -> None:
    for index in range(count):
        target[index] = source[index]
