"""Making one plank card: lay out, refine, certify."""

import random
from collections.abc import Sequence
from dataclasses import replace

from core.card import Card
from core.errors import SearchLimit
from core.language import tr
from core.planks.card import PlankCard
from core.planks.quality import Slack, find_slack, slack_flaws
from core.planks.rules import PlankPuzzle
from core.puzzle import replay
from core.search.cache import mark_compiled
from core.search.outcome import Budget
from core.solving import solve_card
from generator.planks.annealer import Annealer, Weights
from generator.planks.layouts import LayoutSource, lay_out, model_for
from generator.planks.order import PlankOrder
from generator.planks.plan import Plan, draw_plan

WORK_FOR_A_CARD = 100_000_000
_WORK_OF_A_LAYOUT = 150_000
_WORK_OF_A_TRY = 4000  # times the square of the length: a fresh layout soon beats a stalled one
_HEAT = 0.6


def make_plank_card(
    order: PlankOrder, rng: random.Random, avoid: Sequence[PlankCard], budget: Budget, source: LayoutSource = lay_out
) -> PlankCard | None:
    """A certified card for the order, or None once its budget of work is spent."""
    request = order.request
    allowance, spent = WORK_FOR_A_CARD * request.effort, 0
    while spent < allowance:
        share = spent / allowance
        plan = draw_plan(order, order.eased(max(0.0, 3 * share - 0.3)), share > 0.15, rng)
        plan = replace(plan, avoid=[card.stumps for card in avoid])
        layout = source(order, plan, rng)
        spent += _WORK_OF_A_LAYOUT * (max(1, len(order.holes) // 35) if layout else 100)
        budget.check_cancelled()
        if layout is None or not layout.planks:
            continue
        most_positions = int(min(2000 + 4 * plan.moves**2, 200_000) * (1 + 20 * share)) // 2000 * 2000
        plan = replace(plan, most_positions=most_positions, pins_excused=share > 0.1)
        annealer = Annealer(order, layout, plan, rng)
        work = int(
            min(
                _WORK_OF_A_TRY * max(plan.moves, 7) ** 2 * (1 + 10 * share),
                allowance - spent + _WORK_OF_A_LAYOUT,
            )
        )
        found = annealer.run(max(work, _WORK_OF_A_LAYOUT), _HEAT * max(1, plan.moves / 25), Weights(), budget)
        spent += annealer.work
        mark_compiled("generator")
        if found and (card := certified(annealer.best_card(), order, plan, budget)):
            return card
    return None


def certified(card: PlankCard, order: PlankOrder, plan: Plan, budget: Budget) -> PlankCard | None:
    """The card with its band and length, if the solver, the readable rules and the model all accept it."""
    request = order.request
    result = solve_card(card, order.kit, budget)
    if not plan.solution.met_by(card, result, budget):
        return None
    try:
        slack = find_slack(card, plan.moves, budget)
    except SearchLimit:
        return None
    slack = replace(slack, idle_planks=()) if request.allow_idle_planks else slack
    flaws = slack_flaws(card, slack, request.max_spare)
    if flaws and not (plan.pins_excused and not slack_flaws(card, _unpinned(slack, order), request.max_spare)):
        return None
    if not replay(PlankPuzzle(card), result.solution).won or not model_for(order).admits(card):
        return None
    notes = tr("Kept because it is pinned: {flaws}", flaws=" ".join(flaw.message for flaw in flaws)) if flaws else ""
    pins = request.sketch.pins if request.sketch else card.pins
    return replace(card, band=result.band, moves=result.moves, pins=pins, notes=notes)


def as_an_answer(card: Card, order: PlankOrder) -> PlankCard | None:
    """The card with its band and length, if it has a solution and the model admits it."""
    if not isinstance(card, PlankCard) or card.kind != order.kind or not model_for(order).admits(card):
        return None
    result = solve_card(card, order.kit)
    return replace(card.bare(), band=result.band, moves=result.moves, pins=card.pins) if result.moves else None


def _unpinned(slack: Slack, order: PlankOrder) -> Slack:
    return Slack(
        tuple(set(slack.idle_planks) - set(order.pinned.planks)),
        tuple(set(slack.spare_stumps) - order.pinned.stumps),
        tuple(set(slack.needless_hollows) - order.pinned.stumps),
    )
