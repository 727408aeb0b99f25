"""Steering the pool: what to ask of the next cards, so that a good course can be chosen."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.compose.course import Course, Lack
from generator.compose.standards import Standards
from generator.order import Order

_MORE_THAN_ITS_SHARE = 1.3  # not every card that is steered to a trait comes back with it


class Replacement(NamedTuple):
    """A card that could stand in for the one at this position of the course, and do better."""

    position: int
    want: frozenset[str]
    avoid: frozenset[str]


def with_syllabus(orders: Sequence[Order], standards: Standards, rng: random.Random) -> list[Order]:
    """Each order, steered to the part that its card would have in a course. They keep their sequence."""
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


def replacements(course: Course, choice: list[int], lacks: Sequence[Lack], most: int, seed: int) -> list[Replacement]:
    """What to make next. The dearer a lack, the more of the work it gets."""
    rng = random.Random(seed)
    curable = [lack for lack in lacks if lack.note and lack.culprits]
    if not curable:
        return []
    drawn = rng.choices(curable, [lack.cost**0.5 for lack in curable], k=min(most, 4 * len(curable)))
    return [_replacement(course, choice, choice.index(rng.choice(lack.culprits)), lack) for lack in drawn]


def _replacement(course: Course, choice: list[int], position: int, lack: Lack) -> Replacement:
    """It should cure the lack, and still do what the card in its place does well."""
    standards, present = course.standards, course.line[choice[position]]
    want = {quota.trait for quota in standards.quotas if quota.fewest and quota.trait in present.traits}
    avoid = {lack.avoid}
    if standards.teaches:
        seen = {idea for index in choice[:position] for idea in course.ideas_of(index)}
        unseen = [idea for idea in standards.ideas if idea not in seen]
        taught = [lack.want] if lack.want in unseen else [idea for idea in unseen if idea in present.traits][:1]
        want.update(taught)
        avoid.update(set(unseen) - set(taught))
    return Replacement(position, frozenset((want | {lack.want}) - avoid - {""}), frozenset(avoid - {""}))
