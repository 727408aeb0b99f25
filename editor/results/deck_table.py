"""A row for each card that was played, with its observed difficulty as a bar in its band's colour."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTreeWidget, QTreeWidgetItem

from core.families import family_of
from core.kit import Kit, band_label
from core.language import number_text, tr
from core.playtests.observed import Observed
from core.playtests.report import clock_text, order_sentence
from core.solving import Result
from editor.art.badges import band_colour
from editor.widgets import tooltip

_CARD, _DIFFICULTY = 0, 2
_OWN = Qt.ItemDataRole.UserRole
_ARROWS = {"": "", "harder": " ▲", "easier": " ▼"}


class _Bar(QStyledItemDelegate):
    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        share, colour = index.data(_OWN)
        room = QRectF(option.rect).adjusted(option.fontMetrics.horizontalAdvance("00:00 ▲ "), 6, -4, -6)
        room.setWidth(room.width() * share)
        painter.fillRect(room, QColor(colour))

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return super().sizeHint(option, index) + QSize(0, 10)


class DeckTable(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        columns = {
            tr("Card"): "",
            tr("Band"): "",
            tr("Difficulty"): tr(
                "The time that a middling player would need. A hint adds half a minute, and giving up counts double."
            ),
            tr("Solved"): "",
            tr("Time"): tr("The middle time of those who solved it."),
            tr("Rating"): tr("How much they liked it, from 1 to 5."),
        }
        self.setHeaderLabels(list(columns))
        header = self.header()
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(7 * self.fontMetrics().averageCharWidth() + 12)
        for column, explanation in enumerate(columns.values()):
            self.headerItem().setToolTip(column, explanation and tooltip(explanation))
            stretches = column in (_CARD, _DIFFICULTY)
            header.setSectionResizeMode(
                column, QHeaderView.ResizeMode.Stretch if stretches else QHeaderView.ResizeMode.ResizeToContents
            )
        self.setItemDelegateForColumn(_DIFFICULTY, _Bar(self))

    def show_cards(self, cards: Sequence[tuple[Observed, Result]], kit: Kit | None, chosen_number: int) -> None:
        self.clear()
        hardest = max((one.difficulty or 0 for one, _ in cards), default=0) or 1
        for one, result in cards:
            bands = family_of(one.card).bands(kit)
            item = QTreeWidgetItem(self, _cells(one, band_label(bands, result.band) if result.band else ""))
            item.setData(_CARD, _OWN, one.number)
            item.setData(_DIFFICULTY, _OWN, ((one.difficulty or 0) / hardest, band_colour(bands, result.band)))
            item.setToolTip(_DIFFICULTY, one.out_of_order and tooltip(order_sentence(one)))
            if one.number == chosen_number or self.currentItem() is None:
                self.setCurrentItem(item)

    def chosen_number(self) -> int | None:
        item = self.currentItem()
        return int(item.data(_CARD, _OWN)) if item else None

    def choose(self, number: int) -> None:
        for row in range(self.topLevelItemCount()):
            if (item := self.topLevelItem(row)) and item.data(_CARD, _OWN) == number:
                self.setCurrentItem(item)


def _cells(one: Observed, band: str) -> list[str]:
    return [
        f"{one.number}  {' '.join(one.card.title.split())}",
        band,
        "" if one.difficulty is None else clock_text(one.difficulty) + _ARROWS[one.out_of_order],
        tr("{solved} of {players}", solved=one.solved, players=one.players) if one.players else "",
        "" if one.seconds is None else clock_text(one.seconds),
        "" if one.rating is None else number_text(one.rating),
    ]
