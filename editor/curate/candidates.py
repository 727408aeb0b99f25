"""Cards on offer, shown large and ready to play before any is added to the deck."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QDialog, QListWidgetItem

from core.analysis.profile_words import statistics_sentence, tricks_sentence
from core.deck import Deck
from core.language import number_text, tr
from core.solving import headline
from editor.background.jobs import cancel_all
from editor.card_views.gallery import Gallery
from editor.play.play_page import PlayPage
from editor.studio.studio import Studio
from editor.widgets import STRETCH, button, column, fit_to_screen, plain_label, row, tool_button
from editor.widgets.key_layouts import AnyLayout

_CONTROLS = ("play.back", "play.restart", "play.hint", "play.watch")


class CandidateDialog(QDialog):
    """It plays the gallery's cards in a studio of its own, so nothing that is done here touches the open deck."""

    def __init__(self, gallery: Gallery, studio: Studio, index: int) -> None:
        super().__init__(gallery.window())
        self.setWindowTitle(tr("Try a Card"))
        self._gallery, self._cards = gallery, tuple(gallery.cards)
        open_deck = studio.document.deck
        deck = Deck(self._cards, kit=gallery.kit or open_deck.kit, theme=open_deck.theme, source=open_deck.source)
        self.studio = Studio(
            deck, studio.families, studio.arts, studio.preferences, studio.readiness, self, solves_all=False
        )
        AnyLayout(self, self.studio.commands.on_key)
        self._document = self.studio.document
        self._document.select(index)
        self.play = PlayPage(self.studio)
        self.play.record_button.hide()
        controls = [self.studio.commands[id] for id in _CONTROLS]
        self.title, self.about, self._place = plain_label(role="headline"), plain_label(), plain_label(wrap=False)
        self.chosen = QCheckBox(tr("Choose this card"))
        self.chosen.toggled.connect(self._choose)
        self.previous = button(tr("Previous"), lambda: self._document.select(self._document.index - 1))
        self.next = button(tr("Next"), lambda: self._document.select(self._document.index + 1))
        buttons = row(*(tool_button(control, with_text=True) for control in controls), STRETCH)
        side = column(self.title, self.about, buttons, STRETCH, margin=6)
        middle = row(self.play, side, grow={self.play: 5, side: 2})
        close = button(tr("Close"), self.accept, primary=True)
        self.setLayout(
            column(middle, row(self.previous, self._place, self.next, STRETCH, self.chosen, close), margin=8)
        )
        self.chosen.setVisible(gallery.selectionMode() != Gallery.SelectionMode.NoSelection)
        self.addActions(controls)
        self.finished.connect(lambda: cancel_all(self))
        self._document.card_changed.connect(self._follow)
        self.studio.live.changed.connect(self._follow)
        self.play.set_active(True)
        self.play.setFocus()
        self._follow()
        fit_to_screen(self, 940, 720)

    def _item(self) -> QListWidgetItem | None:
        """More cards may have arrived in the gallery meanwhile."""
        card = self._cards[self._document.index]
        return self._gallery.item(self._gallery.cards.index(card)) if card in self._gallery.cards else None

    def _choose(self, chosen: bool) -> None:
        if item := self._item():
            item.setSelected(chosen)

    def _follow(self) -> None:
        card, index, verdict = self._document.card, self._document.index, self.studio.live.verdict
        assert card is not None
        self.title.setText(card.title or tr("Untitled"))
        lines = [headline(card, verdict.result, self._document.deck.kit)] if verdict else []
        if verdict and (profile := verdict.result.profile):
            lines += [tricks_sentence(profile), statistics_sentence(profile)]
        if verdict and verdict.quality:
            lines += [f"• {problem.message}" for problem in (*verdict.quality.flaws, *verdict.quality.notes)]
        self.about.setText("\n".join(lines))
        self._place.setText(tr("{shown} of {all}", shown=number_text(index + 1), all=number_text(len(self._cards))))
        self.previous.setEnabled(index > 0)
        self.next.setEnabled(index + 1 < len(self._cards))
        with QSignalBlocker(self.chosen):
            item = self._item()
            self.chosen.setChecked(item is not None and item.isSelected())
