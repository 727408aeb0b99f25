"""Another copy of the open deck, card by card beside it. Each difference can be taken or left."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QListWidgetItem, QSizePolicy, QWidget

from core.card import Card
from core.comparison import CardPair, Comparison
from core.deck import Deck
from core.language import tr, tr_as, translatable
from editor.art.pen import Pen
from editor.studio.studio import Studio
from editor.widgets import STRETCH, ShrinkingList, button, column, fit_to_screen, holding, plain_label, row, scrolling
from editor.widgets.picture import Picture

# Translators: {card} is a number and a title. A tick beside the line takes the change.
_ROWS = {
    "changed": translatable("Changed: {card}"),
    "new": translatable("New: {card}"),
    "gone": translatable("Gone: {card}"),
}
_WHAT_A_TICK_DOES = {
    "changed": translatable("Tick it to take their version in place of yours."),
    "new": translatable("Tick it to add this card to your deck."),
    "gone": translatable("Tick it to remove this card from your deck too."),
}


class _Side:
    """One deck's version of a card. Its picture marks how it differs from `changed_from`."""

    def __init__(self, studio: Studio, heading: str) -> None:
        self._studio = studio
        self._card: Card | None = None
        self._changed_from: Card | None = None
        self.picture, self.words = Picture(self._draw), plain_label()
        self.picture.setMinimumSize(140, 140)
        self.picture.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        words = scrolling(holding(column(self.words, STRETCH)))
        self.layout = column(plain_label(heading, "heading"), self.picture, words, grow={self.picture: 3, words: 1})

    def show(self, card: Card | None, lines: Collection[str], changed_from: Card | None = None) -> None:
        self._card, self._changed_from = card, changed_from
        self.words.setText("\n".join(f"• {line}" for line in lines) if card else tr("It is not in this deck."))
        self.picture.update()

    def _draw(self, pen: Pen, rect: QRectF) -> None:
        if self._card:
            art, look = self._studio.arts.of(self._card), self._studio.preferences.look
            with pen.clipped(rect, 10):
                art.draw_picture(self._card, pen, rect, look, self._changed_from)


class MergeDialog(QDialog):
    """The pairs that are `ticked` at first are a proposal. `name` is that of their file."""

    def __init__(
        self, parent: QWidget, studio: Studio, comparison: Comparison, name: str, ticked: Collection[CardPair]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare with {name}", name=name))
        self._comparison = comparison
        self._pairs = [pair for pair in comparison.pairs if pair.state != "same"]
        self.list = self._list_of_pairs(set(ticked))
        self.summary, self._advice = plain_label(comparison.summary(), "headline"), plain_label()
        self.mine, self.theirs = _Side(studio, tr("Yours")), _Side(studio, tr("Theirs"))
        self.settings = QCheckBox(tr("Take their title, kit, look and other deck settings"))
        self.order = QCheckBox(tr("Take their order of the cards"))
        picking = row(
            button(tr_as("select", "All"), lambda: self._tick_all(Qt.CheckState.Checked)),
            button(tr_as("select", "None"), lambda: self._tick_all(Qt.CheckState.Unchecked)),
            STRETCH,
        )
        sides = row(self.mine.layout, self.theirs.layout, grow={self.mine.layout: 1, self.theirs.layout: 1})
        left, right = column(self.list, picking), column(sides, self._advice)
        differences = holding(row(left, right, grow={left: 2, right: 5}))
        ending = row(
            plain_label(tr("The attempts of both copies stay, whatever you take.")),
            button(tr("Cancel"), self.reject),
            button(tr("Take What Is Ticked"), self.accept, primary=True),
        )
        ending.setStretch(0, 1)
        items = (self.summary, differences, self.settings, self.order, ending)
        self.setLayout(column(*items, margin=12, grow={differences: 1}))
        differences.setVisible(bool(self._pairs))
        self.settings.setVisible(bool(comparison.settings))
        self.order.setVisible(comparison.reordered)
        self.list.currentRowChanged.connect(self._show_pair)
        self.list.setCurrentRow(0)
        if self._pairs:
            fit_to_screen(self, 1000, 700)

    def merged(self) -> Deck:
        ticks = (self.list.item(at).checkState() for at in range(self.list.count()))
        take = [pair for pair, tick in zip(self._pairs, ticks, strict=True) if tick == Qt.CheckState.Checked]
        return self._comparison.merged(take, settings=self.settings.isChecked(), order=self.order.isChecked())

    def _list_of_pairs(self, ticked: set[CardPair]) -> ShrinkingList:
        rows = ShrinkingList()
        rows.setAccessibleName(tr("Cards that differ"))
        rows.setUniformItemSizes(True)
        rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for pair in self._pairs:
            card = f"{self._comparison.number_of(pair)}. {self._comparison.card_of(pair).title or tr('Untitled')}"
            item = QListWidgetItem(tr(_ROWS[pair.state], card=card), rows)
            item.setCheckState(Qt.CheckState.Checked if pair in ticked else Qt.CheckState.Unchecked)
        return rows

    def _tick_all(self, state: Qt.CheckState) -> None:
        for at in range(self.list.count()):
            self.list.item(at).setCheckState(state)

    def _show_pair(self, at: int) -> None:
        pair = self._pairs[at]
        mine = None if pair.mine is None else self._comparison.mine.cards[pair.mine]
        theirs = None if pair.theirs is None else self._comparison.theirs.cards[pair.theirs]
        self.mine.show(mine, pair.only_mine)
        self.theirs.show(theirs, pair.only_theirs, changed_from=mine)
        self._advice.setText(tr(_WHAT_A_TICK_DOES[pair.state]))
