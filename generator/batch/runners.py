"""Where tasks run: on threads, or in worker processes."""

import os
import queue
from collections.abc import Callable
from concurrent.futures import Future
from threading import Event, Lock, Thread
from typing import Any, Protocol

from core.errors import Cancelled
from core.language import tr
from core.search.cache import cache_folder
from generator.batch.calls import Call
from generator.batch.calls import WorkerLost as WorkerLost
from generator.batch.worker_process import WorkerDied, WorkerProcess

POLL_SECONDS = 0.1
_MOST_DEATHS = 5


class Runner(Protocol):
    shares_cache: bool
    """Whether a kernel that one worker compiles is there for the others, and for the next run."""

    @property
    def width(self) -> int:
        """How many tasks run at once. On a cluster, this changes as workers come and go."""

    def submit(self, task: Callable[..., Any], *arguments: Any) -> "Future[Any]": ...

    def close(self) -> None:
        """Stop at once, whatever is running."""


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Threads:
    """Threads that take tasks from one queue. They are daemons, so that a busy one never delays the exit."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.shares_cache = cache_folder() is not None
        self._closed = Event()
        self._waiting: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._threads = 0

    def submit(self, task: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        future: Future[Any] = Future()
        self._waiting.put((future, Call(task, arguments)))
        if self._threads < self.width:
            Thread(target=self._serve, args=(self._threads,), daemon=True).start()
            self._threads += 1
        return future

    def close(self) -> None:
        self._closed.set()
        for _ in range(self._threads):
            self._waiting.put(None)

    def _serve(self, thread: int) -> None:
        while (waiting := self._waiting.get()) and not self._closed.is_set():
            future, call = waiting
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._call(thread, call))
                except Exception as error:
                    future.set_exception(error)

    def _call(self, thread: int, call: Call) -> Any:
        return call.run(self._closed)


class ThreadRunner(_Threads):
    """Runs tasks in this process, where a second request finds the libraries already loaded."""


class ProcessRunner(_Threads):
    """Runs tasks in worker processes, and gives a dead worker's task to a new one.

    Not multiprocessing: that would run the caller's main script again in each worker, and one death breaks
    its whole pool.
    """

    def __init__(self, width: int | None = None) -> None:
        super().__init__(width or all_cores())
        self._workers: dict[int, WorkerProcess] = {}
        self._lock = Lock()

    def close(self) -> None:
        super().close()
        for thread in range(self._threads):
            self._bury(thread)

    def _call(self, thread: int, call: Call) -> Any:
        for _ in range(_MOST_DEATHS):
            try:
                return self._worker(thread).call(call)
            except WorkerDied as death:
                cause = str(death)
                self._bury(thread)
        raise WorkerLost(tr("a worker died again and again on one card; the last time, {cause}", cause=cause))

    def _worker(self, thread: int) -> WorkerProcess:
        with self._lock:
            if self._closed.is_set():
                raise Cancelled("cancelled")
            if thread not in self._workers:
                try:
                    self._workers[thread] = WorkerProcess()
                except OSError as error:
                    raise WorkerLost(tr("a worker could not be started: {cause}", cause=error)) from None
            return self._workers[thread]

    def _bury(self, thread: int) -> None:
        with self._lock:
            worker = self._workers.pop(thread, None)
        if worker is not None:
            worker.end()
