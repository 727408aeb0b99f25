"""Running the scripts of many parts at once on one runner."""

import queue
from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from contextlib import suppress
from threading import Event
from typing import Any, NamedTuple

from generator.batch.journal import Journal
from generator.batch.runners import POLL_SECONDS, Runner
from generator.batch.tasks import Made, measure_found

Key = tuple[int, int]
"""The number of an order, and which attempt at it this is."""


class Assignment(NamedTuple):
    """A task for a worker. One that makes a card has a `key`, and is done once however often it is asked for."""

    task: Callable[..., Any]
    arguments: tuple[Any, ...]
    key: Key | None = None


Script = Generator[list[Assignment], list[Any], None]
"""Yields assignments that can be done side by side, and is sent their results once it has them all."""


def finishes(future: Future[Any], cancel: Event) -> bool:
    """Wait for a task and raise its error. False if cancelled first."""
    while not wait([future], POLL_SECONDS).done:
        if cancel.is_set():
            return False
    future.result()
    return True


class Dispatcher:
    """Hands assignments to a runner, unless the journal has their cards. `made` has the cards that are done."""

    def __init__(self, runner: Runner, journal: Journal | None) -> None:
        self.made: dict[Key, Made] = {}
        self.pending = 0
        self._runner, self._journal = runner, journal
        self._futures: dict[Key, Future[Any]] = {}
        self._done: queue.SimpleQueue[tuple[Assignment, Future[Any]]] = queue.SimpleQueue()

    @property
    def is_short_of_work(self) -> bool:
        return self.pending <= 2 * self._runner.width

    def submit(self, assignment: Assignment) -> "Future[Any]":
        if assignment.key and assignment.key in self._futures:
            return self._futures[assignment.key]
        if assignment.key and self._journal and assignment.key in self._journal.found:
            order = assignment.arguments[0]
            future = self._runner.submit(measure_found, self._journal.found[assignment.key], order.request)
        else:
            future = self._runner.submit(assignment.task, *assignment.arguments)
        if assignment.key:
            self._futures[assignment.key] = future
        self.pending += 1
        future.add_done_callback(lambda done: self._done.put((assignment, done)))
        return future

    def wait(self) -> bool:
        """Wait a moment for an assignment to be done, and say whether any is. Raises the error of one that failed."""
        any_done = False
        with suppress(queue.Empty):
            while True:
                assignment, future = self._done.get(block=not any_done, timeout=POLL_SECONDS)
                any_done, self.pending = True, self.pending - 1
                result = future.result()
                if assignment.key in self._futures:
                    self.made[assignment.key] = result
                    if self._journal:
                        self._journal.record_found(assignment.key, result.found)
        return any_done

    def forget(self, is_over: Callable[[Key], bool]) -> None:
        for key in list(filter(is_over, self._futures)):
            del self._futures[key]
            self.made.pop(key, None)


class RunningScript:
    """Call `advance` whenever an assignment may have been done."""

    def __init__(self, script: Script, dispatcher: Dispatcher) -> None:
        self.finished = False
        self._script, self._dispatcher = script, dispatcher
        self._awaited: list[Future[Any]] | None = None
        self.advance()

    def advance(self) -> None:
        """Go on for as long as the results are there."""
        while not self.finished and all(future.done() for future in self._awaited or ()):
            try:
                if self._awaited is None:
                    wanted = next(self._script)
                else:
                    wanted = self._script.send([future.result() for future in self._awaited])
            except StopIteration:
                self.finished = True
            else:
                self._awaited = list(map(self._dispatcher.submit, wanted))
