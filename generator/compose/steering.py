"""Steering the pool: what to ask of the next cards, so that a good course can be chosen."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.compose.problem import Problem, Shortcoming
from generator.compose.standards import Standards
from generator.order import Order

_MOST_REPLACEMENTS = 10
_MORE_THAN_ITS_SHARE = 1.3  # not every card that is steered to a trait comes back with it


class Replacement(NamedTuple):
    """A card that could stand in for the one at this position of the course, and do better."""

    position: int
    want: frozenset[str]
    avoid: frozenset[str]


def with_lessons(orders: Sequence[Order], standards: Standards, rng: random.Random) -> list[Order]:
    """The orders, each with the traits that its card should have and avoid: one new idea at a time, and quotas."""
    steered = list(orders)
    to_teach = list(standards.ideas) if standards.teaches else []
    for at in sorted(range(len(orders)), key=lambda at: orders[at].target):
        order, want = orders[at], set()
        if to_teach and order.target >= standards.ideas[to_teach[0]]:
            want.add(to_teach.pop(0))
        for quota in standards.quotas:
            among = [one for one in orders if quota.bands is None or one.band.name in quota.bands]
            if order in among and rng.random() < _MORE_THAN_ITS_SHARE * quota.fewest / len(among):
                want.add(quota.trait)
        steered[at] = replace(order, want=frozenset(want) - set(to_teach), avoid=frozenset(to_teach))
    return steered


def replacements(problem: Problem, choice: list[int], shortcomings: Sequence[Shortcoming]) -> list[Replacement]:
    """What to make next. The more a shortcoming costs, the more replacements are drawn for it."""
    rng = random.Random(len(problem.entries))  # so that each round draws afresh
    curable = [one for one in shortcomings if one.note and one.culprits]
    if not curable:
        return []
    drawn = rng.choices(curable, [one.cost**0.5 for one in curable], k=min(_MOST_REPLACEMENTS, 4 * len(curable)))
    return [_replacement(problem, choice, choice.index(rng.choice(one.culprits)), one) for one in drawn]


def _replacement(problem: Problem, choice: list[int], position: int, shortcoming: Shortcoming) -> Replacement:
    """It should cure the shortcoming, and still do what the card in its place does well."""
    standards, present = problem.standards, problem.ranked[choice[position]]
    want = {quota.trait for quota in standards.quotas if quota.fewest and quota.trait in present.traits}
    want.add(shortcoming.want)
    avoid = {shortcoming.avoid}
    if standards.teaches:
        seen = {idea for index in choice[:position] for idea in problem.ideas_of(index)}
        unseen = [idea for idea in standards.ideas if idea not in seen]
        taught_here = next((idea for idea in unseen if idea in present.traits), "")
        lesson = shortcoming.want if shortcoming.want in unseen else taught_here
        want.add(lesson)
        avoid.update(set(unseen) - {lesson})
    return Replacement(position, frozenset(want - avoid - {""}), frozenset(avoid - {""}))
