"""A column of tools that folds into more columns when the window is too short for it."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from editor.widgets.buttons import tool_button

_GAP = 2


class ToolColumn(QWidget):
    def __init__(self, tools: Sequence[QAction]) -> None:
        super().__init__()
        self.setObjectName("tools")
        self._buttons = [tool_button(tool, with_text=True) for tool in tools]
        for made in self._buttons:
            made.setParent(self)
            made.setIconSize(QSize(30, 30))
        for tool in tools:
            tool.changed.connect(self._arrange)
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(self.width(), math.ceil(len(self._buttons) / 2) * self._cell().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _cell(self) -> QSize:
        cell = QSize()
        for made in self._buttons:
            cell = cell.expandedTo(made.sizeHint())
        return cell + QSize(_GAP, _GAP)

    def _arrange(self) -> None:
        cell = self._cell()
        columns = 1 if len(self._buttons) * cell.height() <= self.height() else 2
        for index, made in enumerate(self._buttons):
            down, across = divmod(index, columns)
            made.setGeometry(across * cell.width(), down * cell.height(), cell.width() - _GAP, cell.height() - _GAP)
        self.setFixedWidth(columns * cell.width())
