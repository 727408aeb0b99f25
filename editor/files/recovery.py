"""Autosave. Unsaved work goes to files of its own, which only a crash leaves behind, and is then offered back."""

import uuid
from threading import RLock, Thread

from PySide6.QtCore import QDateTime, QLocale, QLockFile, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from core.errors import BadInput, Cancelled, RivercrossError
from core.formats.atomic import write_atomically
from core.language import current_language, tr
from editor.background.waits import wait_for
from editor.files.recovery_files import NoteWriter, RecoveryFiles, Work, new_recovery_files
from editor.studio.document import Document
from editor.widgets import Answer, ask, complain

AUTOSAVE_MILLISECONDS = 1000


class Autosave(QObject):
    """One write at a time, and each is finished: edits that come meanwhile wait for the next."""

    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document, self.files = document, new_recovery_files(uuid.uuid4().hex)
        self._held: QLockFile | None = None
        self._notes = NoteWriter(None, "")
        self._thread = Thread()
        self._writing = RLock()  # a signal may ask for a save in the middle of a discard
        self._asked = self._settled = 0  # writes and discards are numbered, so that none undoes a later one
        self._timer = QTimer(self, singleShot=True, interval=AUTOSAVE_MILLISECONDS)
        self._timer.timeout.connect(self._write_soon)
        document.deck_changed.connect(self._schedule)
        document.undo_stack.cleanChanged.connect(self._schedule)

    def save_now(self) -> bool:
        return not self._document.modified or self._write(*self._snapshot())

    def discard(self) -> None:
        self._timer.stop()
        with self._writing:
            self._settled = self._asked
            if self._held:
                self.files.discard()
                self._held.unlock()
            self._held, self._notes = None, NoteWriter(None, "")

    def _schedule(self) -> None:
        # The stack has not settled while a command runs, so look again in a moment.
        QTimer.singleShot(0, self, self._follow)

    def _follow(self) -> None:
        if not self._document.modified:
            self.discard()
        elif not self._timer.isActive():
            self._timer.start()

    def _write_soon(self) -> None:
        if self._thread.is_alive():
            self._timer.start()
        else:
            self._thread = Thread(target=self._write, args=self._snapshot(), daemon=True)
            self._thread.start()

    def _snapshot(self) -> tuple[Work, int]:
        self._asked += 1
        return Work(self._document.deck, self._document.path, self._document.checksum), self._asked

    def _write(self, work: Work, number: int) -> bool:
        source, notes = work.deck.source, self._notes
        try:
            if notes.source is not source:
                notes = NoteWriter(source, f"{self.files.note.stem}.{number}.copy")
            note = notes.note(work)
            with self._writing:
                if number > self._settled:
                    self._put(notes, note)
                    self._settled, self._notes = number, notes
        except (OSError, RivercrossError) as error:
            self.failed.emit(tr("Autosave failed: {reason}", reason=error))
            return False
        return True

    def _put(self, notes: NoteWriter, note: bytes) -> None:
        folder = self.files.note.parent
        folder.mkdir(parents=True, exist_ok=True)
        self._held = self._held or self.files.lock()
        if notes.source and not (folder / notes.copy_name).exists():
            write_atomically(folder / notes.copy_name, notes.source.data)
        write_atomically(self.files.note, note)
        self.files.discard(keeping=(self.files.note.name, notes.copy_name))


def offer_recovery(window: QWidget, document: Document, autosave: Autosave, abandoned: list[RecoveryFiles]) -> None:
    """Until the work of one is taken up. Those that have been offered are taken off the list."""
    while abandoned:
        files = abandoned.pop(0)
        title, question = tr("Recover your work?"), _question(files)
        answer = ask(window, title, question, yes=tr("Recover"), no=tr("Discard"), cancel=tr("Later"))
        if answer is Answer.NO:
            files.discard()
        elif answer is Answer.YES and (work := _read(window, files)):
            document.open(work.deck, work.path, work.checksum, unsaved=True)
            if wait_for(window, tr("Recovering your work"), autosave.save_now, can_cancel=False):
                files.discard()
            return


def _question(files: RecoveryFiles) -> str:
    written = QDateTime.fromSecsSinceEpoch(int(files.note.stat().st_mtime))
    when = QLocale(current_language()).toString(written, "d MMMM, HH:mm")
    if path := files.original():
        return tr("rivercross stopped with unsaved work in {path} ({when}).", path=path, when=when)
    return tr("rivercross stopped with unsaved work in a new deck ({when}).", when=when)


def _read(window: QWidget, files: RecoveryFiles) -> Work | None:
    try:
        return wait_for(window, tr("Recovering your work"), files.work)
    except Cancelled:
        return None
    except BadInput as error:
        complain(window, tr("The work could not be recovered"), str(error))
        return None
