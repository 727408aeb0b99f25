"""CP-SAT's choice of a course against greedy ones, from the same pools and by the same prices."""

import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from threading import Event
from typing import Any

import rivercross
from benchmarks.measuring import report
from generator.batch.batch import Batch
from generator.batch.part import THOROUGH
from generator.batch.runners import ProcessRunner
from generator.batch.tasks import choose_cards
from generator.compose.course import Course
from generator.compose.model import best_choice
from generator.compose.standards import FIRM
from generator.families import request_for

SEEDS = range(1, 4)


class _PoolCatcher(ProcessRunner):
    """Keeps the first and the last pool of each kind. No choice has yet steered the first."""

    def __init__(self) -> None:
        super().__init__()
        self.first: dict[str, Course] = {}
        self.last: dict[str, Course] = {}

    def submit(self, task: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        if task is choose_cards:
            places, pool, standards, _ = arguments
            kind = pool[0].candidate.card.kind
            self.last[kind] = Course(places, pool, standards)
            self.first.setdefault(kind, self.last[kind])
        return super().submit(task, *arguments)


def greedy(course: Course) -> list[int]:
    """Card by card, the one that leaves the set cheapest."""
    choice: list[int] = []
    while len(choice) < len(course.places):
        taken = Counter(course.entries[index].group for index in choice)
        free = [
            index
            for index, entry in enumerate(course.entries)
            if index not in choice and taken[entry.group] < course.sizes[entry.group]
        ]
        choice.append(min(free, key=lambda index: course.cost([*choice, index])))
    return choice


def greedy_with_swaps(course: Course) -> list[int]:
    """And then the best exchange of one card, for as long as any helps."""
    choice = greedy(course)
    while course.cost(better := min(_swaps(course, choice), key=course.cost, default=choice)) < course.cost(choice):
        choice = better
    return choice


def _swaps(course: Course, choice: list[int]) -> Iterator[list[int]]:
    for leaving in choice:
        staying = [index for index in choice if index != leaving]
        for arriving in course.members[course.entries[leaving].group]:
            if arriving not in choice:
                yield [*staying, arriving]


CHOOSERS: dict[str, Callable[[Course], list[int]]] = {
    "CP-SAT": lambda course: best_choice(course, THOROUGH.choosing_work),
    "greedy": greedy,
    "greedy, then swaps": greedy_with_swaps,
}


def measure(folder: Path) -> None:
    first: list[Course] = []
    last: list[Course] = []
    for kit in ("junior", "classic"):
        for seed in SEEDS:
            with closing(_PoolCatcher()) as runner:
                Batch(request_for(kit=rivercross.load_kit(kit), seed=seed)).run(runner, Event())
            first += runner.first.values()
            last += runner.last.values()
    for name, courses in (("first pools", first), ("last pools", last)):
        sizes = [len(course.line) for course in courses]
        report(f"{len(courses)} {name}, Junior and Classic, both kinds", f"20 of {min(sizes)} to {max(sizes)} cards")
        for chooser in CHOOSERS:
            report(f"  {chooser}", _trial(courses, CHOOSERS[chooser]))


def _trial(courses: Sequence[Course], choose: Callable[[Course], list[int]]) -> str:
    began = time.process_time()
    choices = list(map(choose, courses))
    seconds = (time.process_time() - began) / len(courses)
    lacks = [course.lacks(choice) for course, choice in zip(courses, choices, strict=True)]
    cost = statistics.mean(sum(lack.cost for lack in own) for own in lacks)
    firm = sum(not any(lack.note and lack.cost >= FIRM for lack in own) for own in lacks)
    every = sum(not any(lack.note for lack in own) for own in lacks)
    return f"mean cost {cost:.0f}; {firm} meet the firm standards, {every} all of them; {seconds:.2f} s a choice"
