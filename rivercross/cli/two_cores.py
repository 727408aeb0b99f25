"""Shares the work on a large deck between this process and one worker."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from threading import Event
from typing import TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_FEWEST_WORTH_A_WORKER = 400
_ITEMS_IN_A_CALL = 25


def map_on_two_cores(work: Callable[[Item], Answer], items: Sequence[Item]) -> Iterator[Answer]:
    """As `map`. This process begins at the front and the worker at the back, until they meet. `work` is pickled."""
    if len(items) < _FEWEST_WORTH_A_WORKER:
        yield from map(work, items)
        return
    from generator.batch.runners import ProcessRunner

    chunks = [items[at : at + _ITEMS_IN_A_CALL] for at in range(0, len(items), _ITEMS_IN_A_CALL)]
    with closing(ProcessRunner(1)) as runner:
        offered = [(chunk, runner.submit(_work_through, work, chunk)) for chunk in reversed(chunks)]
        for chunk, future in reversed(offered):
            is_left_to_us = future.cancel() or future.exception() is not None
            yield from map(work, chunk) if is_left_to_us else future.result()


def _work_through(work: Callable[[Item], Answer], items: Sequence[Item], cancel: Event | None = None) -> list[Answer]:
    return [work(item) for item in items]
