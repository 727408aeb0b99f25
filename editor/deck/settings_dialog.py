"""The deck's own title, author, notes, kit and language."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from core.deck import Deck
from core.language import tr
from core.limits import MAX_CARDS
from editor.background.waits import wait_for
from editor.deck.arrivals import with_kit
from editor.deck.kit_choice import KitChoice
from editor.studio.studio import Studio
from editor.widgets import NotesField, column, fit_to_screen, form, number, ok_cancel
from editor.widgets.languages import language_choice


class DeckSettings(QDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Deck Settings"))
        deck = studio.document.deck
        self._studio, self._deck = studio, deck
        self.title, self.author, self.notes = QLineEdit(deck.title), QLineEdit(deck.author), NotesField(deck.notes)
        self.kit = KitChoice(deck.kit, tr("None: any pieces, classic bands"), studio.arts.kit)
        self.wanted = number(0, MAX_CARDS, deck.wanted or 0, least_means=tr("Any number"))
        self.language = language_choice(tr("The editor's language"), deck.language)
        fields = form(
            (tr("Title"), self.title),
            (tr("Author"), self.author),
            (tr("Kit"), self.kit.box),
            (tr("Cards wanted"), self.wanted),
            (tr("Printed in"), self.language),
            (tr("Notes"), self.notes),
        )
        self.setLayout(column(fields, ok_cancel(self), margin=12))
        fit_to_screen(self, 460, 320)

    def deck(self) -> Deck:
        deck = replace(self._deck, title=self.title.text(), author=self.author.text(), notes=self.notes.text())
        deck = replace(deck, wanted=self.wanted.value() or None, language=self.language.currentData())
        regraded = partial(with_kit, self._studio, deck, self.kit.kit)
        return wait_for(self.parentWidget() or self, tr("Grading the cards by the kit"), regraded, can_cancel=False)
