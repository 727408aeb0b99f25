"""Work that keeps a designer waiting shows its progress, and can be cancelled."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from threading import Event, Thread
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget

from core.errors import Cancelled
from core.language import tr
from core.progress import Progress, watched_by
from editor.background.jobs import Job, results_held_back
from editor.widgets import STRETCH, button, column, plain_label, progress_bar, row

T = TypeVar("T")

SECONDS_BEFORE_SHOWING = 0.5
_SECONDS_UNNOTICED = 0.02
_STEPS = 1000


@dataclass
class Wait:
    """`title` names the work, as in "Sorting by difficulty"."""

    job: Job
    title: str
    cancel: Callable[[], None]
    began: float = 0.0


class Waits(QObject):
    """The jobs of one window that may take long."""

    began = Signal()
    said = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waits: dict[Job, Wait] = {}

    def watch(self, job: Job, title: str, cancel: Callable[[], None] | None = None) -> None:
        """Show the job in the status bar whenever it runs long. `cancel` is for an owner that has more to undo."""
        wait = self._waits[job] = Wait(job, title, cancel or job.cancel)

        def follow(running: bool) -> None:
            if running:
                wait.began = time.monotonic()
                self.began.emit()

        job.running_changed.connect(follow)

    def running(self) -> list[Wait]:
        """The latest first."""
        return sorted((wait for wait in self._waits.values() if wait.job.running), key=lambda wait: -wait.began)

    def cancel(self, wait: Wait) -> None:
        wait.cancel()
        self.said.emit(tr("Cancelled: {work}.", work=wait.title))

    def end_by_edit(self, job: Job) -> None:
        """The job was working from the deck as it was."""
        if job.running:
            job.cancel()
            words = tr("Stopped, because the deck has changed: {work}.", work=self._waits[job].title)
            QTimer.singleShot(0, self, lambda: self.said.emit(words))  # after whatever the edit itself says


def _show_share(bar: QProgressBar, share: float | None) -> None:
    bar.setMaximum(0 if share is None else _STEPS)
    bar.setValue(round((share or 0) * _STEPS))


class WaitBar(QWidget):
    """For the status bar. It is there only while something runs long."""

    def __init__(self, waits: Waits) -> None:
        super().__init__()
        self._waits = waits
        self._shown: Wait | None = None
        self.title, self.bar = plain_label(role="quiet", wrap=False), progress_bar()
        self.bar.setFixedWidth(120)
        cancel = button(tr("Cancel"), self._cancel)
        cancel.setFlat(True)
        cancel.setFixedHeight(self.fontMetrics().lineSpacing() + 2)  # the board must not jump when this appears
        self.setLayout(row(self.title, self.bar, cancel))
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._follow)
        waits.began.connect(self._wake)
        self.hide()
        self._wake()

    def _wake(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _follow(self) -> None:
        running, now = self._waits.running(), time.monotonic()
        self._shown = next((wait for wait in running if now - wait.began > SECONDS_BEFORE_SHOWING), None)
        self.setVisible(self._shown is not None)
        if self._shown:
            self.title.setText(f"{self._shown.title}…")
            _show_share(self.bar, self._shown.job.progress.share)
        if not running:
            self._timer.stop()

    def _cancel(self) -> None:
        if self._shown:
            self._waits.cancel(self._shown)
            self._follow()


class WaitDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, thread: Thread, progress: Progress, can_cancel: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Please wait"))
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint, can_cancel)
        self._thread, self._progress, self._can_cancel = thread, progress, can_cancel
        self.bar = progress_bar()
        self.bar.setMinimumWidth(340)
        cancel = button(tr("Cancel"), self.reject)
        cancel.setEnabled(can_cancel)
        self.setLayout(column(plain_label(f"{title}…"), self.bar, row(STRETCH, cancel), margin=14))
        timer = QTimer(self, interval=25)
        timer.timeout.connect(self._follow)
        timer.start()

    def reject(self) -> None:
        if self._can_cancel:
            super().reject()

    def _follow(self) -> None:
        _show_share(self.bar, self._progress.share)
        if not self._thread.is_alive():
            self.accept()


def wait_for(parent: QWidget, title: str, work: Callable[[], T], can_cancel: bool = True) -> T:
    """For work that nothing else may overtake, such as opening a file. The window goes on painting behind a dialog.

    Raises what `work` raises, or Cancelled.
    """
    progress, outcome = Progress(Event()), Future[T]()

    def run() -> None:
        try:
            with watched_by(progress):
                outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    thread = Thread(target=run, daemon=True)
    thread.start()
    thread.join(_SECONDS_UNNOTICED)
    dialog_due = time.monotonic() + SECONDS_BEFORE_SHOWING
    with results_held_back():
        while thread.is_alive() and time.monotonic() < dialog_due:  # a dialog that came at once would only flicker
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            thread.join(_SECONDS_UNNOTICED)
        if thread.is_alive():
            dialog = WaitDialog(parent, title, thread, progress, can_cancel)
            finished = dialog.exec()
            dialog.deleteLater()
            if not finished:
                progress.cancel.set()
                raise Cancelled(title)
    return outcome.result()
