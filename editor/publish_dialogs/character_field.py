"""A picture for any of a deck's characters: a list of them, and the file of the one that is chosen."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from core.language import tr
from core.theme import PLANK_CHARACTERS, DeckTheme
from core.words import shortened
from editor.publish_dialogs.theme_fields import PathField
from editor.widgets import choice, column


class CharacterField(QWidget):
    """`travellers` are the names on the deck's cards. A character who has a picture is ticked."""

    changed = Signal()

    def __init__(self, theme: DeckTheme, travellers: Iterable[str], folder: Path | None, files: str) -> None:
        super().__init__()
        paths = dict.fromkeys(sorted(travellers), "") | dict(theme.travellers)
        self._names = [tr("The hiker"), tr("The friend"), tr("The cat"), *paths]
        self._paths = [*(getattr(theme, key) for key in PLANK_CHARACTERS), *paths.values()]
        self.who = choice((self._label(index), index) for index in range(len(self._names)))
        self.file = PathField(self._paths[0], folder, tr("The usual figure"), files)
        self.setToolTip(tr("A picture with a transparent background looks best."))
        self.setLayout(column(self.who, self.file))
        self.setFocusProxy(self.who)
        self.who.currentIndexChanged.connect(self._show_file)
        self.file.line.textChanged.connect(self._take_file)

    @property
    def traveller(self) -> str | None:
        """The name that is chosen, unless that is one of a plank card's characters."""
        index = self.who.currentIndex()
        return self._names[index] if index >= len(PLANK_CHARACTERS) else None

    def theme_fields(self) -> dict[str, Any]:
        first = len(PLANK_CHARACTERS)
        travellers = {name: path for name, path in zip(self._names[first:], self._paths[first:], strict=True) if path}
        return dict(zip(PLANK_CHARACTERS, self._paths, strict=False)) | {"travellers": travellers}

    def _label(self, index: int) -> str:
        name = shortened(self._names[index], 30)
        return f"{name} ✓" if self._paths[index] else name

    def _show_file(self, index: int) -> None:
        with QSignalBlocker(self.file.line):
            self.file.line.setText(self._paths[index])
        self.changed.emit()

    def _take_file(self, path: str) -> None:
        index = self.who.currentIndex()
        self._paths[index] = path
        self.who.setItemText(index, self._label(index))
        self.changed.emit()
