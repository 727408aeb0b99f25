"""The assistant's tabs."""

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QTabWidget

from editor.assistant.deck_tab import DeckTab
from editor.assistant.insight_tab import InsightTab
from editor.planks.designer import PlankDesigner
from editor.planks.improve_tab import ImproveTab
from editor.planks.sketch_tab import SketchTab
from editor.play.play_page import PlayPage
from editor.studio import Studio


class AssistantPanel(QTabWidget):
    def __init__(self, studio: Studio, designer: PlankDesigner, play: PlayPage) -> None:
        super().__init__()
        self.improve, self.sketch = ImproveTab(studio, designer), SketchTab(studio, designer)
        self.insight, self.deck = InsightTab(studio, play), DeckTab(studio)
        for tab, name in (
            (self.improve, "Improve"),
            (self.sketch, "Sketch"),
            (self.insight, "Why hard?"),
            (self.deck, "Deck"),
        ):
            self.addTab(tab, name)
        self.setDocumentMode(True)
        self.currentChanged.connect(lambda: designer.canvas.preview(None))
        self._canvas = designer.canvas

    def set_designing(self, designing: bool) -> None:
        """A playtest never changes the design."""
        for tab in (self.improve, self.sketch):
            tab.setEnabled(designing)

    def hideEvent(self, event: QHideEvent) -> None:
        self._canvas.preview(None)
