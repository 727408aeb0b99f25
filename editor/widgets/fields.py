"""Fields for choices and notes. None takes the wheel, which scrolls the panel that the field is in."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QPlainTextEdit

from editor.widgets.numbers import DecimalField, NumberField

Options = Iterable[tuple[str, Any]]


class _Choice(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def choice(options: Options = ()) -> QComboBox:
    """A drop-down list. Each option is its words and its value."""
    box = _Choice()
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(8)
    offer(box, options)
    return box


def offer(box: QComboBox, options: Options) -> None:
    """Give a drop-down list other options. What was chosen stays so, if it is among them."""
    chosen = box.currentData()
    box.clear()
    for text, value in options:
        box.addItem(text, value)
    choose(box, chosen)


def choose(box: QComboBox, value: Any) -> None:
    box.setCurrentIndex(max(0, box.findData(value)))


class NotesField(QPlainTextEdit):
    """Some lines of text, which come back exactly as they went in until they are edited."""

    def __init__(self, text: str = "", lines: int | None = None) -> None:
        super().__init__()
        self.setTabChangesFocus(True)
        if lines:
            self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 12)
        self._given = self._as_shown = ""
        self.show_text(text)

    def text(self) -> str:
        shown = self._shown()
        return self._given if shown == self._as_shown else shown

    def show_text(self, text: str) -> None:
        """Without a signal: this is no edit."""
        if text != self.text():
            with QSignalBlocker(self):
                self.setPlainText(text)
            self._given, self._as_shown = text, self._shown()

    def _shown(self) -> str:
        # toPlainText would turn no-break spaces into plain ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")


def finish_typing() -> None:
    """Take in what is being typed. A number field or a table's cell would wait for Enter."""
    for window in QApplication.topLevelWidgets():
        typing = window.focusWidget() if window.isVisible() else None
        if isinstance(typing, NumberField | DecimalField):
            typing.finish()
        viewport = typing.parentWidget() if typing else None
        table = viewport.parentWidget() if viewport else None
        if typing and isinstance(table, QAbstractItemView) and viewport is table.viewport():
            table.commitData(typing)
            table.closeEditor(typing, table.itemDelegate().EndEditHint.NoHint)
