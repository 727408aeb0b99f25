"""One task with its arguments, as it travels to a thread, a process or a cluster."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import Any

from core.errors import RivercrossError
from core.language import current_language, speaking, tr
from core.libraries import load_failure


class WorkerLost(RivercrossError):
    """Workers, or the cluster, failed or went away, and the work could not go on."""


@dataclass(frozen=True)
class Call:
    """A task is a function whose last argument is an event that cancels it, or None."""

    task: Callable[..., Any]
    arguments: tuple[Any, ...]
    language: str = field(default_factory=current_language)

    def run(self, cancel: Event | None = None) -> Any:
        """Every failure becomes a RivercrossError, which is fit to show and survives the journey back."""
        with speaking(self.language):
            try:
                return self.task(*self.arguments, cancel)
            except RivercrossError:
                raise
            except MemoryError:
                raise WorkerLost(tr("a worker ran out of memory")) from None
            except Exception as error:
                lost = WorkerLost(load_failure(error) or _unexpected(error))
                lost.add_note(traceback.format_exc())
                raise lost from None


def _unexpected(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    cause = f"{type(error).__name__}: {error} ({Path(frame.filename).name}:{frame.lineno})"
    return tr("a worker failed: {cause}", cause=cause)
