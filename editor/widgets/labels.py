"""Text that stays text."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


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
    lines = html.escape(text).replace("\n", "<br>")
    return f"<qt>{lines}</qt>"
