"""Choosing a kit."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from core.errors import BadInput
from core.formats.kits import BUNDLED_KITS, bundled_kit, load_kit
from core.kit import Kit
from core.language import tr, tr_count
from editor.art.family import KitArt
from editor.widgets import choice, complain


class KitChoice:
    """A drop-down of the bundled kits, the deck's own, none, a kit made in a form, and any kit file."""

    def __init__(self, current: Kit | None, no_kit: str, art: KitArt) -> None:
        self._art = art
        self._kits: list[Kit | None] = list(dict.fromkeys([*map(bundled_kit, BUNDLED_KITS), current, None]))
        names = [
            *(describe_kit(kit) if kit else no_kit for kit in self._kits),
            tr("Make or change a kit…"),
            tr("A kit file…"),
        ]
        self.box = choice((name, None) for name in names)
        self._last = self._kits.index(current)
        self.box.setCurrentIndex(self._last)
        self.box.activated.connect(self._picked)

    @property
    def kit(self) -> Kit | None:
        index = self.box.currentIndex()
        return self._kits[index if index < len(self._kits) else self._last]

    def _picked(self, index: int) -> None:
        if index >= len(self._kits):
            kit = self._made() if index == len(self._kits) else self._opened()
            index = self._last if kit is None else len(self._kits)
            if kit:
                self._kits.append(kit)
                self.box.insertItem(index, describe_kit(kit))
        self._last = index
        self.box.setCurrentIndex(index)

    def _made(self) -> Kit | None:
        from editor.deck.kit_dialog import KitDialog

        dialog = KitDialog(self.box, self.kit or bundled_kit("classic"), self._art)
        kit = dialog.kit if dialog.exec() else None
        dialog.deleteLater()
        return kit

    def _opened(self) -> Kit | None:
        name, _ = QFileDialog.getOpenFileName(self.box, tr("Open a Kit"), "", tr("Kits") + " (*.toml *.json)")
        try:
            return load_kit(Path(name)) if name else None
        except BadInput as error:
            complain(self.box, tr("The kit could not be opened"), str(error))
            return None


def describe_kit(kit: Kit) -> str:
    return tr_count(
        "{name}: {width} by {height}, {count} stump",
        "{name}: {width} by {height}, {count} stumps",
        kit.stumps,
        name=kit.word[:1].upper() + kit.word[1:],
        width=kit.width,
        height=kit.height,
    )
