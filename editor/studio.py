"""What the parts of one window share."""

from PySide6.QtCore import QObject, Signal

from core.deck import Deck
from editor.document import Document
from editor.kernels import Kernels
from editor.preferences import Preferences
from editor.verdicts import DeckResults, LiveVerdict


class Studio(QObject):
    said = Signal(str)  # for the status bar

    def __init__(self, deck: Deck, preferences: Preferences, kernels: Kernels, parent: QObject) -> None:
        super().__init__(parent)
        self.preferences, self.kernels = preferences, kernels
        self.document = Document(deck, self)
        self.live = LiveVerdict(self.document, kernels)
        self.results = DeckResults(self.document, kernels)

    def say(self, text: str) -> None:
        self.said.emit(text)
