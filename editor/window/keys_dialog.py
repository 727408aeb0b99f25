"""Giving commands other keys."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from core.language import tr
from editor.studio.commands import Command, Commands, keys_text
from editor.studio.preferences import Preferences
from editor.widgets import STRETCH, button, column, fit_to_screen, ok_cancel, plain_label, row
from editor.widgets.key_layouts import key_pressed
from editor.window.menus import placed_commands

Key = Qt.Key
_NAME, _MENU, _KEYS = range(3)
_HELD_WITH_OTHERS = (Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_AltGr, Key.Key_Meta, Key.Key_unknown, 0)
_LEAVE_THE_FIELD = (Key.Key_Tab, Key.Key_Backtab, Key.Key_Escape)
_BOARD_KEYS = ("Left", "Right", "Up", "Down", "Space", "Return", "Enter", "Del", "Backspace")


class KeyField(QLineEdit):
    """Listens for one key."""

    heard = Signal(QKeySequence)

    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setPlaceholderText(tr("Click here, and press the new key"))

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() in _LEAVE_THE_FIELD:
            return super().event(event)
        event.accept()  # no menu and no button may have it
        if event.type() == QEvent.Type.KeyPress and event.key() not in _HELD_WITH_OTHERS:
            self.heard.emit(key_pressed(event))
        return True


class KeysDialog(QDialog):
    def __init__(self, parent: QWidget, commands: Commands, preferences: Preferences) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Change Keys"))
        self._preferences = preferences
        menu_of = placed_commands(commands)
        self._commands = [commands.command(id) for id in menu_of]
        self._keys = {command.id: list(command.keys) for command in self._commands}
        self.filter, self.list, self.field, self.message = QLineEdit(), QTreeWidget(), KeyField(), plain_label()
        self.filter.setPlaceholderText(tr("Find a command or a key"))
        self.filter.setClearButtonEnabled(True)
        self.list.setRootIsDecorated(False)
        self.list.setAlternatingRowColors(True)
        self.list.setHeaderLabels([tr("Command"), tr("Menu"), tr("Keys")])
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)  # long names give way, so that the keys show
        header.setSectionResizeMode(_KEYS, QHeaderView.ResizeMode.ResizeToContents)
        self._items = [QTreeWidgetItem(self.list, [command.name, menu_of[command.id]]) for command in self._commands]
        self.message.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        for_one = row(self.field, button(tr("No Key"), lambda: self._give([])), button(tr("Usual Keys"), self._reset))
        for_all = row(button(tr("Reset All"), self._reset_all), STRETCH, ok_cancel(self))
        self.setLayout(column(self.filter, self.list, for_one, self.message, for_all, margin=12))
        self.filter.textChanged.connect(self._narrow)
        self.field.heard.connect(self._hear)
        self.list.itemDoubleClicked.connect(lambda: self.field.setFocus())
        self.list.currentItemChanged.connect(self.message.clear)
        self.list.setCurrentItem(self._items[0])
        self.accepted.connect(self._keep)
        self._show_keys()
        fit_to_screen(self, 760, 560)

    @property
    def _command(self) -> Command:
        return self._commands[self.list.currentIndex().row()]

    def _hear(self, key: QKeySequence) -> None:
        if key.toString().removeprefix("Shift+") in _BOARD_KEYS and key not in self._command.usual_keys:
            self.message.setText(tr("{key} is needed on the board. Choose another.", key=keys_text([key])))
        else:
            self._give([key])

    def _give(self, keys: list[QKeySequence]) -> None:
        """A key has one command, so any other loses it."""
        losses = []
        for other in self._commands:
            for key in keys:
                if other is not self._command and key in self._keys[other.id]:
                    self._keys[other.id].remove(key)
                    losses.append(tr('{key} no longer runs "{command}".', key=keys_text([key]), command=other.name))
        self._keys[self._command.id] = keys
        self.message.setText(" ".join(losses))
        self._show_keys()

    def _reset(self) -> None:
        self._give(list(self._command.usual_keys))

    def _reset_all(self) -> None:
        self._keys = {command.id: list(command.usual_keys) for command in self._commands}
        self.message.clear()
        self._show_keys()

    def _show_keys(self) -> None:
        for command, item in zip(self._commands, self._items, strict=True):
            font = item.font(_KEYS)
            font.setBold(self._keys[command.id] != command.usual_keys)
            item.setFont(_KEYS, font)
            item.setText(_KEYS, keys_text(self._keys[command.id]))

    def _narrow(self, typed: str) -> None:
        for item in self._items:
            words = " ".join(item.text(at) for at in (_NAME, _MENU, _KEYS)).casefold()
            item.setHidden(not all(word in words for word in typed.casefold().split()))
        shown = [item for item in self._items if not item.isHidden()]
        if shown and self.list.currentItem() not in shown:
            self.list.setCurrentItem(shown[0])

    def _keep(self) -> None:
        changed = [command.id for command in self._commands if self._keys[command.id] != command.usual_keys]
        self._preferences.put_keys({id: self._keys[id] for id in changed})
