"""The compiled breadth-first search of ferry positions.

A company is a bit set of travellers. A position is 2 * (the company across) + (1 if the boat is across).
"""

from typing import Any, NamedTuple

from numpy.typing import NDArray

from core.search.compiler import compiled, inlined

Array = NDArray[Any]

LIMB_BITS = 40  # leaves room to add a count for each of 65,535 boatloads before carrying
HEAD, COUNT, OVERFLOW = range(3)


class Tables(NamedTuple):
    may_stay: Array  # by company across: are both banks safe?
    may_sail: Array  # by company
    loads: Array  # the companies that may sail
    tally: Array
    queue: Array
    depth: Array  # by position; -1 until found
    parent: Array
    ways: Array  # by position: limbs of the number of shortest ways there


@inlined
def _arrive(tables: Tables, position: int, aboard: int) -> None:
    after = position ^ (2 * aboard + 1)
    if not tables.may_stay[after >> 1]:
        return
    if tables.depth[after] < 0:
        tables.depth[after], tables.parent[after] = tables.depth[position] + 1, position
        tables.queue[tables.tally[COUNT]] = after
        tables.tally[COUNT] += 1
    if tables.depth[after] == tables.depth[position] + 1:
        for limb in range(tables.ways.shape[1]):
            tables.ways[after, limb] += tables.ways[position, limb]


@compiled
def advance(tables: Tables, steps: int, max_positions: int, explore: bool) -> bool:
    """Expand up to `steps` positions. True when the search is over."""
    tally, depth = tables.tally, tables.depth
    everyone = len(tables.may_stay) - 1
    for _ in range(steps):
        if tally[HEAD] == tally[COUNT] or tally[COUNT] > max_positions:
            return True
        position = tables.queue[tally[HEAD]]
        past_the_win = 0 <= depth[2 * everyone + 1] <= depth[position]
        if past_the_win and not explore:
            return True
        tally[HEAD] += 1
        carry = 0
        for limb in range(tables.ways.shape[1]):
            total = tables.ways[position, limb] + carry
            tables.ways[position, limb], carry = total & ((1 << LIMB_BITS) - 1), total >> LIMB_BITS
        if carry and (position == 2 * everyone + 1 or not past_the_win):
            tally[OVERFLOW] = 1
        waiting = position >> 1 if position & 1 else everyone ^ (position >> 1)
        subsets, rest = 1, waiting
        while rest:
            subsets, rest = 2 * subsets, rest & (rest - 1)
        # Go through whichever is fewer: the loads that may sail, or the subsets of those waiting.
        if len(tables.loads) < subsets:
            for aboard in tables.loads:
                if aboard & waiting == aboard:
                    _arrive(tables, position, aboard)
        else:
            aboard = waiting
            while aboard:
                if tables.may_sail[aboard]:
                    _arrive(tables, position, aboard)
                aboard = (aboard - 1) & waiting
    return False
