"""Python's garbage collector and its freeing of memory both stop every thread. A huge deck must meet neither."""

import gc
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from threading import Thread

MANY_CARDS = 3000
_MANY_OBJECTS = 200_000
_SECONDS_FOR_OTHERS_TO_LET_GO = 2.0


@contextmanager
def making_many_objects() -> Iterator[None]:
    """No collection runs meanwhile. If very many objects were made, later collections pass them over.

    Cards hold no cycles, so they are still freed when nothing refers to them.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        young_objects, *_ = gc.get_count()
        if young_objects > _MANY_OBJECTS:
            gc.freeze()
        if was_enabled:
            gc.enable()


def free_gradually(*containers: Collection[object]) -> None:
    """Be the last to refer to these, and let go of their contents one by one on another thread."""
    held = [container for container in containers if len(container) > MANY_CARDS]

    def let_go() -> None:
        time.sleep(_SECONDS_FOR_OTHERS_TO_LET_GO)
        while held:
            contents = _contents(held.pop())
            while contents:
                contents.pop()

    if held:
        Thread(target=let_go, daemon=True).start()


def _contents(container: Collection[object]) -> list[object]:
    return [*container, *container.values()] if isinstance(container, dict) else list(container)
