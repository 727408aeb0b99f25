"""Lets long work over a deck be watched and cancelled, without a parameter through every caller."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from threading import Event
from typing import TypeVar

from core.errors import Cancelled

T = TypeVar("T")


@dataclass
class Progress:
    """`share` is how much of the work is done, if that is known. One thread works, and another may look."""

    cancel: Event
    share: float | None = None


_watcher: ContextVar[Progress | None] = ContextVar("progress", default=None)


@contextmanager
def watched_by(progress: Progress | None) -> Iterator[None]:
    token = _watcher.set(progress)
    try:
        yield
    finally:
        _watcher.reset(token)


def counted_off(items: Collection[T], begin: float = 0.0, end: float = 1.0) -> Iterator[T]:
    """The items, as the part of this thread's work from the share `begin` to `end`. May raise Cancelled."""
    progress = _watcher.get()
    if progress is None:
        return iter(items)
    return _reporting(items, progress, begin, end)


def _reporting(items: Collection[T], progress: Progress, begin: float, end: float) -> Iterator[T]:
    for done, item in enumerate(items):
        if progress.cancel.is_set():
            raise Cancelled("cancelled")
        progress.share = begin + (end - begin) * done / len(items)
        yield item
