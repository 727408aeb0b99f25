"""Making one ferry card: annealing finds a skeleton, CP-SAT casts it, and the solver certifies the card."""

import random
from dataclasses import replace

from core.ferry import rule_kinds as kinds
from core.ferry.card import FerryCard
from core.ferry.puzzle import FerryPuzzle
from core.ferry.quality import MOST_DISTINCT_SOLUTIONS, Best, idle_travellers
from core.ferry.rule_kinds import RULE_KINDS
from core.ferry.translation import in_language
from core.limits import MAX_TRAVELLERS
from core.puzzle import replay
from core.search.outcome import Budget
from core.solving import judge_card
from generator.ferry.annealer import Aim, Annealer, Limits
from generator.ferry.casting import cast_for
from generator.ferry.implausibility import implausibility_of
from generator.ferry.request import (
    BASIC_KINDS,
    EVEN_KINDS,
    USUAL_RULES,
    USUAL_TRAVELLERS,
    FerryRequest,
    with_foundations,
)
from generator.ferry.skeleton import card_of
from generator.ferry.standards import EASY_FROM, story_lines
from generator.order import Found, Order

WORK_FOR_A_CARD = 400_000_000  # companies and positions
_WORK_FOR_A_RUN = 1_500_000
# Each preference is dropped once this share of WORK_FOR_A_CARD has found nothing.
_KEEP_EXACT_LENGTH = 0.01
_KEEP_WANTED_KINDS = 0.04
_KEEP_AVOIDING_KINDS = 0.06
_KEEP_USUAL_CREW = 0.08
_KEEP_USUAL_LIMITS = 0.25
_WORK_FOR_AN_EXTRA = 0.02
_WORK_FOR_A_BETTER_CAST = 0.003
_MOST_CASTS = 3
_NO_LIMIT = 10**30
_LONGEST_THAT_COMES_EASILY, _LONGEST_WITHOUT_WEIGHTS, _LONGEST_WITHIN_THE_LIMITS = 11, 23, 31
_SHORTEST = 3  # with everyone in one boatload, only a rule for the boat forces a second trip


def make_ferry_card(order: Order, rng: random.Random, budget: Budget) -> Found:
    request = order.request
    assert isinstance(request, FerryRequest)
    annealer = Annealer(rng, budget)
    allowance = _WORK_FOR_AN_EXTRA if order.extra else request.effort

    def drawbacks(card: FerryCard) -> tuple[int, int]:
        return len(order.avoid & story_lines(card)), implausibility_of(card)

    best, casts = None, 0
    while (share := annealer.spent / WORK_FOR_A_CARD) < allowance and casts < _MOST_CASTS:
        aim = _aim(order, request, share, rng)
        skeleton = annealer.find(aim, _WORK_FOR_A_RUN * max(1, aim.limits.travellers - USUAL_TRAVELLERS))
        cast = cast_for(skeleton, rng, aim.usual_crew) if skeleton else None
        if skeleton is None or cast is None:
            continue
        card = card_of(skeleton, cast)
        if best is None or drawbacks(card) < drawbacks(best):
            best = _certified(card, aim, budget) or best
        if best:
            casts += 1
            allowance = min(allowance, share + _WORK_FOR_A_BETTER_CAST * order.patience)
            if not any(drawbacks(best)):
                break
    return Found(best and in_language(best), annealer.spent / WORK_FOR_A_CARD)


def _aim(order: Order, request: FerryRequest, share: float, rng: random.Random) -> Aim:
    """What to try for next, once this `share` of the usual work has brought nothing."""
    free = request.permitted
    if share < _KEEP_AVOIDING_KINDS and not (free - order.avoid).isdisjoint(BASIC_KINDS):
        free = frozenset(kind for kind in free if order.avoid.isdisjoint(with_foundations(frozenset([kind]))))
    preferred = order.want & free if share < _KEEP_WANTED_KINDS else frozenset()
    wanted = request.needed | with_foundations(preferred)
    length = order.target
    if share >= _KEEP_EXACT_LENGTH:
        length = rng.choice([other for other in order.lengths[:50] if other <= order.target + 2] or [length])
    if not preferred and rng.random() < 0.7:
        easy = [kind for kind in RULE_KINDS if kind in free and EASY_FROM[kind] <= length]
        wanted |= with_foundations(frozenset(rng.sample(easy, min(1, len(easy)))))
    if length == _SHORTEST:
        wanted |= with_foundations(request.permitted & {kinds.BOAT_ONLY})
    longest_without_weights = _LONGEST_WITHOUT_WEIGHTS if share < _KEEP_WANTED_KINDS else _LONGEST_THAT_COMES_EASILY
    if length > longest_without_weights and rng.random() < 0.7:
        wanted |= request.permitted & {kinds.WEIGHT}
    if length % 2 == 0 and wanted.isdisjoint(EVEN_KINDS):
        odd = [other for other in (length + 1, length - 1) if other in order.lengths]
        if odd:
            length = rng.choice(odd)
        else:
            wanted |= {rng.choice([kind for kind in EVEN_KINDS if kind in request.permitted])}
    if wanted.isdisjoint(BASIC_KINDS):
        wanted |= {next(kind for kind in BASIC_KINDS if kind in free)}
    allowed = wanted | (free & {kinds.CONFLICT})
    return Aim(length, wanted, allowed, _limits(request, length, share, rng), share < _KEEP_USUAL_CREW)


def _limits(request: FerryRequest, length: int, share: float, rng: random.Random) -> Limits:
    """The usual limits are raised when the search drags on, and sooner for a long card. The designer's never are."""
    travellers, rules, solutions, bystanders = USUAL_TRAVELLERS, USUAL_RULES, MOST_DISTINCT_SOLUTIONS, 0
    overrun = share / _KEEP_USUAL_LIMITS * (8 if length > _LONGEST_WITHIN_THE_LIMITS else 1)
    rules = max(rules, request.fewest_rules)
    if share < _KEEP_EXACT_LENGTH:
        travellers = min(travellers, 3 + length // 2)  # a short card should be a small one
    if overrun >= 1:
        travellers = rng.randint(travellers, min(MAX_TRAVELLERS, round(travellers * overrun)))
    if overrun >= 2:
        rules, solutions, bystanders = rules + 2, rng.choice((solutions, _NO_LIMIT)), rng.choice((0, MAX_TRAVELLERS))
    solutions = request.max_solutions or solutions
    return Limits(request.max_travellers or travellers, request.max_rules or rules, solutions, bystanders)


def _certified(card: FerryCard, aim: Aim, budget: Budget) -> FerryCard | None:
    """The annealer has its own tables of the rules, so nothing that it says of a card is taken on trust."""
    verdict = judge_card(card, None, budget)
    result = verdict.result
    if result.moves != aim.length or verdict.quality is None or verdict.quality.flaws:
        return None
    if (result.distinct_solutions or 0) > aim.limits.solutions or not replay(FerryPuzzle(card), result.solution).won:
        return None
    if any(idle_travellers(card, Best(result.cost or 0, aim.length), budget)):
        return None
    return replace(card, band=result.band, moves=result.moves)
