"""What the parts of one window share."""

from PySide6.QtCore import QObject, Signal

from core.deck import Deck
from editor.commands import Commands
from editor.document import Document
from editor.preferences import Preferences
from editor.readiness import Readiness
from editor.verdicts import DeckResults, LiveVerdict


class Studio(QObject):
    said = Signal(str)  # for the status bar

    def __init__(self, deck: Deck, preferences: Preferences, readiness: Readiness, parent: QObject) -> None:
        super().__init__(parent)
        self.preferences, self.readiness = preferences, readiness
        self.commands = Commands(preferences, self)
        self.document = Document(deck, self)
        self.live = LiveVerdict(self.document, readiness)
        self.results = DeckResults(self.document, readiness)

    def say(self, text: str) -> None:
        self.said.emit(text)
