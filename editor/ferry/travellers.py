"""The table of a ferry card's travellers."""

from dataclasses import replace
from enum import IntEnum
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from core.errors import BadInput
from core.ferry import edits
from core.ferry.card import LONGEST_TIME, FerryCard
from core.ferry.cast import characters
from core.ferry.traveller import FAR, NEAR, TICKS, Traveller
from core.language import current_language, tr, tr_as
from editor.ferry.art.figures import FIGURES, TOKEN
from editor.ferry.icons import traveller_icon
from editor.studio.characters import DeckCharacters
from editor.widgets import DecimalField, choice, choose, decimal_text, tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

HEAVIEST = 1_000_000


class Column(IntEnum):
    FIGURE = 0
    NAME = 1
    ROWS = 2
    FAR = 3
    WEIGHT = 4
    TIME = 5


class TravellerModel(QAbstractTableModel):
    edited = Signal(object, object)  # the card that was on show, and what became of it
    refused = Signal(str)

    def __init__(self, parent: QWidget, characters: DeckCharacters) -> None:
        super().__init__(parent)
        self.card, self._characters = FerryCard(), characters

    def show_card(self, card: FerryCard) -> None:
        if len(card.travellers) == len(self.card.travellers):
            self.card = card
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, len(Column) - 1))
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, Column.ROWS, Column.ROWS)
        else:
            self.beginResetModel()
            self.card = card
            self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.card.travellers)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        heading, hint = self._heading(Column(section))
        if role == Role.ToolTipRole:
            return tooltip(hint)
        return heading if role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        ticked = index.column() in (Column.ROWS, Column.FAR)
        return super().flags(index) | (Qt.ItemFlag.ItemIsUserCheckable if ticked else Qt.ItemFlag.ItemIsEditable)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        one, column = self.card.travellers[index.row()], Column(index.column())
        if role == Role.DecorationRole and column == Column.FIGURE:
            return traveller_icon(self.card.travellers, one, self._characters.theme)
        if role == Role.CheckStateRole and column in (Column.ROWS, Column.FAR):
            ticked = one.rows if column == Column.ROWS else one.starts == FAR
            return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
        if role in (Role.DisplayRole, Role.EditRole) and column == Column.NAME:
            return one.name
        if role == Role.DisplayRole and column in (Column.WEIGHT, Column.TIME):
            return decimal_text(number_in(one, column))
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        one, column = self.card.travellers[index.row()], Column(index.column())
        if column == Column.ROWS:
            changed = replace(one, rows=Qt.CheckState(value) == Qt.CheckState.Checked)
        elif column == Column.FAR:
            changed = replace(one, starts=FAR if Qt.CheckState(value) == Qt.CheckState.Checked else NEAR)
        else:
            changed = replace(one, **{column.name.lower(): value})
        try:
            self.edited.emit(self.card, edits.with_traveller(self.card, index.row(), changed))
        except BadInput as error:
            self.refused.emit(str(error))
            return False
        return True

    def _heading(self, column: Column) -> tuple[str, str]:
        if column == Column.ROWS and self.card.timed:
            return tr("Torch"), tr("May carry the torch.")
        return {
            Column.FIGURE: (
                tr("Figure"),
                tr("Double-click to choose another figure. For a picture of your own, use Deck Look."),
            ),
            Column.NAME: (tr("Name"), tr("Double-click to change it. The rules follow.")),
            Column.ROWS: (tr_as("the boat", "Rows"), tr("Can row the boat.")),
            Column.FAR: (tr_as("bank", "Far"), tr("Starts on the far bank, and must end on the near one.")),
            Column.WEIGHT: (tr("Weight"), tr("Counts towards the load limit.")),
            Column.TIME: (tr("Time"), tr("The minutes that it takes them to cross.")),
        }[column]


def number_in(traveller: Traveller, column: Column) -> float:
    if column == Column.WEIGHT:
        return traveller.weight
    return 1 if traveller.time is None else traveller.time


class _Delegate(QStyledItemDelegate):
    """A cell that is opened and left writes nothing."""

    def __init__(self, model: TravellerModel) -> None:
        super().__init__(model)
        self._model = model

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        one, column = self._model.card.travellers[index.row()], Column(index.column())
        editor: QWidget
        if column == Column.FIGURE:
            editor = self._figure_choice(one)
        elif column == Column.NAME:
            editor = QLineEdit(one.name)
        elif column == Column.WEIGHT:
            editor = DecimalField(0, HEAVIEST, one.weight)
        else:
            editor = DecimalField(1 / TICKS, LONGEST_TIME, number_in(one, column))
        editor.setParent(parent)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The editor was made with its value."""

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        wanted = 170 if isinstance(editor, QComboBox) else 0
        editor.setGeometry(option.rect.adjusted(0, 0, max(0, wanted - option.rect.width()), 0))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        one = self._model.card.travellers[index.row()]
        if isinstance(editor, DecimalField):
            editor.finish()
            if editor.value() != number_in(one, Column(index.column())):
                model.setData(index, editor.value())
        elif isinstance(editor, QLineEdit) and editor.isModified():
            editor.setModified(False)
            model.setData(index, editor.text().strip())

    def _figure_choice(self, one: Traveller) -> QComboBox:
        box, known = choice(), characters(current_language())
        names = {"": tr("By name"), TOKEN: tr("Token")} | {
            figure: known[figure.capitalize()].name for figure in FIGURES
        }
        for figure, name in names.items():
            box.addItem(traveller_icon(self._model.card.travellers, replace(one, figure=figure)), name, figure)
        choose(box, one.figure)
        cell = self._model.index(self._model.card.travellers.index(one), Column.FIGURE)
        box.activated.connect(lambda: self._model.setData(cell, box.currentData()))
        box.activated.connect(lambda: self.closeEditor.emit(box))
        return box


class TravellerTable(QTableView):
    """Weights and times have columns only on a card that uses them."""

    def __init__(self, characters: DeckCharacters) -> None:
        super().__init__()
        self.travellers = TravellerModel(self, characters)
        characters.changed.connect(self.viewport().update)
        self.setModel(self.travellers)
        self.setItemDelegate(_Delegate(self.travellers))
        self.setAccessibleName(tr("Travellers"))
        self.setIconSize(QSize(24, 24))
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(28)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setSectionResizeMode(Column.NAME, QHeaderView.ResizeMode.Stretch)

    def show_card(self, card: FerryCard) -> None:
        if editor := self.indexWidget(self.currentIndex()):  # what is in it was meant for the card as it was
            self.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)
        self.travellers.show_card(card)
        weighed = card.load_limit is not None or any(one.weight for one in card.travellers)
        self.setColumnHidden(Column.WEIGHT, not weighed)
        self.setColumnHidden(Column.TIME, not card.timed)
