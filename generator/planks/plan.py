"""One try at an order: the pieces to use, and how hard to look."""

import random
from dataclasses import dataclass

from generator.planks.order import PlankOrder
from generator.planks.solution_wishes import SolutionWishes, solution_wishes


@dataclass(frozen=True)
class Plan:
    """What one try aims for, beyond the order. Where no layout can meet it, the order alone is met.

    `planks` are lengths, and `stumps` the fewest and the most. A rescue has `rests` hollow stumps besides island and
    home, and with `far_island` its cat waits in the far half. A layout with over `most_positions` is given up.
    """

    solution: SolutionWishes
    planks: tuple[int, ...]
    stumps: tuple[int, int]
    rests: int
    far_island: bool
    most_positions: int = 2000

    @property
    def moves(self) -> int:
        return self.solution.target


def draw_plan(order: PlankOrder, moves: int, loosened: bool, rng: random.Random) -> Plan:
    """Once the usual pieces have failed for a while, the plan is `loosened` to any that the order allows."""
    unpinned = sorted((order.box - order.pinned_lengths).elements())
    unpinned = [length for length in unpinned if length <= order.board.longest_plank]
    pinned = sorted(order.pinned_lengths.elements())
    counts = order.usual_plank_counts()
    if loosened and rng.random() < 0.5:
        counts = range(max(1, len(pinned)), max(order.box.total(), len(pinned)) + 1)
    extra = min(len(unpinned), max(0, rng.choice(counts) - len(pinned)))
    rests = _draw_rests(order, moves, rng)
    return Plan(
        solution=solution_wishes(order, moves),
        planks=tuple(sorted(pinned + rng.sample(unpinned, extra))),
        stumps=order.stump_limits() if loosened else order.usual_stumps(),
        rests=rests,
        far_island=not loosened and order.pinned.cat is None,
    )


def _draw_rests(order: PlankOrder, moves: int, rng: random.Random) -> int:
    """The hollow stumps besides island and home."""
    if not order.is_rescue:
        return 0
    if order.request.hollow is not None:
        return max(0, order.request.hollow - 2)
    if order.cat_rule == "rests":
        has_room = order.kit is None or order.kit.hollow > 2
        return int(has_room and moves > 4 and rng.random() < 0.5)
    return int(order.cat_rule == "needs-rest")
