"""One short stretch of the search for the longest card."""

import random
import time
from dataclasses import replace

import numpy as np

from core.kit import solutions_allowed
from core.planks.kernel import HOLES, NO_BOUND
from core.search.cache import mark_compiled
from core.search.outcome import Budget
from generator.chain import Chain, Stretch
from generator.orders import Order
from generator.planks.anneal_kernel import HEAT, PER_LOG_POSITIONS, PER_LOG_WAYS
from generator.planks.annealer import Aims, Annealer
from generator.planks.brief import Brief
from generator.planks.climb_kernel import POSITIONS_PER_MOVE, RECORD, SCORE, Ascent, ascend
from generator.planks.layouts import lay_out
from generator.planks.maker import certified, draw_plan

_WORK_BETWEEN_LOOKS = 20_000
_MOST_POSITIONS = 100_000


def climb(order: Order, chain: Chain, stretch: Stretch, rng: random.Random, budget: Budget) -> Chain:
    brief, request = Brief(order), order.request
    layout = chain.layout or lay_out(
        brief, draw_plan(brief, order.target, rng.random() < 0.2 and not request.planks, rng), rng
    )
    if layout is None:
        return Chain()
    most_solutions = request.max_solutions or solutions_allowed(request.bands, NO_BOUND)
    aims = Aims(NO_BOUND, brief.stump_limits(), most_solutions, _MOST_POSITIONS, pins_excused=True)
    annealer = Annealer(brief, layout, aims, rng)
    ascent = Ascent(np.zeros(4, np.int64), np.zeros(HOLES, np.uint8), np.zeros(2 * HOLES, np.int16))
    figures, dials = ascent.figures, annealer.dials
    # With few planks, a large cluster of positions has room to grow long. With many it is merely slow.
    many = len(layout.planks) > 3
    figures[RECORD], figures[POSITIONS_PER_MOVE] = stretch.record, 15 + 45 * stretch.progress if many else 1000
    dials[HEAT] = (4 if many else 5) * (1.1 - 0.6 * stretch.progress)
    dials[PER_LOG_POSITIONS], dials[PER_LOG_WAYS] = 7 if many else 0, 3.5
    end = time.monotonic() + stretch.seconds
    while time.monotonic() < end or not annealer.work:
        budget.check_cancelled()
        ascend(annealer.board, annealer.store, annealer.draft, dials, ascent, annealer.work + _WORK_BETWEEN_LOOKS)
    mark_compiled("climber")
    moves, card = int(figures[RECORD]), None
    if moves > stretch.record:
        card = certified(annealer.best_card(), brief, replace(aims, moves=moves), budget)
    return Chain(annealer.accepted_card() if annealer.moves else None, int(figures[SCORE]), card)
