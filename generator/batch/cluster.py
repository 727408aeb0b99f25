"""Running a batch on a Dask cluster."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any

from core.errors import BadInput, RivercrossError
from generator.batch.runners import WorkerLost

_CONNECT_SECONDS = 3
_WORKER_SECONDS = 30


class ClusterRunner:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise BadInput('a cluster needs the "cluster" extra: in the checkout, pip install ".[cluster]"') from None
        for name in ("distributed", "tornado", "asyncio"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._address = address
        try:
            self._client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise BadInput(
                f"can't reach a Dask scheduler at {address} ({error}); is `dask scheduler` running?"
            ) from None
        try:
            self._client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            self.close()
            raise BadInput(
                f"the scheduler at {address} has no workers; start one with `dask worker {address}`"
            ) from None
        self.width: int = max(2, sum(self._client.nthreads().values()))
        self._running: set[Any] = set()

    def submit(self, task: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        future: Future[Any] = Future()

        def finished(remote: Any) -> None:
            self._running.discard(remote)
            with suppress(InvalidStateError):
                try:
                    future.set_result(remote.result())
                except RivercrossError as error:
                    future.set_exception(error)
                except BaseException as error:
                    future.set_exception(self._lost(error))

        try:
            # Wrapped, so that Dask does not look through the arguments for tasks of its own.
            remote = self._client.submit(_Call(task, arguments), pure=False, retries=2)
        except Exception as error:
            raise self._lost(error) from None
        self._running.add(remote)
        remote.add_done_callback(finished)
        return future

    def close(self) -> None:
        with suppress(Exception):
            self._client.close(timeout=1)

    def _lost(self, error: BaseException) -> WorkerLost:
        return WorkerLost(
            f"the cluster at {self._address} failed ({type(error).__name__}: {error}); "
            "the scheduler and every worker need this version of rivercross"
        )


class _Call:
    def __init__(self, task: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        self._task, self._arguments = task, arguments
        self.__name__ = task.__name__

    def __call__(self) -> Any:
        return self._task(*self._arguments, None)
