"""How a room's attempts get from its journal into the deck: when it closes, or after a crash."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from core.errors import RivercrossError
from core.language import tr
from core.playtests.merging import Merged, merge_results
from core.room.journal import Journal
from core.room.link import room_file
from core.search.outcome import Budget
from editor.background.jobs import EditingJob
from editor.background.waits import wait_for
from editor.studio.preferences import home_folder
from editor.studio.studio import Studio


class RoomKeeping(QObject):
    """`autosave` writes the recovery file, and tells whether that worked. Only then does the journal go."""

    added = Signal(str)  # what was added, in words

    def __init__(self, window: QWidget, studio: Studio, autosave: Callable[[], bool]) -> None:
        super().__init__(window)
        self._window, self._studio, self._autosave, self._job = window, studio, autosave, EditingJob(self)
        studio.document.opened.connect(self._look_for_leftovers)
        QTimer.singleShot(0, self, self._look_for_leftovers)

    def file(self, ending: str) -> Path:
        document = self._studio.document
        return room_file(home_folder(), document.deck, document.path, ending)

    def take_in(self, journal: Journal) -> None:
        deck = self._studio.document.deck
        with closing(journal):
            merged = wait_for(
                self._window, tr("Add Results"), lambda: merge_results(deck, journal.played()), can_cancel=False
            )
        self._accept(merged, journal, "")

    def _look_for_leftovers(self) -> None:
        self._job.cancel()
        deck, path = self._studio.document.deck, self.file(".journal")
        if not path.exists():
            return

        def work(budget: Budget) -> tuple[Merged, Journal]:
            with closing(Journal(path)) as journal:
                return merge_results(deck, journal.played()), journal

        def done(outcome: tuple[Merged, Journal]) -> None:
            if self._studio.document.deck is deck:
                self._accept(*outcome, tr("rivercross stopped while a room was open."))
            else:
                self._look_for_leftovers()

        def failed(error: RivercrossError) -> None:
            self._studio.say(str(error))

        self._job.compute(work, done, failed)

    def _accept(self, merged: Merged, journal: Journal, preface: str) -> None:
        self._studio.document.edit(tr("Add Results"), merged.deck)
        # Attempts that were left out may be of cards that are still in a recovery file.
        if wait_for(self._window, tr("Add Results"), self._autosave, can_cancel=False) and not merged.left_out:
            journal.discard()
        if merged.added or merged.updated:
            self.added.emit(" ".join([preface, *merged.sentences(), tr("Save the deck to keep them.")]).strip())
