"""The keep and maybe marks, in the designer's language."""

from PySide6.QtWidgets import QComboBox

from core.card import MARKS
from core.language import tr, tr_as
from editor.widgets import choice


def mark_title(mark: str) -> str:
    return {"keep": tr_as("mark", "Keep"), "maybe": tr_as("mark", "Maybe"), "": tr_as("mark", "Undecided")}[mark]


def mark_choice() -> QComboBox:
    box = choice((mark_title(mark), mark) for mark in ("", *MARKS))
    box.setAccessibleName(tr("Mark"))
    return box
