"""Other decks, such as an earlier volume, whose cards and titles the generator must not repeat."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QSizePolicy, QWidget

from core.card import Card
from core.errors import BadInput, Cancelled
from core.formats.deck_files import load_deck
from core.language import tr
from editor.background.waits import wait_for
from editor.widgets import button, column, complain, plain_label, row


class ExcludedFiles(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._cards_by_file: dict[Path, tuple[Card, ...]] = {}
        self.names = plain_label()
        self.names.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        hint = tr("No card or title of that deck is made again.")
        self._clear = button(tr("Clear"), self._forget)
        self.setLayout(column(row(button(tr("Another Deck…"), self._add, hint), self._clear), self.names))
        self._refresh()

    @property
    def cards(self) -> list[Card]:
        return [card for cards in self._cards_by_file.values() for card in cards]

    def _add(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Open"), "", f"{tr('All files')} (*)")
        if not name:
            return
        path = Path(name)
        try:
            deck = wait_for(self, tr("Opening {name}", name=path.name), lambda: load_deck(path))
        except Cancelled:
            return
        except BadInput as error:
            complain(self, tr("The file could not be opened"), str(error))
            return
        self._cards_by_file[path] = deck.cards
        self._refresh()

    def _forget(self) -> None:
        self._cards_by_file.clear()
        self._refresh()

    def _refresh(self) -> None:
        self.names.setText("\n".join(path.name for path in self._cards_by_file))
        for widget in (self.names, self._clear):
            widget.setVisible(bool(self._cards_by_file))
