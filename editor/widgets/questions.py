"""Dialogs that ask one thing."""

from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QMessageBox, QWidget

from core.language import tr
from editor.widgets.fields import finish_typing


class Answer(Enum):
    YES = auto()
    NO = auto()
    THIRD = auto()
    CANCEL = auto()


def open_dialog(dialog: QDialog) -> None:
    """Show it without waiting, and delete it once it has closed."""
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def ok_cancel(dialog: QDialog) -> QDialogButtonBox:
    buttons = QDialogButtonBox()
    buttons.addButton(QDialogButtonBox.StandardButton.Ok).setText(tr("OK"))
    buttons.addButton(QDialogButtonBox.StandardButton.Cancel).setText(tr("Cancel"))
    buttons.accepted.connect(finish_typing)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


def ask(
    parent: QWidget | None, title: str, text: str, *, yes: str, no: str = "", third: str = "", cancel: str = ""
) -> Answer:
    """`yes`, `no`, `third` and `cancel` are the words on the buttons. Enter means yes, and Escape cancel."""
    box = _message_box(parent, QMessageBox.Icon.Question, title, text)
    offered = {Answer.YES: yes, Answer.THIRD: third, Answer.NO: no}
    role = QMessageBox.ButtonRole.AcceptRole
    buttons = {answer: box.addButton(words, role) for answer, words in offered.items() if words}
    box.setEscapeButton(box.addButton(cancel or tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(buttons[Answer.YES])
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return next((answer for answer, button in buttons.items() if button is clicked), Answer.CANCEL)


def complain(parent: QWidget | None, title: str, text: str, details: str = "") -> None:
    box = _message_box(parent, QMessageBox.Icon.Warning, title, text)
    box.setDetailedText(details)
    ok = box.addButton(tr("OK"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(ok)
    box.setEscapeButton(ok)
    box.exec()
    box.deleteLater()


def _message_box(parent: QWidget | None, icon: QMessageBox.Icon, title: str, text: str) -> QMessageBox:
    box = QMessageBox(icon, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def ask_save_path(parent: QWidget, title: str, suggestion: Path, endings: dict[str, str]) -> Path | None:
    """Where to save, with one of the `endings`. Some systems' dialogs don't add one, or ask before replacing."""
    # The dialog starts on the first filter, which decides what a bare name becomes.
    suggested_first = sorted(endings.items(), key=lambda entry: entry[1] != suggestion.suffix.lower())
    filters = {f"{label} (*{ending})": ending for label, ending in suggested_first}
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(suggestion), ";;".join(filters))
    if not name:
        return None
    if Path(name).suffix.lower() in endings.values():
        return Path(name)
    path = Path(name + filters.get(chosen, next(iter(filters.values()))))
    if not path.exists():
        return path
    answer = ask(parent, title, tr("{name} exists already.", name=path.name), yes=tr("Replace"))
    return path if answer is Answer.YES else None
