"""The assistant's tabs: those of the present card's family, and then those for any card."""

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from core.language import tr
from editor.assistant.deck_tab import DeckTab
from editor.assistant.insight_tab import InsightTab
from editor.design.design_page import DesignPage
from editor.play.play_page import PlayPage
from editor.studio.family.parts import AssistantTab
from editor.studio.studio import Studio
from editor.widgets import scrolling


class AssistantPanel(QTabWidget):
    def __init__(self, studio: Studio, design: DesignPage, play: PlayPage) -> None:
        super().__init__()
        self._document, self._design = studio.document, design
        self._studio, self._family = studio, studio.families[0]
        self._family_tabs = {
            family: family.assistant_tabs(studio, designer) for family, designer in design.designers.items()
        }
        self.insight, self.deck = InsightTab(studio, play), DeckTab(studio)
        self._common_tabs = [
            AssistantTab("insight", tr("Why hard?"), self.insight),
            AssistantTab("deck", tr("Deck"), self.deck),
        ]
        self._tabs = [*(tab for tabs in self._family_tabs.values() for tab in tabs), *self._common_tabs]
        for tab in self._tabs:
            self.addTab(scrolling(tab.widget), tab.title)
        self.setDocumentMode(True)
        self.currentChanged.connect(self._end_preview)
        self._document.card_changed.connect(self._follow)
        self._follow()

    def tab(self, id: str) -> QWidget:
        """The tab with this id, among those on show."""
        return {tab.id: tab.widget for tab in self._shown_tabs()}[id]

    @property
    def open_id(self) -> str:
        return self._tabs[self.currentIndex()].id

    def index_of(self, id: str) -> int:
        """Of the tab with this id among those on show, or else of the first on show."""
        shown = self._shown_tabs()
        return self._tabs.index(next((tab for tab in shown if tab.id == id), shown[0]))

    def open_tab(self, id: str) -> None:
        self.setCurrentIndex(self.index_of(id))

    def set_designing(self, designing: bool) -> None:
        """A playtest never changes the design."""
        for tabs in self._family_tabs.values():
            for tab in tabs:
                tab.widget.setEnabled(designing)

    def hideEvent(self, event: QHideEvent) -> None:
        self._end_preview()

    def _shown_tabs(self) -> list[AssistantTab]:
        return [*self._family_tabs[self._family], *self._common_tabs]

    def _follow(self) -> None:
        if self._document.card:
            self._family = self._studio.family_of(self._document.card)
        shown, open_id = self._shown_tabs(), self.open_id
        for index, tab in enumerate(self._tabs):
            if self.isTabVisible(index) != (tab in shown):
                self.setTabVisible(index, tab in shown)
        self.open_tab(open_id)

    def _end_preview(self) -> None:
        if self._design.designer:
            self._design.designer.preview(None)
