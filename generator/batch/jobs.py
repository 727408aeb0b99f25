"""Running the steps of many parts at once on one runner."""

import queue
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from threading import Event
from typing import Any

from generator.batch.journal import Journal
from generator.batch.part import Job, Steps
from generator.batch.runners import POLL_SECONDS, Runner
from generator.batch.tasks import Made, measure_found

Key = tuple[int, int]


def finishes(future: Future[Any], cancel: Event) -> bool:
    """Wait for a task and raise its error. False if cancelled first."""
    while not wait([future], POLL_SECONDS).done:
        if cancel.is_set():
            return False
    future.result()
    return True


class Jobs:
    """Submits each keyed job once, and not at all if the journal has its card. `made` has those that are done."""

    def __init__(self, runner: Runner, journal: Journal | None) -> None:
        self.made: dict[Key, Made] = {}
        self.pending = 0
        self._runner, self._journal = runner, journal
        self._futures: dict[Key, Future[Any]] = {}
        self._done: queue.SimpleQueue[tuple[Job, Future[Any]]] = queue.SimpleQueue()

    @property
    def is_short_of_work(self) -> bool:
        return self.pending <= 2 * self._runner.width

    def submit(self, job: Job) -> "Future[Any]":
        if job.key and job.key in self._futures:
            return self._futures[job.key]
        if job.key and self._journal and job.key in self._journal.found:
            order = job.arguments[0]
            future = self._runner.submit(measure_found, self._journal.found[job.key], order.request)
        else:
            future = self._runner.submit(job.task, *job.arguments)
        if job.key:
            self._futures[job.key] = future
        self.pending += 1
        future.add_done_callback(lambda done: self._done.put((job, done)))
        return future

    def wait(self) -> bool:
        """For a moment, until some job is done; True if one is. Raises a job's error."""
        any_done = False
        with suppress(queue.Empty):
            while True:
                job, future = self._done.get(block=not any_done, timeout=POLL_SECONDS)
                any_done, self.pending = True, self.pending - 1
                result = future.result()
                if job.key in self._futures:
                    self.made[job.key] = result
                    if self._journal:
                        self._journal.record_found(job.key, result.found)
        return any_done

    def forget(self, is_over: Callable[[Key], bool]) -> None:
        for key in list(filter(is_over, self._futures)):
            del self._futures[key]
            self.made.pop(key, None)


class Running:
    """Steps under way."""

    def __init__(self, steps: Steps, jobs: Jobs) -> None:
        self.finished = False
        self._steps, self._jobs = steps, jobs
        self._awaited: list[Future[Any]] | None = None
        self.advance()

    def advance(self) -> None:
        """Go on for as long as the results are there."""
        while not self.finished and all(future.done() for future in self._awaited or ()):
            try:
                if self._awaited is None:
                    wanted = next(self._steps)
                else:
                    wanted = self._steps.send([future.result() for future in self._awaited])
            except StopIteration:
                self.finished = True
            else:
                self._awaited = list(map(self._jobs.submit, wanted))
