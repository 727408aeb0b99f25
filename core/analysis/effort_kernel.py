"""The compiled simulated player. `effort.py` says how they play."""

from typing import Any

from numpy.typing import NDArray

from core.search.compiler import compiled, pointer_to, wide

Array = NDArray[Any]

# The tally
HERE, STEPS, WALKS, WALK_BEGAN, RANDOM, TALLY_SIZE = range(6)

MOST_WALKS = 2000
FEWEST_WALKS = 5
STEPS_FOR_ALL_WALKS = 20_000
CERTAIN = 1 << 31
"""A chance is a whole number up to this."""


@compiled
def count_moves_to_win(link_starts: Array, links: Array, to_win: Array, queue: Array, wins: int) -> None:
    """`Graph.to_win`, quickly. The `queue` begins with the wins, and `to_win` is 0 for them and -1 for the rest."""
    taken, queued = 0, wins
    while taken < queued:
        here = queue[taken]
        taken += 1
        for link in range(link_starts[here], link_starts[here + 1]):
            there = links[link]
            if to_win[there] < 0:
                to_win[there] = to_win[here] + 1
                queue[queued] = there
                queued += 1


@compiled
def walk(link_starts: Array, links: Array, facts: Array, scratch: Array, tally: Array, steps: int) -> bool:
    """Take up to `steps` steps, and say whether the last walk is over. `facts` has four rows, of a column a position.

    A position's visits count from the step at which the walk began, so that a new walk need clear nothing.
    """
    starts, targets, options = pointer_to(link_starts), pointer_to(links), pointer_to(scratch)
    to_win, chance_to_see = pointer_to(facts[0]), pointer_to(facts[1])
    seen, slips = pointer_to(facts[2]), pointer_to(facts[3])
    here, taken, began, random = tally[HERE], tally[STEPS], tally[WALK_BEGAN], tally[RANDOM]
    finished = False
    for _ in range(steps):
        if to_win[here] == 0:
            tally[WALKS] += 1
            here, began = 0, taken
            if tally[WALKS] >= MOST_WALKS or (tally[WALKS] >= FEWEST_WALKS and taken >= STEPS_FOR_ALL_WALKS):
                finished = True
                break
            continue
        seen[here] = max(seen[here], began) + 1
        random = (random * 25214903917 + 11) & ((1 << 48) - 1)  # drand48
        count = 0
        if random >> 17 < chance_to_see[here]:
            for link in range(starts[here], starts[here + 1]):
                options[count] = targets[link]
                count += to_win[targets[link]] < to_win[here]
        else:
            fewest = wide(1 << 62)
            for link in range(starts[here], starts[here + 1]):
                fewest = min(fewest, seen[targets[link]])
            fewest = max(fewest, began)
            for link in range(starts[here], starts[here + 1]):
                options[count] = targets[link]
                count += seen[targets[link]] <= fewest
        random = (random * 25214903917 + 11) & ((1 << 48) - 1)
        there = options[((random >> 17) * count) >> 31]
        slips[here] += to_win[there] >= to_win[here]
        here = there
        taken += 1
    tally[HERE], tally[STEPS], tally[WALK_BEGAN], tally[RANDOM] = here, taken, began, random
    return finished
