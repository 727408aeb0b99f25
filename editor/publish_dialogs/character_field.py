"""A picture for any of a deck's characters: a list of them, and the file of the one that is chosen."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core.language import tr
from core.theme import DeckTheme
from core.words import shortened
from editor.art.characters import TRAVELLERS, Role
from editor.publish_dialogs.theme_fields import PathField
from editor.widgets import choice, column


class CharacterField(QWidget):
    """It lists the hikers, the cat, and the travellers among the deck's `roles`. One who has a picture is ticked."""

    changed = Signal()

    def __init__(self, theme: DeckTheme, roles: Iterable[Role], folder: Path | None, files: str) -> None:
        super().__init__()
        self._titles = {"hiker": tr("The hiker"), "friend": tr("The friend"), "cat": tr("The cat")}
        self._paths = {Role(key): getattr(theme, key) for key in self._titles}
        self._paths |= {role: "" for role in sorted(roles) if role.key == TRAVELLERS}
        self._paths |= {Role(TRAVELLERS, name): path for name, path in dict(theme.travellers).items()}
        self.who = choice((self._label(role), index) for index, role in enumerate(self._paths))
        self.who.setAccessibleName(tr("Characters"))
        self.file = PathField(theme.hiker, folder, tr("The usual figure"), files)
        self.setToolTip(tr("A picture with a transparent background looks best."))
        self.setLayout(column(self.who, self.file))
        self.setFocusProxy(self.who)
        self.who.currentIndexChanged.connect(self._show_file)
        self.file.line.textChanged.connect(self._take_file)

    @property
    def role(self) -> Role:
        return list(self._paths)[self.who.currentIndex()]

    def theme_fields(self) -> dict[str, Any]:
        travellers = {role.name: path for role, path in self._paths.items() if role.key == TRAVELLERS}
        return {key: self._paths[Role(key)] for key in self._titles} | {TRAVELLERS: travellers}

    def _label(self, role: Role) -> str:
        name = self._titles.get(role.key) or shortened(role.name, 30)
        return f"{name} ✓" if self._paths[role] else name

    def _show_file(self) -> None:
        self.file.line.setText(self._paths[self.role])

    def _take_file(self, path: str) -> None:
        self._paths[self.role] = path
        self.who.setItemText(self.who.currentIndex(), self._label(self.role))
        self.changed.emit()
