"""The side panel while playtesting: the controls, and the list of moves."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from core.language import tr, tr_as
from editor.art.family import Arts
from editor.studio.family.playtest import Playtest
from editor.widgets import (
    STRETCH,
    ShrinkingList,
    column,
    plain_label,
    row,
    tool_button,
)


class PlayPanel(QWidget):
    def __init__(self, arts: Arts, controls: Sequence[QAction], commands: Sequence[QAction]) -> None:
        super().__init__()
        self._arts = arts
        self._playtest: Playtest | None = None
        self._moves = ShrinkingList()
        self._moves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._moves.setMinimumHeight(80)
        self._moves.currentRowChanged.connect(self._go_to)
        top = row(STRETCH, *(tool_button(control, with_text=True) for control in controls), STRETCH)
        top.setSpacing(0)
        self.more = QMenu(self)
        self.more.addActions(commands)
        more_button = QPushButton(tr("More"))
        more_button.setMenu(self.more)
        self.setLayout(column(top, plain_label(tr("Moves"), "heading"), self._moves, more_button, margin=10))

    def show_playtest(self, playtest: Playtest | None) -> None:
        self._playtest = playtest
        with QSignalBlocker(self._moves):
            self._moves.clear()
            if playtest:
                texts = (self._arts.of(playtest.card).move_text(playtest.card, move) for move in playtest.moves)
                lines = (f"{number}.  {text}" for number, text in enumerate(texts, 1))
                self._moves.addItems([tr_as("position", "Start"), *lines])
                self._moves.setCurrentRow(playtest.step)

    def _go_to(self, step: int) -> None:
        if self._playtest and step >= 0:
            self._playtest.go_to(step)
