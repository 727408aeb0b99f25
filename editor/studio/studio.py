"""What the parts of one window share."""

from PySide6.QtCore import QObject, Signal

from core.deck import Deck
from editor.background.readiness import Readiness
from editor.background.waits import Waits
from editor.studio.commands import Commands
from editor.studio.document import Document
from editor.studio.preferences import Preferences
from editor.studio.verdicts import DeckResults, LiveVerdict


class Studio(QObject):
    said = Signal(str)  # for the status bar
    try_wanted = Signal(object, int)  # a gallery, and which of its cards to enlarge and play

    def __init__(
        self, deck: Deck, preferences: Preferences, readiness: Readiness, parent: QObject, solves_all: bool = True
    ) -> None:
        super().__init__(parent)
        self.preferences, self.readiness = preferences, readiness
        self.commands = Commands(preferences, self)
        self.document = Document(deck, self)
        self.waits = Waits(self)
        self.waits.said.connect(self.said)
        self.live = LiveVerdict(self.document, readiness, self.waits)
        self.results = DeckResults(self.document, readiness, self.waits, solves_all)

    def say(self, text: str) -> None:
        self.said.emit(text)
