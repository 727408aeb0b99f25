"""The designer's own characters, kept ready for the window to draw."""

from PySide6.QtCore import QObject, QTimer, Signal

from core.words import sentence
from editor.art.theme import DEFAULT_THEME, Theme
from editor.publish.deck_theme import folder_of, readable_characters
from editor.studio.document import Document


class DeckCharacters(QObject):
    """`theme` has the editor's colours and the deck's characters. Ours stands in for one that can't be read."""

    changed = Signal()
    said = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document, self.theme = document, DEFAULT_THEME
        self._read_for: object = None
        document.opened.connect(self.read_again)
        document.deck_changed.connect(self._follow)
        self.read_again()

    def read_again(self) -> None:
        """The files may have changed, even if the deck has not."""
        self._read_for = self._files()
        characters, complaints = readable_characters(self._document.deck)
        theme = Theme(characters=characters)
        if theme != self.theme:
            self.theme = theme
            self.changed.emit()
        if complaints:  # after whatever the opening or the edit has to say
            QTimer.singleShot(0, self, lambda: self.said.emit(" ".join(map(sentence, complaints))))

    def _follow(self) -> None:
        if self._files() != self._read_for:
            self.read_again()

    def _files(self) -> object:
        deck = self._document.deck
        return folder_of(deck), deck.theme.hiker, deck.theme.friend, deck.theme.cat, deck.theme.travellers
