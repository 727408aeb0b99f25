"""One short stretch of the search for the longest card."""

import random
import time
from dataclasses import replace

from core.kit import solutions_allowed
from core.planks.card import PlankCard
from core.search.outcome import Budget
from generator.orders import Order
from generator.planks.anneal_kernel import LONGEST
from generator.planks.annealer import Aims, Annealer, Weights
from generator.planks.brief import Brief
from generator.planks.layouts import lay_out
from generator.planks.maker import certified, draw_plan

_WORK_BETWEEN_LOOKS = 100_000
_MOST_POSITIONS = 30_000


def climb(
    order: Order,
    layout: PlankCard | None,
    record: int,
    warmth: float,
    seconds: float,
    rng: random.Random,
    budget: Budget,
) -> tuple[PlankCard | None, int, PlankCard | None]:
    brief, request = Brief(order), order.request
    layout = layout or lay_out(
        brief, draw_plan(brief, order.target, rng.random() < 0.2 and not request.planks, rng), rng
    )
    if layout is None:
        return None, 0, None
    most_solutions = request.max_solutions or solutions_allowed(request.bands, LONGEST)
    aims = Aims(LONGEST, brief.stump_limits(), most_solutions, _MOST_POSITIONS, pins_excused=True)
    annealer = Annealer(brief, layout, aims, rng)
    # One change moves the length by a share of itself, so the temperature follows the record.
    scale = max(record, 40) * 0.035
    # With few planks a large cluster of positions has room to grow long; with many it is merely slow.
    weights = Weights(stump=0, positions=scale * (-0.8 if len(layout.planks) <= 3 else 0.25), solutions=scale * 1.1)
    end = time.monotonic() + seconds
    while time.monotonic() < end or not annealer.work:
        annealer.run(_WORK_BETWEEN_LOOKS, scale * warmth, weights, budget)
    score, card = annealer.best_moves, None
    if score > record:
        card = certified(annealer.best_card(), brief, replace(aims, moves=score), budget)
    return annealer.accepted_card() if annealer.moves else None, score, card
