"""Fields for a colour and for a picture."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QColorDialog, QFileDialog, QLineEdit, QPushButton, QWidget

from core.language import tr
from core.theme import path_from
from editor.widgets import button, row

_SWATCH = 64


class ColourButton(QPushButton):
    """`chosen` is empty while the colour is the `usual` one."""

    changed = Signal()

    def __init__(self, name: str, usual: str, chosen: str) -> None:
        super().__init__(name.replace("&", "&&"))
        self._name, self._usual = name, usual
        self.setAutoDefault(False)
        self.setStyleSheet("text-align: left")
        self.set_colour(chosen)
        self.clicked.connect(self._ask)

    @property
    def colour(self) -> str:
        return self.chosen or self._usual

    def set_colour(self, chosen: str) -> None:
        self.chosen = chosen
        swatch = QPixmap(_SWATCH, _SWATCH)
        swatch.fill(QColor(self.colour))
        self.setIcon(QIcon(swatch))
        self.changed.emit()

    def _ask(self) -> None:
        colour = QColorDialog.getColor(QColor(self.colour), self, self._name)
        if colour.isValid() and colour.name() != self.colour:
            self.set_colour(colour.name())


class PathField(QWidget):
    """A file's path from the deck's `folder`, or a name, to type or to choose."""

    def __init__(self, text: str, folder: Path | None, empty_means: str, files: str) -> None:
        super().__init__()
        self._folder, self._files = folder, files
        self.line = QLineEdit(text, placeholderText=empty_means, clearButtonEnabled=True)
        self.choose_button = button(tr("Choose…"), self._ask)
        self.setLayout(row(self.line, self.choose_button))
        self.setFocusProxy(self.line)

    def _ask(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Choose a File"), str(self._folder or ""), self._files)
        if name:
            self.line.setText(path_from(self._folder, Path(name)))
