"""One round of composing: the best choice from a pool, where it falls short, and what to make next."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.compose.course import Course, Entry, Place
from generator.compose.standards import Standards
from generator.compose.steering import Replacement, replacements

MOST_REPLACEMENTS = 10


class Choice(NamedTuple):
    """`entries` are indexes in the pool, in the order of the course. `gave` has each note with its dearest lack."""

    entries: list[int]
    gave: dict[str, int]
    to_make: list[Replacement]


def choose(places: Sequence[Place], pool: Sequence[Entry], standards: Standards, work: float) -> Choice:
    from generator.compose.model import best_choice

    course = Course(places, pool, standards)
    choice = best_choice(course, work)
    lacks = course.lacks(choice)
    gave: dict[str, int] = {}
    for lack in lacks:
        if lack.note:
            gave[lack.note] = max(gave.get(lack.note, 0), lack.cost)
    to_make = replacements(course, choice, lacks, MOST_REPLACEMENTS, seed=len(pool))
    return Choice([course.origins[index] for index in choice], gave, to_make)
