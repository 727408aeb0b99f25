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
from generator.batch.runners import ProcessRunner
from generator.batch.tasks import choose_cards
from generator.batch.thoroughness import FOR_A_COURSE
from generator.compose.model import best_choice
from generator.compose.problem import Problem
from generator.compose.standards import FIRM
from generator.families import request_for

SEEDS = range(1, 4)


class _PoolCatcher(ProcessRunner):
    """Keeps the first and the last pool of each kind. No choice has yet steered the first."""

    def __init__(self) -> None:
        super().__init__()
        self.first: dict[str, Problem] = {}
        self.last: dict[str, Problem] = {}

    def submit(self, task: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        if task is choose_cards:
            vacancies, pool, standards, _ = arguments
            kind = pool[0].candidate.card.kind
            self.last[kind] = Problem(vacancies, pool, standards)
            self.first.setdefault(kind, self.last[kind])
        return super().submit(task, *arguments)


def greedy(problem: Problem) -> list[int]:
    """Card by card, the one that leaves the set cheapest."""
    choice: list[int] = []
    while len(choice) < len(problem.vacancies):
        taken = Counter(problem.entries[index].group for index in choice)
        free = [
            index
            for index, entry in enumerate(problem.entries)
            if index not in choice and taken[entry.group] < problem.sizes[entry.group]
        ]
        choice.append(min(free, key=lambda index: problem.cost([*choice, index])))
    return choice


def greedy_with_swaps(problem: Problem) -> list[int]:
    """And then the best exchange of one card, for as long as any helps."""
    choice = greedy(problem)
    while problem.cost(better := min(_swaps(problem, choice), key=problem.cost, default=choice)) < problem.cost(choice):
        choice = better
    return choice


def _swaps(problem: Problem, choice: list[int]) -> Iterator[list[int]]:
    for leaving in choice:
        staying = [index for index in choice if index != leaving]
        for arriving in problem.members[problem.entries[leaving].group]:
            if arriving not in choice:
                yield [*staying, arriving]


CHOOSERS: dict[str, Callable[[Problem], list[int]]] = {
    "CP-SAT": lambda problem: best_choice(problem, FOR_A_COURSE.choosing_work),
    "greedy": greedy,
    "greedy, then swaps": greedy_with_swaps,
}


def measure(folder: Path) -> None:
    first: list[Problem] = []
    last: list[Problem] = []
    for kit in ("junior", "classic"):
        for seed in SEEDS:
            with closing(_PoolCatcher()) as runner:
                Batch(request_for(kit=rivercross.load_kit(kit), seed=seed)).run(runner, Event())
            first += runner.first.values()
            last += runner.last.values()
    for name, problems in (("first pools", first), ("last pools", last)):
        sizes = [len(problem.ranked) for problem in problems]
        report(f"{len(problems)} {name}, Junior and Classic, both kinds", f"20 of {min(sizes)} to {max(sizes)} cards")
        for chooser in CHOOSERS:
            report(f"  {chooser}", _trial(problems, CHOOSERS[chooser]))


def _trial(problems: Sequence[Problem], choose: Callable[[Problem], list[int]]) -> str:
    began = time.process_time()
    choices = list(map(choose, problems))
    seconds = (time.process_time() - began) / len(problems)
    shortcomings = [problem.shortcomings(choice) for problem, choice in zip(problems, choices, strict=True)]
    cost = statistics.mean(sum(shortcoming.cost for shortcoming in own) for own in shortcomings)
    firm = sum(not any(shortcoming.note and shortcoming.cost >= FIRM for shortcoming in own) for own in shortcomings)
    every = sum(not any(shortcoming.note for shortcoming in own) for own in shortcomings)
    return f"mean cost {cost:.0f}; {firm} meet the firm standards, {every} all of them; {seconds:.2f} s a choice"
