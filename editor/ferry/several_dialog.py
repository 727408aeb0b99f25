"""Three of these: making a group of one traveller."""

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from core.ferry import edits
from core.ferry.card import FerryCard
from core.ferry.groups import namesakes, plural_of, stem_of
from core.language import tr
from core.limits import MAX_TRAVELLERS
from editor.widgets import column, form, number, ok_cancel, plain_label

_USUAL_GROUP = 3


class SeveralDialog(QDialog):
    def __init__(self, parent: QWidget, card: FerryCard, index: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Several of These"))
        self._card, self._index = card, index
        name = card.names[index]
        present = len(namesakes(card, name))
        most = present + MAX_TRAVELLERS - len(card.travellers)
        self.count = number(1, most, present if present > 1 else min(_USUAL_GROUP, most))
        self.plural = QLineEdit(plural_of(card, name))
        self.plural.setPlaceholderText(tr("Left empty, the rules list their names"))
        words = tr("They are numbered, and every rule about {name} holds for each of them.", name=stem_of(name))
        fields = form((tr("How many"), self.count), (tr("Together they are called"), self.plural))
        self.setLayout(column(plain_label(words), fields, ok_cancel(self), margin=12))
        self.setMinimumWidth(440)
        self.count.selectAll()

    def card(self) -> FerryCard:
        card = self._card
        if self.plural.text() != plural_of(card, card.names[self._index]):
            card = edits.with_plural(card, self._index, self.plural.text().strip())
        return edits.with_several(card, self._index, self.count.value())
