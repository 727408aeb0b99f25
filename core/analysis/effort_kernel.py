"""The compiled wandering player. `effort.py` says what it measures."""

from typing import Any

from numpy.typing import NDArray

from core.search.compiler import compiled, pointer_to, wide

Array = NDArray[Any]

# The tally
HERE, STEPS, WALKS, WALK_BEGAN, RANDOM, TALLY_SIZE = range(6)

MOST_WALKS = 200
FEWEST_WALKS = 5
STEPS_FOR_ALL_WALKS = 60_000


@compiled
def wander(
    link_starts: Array, links: Array, is_win: Array, visits: Array, scratch: Array, tally: Array, steps: int
) -> bool:
    """Take up to `steps` steps, and say whether the last walk is over.

    A position's visits count from the step at which the walk began, so that a new walk need clear nothing.
    """
    starts, targets, won, seen = pointer_to(link_starts), pointer_to(links), pointer_to(is_win), pointer_to(visits)
    here, taken, began, random = tally[HERE], tally[STEPS], tally[WALK_BEGAN], tally[RANDOM]
    least_seen = pointer_to(scratch)
    finished = False
    for _ in range(steps):
        if won[here]:
            tally[WALKS] += 1
            here, began = 0, taken
            if tally[WALKS] >= MOST_WALKS or (tally[WALKS] >= FEWEST_WALKS and taken >= STEPS_FOR_ALL_WALKS):
                finished = True
                break
            continue
        seen[here] = max(seen[here], began) + 1
        fewest = wide(1 << 62)
        for link in range(starts[here], starts[here + 1]):
            fewest = min(fewest, seen[targets[link]])
        fewest = max(fewest, began)
        ties = 0
        for link in range(starts[here], starts[here + 1]):
            least_seen[ties] = targets[link]
            ties += seen[targets[link]] <= fewest
        random = (random * 25214903917 + 11) & ((1 << 48) - 1)  # drand48
        here = least_seen[((random >> 17) * ties) >> 31]
        taken += 1
    tally[HERE], tally[STEPS], tally[WALK_BEGAN], tally[RANDOM] = here, taken, began, random
    return finished
