"""The table of a ferry card's travellers."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from core.errors import BadInput
from core.ferry import edits
from core.ferry.card import FerryCard
from editor.ferry.art.figures import FIGURES, figure_of
from editor.icons import figure_icon
from editor.studio import Studio
from editor.widgets import choose

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

NAME, FIGURE, ROWS, WEIGHT = range(4)
_HEADINGS = ("Name", "Figure", "Rows", "Weight")


def weight_box(parent: QWidget | None = None) -> QDoubleSpinBox:
    box = QDoubleSpinBox(parent)
    box.setRange(0, 1_000_000)
    box.setDecimals(1)
    box.setKeyboardTracking(False)
    return box


class TravellerModel(QAbstractTableModel):
    refused = Signal(str)

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._studio, self.card = studio, FerryCard()

    def show_card(self, card: FerryCard) -> None:
        if len(card.travellers) == len(self.card.travellers):
            self.card = card
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, WEIGHT))
        else:
            self.beginResetModel()
            self.card = card
            self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.card.travellers)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return _HEADINGS[section] if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        extra = Qt.ItemFlag.ItemIsUserCheckable if index.column() == ROWS else Qt.ItemFlag.ItemIsEditable
        return super().flags(index) | extra

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        one, column = self.card.travellers[index.row()], index.column()
        if role == Role.DisplayRole:
            return (one.name, one.figure.capitalize() or "By name", None, f"{one.weight:g}")[column]
        if role == Role.EditRole:
            return (one.name, one.figure, None, float(one.weight))[column]
        if role == Role.DecorationRole and column == FIGURE:
            return figure_icon(figure_of(one))
        if role == Role.CheckStateRole and column == ROWS:
            return Qt.CheckState.Checked if one.rows else Qt.CheckState.Unchecked
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        one = self.card.travellers[index.row()]
        if index.column() == NAME:
            one = replace(one, name=value.strip())
        elif index.column() == FIGURE:
            one = replace(one, figure=value)
        elif index.column() == ROWS:
            one = replace(one, rows=Qt.CheckState(value) == Qt.CheckState.Checked)
        else:
            one = replace(one, weight=int(value) if value.is_integer() else value)
        try:
            # An editor that closes late must not write into the card that came next.
            if self._studio.document.card is self.card:
                self._studio.document.edit_card("Change Traveller", edits.with_traveller(self.card, index.row(), one))
        except BadInput as error:
            self.refused.emit(str(error))
            return False
        return True


class TravellerDelegate(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        if index.column() == WEIGHT:
            return weight_box(parent)
        if index.column() != FIGURE:
            return super().createEditor(parent, option, index)
        box = QComboBox(parent)
        box.addItem("By name", "")
        for name, sprite in FIGURES.items():
            box.addItem(figure_icon(sprite), name.capitalize(), name)
        box.activated.connect(lambda: self.commitData.emit(box))
        return box

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QComboBox):
            choose(editor, index.data(Role.EditRole))
        else:
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QComboBox):
            model.setData(index, editor.currentData())
        else:
            super().setModelData(editor, model, index)
