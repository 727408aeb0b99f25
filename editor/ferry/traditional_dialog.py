"""Choosing a traditional puzzle to start from."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QListWidget, QWidget

from core.ferry.card import FerryCard
from core.ferry.sentences import card_sentences
from core.ferry.translation import starting_points
from core.language import tr
from editor.art.pen import Pen, fitted
from editor.ferry.art.layout import FerryLayout
from editor.ferry.art.scene import draw_ferry
from editor.widgets import STRETCH, column, fit_to_screen, holding, ok_cancel, plain_label, row, scrolling
from editor.widgets.picture import Picture


class TraditionalDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Start from a Traditional Puzzle"))
        self._cards = starting_points()
        self.titles, self._picture, self._words = QListWidget(), Picture(self._draw), plain_label()
        self.titles.addItems([card.title for card in self._cards])
        self.titles.setSpacing(3)
        self.search = QLineEdit(placeholderText=tr("Search by any name"), clearButtonEnabled=True)
        self.search.textChanged.connect(self._filter)
        self._buttons = ok_cancel(self)
        listing = holding(column(self.search, self.titles))
        listing.setFixedWidth(self.titles.sizeHintForColumn(0) + 36)
        self._picture.setMinimumSize(300, 190)
        shown = column(self._picture, scrolling(holding(column(self._words, STRETCH))))
        self.setLayout(column(row(listing, shown), self._buttons, margin=12))
        self.titles.currentRowChanged.connect(self._show)
        self.titles.itemDoubleClicked.connect(self.accept)
        self.titles.setCurrentRow(0)
        fit_to_screen(self, 740, 450)

    def card(self) -> FerryCard:
        return self._cards[self.titles.currentRow()]

    def _filter(self, text: str) -> None:
        words, found = text.casefold().split(), []
        for at, card in enumerate(self._cards):
            names = f"{card.title} {card.notes}".casefold()
            self.titles.setRowHidden(at, not all(word in names for word in words))
            if not self.titles.isRowHidden(at):
                found.append(at)
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(bool(found))
        self._picture.setVisible(bool(found))
        if found:
            self.titles.setCurrentRow(found[0])
            self._show()
        else:
            self._words.setText(tr("No puzzle has that name."))

    def _draw(self, pen: Pen, rect: QRectF) -> None:
        layout = FerryLayout.for_start(self.card(), 10, 4.2)
        with pen.at(*fitted(layout.rect, rect)), pen.clipped(layout.rect, 0.18):
            draw_ferry(pen, layout)

    def _show(self) -> None:
        card = self.card()
        self._words.setText(
            "\n".join([card.notes, "", card.story, "", *(f"• {line}" for line in card_sentences(card))])
        )
        self._picture.update()


def pick_traditional(parent: QWidget) -> FerryCard | None:
    dialog = TraditionalDialog(parent)
    card = dialog.card() if dialog.exec() else None
    dialog.deleteLater()
    return card
