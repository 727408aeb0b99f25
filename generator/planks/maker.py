"""Making one plank card: lay out, refine, certify."""

import random
from collections.abc import Sequence
from dataclasses import replace

from core.card import Card
from core.errors import SearchLimit
from core.kit import solutions_allowed
from core.planks.card import PlankCard
from core.planks.quality import Slack, find_slack, slack_flaws
from core.planks.rules import PlankPuzzle
from core.puzzle import replay
from core.search.cache import mark_compiled
from core.search.outcome import Budget
from core.solving import solve_card
from generator.orders import Order
from generator.planks.annealer import Aims, Annealer, Weights
from generator.planks.brief import Brief
from generator.planks.layouts import LayoutSource, Plan, lay_out, model_for

WORK_FOR_A_CARD = 100_000_000
_WORK_OF_A_LAYOUT = 150_000
_WORK_OF_A_TRY = 4000  # times the square of the length: a fresh layout soon beats a stalled one
_HEAT = 0.6


def make_plank_card(
    order: Order, rng: random.Random, avoid: Sequence[Card], budget: Budget, source: LayoutSource = lay_out
) -> PlankCard | None:
    """A certified card for the order, or None once its budget of work is spent."""
    brief, request = Brief(order), order.request
    allowance, spent = WORK_FOR_A_CARD * request.effort, 0
    while spent < allowance:
        share = spent / allowance
        plan = draw_plan(brief, order.eased(max(0.0, 3 * share - 0.3)), share > 0.15, rng)
        plan = replace(plan, avoid=[card.stumps for card in avoid if isinstance(card, PlankCard)])
        layout = source(brief, plan, rng)
        spent += _WORK_OF_A_LAYOUT * (max(1, len(brief.holes) // 35) if layout else 100)
        budget.check_cancelled()
        if layout is None or not layout.planks:
            continue
        aims = Aims(
            moves=plan.moves,
            stumps=plan.stumps,
            most_solutions=request.max_solutions or solutions_allowed(request.bands, plan.moves),
            most_positions=int(min(2000 + 4 * plan.moves**2, 200_000) * (1 + 20 * share)) // 2000 * 2000,
            far_island=plan.far_island,
            pins_excused=share > 0.1,
        )
        annealer = Annealer(brief, layout, aims, rng)
        work = int(
            min(
                _WORK_OF_A_TRY * max(plan.moves, 7) ** 2 * (1 + 10 * share),
                allowance - spent + _WORK_OF_A_LAYOUT,
            )
        )
        found = annealer.run(max(work, _WORK_OF_A_LAYOUT), _HEAT * max(1, plan.moves / 25), Weights(), budget)
        spent += annealer.work
        mark_compiled("generator")
        if found and (card := certified(annealer.best_card(), brief, aims, budget)):
            return card
    return None


def draw_plan(brief: Brief, moves: int, loosened: bool, rng: random.Random) -> Plan:
    """The pieces for one try. Once the usual ones have failed for a while, any that the order allows."""
    spare = sorted((brief.box - brief.pinned_lengths).elements())
    spare = [length for length in spare if length < max(brief.width, brief.height)]
    pinned = sorted(brief.pinned_lengths.elements())
    counts = range(1, brief.box.total() + 1) if loosened and rng.random() < 0.5 else brief.usual_plank_counts()
    extra = min(len(spare), max(0, rng.choice(counts) - len(pinned)))
    rests = 0
    if brief.rescue and brief.request.hollow is not None:
        rests = max(0, brief.request.hollow - 2)
    elif brief.rescue and brief.order.cat_rule != "one-walk":
        room = (brief.kit.hollow if brief.kit else 3) > 2
        rests = int(brief.order.cat_rule == "needs-rest" or (room and moves > 4 and rng.random() < 0.5))
    return Plan(
        moves=moves,
        planks=tuple(sorted(pinned + rng.sample(spare, extra))),
        stumps=brief.stump_limits() if loosened else brief.usual_stumps(),
        rests=rests,
        far_island=not loosened and brief.pinned.cat is None,
    )


def certified(card: PlankCard, brief: Brief, aims: Aims, budget: Budget) -> PlankCard | None:
    """The card with its band and length, if the solver, the readable rules and the model all accept it."""
    request = brief.request
    result = solve_card(card, brief.kit, budget)
    if result.moves != aims.moves or (result.shortest_solutions or 0) > aims.most_solutions:
        return None
    try:
        slack = find_slack(card, aims.moves, budget)
    except SearchLimit:
        return None
    slack = replace(slack, idle_planks=()) if request.allow_idle_planks else slack
    flaws = slack_flaws(card, slack, request.max_spare)
    if flaws and not (aims.pins_excused and not slack_flaws(card, _unpinned(slack, brief), request.max_spare)):
        return None
    needs_rest = card.is_rescue and brief.order.cat_rule == "needs-rest"
    if needs_rest and solve_card(replace(card, cat_rests=False), brief.kit, budget).status != "unsolvable":
        return None
    if not replay(PlankPuzzle(card), result.solution).won or not model_for(brief.order).admits(card):
        return None
    notes = " ".join(["Kept because it is pinned:", *(flaw.message for flaw in flaws)]) if flaws else ""
    pins = request.sketch.pins if request.sketch else card.pins
    return replace(card, band=result.band, moves=result.moves, pins=pins, notes=notes)


def _unpinned(slack: Slack, brief: Brief) -> Slack:
    return Slack(
        tuple(set(slack.idle_planks) - set(brief.pinned.planks)),
        tuple(set(slack.spare_stumps) - brief.pinned.stumps),
        tuple(set(slack.needless_hollows) - brief.pinned.stumps),
    )
