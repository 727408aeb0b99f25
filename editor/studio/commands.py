"""A window's commands. Each has an English id, by which the menus place it and the settings keep its keys."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from editor.studio.preferences import Preferences
from editor.widgets import action, icons, mnemonic_free, tooltip
from editor.widgets.buttons import Run

Key = str | QKeySequence.StandardKey


def on_mac() -> bool:
    return sys.platform == "darwin"


def keys_text(keys: Sequence[QKeySequence]) -> str:
    return ", ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys)


@dataclass
class Command:
    """With a `shortcut`, the keys work only while its widget has the focus."""

    id: str
    text: str
    action: QAction
    usual_keys: list[QKeySequence]
    keys: list[QKeySequence]
    shortcut: QShortcut | None

    @property
    def name(self) -> str:
        return mnemonic_free(self.text).removesuffix("…")

    def bind(self, keys: list[QKeySequence]) -> None:
        self.keys, first_key = keys, keys_text(keys[:1])
        if self.shortcut is None:
            self.action.setShortcuts(keys)
        else:
            # On macOS a key that shows in a menu works everywhere, whatever has the focus.
            self.shortcut.setKeys(keys)
            self.action.setText(self.text if on_mac() else f"{self.text}\t{first_key}")
            self.action.setIconText(self.name)
        title = f"{self.name} ({first_key})" if keys else self.name
        self.action.setToolTip(tooltip(f"{title}\n{self.action.statusTip()}".strip()))


class Commands(QObject):
    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._by_id: dict[str, Command] = {}
        preferences.keys_changed.connect(self._bind_all)

    def add(
        self,
        id: str,
        text: str,
        run: Run | None,
        *keys: Key,
        icon: str | QIcon | None = None,
        hint: str = "",
        checkable: bool = False,
        within: QWidget | None = None,
    ) -> QAction:
        """Make a command. To show it, name its id in `window/menus.py`. `within` keeps its keys to one widget."""
        assert id not in self._by_id, id
        made = action(self, text, run, icons.icon(icon) if isinstance(icon, str) else icon, hint)
        made.setObjectName(id)
        made.setCheckable(checkable)
        shortcut = None
        if within:
            shortcut = QShortcut(within)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(made.trigger)
        command = self._by_id[id] = Command(id, text, made, _sequences(keys), [], shortcut)
        self._bind(command)
        return made

    def __getitem__(self, id: str) -> QAction:
        return self._by_id[id].action

    def command(self, id: str) -> Command:
        return self._by_id[id]

    def __iter__(self) -> Iterator[Command]:
        return iter(self._by_id.values())

    def matching(self, pattern: str) -> list[QAction]:
        """The commands with ids such as "tool.*", in the order in which they were added."""
        return [command.action for command in self if fnmatchcase(command.id, pattern)]

    def on_key(self, key: QKeySequence) -> Run | None:
        """What this key would run now."""
        for command in self:
            within = command.shortcut.parent() if command.shortcut else None
            in_scope = within is None or within is QApplication.focusWidget()
            if key in command.keys and command.action.isEnabled() and in_scope:
                return command.action.trigger
        return None

    def _bind(self, command: Command) -> None:
        chosen = self._preferences.keys_of(command.id)
        if chosen is None:
            # A later release may bring a command whose usual key the designer has given to another.
            given_away = self._preferences.chosen_keys()
            chosen = [key for key in command.usual_keys if key not in given_away]
        command.bind(chosen)

    def _bind_all(self) -> None:
        for command in self:
            self._bind(command)


def _sequences(keys: Sequence[Key]) -> list[QKeySequence]:
    sequences: list[QKeySequence] = []
    for key in keys:
        if isinstance(key, str):
            meant = [QKeySequence(key)] if key else []
        else:
            # Qt also lists keys that few keyboards have, such as Open and F18.
            meant = [one for one in QKeySequence.keyBindings(key) if one[0].key() <= Qt.Key.Key_F12]  # type: ignore[index]
        sequences += [sequence for sequence in meant if sequence not in sequences]
    return sequences
