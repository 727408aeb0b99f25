"""One turn of one chain: the task that the search for the longest card sends to its workers."""

import time
from dataclasses import replace
from threading import Event

from core.search.outcome import Budget
from generator.longest.chain import Chain, Turn
from generator.order import seeded
from generator.planks.order import PlankOrder
from generator.planks.plan import draw_plan
from generator.planks.solution_wishes import Bound, solution_wishes
from generator.request import MOST_MOVES

_WORK_BETWEEN_LOOKS = 20_000
_MOST_POSITIONS = 100_000
_SHARE_WITH_ANY_PLANKS = 0.2


def take_turn(order: PlankOrder, number: int, chain: Chain, turn: Turn, cancel: Event | None) -> Chain:
    from core.planks.kernel import NO_BOUND
    from generator.longest.kernel import Lengths, lengthen
    from generator.planks.annealer import Annealer
    from generator.planks.certifying import certified
    from generator.planks.layouts import lay_out

    rng, budget = seeded(order.request.seed, number), Budget(cancel=cancel)
    plan = draw_plan(order, order.target, rng.random() < _SHARE_WITH_ANY_PLANKS and not order.request.planks, rng)
    layout = chain.layout or lay_out(order, plan, rng)
    if layout is None:
        return Chain()
    # Left to itself, a chain grows a long card that one of two movers could do alone.
    preferred = {"lesser-share": Bound(2, MOST_MOVES, 40.0)} if order.request.friend_moves else {}
    next_record = min(turn.record + 1, order.lengths[-1])  # its band says how many solutions are allowed
    plan = replace(
        plan,
        solution=replace(solution_wishes(order, next_record), target=NO_BOUND, preferred=preferred),
        stumps=order.stump_limits(),
        far_island=False,
        most_positions=_MOST_POSITIONS,
    )
    annealer = Annealer(order, layout, plan, rng)
    state, lengths = annealer.ready_state(), Lengths(record=turn.record)
    state.prices.log_surplus_solutions = 3.5
    cooling = 1.1 - 0.6 * turn.progress
    # With few planks, a large cluster of positions has room to grow long. With many it is merely slow.
    if len(layout.planks) > 3:
        state.temperature, state.prices.log_positions = 4 * cooling, 7
        lengths.positions_per_move = int(15 + 45 * turn.progress)
    else:
        state.temperature, lengths.positions_per_move = 5 * cooling, 1000
    end = time.monotonic() + turn.seconds
    while time.monotonic() < end or not state.work:
        budget.check_cancelled()
        lengthen(state, lengths, state.work + _WORK_BETWEEN_LOOKS)
    card = certified(annealer.best_card(), order, plan.solution, budget) if lengths.record > turn.record else None
    return Chain(annealer.accepted_card() if state.moves else None, lengths.score, card)
