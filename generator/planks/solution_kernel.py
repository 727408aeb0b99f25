"""What the wishes of `solution_wishes.py` add to the annealer's cost."""

import math

from core.planks.kernel import Array
from core.search.compiler import inlined
from generator.planks.draft_kernel import MOST_WAYS, PER_LOG_WAYS, Draft


@inlined
def solution_cost(draft: Draft, dials: Array, ways: float) -> float:
    return float(dials[PER_LOG_WAYS] * math.log(max(1.0, ways / draft.aims[MOST_WAYS])))
