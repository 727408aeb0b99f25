"""Asks for solution code, and says what is wrong with it while it is typed."""

from typing import Any

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from core.errors import IllegalMove, MalformedMove
from core.language import tr, tr_count
from core.puzzle import AnyPuzzle, Replay, replay
from editor.widgets import column, ok_cancel, plain_label


def _outcome(game: Replay) -> str:
    moves = len(game.moves)
    if moves == 0:
        return tr("Type or paste the code.")
    if game.won:
        return tr_count("{count} move, and the card is won.", "{count} moves, and the card is won.", moves)
    return tr_count("{count} move, but the card is not won yet.", "{count} moves, but the card is not won yet.", moves)


class CodeDialog(QDialog):
    def __init__(self, parent: QWidget, puzzle: AnyPuzzle) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Replay a Solution"))
        self._puzzle = puzzle
        self.moves: tuple[Any, ...] = ()
        self.code, self.message, self._buttons = QPlainTextEdit(), plain_label(), ok_cancel(self)
        self.code.setTabChangesFocus(True)
        self.code.setPlainText(QGuiApplication.clipboard().text()[:20_000])
        self.code.selectAll()
        self.code.textChanged.connect(self._check)
        self.setLayout(column(self.code, self.message, self._buttons, margin=12))
        self._check()

    def _check(self) -> None:
        try:
            game = replay(self._puzzle, self.code.toPlainText())
            self.moves, words = game.moves, _outcome(game)
        except (IllegalMove, MalformedMove) as error:
            self.moves, words = (), str(error)
        self.message.setText(words)
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(bool(self.moves))
