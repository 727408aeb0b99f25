"""The ways in which players' results come in: from files, pasted or dropped."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from core.errors import BadInput, RivercrossError
from core.language import tr
from core.playtests.copied_text import holds_results
from core.playtests.merging import Merged, merge_results
from core.playtests.results_file import Played, is_results_file, load_results, read_results
from core.search.outcome import Budget
from editor.background.jobs import Job
from editor.studio.studio import Studio
from editor.widgets import complain


class Intake(QObject):
    merged = Signal(str)  # what was added, in words

    def __init__(self, window: QWidget, studio: Studio) -> None:
        super().__init__(window)
        self._window, self.studio, self._job = window, studio, Job(self)
        self.dialog: QDialog | None = None
        """Players' Results, while it is open."""

    def ask_for_files(self) -> None:
        results, others = tr("Players' results"), tr("All files")
        folder, filters = str(self.studio.preferences.last_folder), f"{results} (*.json *.txt);;{others} (*)"
        names, _ = QFileDialog.getOpenFileNames(self.dialog or self._window, tr("Add Results"), folder, filters)
        if names:
            self.add([Path(name) for name in names])

    def paste(self) -> None:
        self.add_dropped(QGuiApplication.clipboard().mimeData())

    def take(self, data: QMimeData) -> bool:
        """Add the results in what was dropped or pasted, if that is what it holds."""
        paths = _files_in(data)
        are_results = any(map(is_results_file, paths)) if paths else holds_results(data.text())
        if are_results:
            self.add_dropped(data)
        return are_results

    def add_dropped(self, data: QMimeData) -> None:
        paths = _files_in(data)
        self.add(paths, None if paths else data.text())

    def add(self, paths: Sequence[Path] = (), text: str | None = None) -> None:
        """One damaged file doesn't keep out the rest."""
        deck = self.studio.document.deck

        def work(budget: Budget) -> tuple[Merged | None, list[str]]:
            played: list[Played] = [] if text is None else read_results(text)
            refusals = []
            for path in paths:
                budget.check_cancelled()
                try:
                    played += load_results(path)
                except BadInput as error:
                    refusals.append(str(error))
            nothing_read = text is None and len(refusals) == len(paths)
            return None if nothing_read else merge_results(deck, played), refusals

        def done(outcome: tuple[Merged | None, list[str]]) -> None:
            merged, refusals = outcome
            if self.studio.document.deck is not deck:
                self.add(paths, text)  # it was edited meanwhile
                return
            if merged:
                self._accept(merged)
            if refusals:
                self._refuse("\n\n".join(refusals[:10]))

        def failed(error: RivercrossError) -> None:
            self._refuse(str(error))

        self.studio.say(tr("Reading the results…"))
        self._job.compute(work, done, failed)

    def _accept(self, merged: Merged) -> None:
        self.studio.document.edit(tr("Add Results"), merged.deck)
        news = " ".join(merged.sentences())
        self.studio.say(news)
        self.merged.emit(news)

    def _refuse(self, reason: str) -> None:
        self.studio.say("")
        complain(self.dialog or self._window, tr("These results were not added"), reason)


def _files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
