"""Making one ferry card: CP-SAT chooses a story, small changes reach the length, the solver certifies it."""

import math
import random
from dataclasses import replace

from core.ferry.card import FerryCard
from core.ferry.quality import ferry_length, idle_rules
from core.ferry.rules import FerryPuzzle, danger
from core.puzzle import replay
from core.search.outcome import Budget
from core.solving import solve_card
from generator.ferry.model import THEMES, choose_story, largest_cast
from generator.ferry.world import LOAD_LIMITS, MAY_ROW, NAMES, PAIRS, PIRATES, SAILORS, SEATS, Story, may_guard
from generator.order import Found, Order

WORK_FOR_A_CARD = 150_000  # searches of a small cast
_WORK_FOR_A_SPARE = 1500
_STEPS_FOR_A_STORY = 700
_HEAT = 0.9


def make_ferry_card(order: Order, rng: random.Random, budget: Budget) -> Found:
    allowance, spent = (_WORK_FOR_A_SPARE if order.spare else WORK_FOR_A_CARD) * order.request.effort, 0.0
    theme = rng.choices(THEMES, (6, 2, 2))[0]
    while spent < allowance:
        share = spent / allowance
        theme = theme if share < 0.1 else rng.choice(THEMES)
        target = order.eased(max(0.0, 3 * share - 0.3))
        story, cost = choose_story(target, theme, rng), math.inf
        spent += 100
        trial = story
        for _ in range(_STEPS_FOR_A_STORY):
            if story is None or trial is None or spent > allowance:
                break
            card = trial.card()
            spent += 1 + 2 ** len(card.travellers) / 500
            length = _length(card, budget)
            trial_cost = 100.0 if length is None else abs(length - target) + 0.1 * len(card.travellers)
            if length == target:
                spent += len(card.rules) ** 2 * (1 + 2 ** len(card.travellers) / 500) / 2
                card = _without_idle_rules(card, target, budget)
                dull = _dullness(card, theme, target, share > 0.2)
                if not dull and (done := _certified(card, order.request.max_solutions, budget)):
                    return Found(done, spent / WORK_FOR_A_CARD)
                trial_cost += dull
            if trial_cost <= cost - _HEAT * math.log(1 - rng.random()):
                story, cost = trial, trial_cost
            trial = _changed(story, theme, largest_cast(target), rng)
    return Found(None, spent / WORK_FOR_A_CARD)


def _length(card: FerryCard, budget: Budget) -> int | None:
    playable = any(one.rows for one in card.travellers) and not danger(card, set(card.names), "")
    return ferry_length(card, budget) if playable else None


def _changed(story: Story, theme: str, most: int, rng: random.Random) -> Story:
    draw = rng.random()
    if draw < 0.35:
        crews = [name for crew in (PIRATES, SAILORS) for name in crew]
        strangers = [name for name in NAMES if name not in story.cast and (theme == "pirates" or name not in crews)]
        cast = set(story.cast)
        if draw < 0.22 and len(cast) > 3:
            cast.remove(rng.choice(sorted(cast)))
        if draw > 0.1 and len(cast) < most:
            cast.add(rng.choice(strangers))
        for crew in (PIRATES, SAILORS):  # no Pirate 3 without a Pirate 2
            cast = (cast - set(crew)) | set(crew[: len(cast.intersection(crew))])
        return replace(story, cast=frozenset(cast))
    if draw < 0.5:
        rower = rng.choice([name for name in MAY_ROW if name in story.cast] or MAY_ROW)
        return replace(story, rowers=story.rowers ^ {rower})
    if draw < 0.55:
        return replace(story, seats=rng.choice(SEATS))
    if draw < 0.65 and theme == "weights":
        return replace(story, load_limit=rng.choice(LOAD_LIMITS))
    pair = rng.choice([pair for pair in PAIRS if story.cast.issuperset(pair)] or PAIRS)
    guards = [name for name in may_guard(pair) if name in story.cast]
    return story.with_guards(pair, frozenset(rng.sample(guards, min(len(guards), rng.choice((0, 1, 1, 1, 2))))))


def _without_idle_rules(card: FerryCard, crossings: int, budget: Budget) -> FerryCard:
    while idle := next(idle_rules(card, crossings, budget), None):
        card = idle[1]
    if card.load_limit is None:
        card = replace(card, travellers=tuple(replace(one, weight=0) for one in card.travellers))
    return card


def _dullness(card: FerryCard, theme: str, crossings: int, lenient: bool) -> float:
    """0 for a card worth keeping: its theme's rules matter, and few travellers are mere luggage."""
    weighed = card.load_limit is not None
    if lenient:
        return 0 if card.rules or weighed else 2
    lacking = {
        "conflicts": max(0, (1 if crossings < 7 else 2) - len(card.conflicts)),
        "weights": not weighed,
        "pirates": not card.outnumber,
    }[theme]
    named = {name for rule in card.rules for name in rule.names}
    luggage = 0 if weighed else sum(not one.rows and one.name not in named for one in card.travellers)
    return lacking + 0.5 * max(0, luggage - 1)


def _certified(card: FerryCard, most_solutions: int | None, budget: Budget) -> FerryCard | None:
    result = solve_card(card, None, budget)
    if result.moves is None or not replay(FerryPuzzle(card), result.solution).won:
        return None
    if most_solutions and (result.shortest_solutions or 0) > most_solutions:
        return None
    return replace(card, band=result.band, moves=result.moves)
