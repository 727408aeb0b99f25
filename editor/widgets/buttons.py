"""Buttons and menu entries. Whatever they run sees what has just been typed."""

import re
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QPushButton, QToolButton

from editor.widgets.fields import finish_typing
from editor.widgets.labels import tooltip

Run = Callable[[], object]


def mnemonic_free(text: str) -> str:
    """A menu entry's text without the ampersand that marks its letter."""
    return re.sub("&(.)", r"\1", text)


def action(parent: QObject, text: str, run: Run | None, icon: QIcon | None = None, hint: str = "") -> QAction:
    """An entry that can have no key. A window's commands come from `studio.commands.add`."""
    made = QAction(text, parent)
    made.setMenuRole(QAction.MenuRole.NoRole)  # or macOS moves "Einstellungen…" to the app's own menu
    if icon:
        made.setIcon(icon)
    made.setToolTip(tooltip(f"{made.iconText()}\n{hint}".strip()))
    made.setStatusTip(hint)
    if run:
        made.triggered.connect(_after_typing(run))
    return made


def button(text: str, run: Run, hint: str = "", primary: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.setProperty("primary", primary)
    made.setToolTip(tooltip(hint) if hint else "")
    made.clicked.connect(_after_typing(run))
    return made


def command_button(command: QAction, text: str = "", hint: str = "") -> QPushButton:
    """It runs the command, and is greyed out with it."""
    made = button(text or mnemonic_free(command.text()), command.trigger, hint)
    command.enabledChanged.connect(made.setEnabled)
    return made


def tool_button(source: QAction, with_text: bool = False) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(source)
    if with_text:
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    return made


def _after_typing(run: Run) -> Callable[[], None]:
    def finish_and_run() -> None:
        finish_typing()
        run()

    return finish_and_run
