"""Work off the UI thread whose results are never stale."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from core.errors import Cancelled, RivercrossError
from core.progress import Progress, watched_by
from core.search.outcome import Budget

T = TypeVar("T")

QUICK_POSITIONS = 200_000
THOROUGH_POSITIONS = 2_000_000

_holders: list[None] = []
_held_back: deque[Callable[[], None]] = deque()


class Job(QObject):
    """One piece of background work at a time. Starting another cancels the last and drops its results."""

    running_changed = Signal(bool)
    _posted = Signal(object, object)

    def __init__(self, parent: QObject, max_positions: int = THOROUGH_POSITIONS, head_start: float = 0.0) -> None:
        """Work that ends within the seconds of its `head_start` is shown in the same frame as its cause."""
        super().__init__(parent)
        self._max_positions, self._head_start = max_positions, head_start
        self._cancel: Event | None = None
        self.progress = Progress(Event())
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def running(self) -> bool:
        return self._cancel is not None

    def start(
        self,
        work: Callable[[Budget, Callable[[T], None]], None],
        on_value: Callable[[T], None],
        on_error: Callable[[RivercrossError], None] | None = None,
    ) -> None:
        """`work` runs on a thread, and each value that it posts reaches `on_value` on the UI thread."""
        if self._cancel:
            self._cancel.set()
        self._cancel = cancel = Event()
        self.progress = progress = Progress(cancel)
        self.running_changed.emit(True)

        def call(action: Callable[[], None]) -> None:
            with suppress(RuntimeError):  # the window has closed
                self._posted.emit(cancel, action)

        def run() -> None:
            try:
                with watched_by(progress):
                    work(Budget(self._max_positions, cancel), lambda value: call(lambda: on_value(value)))
            except Cancelled:
                pass
            except Exception as error:
                call(_reporter(error, on_error))
            call(self.cancel)

        thread = Thread(target=run, daemon=True)
        thread.start()
        thread.join(self._head_start)

    def compute(
        self,
        work: Callable[[Budget], T],
        on_value: Callable[[T], None],
        on_error: Callable[[RivercrossError], None] | None = None,
    ) -> None:
        """`start`, for work that has one result."""
        self.start(lambda budget, post: post(work(budget)), on_value, on_error)

    def cancel(self) -> None:
        if self._cancel:
            self._cancel.set()
            self._cancel = None
            self.running_changed.emit(False)

    @Slot(object, object)
    def _deliver(self, cancel: Event, action: Callable[[], None]) -> None:
        def deliver() -> None:
            if cancel is self._cancel and isValid(self):
                action()

        if _holders or _held_back:
            _held_back.append(deliver)
        else:
            deliver()


class EditingJob(Job):
    """Its result changes the deck. So it waits for any open dialog, which began from the deck as it was."""

    def __init__(self, parent: QObject, max_positions: int = THOROUGH_POSITIONS) -> None:
        super().__init__(parent, max_positions)
        self._waiting: deque[tuple[Event, Callable[[], None]]] = deque()
        self._retry = QTimer(self, singleShot=True, interval=100)
        self._retry.timeout.connect(self._deliver_waiting)

    @Slot(object, object)
    def _deliver(self, cancel: Event, action: Callable[[], None]) -> None:
        self._waiting.append((cancel, action))
        self._deliver_waiting()

    def _deliver_waiting(self) -> None:
        while self._waiting and QApplication.activeModalWidget() is None:
            super()._deliver(*self._waiting.popleft())
        if self._waiting:
            self._retry.start()


@contextmanager
def results_held_back() -> Iterator[None]:
    """No job's result, which might edit the deck, arrives until the code that is now running has finished."""
    _holders.append(None)
    try:
        yield
    finally:
        _holders.pop()
        QTimer.singleShot(0, _deliver_held_back)


def _deliver_held_back() -> None:
    if _held_back and not _holders:
        deliver = _held_back.popleft()
        QTimer.singleShot(0, _deliver_held_back)  # for the rest, even if this one raises or opens a dialog
        deliver()


def _reporter(error: Exception, on_error: Callable[[RivercrossError], Any] | None) -> Callable[[], None]:
    def report() -> None:
        if on_error is None or not isinstance(error, RivercrossError):
            raise error
        on_error(error)

    return report


def cancel_all(root: QObject) -> None:
    for job in root.findChildren(Job):
        job.cancel()
