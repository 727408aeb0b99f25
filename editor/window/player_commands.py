"""The commands that reach real players."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.language import tr
from editor.results.intake import Intake
from editor.room.keeping import RoomKeeping
from editor.studio.studio import Studio
from editor.widgets import choose, complain, open_dialog

if TYPE_CHECKING:
    from editor.results.results_dialog import ResultsDialog


class Players(QObject):
    def __init__(
        self, window: QWidget, studio: Studio, suggestion: Callable[[str], Path], autosave: Callable[[], bool]
    ) -> None:
        """`suggestion` gives a path, named after the deck, for a file with some ending."""
        super().__init__(window)
        self._window, self.studio, self.suggestion = window, studio, suggestion
        self.intake = Intake(window, studio)
        self.intake.merged.connect(self.show_results)
        self._room_keeping = RoomKeeping(window, studio, autosave)
        self._room_keeping.added.connect(self._show_room_results)
        add = studio.commands.add
        hint = tr("Let a room full of players play on their own devices, or send the deck as a web page.")
        add("players.share", tr("S&hare…"), self.share, "Ctrl+E", icon="share", hint=hint)
        hint = tr("Hand the computer to a player: nothing can be edited, and no answer is shown.")
        add("players.hand-over", tr("P&layer Mode"), self.hand_over, "Shift+F5", hint=hint)
        hint = tr("Add players' results, and see how each card went.")
        add("players.results", tr("Players' R&esults…"), self.show_results, "Ctrl+Shift+E", hint=hint)

    def share(self) -> None:
        from editor.publish_dialogs.share_dialog import ShareDialog

        dialog = ShareDialog(self._window, self.studio, self.suggestion(".html"))
        dialog.room_wanted.connect(self.play_in_room)
        open_dialog(dialog)

    def play_in_room(self, blind: bool, language: str) -> None:
        from editor.publish_dialogs.share_dialog import ShareDialog
        from editor.room.room_dialog import RoomDialog

        def offer_file(room: QWidget) -> None:
            dialog = ShareDialog(room, self.studio, self.suggestion(".html"), offers_room=False)
            dialog.blind.setChecked(blind)
            choose(dialog.language, language)
            open_dialog(dialog)

        keeping = self._room_keeping
        open_dialog(RoomDialog(self._window, self.studio, keeping, self.suggestion, offer_file, blind, language))

    def _show_room_results(self, news: str) -> None:
        self.studio.say(news)
        self.show_results(news).show_players()

    def hand_over(self) -> None:
        from editor.player_mode.player_mode import PlayerMode, playable

        if playable(self.studio.document.deck, self.studio.document.index):
            PlayerMode(self._window, self.studio).take_the_screen()
        else:
            complain(self._window, tr("Player Mode"), tr("There is no card to play"))

    def show_results(self, news: str = "") -> "ResultsDialog":
        from editor.results.results_dialog import ResultsDialog

        if self.intake.dialog is None:
            dialog = ResultsDialog(self._window, self.intake, self.suggestion)
            dialog.news.setText(news)
            dialog.finished.connect(lambda: setattr(self.intake, "dialog", None))
            self.intake.dialog = dialog
            open_dialog(dialog)
        assert isinstance(self.intake.dialog, ResultsDialog)
        return self.intake.dialog
