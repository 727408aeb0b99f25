"""Small building blocks. Qt reads labels and tooltips as markup; everything here shows text as text."""

import html
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

Keys = str | QKeySequence.StandardKey
STRETCH = None


def plain_label(text: str = "", role: str = "", wrap: bool = True) -> QLabel:
    """`role` ("heading", "headline", "quiet") picks a style from the theme."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setIndent(0)
    label.setProperty("role", role)
    label.setText(text)
    return label


def tooltip(text: str) -> str:
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>"


def action(
    parent: QObject,
    text: str,
    run: Callable[[], Any] | None,
    keys: Keys = "",
    icon: QIcon | None = None,
    hint: str = "",
) -> QAction:
    made = QAction(text, parent)
    made.setShortcuts([QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys))
    if icon:
        made.setIcon(icon)
    key = made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    made.setToolTip(tooltip("\n".join(filter(None, (f"{made.iconText()} ({key})" if key else made.iconText(), hint)))))
    made.setStatusTip(hint)
    if run:
        made.triggered.connect(lambda: run())
    return made


def button(text: str, run: Callable[[], Any], hint: str = "", primary: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.setProperty("primary", primary)
    made.setToolTip(tooltip(hint) if hint else "")
    made.clicked.connect(lambda: run())
    return made


def tool_button(source: QAction, with_text: bool = False) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(source)
    if with_text:
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    return made


def choice(options: Iterable[tuple[str, Any]]) -> QComboBox:
    box = QComboBox()
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(8)
    for text, value in options:
        box.addItem(text, value)
    return box


def choose(box: QComboBox, value: Any) -> None:
    box.setCurrentIndex(max(0, box.findData(value)))


def number(least: int, most: int, value: int | None = None, least_means: str = "") -> QSpinBox:
    box = QSpinBox()
    box.setRange(least, most)
    box.setSpecialValueText(least_means)
    box.setKeyboardTracking(False)
    box.setValue(least if value is None else value)
    return box


def _filled(layout: QBoxLayout, items: Iterable[QWidget | QLayout | None], margin: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item)
        else:
            layout.addLayout(item)


def row(*items: QWidget | QLayout | None, margin: int = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _filled(layout, items, margin)
    return layout


def column(*items: QWidget | QLayout | None, margin: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _filled(layout, items, margin)
    return layout


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for label, field in rows:
        layout.addRow(label, field)
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(widget: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidget(widget)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    return area


def ok_cancel(dialog: QDialog) -> QDialogButtonBox:
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


def ask(parent: QWidget | None, title: str, text: str, *answers: str, details: str = "") -> str:
    """The answer that was clicked. The first is the default, and the last is what Escape means."""
    box = QMessageBox(
        QMessageBox.Icon.Question if len(answers) > 1 else QMessageBox.Icon.Warning, title, text, parent=parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDetailedText(details)
    roles = QMessageBox.ButtonRole
    buttons = [
        box.addButton(answer, roles.RejectRole if answer == answers[-1] else roles.AcceptRole) for answer in answers
    ]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    clicked = next((answer for answer, made in zip(answers, buttons, strict=True) if made is box.clickedButton()), None)
    box.deleteLater()
    return clicked or answers[-1]


def complain(parent: QWidget | None, title: str, text: str, details: str = "") -> None:
    ask(parent, title, text, "OK", details=details)


def ask_save_path(parent: QWidget, title: str, suggestion: Path, endings: dict[str, str]) -> Path | None:
    """Where to save, with one of the `endings`. Some systems' dialogs don't add one, or ask before replacing."""
    filters = {f"{label} (*{ending})": ending for label, ending in endings.items()}
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(suggestion), ";;".join(filters))
    if not name:
        return None
    if Path(name).suffix.lower() in endings.values():
        return Path(name)
    path = Path(name + filters.get(chosen, suggestion.suffix))
    if path.exists() and ask(parent, title, f"{path.name} exists already.", "Replace", "Cancel") != "Replace":
        return None
    return path
