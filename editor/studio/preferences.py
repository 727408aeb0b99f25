"""The settings that outlast a run."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import platformdirs
from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtGui import QKeySequence

from editor.art.look import HIKERS, Look

_MOST_RECENT = 8


def home_folder() -> Path:
    """Where settings and recovery files live."""
    return Path(os.environ.get("RIVERCROSS_HOME") or platformdirs.user_data_dir("rivercross", appauthor=False))


def documents_folder() -> Path:
    """Where a first file is offered a place."""
    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else Path.home()


class Preferences(QObject):
    changed = Signal()
    keys_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.store = QSettings(str(home_folder() / "settings.ini"), QSettings.Format.IniFormat)

    def get(self, key: str, default: str = "") -> str:
        return str(self.store.value(key, default))

    def put(self, key: str, value: str) -> None:
        self.store.setValue(key, value)
        self.changed.emit()

    def keys_of(self, command_id: str) -> list[QKeySequence] | None:
        """The keys that the designer gave a command, or None if it has its usual ones."""
        if not self.store.contains(f"keys/{command_id}"):
            return None
        keys = map(QKeySequence, self.get(f"keys/{command_id}").split("\n"))
        return [key for key in keys if key.toString()]

    def chosen_keys(self) -> list[QKeySequence]:
        """All that the designer gave to any command."""
        ids = [name.removeprefix("keys/") for name in self.store.allKeys() if name.startswith("keys/")]
        return [key for command_id in ids for key in self.keys_of(command_id) or ()]

    def put_keys(self, keys_by_command: Mapping[str, Sequence[QKeySequence]]) -> None:
        """Every other command gets its usual keys back."""
        self.store.remove("keys")
        for command_id, keys in keys_by_command.items():
            self.store.setValue(f"keys/{command_id}", "\n".join(key.toString() for key in keys))
        self.keys_changed.emit()

    @property
    def look(self) -> Look:
        hiker = self.get("hiker")
        return Look(hiker if hiker in HIKERS else "girl", labels=self.get("labels") == "on")

    @property
    def recent_files(self) -> list[Path]:
        return [Path(line) for line in self.get("recent").split("\n") if line]

    def remember_file(self, path: Path) -> None:
        paths = list(dict.fromkeys([path.absolute(), *self.recent_files]))
        self.store.setValue("recent", "\n".join(map(str, paths[:_MOST_RECENT])))

    @property
    def last_folder(self) -> Path:
        return next((path.parent for path in self.recent_files), documents_folder())
