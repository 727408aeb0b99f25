"""The deck's own title, author, notes and kit."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QDialog, QFileDialog, QLineEdit, QPlainTextEdit, QWidget

from core.deck import Deck
from core.errors import BadInput
from core.formats.kits import BUNDLED_KITS, bundled_kit, load_kit
from core.kit import Kit
from editor.widgets import choice, column, complain, form, ok_cancel


class KitChoice:
    """A drop-down of the bundled kits, the deck's own, none, and any kit file."""

    def __init__(self, current: Kit | None, no_kit: str) -> None:
        self._kits: list[Kit | None] = list(dict.fromkeys([*map(bundled_kit, BUNDLED_KITS), current, None]))
        self.box: QComboBox = choice(
            [*((_describe(kit) if kit else no_kit, None) for kit in self._kits), ("A kit file…", None)]
        )
        self._last = self._kits.index(current)
        self.box.setCurrentIndex(self._last)
        self.box.activated.connect(self._picked)

    @property
    def kit(self) -> Kit | None:
        index = self.box.currentIndex()
        return self._kits[index if index < len(self._kits) else self._last]

    def _picked(self, index: int) -> None:
        if index == len(self._kits):
            name, _ = QFileDialog.getOpenFileName(self.box, "Open a Kit", "", "Kits (*.toml *.json)")
            try:
                if name:
                    kit = load_kit(Path(name))
                    self._kits.append(kit)
                    self.box.insertItem(index, _describe(kit))
            except BadInput as error:
                complain(self.box, "The kit could not be opened", str(error))
        self._last = index if index < len(self._kits) else self._last
        self.box.setCurrentIndex(self._last)


def _describe(kit: Kit) -> str:
    return f"{kit.name.capitalize()}: {kit.width} by {kit.height}, {kit.stumps} stumps"


class DeckSettings(QDialog):
    def __init__(self, parent: QWidget, deck: Deck) -> None:
        super().__init__(parent)
        self.setWindowTitle("Deck Settings")
        self._deck = deck
        self.title, self.author, self.notes = QLineEdit(deck.title), QLineEdit(deck.author), QPlainTextEdit()
        self.notes.setPlainText(deck.notes)
        self.notes.setTabChangesFocus(True)
        self.kit = KitChoice(deck.kit, "None: any pieces, classic bands")
        fields = form(("Title", self.title), ("Author", self.author), ("Kit", self.kit.box), ("Notes", self.notes))
        self.setLayout(column(fields, ok_cancel(self), margin=12))

    def deck(self) -> Deck:
        deck = replace(self._deck, title=self.title.text(), author=self.author.text(), notes=self.notes.toPlainText())
        if self.kit.kit == deck.kit:
            return deck
        # Another kit has other bands.
        return replace(deck, kit=self.kit.kit, cards=tuple(replace(card, band=None) for card in deck.cards))
