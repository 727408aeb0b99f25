"""Autosave. Unsaved work goes to a file of its own, which only a crash leaves behind."""

import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Lock, Thread

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from core.deck import Deck
from core.errors import RivercrossError
from core.formats.atomic import write_atomically
from core.formats.deck_files import deck_bytes
from core.formats.table import format_named
from core.language import tr
from editor.document import Document
from editor.preferences import home_folder

AUTOSAVE_MILLISECONDS = 1500


@dataclass(frozen=True)
class Slot:
    """A recovery file, the note of where its deck belongs, and the lock that says that its window lives."""

    file: Path

    @property
    def note(self) -> Path:
        return self.file.with_suffix(".origin")

    def lock(self) -> QLockFile | None:
        lock = QLockFile(str(self.file.with_suffix(".lock")))
        lock.setStaleLockTime(0)  # stale only when its process is gone, however old
        return lock if lock.tryLock(0) else None

    def original(self) -> Path | None:
        with suppress(OSError, ValueError):
            return Path(text) if (text := self.note.read_text("utf-8", "surrogateescape")) else None
        return None

    def discard(self) -> None:
        for path in (self.file, self.note):
            with suppress(OSError):
                path.unlink()


def abandoned_slots() -> list[Slot]:
    """What windows that are no longer running left behind."""
    return [slot for slot in map(Slot, sorted((home_folder() / "recovery").glob("*.toml"))) if slot.lock()]


class Autosave(QObject):
    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.slot = Slot(home_folder() / "recovery" / f"{uuid.uuid4().hex}.toml")
        self._held: QLockFile | None = None
        self._writing, self._wanted = Lock(), object()
        self._timer = QTimer(self, singleShot=True, interval=AUTOSAVE_MILLISECONDS)
        self._timer.timeout.connect(lambda: Thread(target=self._write, args=self._snapshot(), daemon=True).start())
        document.deck_changed.connect(self._schedule)
        document.undo_stack.cleanChanged.connect(self._schedule)

    def save_now(self) -> bool:
        return not self._document.modified or self._write(*self._snapshot())

    def discard(self) -> None:
        self._timer.stop()
        self._wanted = object()
        with self._writing:
            self.slot.discard()
            if self._held:
                self._held.unlock()
            self._held = None

    def _schedule(self) -> None:
        # The stack has not settled while a command runs, so look again in a moment.
        QTimer.singleShot(0, self, self._follow)

    def _follow(self) -> None:
        if not self._document.modified:
            self.discard()
        elif not self._timer.isActive():
            self._timer.start()

    def _snapshot(self) -> tuple[Deck, Path | None, object]:
        self._wanted = object()
        return self._document.deck, self._document.path, self._wanted

    def _write(self, deck: Deck, original: Path | None, ticket: object) -> bool:
        try:
            data = deck_bytes(deck, format_named("toml"))
            with self._writing:
                if ticket is self._wanted:
                    self.slot.file.parent.mkdir(parents=True, exist_ok=True)
                    self._held = self._held or self.slot.lock()
                    write_atomically(self.slot.note, str(original or "").encode("utf-8", "surrogateescape"))
                    write_atomically(self.slot.file, data)
        except (OSError, RivercrossError) as error:
            self.failed.emit(tr("Autosave failed: {reason}", reason=error))
            return False
        return True
