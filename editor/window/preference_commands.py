"""The commands that change a setting."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QWidget

from core.language import languages, tr, tr_as
from editor.studio.commands import Commands
from editor.studio.preferences import Preferences
from editor.widgets.locale import own_name
from editor.window.keys_dialog import KeysDialog


def add_preference_commands(commands: Commands, preferences: Preferences, window: QWidget) -> None:
    def change_keys() -> None:
        dialog = KeysDialog(window, commands, preferences)
        dialog.exec()
        dialog.deleteLater()

    def toggle_labels() -> None:
        preferences.put("labels", "on" if labels.isChecked() else "off")

    commands.add("keys.change", tr("Change &Keys…"), change_keys, hint=tr("Give any command another key."))
    labels = commands.add("view.labels", tr("Hole &Labels"), toggle_labels, "L", checkable=True)
    labels.setChecked(preferences.look.labels)
    settings = {
        "hiker": {"girl": tr("Girl"), "boy": tr("Boy")},
        "theme": {"system": tr("As the System"), "light": tr_as("theme", "Light"), "dark": tr_as("theme", "Dark")},
        "language": {"system": tr("As the System")} | {code: own_name(code) for code in languages()},
    }
    for key, options in settings.items():
        group = QActionGroup(commands)
        for value, text in options.items():
            made = commands.add(f"{key}.{value}", text, partial(preferences.put, key, value), checkable=True)
            is_default = not group.actions()
            group.addAction(made).setChecked(is_default or preferences.get(key) == value)
