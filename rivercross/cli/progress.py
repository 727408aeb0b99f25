"""Showing how a long run is going: a bar on a terminal, and a few lines in a log."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rivercross.cli.common import tell

if TYPE_CHECKING:
    from rich.progress import Progress


class Log:
    """A line for each step, and for each tenth of the work."""

    def __init__(self, label: str, total: float) -> None:
        self._label, self._total = label, total
        self._tenths_told, self._words_told = 0, ""

    def step(self, words: str) -> None:
        if words:
            tell(words)

    def show(self, done: float, words: str) -> None:
        tenths = int(10 * done / self._total)
        if tenths > self._tenths_told and words != self._words_told:
            self._tenths_told, self._words_told = tenths, words
            tell(f"{self._label}: {words}")


class Bar:
    """It pulses until there is progress to show, since nobody knows how long a compile will take."""

    def __init__(self, display: "Progress", label: str, total: float) -> None:
        self._display, self._label, self._total = display, label, total
        self._task = display.add_task(label, total=None, words="")

    def step(self, words: str) -> None:
        if words:
            self._display.console.print(words, markup=False, highlight=False)
        self._display.update(self._task, description="Getting ready" if words else self._label)

    def show(self, done: float, words: str) -> None:
        self._display.update(self._task, total=self._total, completed=done, words=words)


@contextmanager
def progress_report(label: str, total: float) -> Iterator[Log | Bar]:
    if not sys.stderr.isatty():
        yield Log(label, total)
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (TextColumn("{task.description}"), BarColumn(), TextColumn("{task.fields[words]}"), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as display:
        yield Bar(display, label, total)
