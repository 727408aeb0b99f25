"""Where tasks run. A task is a function whose last argument is an event that cancels it, or None."""

import os
import pickle
import queue
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import Any, Protocol

from core.errors import Cancelled, RivercrossError
from core.search.cache import SOURCE_ROOT

_MOST_DEATHS = 5


class WorkerLost(RivercrossError):
    """Workers, or the cluster, went away and the work could not go on."""


class Runner(Protocol):
    @property
    def width(self) -> int:
        """How many tasks run at once."""

    def submit(self, task: Callable[..., Any], *arguments: Any) -> "Future[Any]": ...

    def close(self) -> None:
        """Stop at once, whatever is running."""


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Lanes:
    """Threads that take tasks from one queue. They are daemons, so that a busy one never delays the exit."""

    def __init__(self, width: int) -> None:
        self.width = width
        self._closed = Event()
        self._waiting: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._lanes = 0

    def submit(self, task: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        future: Future[Any] = Future()
        self._waiting.put((future, task, arguments))
        if self._lanes < self.width:
            Thread(target=self._serve, args=(self._lanes,), daemon=True).start()
            self._lanes += 1
        return future

    def close(self) -> None:
        self._closed.set()
        for _ in range(self._lanes):
            self._waiting.put(None)

    def _serve(self, lane: int) -> None:
        while (call := self._waiting.get()) and not self._closed.is_set():
            future, task, arguments = call
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._call(lane, task, arguments))
                except Exception as error:
                    future.set_exception(error)

    def _call(self, lane: int, task: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        return task(*arguments, self._closed)


class ThreadRunner(_Lanes):
    """Runs tasks in this process, where a second request finds the libraries already loaded."""


class ProcessRunner(_Lanes):
    """Runs tasks in worker processes, and gives a dead worker's task to a new one.

    Not multiprocessing: that would run the caller's main script again in each worker, and one death breaks
    its whole pool.
    """

    def __init__(self, width: int | None = None) -> None:
        super().__init__(width or all_cores())
        self._workers: dict[int, subprocess.Popen[bytes]] = {}
        self._lock = Lock()

    def close(self) -> None:
        super().close()
        for lane in range(self._lanes):
            self._bury(lane)

    def _call(self, lane: int, task: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        for _ in range(_MOST_DEATHS):
            worker = self._worker(lane)
            assert worker.stdin and worker.stdout
            try:
                worker.stdin.write(pickle.dumps((task, arguments)))
                worker.stdin.flush()
                succeeded, answer = pickle.load(worker.stdout)
            except (OSError, EOFError, ValueError, pickle.UnpicklingError):
                self._bury(lane)
                continue
            if succeeded:
                return answer
            raise answer
        raise WorkerLost(f"a worker died {_MOST_DEATHS} times on one card; the machine may be out of memory")

    def _worker(self, lane: int) -> "subprocess.Popen[bytes]":
        with self._lock:
            if self._closed.is_set():
                raise Cancelled("cancelled")
            if lane not in self._workers:
                path = os.pathsep.join(filter(None, (str(SOURCE_ROOT), os.environ.get("PYTHONPATH"))))
                self._workers[lane] = subprocess.Popen(
                    [sys.executable, "-P", "-m", "generator.batch.worker"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
                    # Out of the terminal's reach: Ctrl-C is for the parent alone.
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
            return self._workers[lane]

    def _bury(self, lane: int) -> None:
        with self._lock:
            worker = self._workers.pop(lane, None)
        if worker is not None:
            worker.kill()
            worker.wait()
            for pipe in (worker.stdin, worker.stdout):
                with suppress(OSError):
                    assert pipe is not None
                    pipe.close()
