"""The main toolbar."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from core.language import tr


class MainToolbar(QToolBar):
    """In a narrow window its groups give up their words, from the left, so that every button stays in reach."""

    def __init__(self, groups: Sequence[Sequence[QAction]]) -> None:
        super().__init__(tr("Toolbar"))
        self._groups = groups
        self.setObjectName("main")
        self.setMovable(False)
        self.toggleViewAction().setVisible(False)
        self.setIconSize(QSize(22, 22))
        for index, group in enumerate(groups):
            if index:
                gap = QWidget()
                gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
                self.addWidget(gap)
            self.addActions(list(group))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for group in self._groups:
            self._set_style(group, Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for group in self._groups:
            if self.sizeHint().width() > self.width():
                self._set_style(group, Qt.ToolButtonStyle.ToolButtonIconOnly)

    def _set_style(self, group: Sequence[QAction], style: Qt.ToolButtonStyle) -> None:
        for command in group:
            made = self.widgetForAction(command)
            assert isinstance(made, QToolButton)
            made.setToolButtonStyle(style)
