"""Moving pictures between positions. The rules have already moved on; this only catches the eye up."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QVariantAnimation, Signal

Frame = tuple[float, ...]

_LONGEST_SECONDS = 2.2


class Film(QObject):
    """Glides through frames of numbers. `frame` is None when nothing is moving."""

    changed = Signal()
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.frame: Frame | None = None
        self.frames: Sequence[tuple[float, Frame]] = ()
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.valueChanged.connect(self._show)
        self._clock.finished.connect(self.finish)

    def play(self, frames: Sequence[tuple[float, Frame]]) -> None:
        """Each frame comes with the seconds that it takes to reach from the one before."""
        self._clock.stop()
        self.frames, total = frames, sum(seconds for seconds, _ in frames[1:])
        self._clock.setEndValue(float(total))
        self._clock.setDuration(max(1, round(1000 * min(total, _LONGEST_SECONDS))))
        self.frame = frames[0][1]
        self._clock.start()

    def finish(self) -> None:
        self._clock.stop()
        if self.frame is not None:
            self.frame = None
            self.changed.emit()
            self.ended.emit()

    def _show(self, elapsed: float) -> None:
        if self.frame is None:
            return
        before = self.frames[0][1]
        for seconds, after in self.frames[1:]:
            if elapsed < seconds:
                self.frame = tuple(a + (b - a) * elapsed / seconds for a, b in zip(before, after, strict=True))
                break
            elapsed, before = elapsed - seconds, after
        self.changed.emit()
