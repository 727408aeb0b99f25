"""Running a batch on a Dask cluster, whose workers may come and go.

A worker that has our code is given a Dask resource named after it, and every task asks for that resource. So no task
reaches a worker that would make other cards, and none is tied to a worker that may be lost.
"""

import functools
import hashlib
import importlib.metadata
import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from core.errors import BadInput, RivercrossError
from core.search.cache import SOURCE_ROOT
from generator.batch.calls import Call, WorkerLost

_CONNECT_SECONDS = 3
_WORKER_SECONDS = 30
_SECONDS_BETWEEN_LOOKS = 0.5


class ClusterRunner:
    """`tell` hears of workers that are refused, and of a cluster that has none."""

    shares_cache = False

    def __init__(self, address: str, tell: Callable[[str], None] = lambda news: None) -> None:
        try:
            import distributed
        except ImportError:
            raise BadInput('a cluster needs the "cluster" extra: in the checkout, pip install ".[cluster]"') from None
        for name in ("distributed", "tornado", "asyncio"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._address, self._tell = address, tell
        try:
            self._client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise BadInput(
                f"can't reach a Dask scheduler at {address} ({error}); is `dask scheduler` running?"
            ) from None
        self._running: dict[Any, tuple[Call, Future[Any]]] = {}
        self._accepted: dict[str, bool] = {}  # by the worker's address
        self._threads: int | None = None
        self._closed = Event()
        self._wait_for_a_worker()
        Thread(target=self._watch, daemon=True).start()

    @property
    def width(self) -> int:
        return max(2, self._threads or 0)

    def submit(self, task: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        future: Future[Any] = Future()
        self._send(Call(task, arguments), future)
        return future

    def close(self) -> None:
        self._closed.set()
        with suppress(Exception):
            self._client.close(timeout=1)

    def _send(self, call: Call, future: "Future[Any]") -> None:
        def finished(remote: Any) -> None:
            if self._running.pop(remote, None) is None:
                return  # it was sent again
            with suppress(InvalidStateError):
                try:
                    future.set_result(remote.result())
                except RivercrossError as error:
                    future.set_exception(error)
                except BaseException as error:
                    future.set_exception(self._lost(error))

        try:
            # As a method, so that Dask does not look through the arguments for tasks of its own.
            remote = self._client.submit(call.run, pure=False, retries=2, resources={_version(): 1})
        except Exception as error:
            raise self._lost(error) from None
        self._running[remote] = call, future
        remote.add_done_callback(finished)

    def _send_stranded_again(self) -> None:
        """Dask offers a waiting task to a new worker only as it joins, which is before it has our resource."""
        for remote in list(self._running):
            if stranded := self._running.pop(remote, None):
                remote.cancel()
                self._send(*stranded)

    def _wait_for_a_worker(self) -> None:
        deadline = time.monotonic() + _WORKER_SECONDS
        self._count_workers()
        while not self._accepted and time.monotonic() < deadline:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            self._count_workers()
        if not self._threads:
            self.close()
            raise BadInput(
                f"the scheduler at {self._address} has no workers with this version of rivercross; "
                f"start one with `dask worker {self._address}`"
            )

    def _watch(self) -> None:
        while not self._closed.wait(_SECONDS_BETWEEN_LOOKS):
            with suppress(Exception):  # a lost scheduler fails the tasks, which report it
                self._count_workers()

    def _count_workers(self) -> None:
        present: dict[str, int] = self._client.nthreads()
        self._accepted = {worker: accepted for worker, accepted in self._accepted.items() if worker in present}
        all_were_lost = not any(self._accepted.values())
        for worker in sorted(present.keys() - self._accepted.keys()):
            self._vet(worker)
        before, self._threads = self._threads, sum(present[one] for one in present if self._accepted.get(one))
        if self._threads and all_were_lost:
            self._send_stranded_again()
        if not self._threads and before != 0:
            self._tell(f"The cluster has no workers. Waiting for one: dask worker {self._address}")
        elif self._threads and before == 0:
            self._tell("A worker has joined.")

    def _vet(self, worker: str) -> None:
        try:
            accepted = self._client.run(_enlist, _version(), workers=[worker])[worker]
        except (OSError, KeyError):
            return  # it is leaving, or will be asked again
        except Exception:
            accepted = False  # it has no rivercross, or one too old to be asked
        self._accepted[worker] = accepted
        if not accepted:
            self._tell(f"The worker at {worker} is not used: it does not have this version of rivercross.")

    def _lost(self, error: BaseException) -> WorkerLost:
        return WorkerLost(f"the cluster at {self._address} failed ({type(error).__name__}: {error})")


async def _enlist(version: str, dask_worker: Any) -> bool:
    """Runs on a worker."""
    if version != _version():
        return False
    await dask_worker.set_resources(**{version: dask_worker.state.nthreads})
    return True


@functools.cache
def _version() -> str:
    """Names all that decides which card a seed gives. A version number would miss two checkouts that differ."""
    digest = hashlib.sha256(importlib.metadata.version("ortools").encode())
    for package in ("core", "generator"):
        for source in sorted((SOURCE_ROOT / package).rglob("*.py"), key=lambda path: path.parts):
            digest.update(source.read_text("utf-8").encode())  # as text, whatever its line endings
    return f"rivercross-{digest.hexdigest()[:16]}"
