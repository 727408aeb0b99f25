"""One round of composing: the best choice from a pool, where it falls short, and what to make next."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from generator.compose.problem import Entry, Problem, Shortcoming, Vacancy
from generator.compose.standards import Standards
from generator.compose.steering import Replacement, replacements


class Missed(NamedTuple):
    """A standard that the choice misses, and the cards that its note speaks of, as indexes in the pool."""

    note: str
    price: int
    cards: tuple[int, ...]


class Choice(NamedTuple):
    """`entries` are indexes in the pool, in the order of the course."""

    entries: list[int]
    missed: list[Missed]
    to_make: list[Replacement]


def choose(vacancies: Sequence[Vacancy], pool: Sequence[Entry], standards: Standards, work: float) -> Choice:
    from generator.compose.model import best_choice

    problem = Problem(vacancies, pool, standards)
    choice = best_choice(problem, work)
    shortcomings = problem.shortcomings(choice)
    to_make = replacements(problem, choice, shortcomings)
    return Choice([problem.pool_indexes[index] for index in choice], _missed(problem, shortcomings), to_make)


def _missed(problem: Problem, shortcomings: Sequence[Shortcoming]) -> list[Missed]:
    """Cards with the same note are named together. A note about a pair of cards stands alone."""
    alike: dict[Hashable, list[Shortcoming]] = defaultdict(list)
    for shortcoming in shortcomings:
        if shortcoming.note:
            alike[shortcoming.note, shortcoming.about if shortcoming.stands_alone else ()].append(shortcoming)
    missed = []
    for same in alike.values():
        about = dict.fromkeys(index for one in same for index in sorted(one.about))
        cards = tuple(problem.pool_indexes[index] for index in about)
        missed.append(Missed(same[0].note, max(one.cost for one in same), cards))
    return missed
