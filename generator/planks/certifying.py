"""The last word on a card: the solver, the readable rules and the CP-SAT model must all accept it."""

from dataclasses import replace

from core.card import Card
from core.errors import SearchLimit
from core.language import tr
from core.planks.card import PlankCard
from core.planks.quality import Slack, find_slack, slack_flaws
from core.planks.rules import PlankPuzzle
from core.puzzle import replay
from core.search.outcome import Budget
from core.solving import solve_card
from generator.planks.layouts import model_for
from generator.planks.order import PlankOrder
from generator.planks.solution_wishes import SolutionWishes


def certified(card: PlankCard, order: PlankOrder, wishes: SolutionWishes, budget: Budget) -> PlankCard | None:
    """The card with its band and length. The flaws of pinned pieces are noted on it, and marked as meant."""
    request = order.request
    result = solve_card(card, order.kit, budget)
    try:
        if result.moves is None or not wishes.met_by(card, result, budget):
            return None
        slack = find_slack(card, result.moves, budget)
    except SearchLimit:
        return None
    if request.allow_idle_planks:
        slack = replace(slack, idle_planks=())
    if slack_flaws(card, _unpinned(slack, order), request.max_spare):
        return None
    if not replay(PlankPuzzle(card), result.solution).won or not model_for(order).admits(card):
        return None
    card = replace(card, band=result.band, moves=result.moves, pins=(request.sketch or card).pins)
    if flaws := slack_flaws(card, slack, request.max_spare):
        notes = tr("Kept because it is pinned: {flaws}", flaws=" ".join(flaw.message for flaw in flaws))
        return replace(card, notes=notes, meant=frozenset(flaw.code for flaw in flaws))
    return card


def as_an_answer(card: Card, order: PlankOrder) -> PlankCard | None:
    """The card with its band and length, if it has a solution and the model admits it."""
    if not isinstance(card, PlankCard) or (card.kind, card.friend_moves) != (order.kind, order.request.friend_moves):
        return None
    if not model_for(order).admits(card):
        return None
    result = solve_card(card, order.kit)
    return replace(card.bare(), band=result.band, moves=result.moves, pins=card.pins) if result.moves else None


def _unpinned(slack: Slack, order: PlankOrder) -> Slack:
    return Slack(
        tuple(set(slack.idle_planks) - set(order.pinned.planks)),
        tuple(set(slack.spare_stumps) - order.pinned.stumps),
        tuple(set(slack.needless_hollows) - order.pinned.stumps),
        tuple(set(slack.idle_rocks) - order.pinned.rocks),
        slack.idle_movers,
    )
