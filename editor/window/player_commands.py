"""The commands that reach real players, and the ways in which their results come in."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from core.errors import BadInput, RivercrossError
from core.language import tr
from core.playtests.merging import Merged, merge_results
from core.playtests.results_file import Played, holds_results, is_results_file, load_results, read_results
from core.search.outcome import Budget
from editor.background.jobs import Job
from editor.studio.studio import Studio
from editor.widgets import complain


class Players(QObject):
    merged = Signal(str)

    def __init__(self, window: QWidget, studio: Studio, suggestion: Callable[[str], Path]) -> None:
        """`suggestion` gives a path, named after the deck, for a file with some ending."""
        super().__init__(window)
        self._window, self.studio, self.suggestion = window, studio, suggestion
        self._job = Job(self)
        self._results: QDialog | None = None
        add = studio.commands.add
        hint = tr("One web page that plays the deck, to send to testers or put on a tablet.")
        add("players.share", tr("S&hare…"), self.share, "Ctrl+E", icon="share", hint=hint)
        hint = tr("Hand the computer to a player: nothing can be edited, and no answer is shown.")
        add("players.hand-over", tr("P&layer Mode"), self.hand_over, "Shift+F5", hint=hint)
        hint = tr("Add players' results, and see how each card went.")
        add("players.results", tr("Players' R&esults…"), self.show_results, "Ctrl+Shift+E", hint=hint)

    def share(self) -> None:
        from editor.publish_dialogs.share_dialog import ShareDialog

        _opened(ShareDialog(self._window, self.studio, self.suggestion(".html")))

    def hand_over(self) -> None:
        from editor.player_mode.player_mode import PlayerMode, playable

        if playable(self.studio.document.deck, self.studio.document.index):
            PlayerMode(self._window, self.studio).take_the_screen()
        else:
            complain(self._window, tr("Player Mode"), tr("There is no card to play"))

    def show_results(self) -> None:
        from editor.results.results_dialog import ResultsDialog

        if self._results is None:
            self._results = _opened(ResultsDialog(self._window, self))
            self._results.finished.connect(lambda: setattr(self, "_results", None))

    def ask_for_files(self) -> None:
        results, others = tr("Players' results"), tr("All files")
        folder, filters = str(self.studio.preferences.last_folder), f"{results} (*.json *.txt);;{others} (*)"
        names, _ = QFileDialog.getOpenFileNames(self._results or self._window, tr("Add Results"), folder, filters)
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
        self.show_results()
        news = " ".join(merged.sentences())
        self.studio.say(news)
        self.merged.emit(news)

    def _refuse(self, reason: str) -> None:
        self.studio.say("")
        complain(self._results or self._window, tr("These results were not added"), reason)


def _files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _opened(dialog: QDialog) -> QDialog:
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
    return dialog
