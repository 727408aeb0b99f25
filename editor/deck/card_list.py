"""The list of thumbnails, which becomes a grid when it is widened."""

from PySide6.QtCore import QItemSelection, QSize, Qt, Signal
from PySide6.QtGui import QDragMoveEvent, QDropEvent, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QListView

from core.language import tr
from editor.deck.card_cell import TILE, CardCell
from editor.deck.model import DeckModel
from editor.studio.studio import Studio

_FEWEST_COLUMNS = 3


class CardList(QListView):
    moved = Signal(int)  # the selected cards were dropped before this card of the deck
    dropped = Signal(str, int)  # text from elsewhere was

    def __init__(self, studio: Studio, model: DeckModel) -> None:
        super().__init__()
        self._model = model
        self.setModel(model)
        self._cell = CardCell(studio, model)
        self.setItemDelegate(self._cell)
        self._cell.pictures_left_out.connect(self.viewport().update, Qt.ConnectionType.QueuedConnection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        self.setDefaultDropAction(Qt.DropAction.MoveAction)
        self.setAccessibleName(tr("Cards"))
        for signal in (model.refreshed, studio.preferences.changed, studio.characters.changed):
            signal.connect(self.viewport().update)

    @property
    def is_grid(self) -> bool:
        return self._cell.as_tile

    def selected_rows(self) -> list[int]:
        """By ranges: an index for each of 100,000 rows would take seconds."""
        selection = self.selectionModel().selection()
        ranges = map(selection.at, range(selection.count()))
        return sorted({row for part in ranges for row in range(part.top(), part.bottom() + 1)})

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # As if the scroll bar were always there, so that its coming and going never changes the columns.
        room = self.width() - 2 * self.frameWidth() - self.verticalScrollBar().sizeHint().width() - 2
        columns = room // TILE.width()
        as_grid = columns >= _FEWEST_COLUMNS
        grid = QSize(room // columns, TILE.height()) if as_grid else QSize()
        if grid != self.gridSize():
            self._cell.as_tile = as_grid
            self.setFlow(QListView.Flow.LeftToRight if as_grid else QListView.Flow.TopToBottom)
            self.setWrapping(as_grid)
            self.setGridSize(grid)
            self.scrollTo(self.currentIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        self._cell.begin_frame()
        super().paintEvent(event)

    def visualRegionForSelection(self, selection: QItemSelection) -> QRegion:
        """In a grid, Qt would add up the rectangle of every selected card."""
        return QRegion(self.viewport().rect())

    def keyboardSearch(self, search: str) -> None:
        """The filter does this. Qt's own search would ask for the words of every card."""

    def dragEnterEvent(self, event: QDragMoveEvent) -> None:
        if event.mimeData().hasUrls():
            event.ignore()  # a file: the window opens it
        else:
            super().dragEnterEvent(event)  # type: ignore[arg-type]

    def dropEvent(self, event: QDropEvent) -> None:
        rows, point = self._model.rows, event.position().toPoint()
        index = self.indexAt(point)
        if index.isValid():
            middle = self.visualRect(index).center()
            is_after = point.x() > middle.x() if self.is_grid else point.y() > middle.y()
            before = rows[index.row()] + is_after
        else:
            before = rows[-1] + 1 if rows else 0
        if event.source() is self:
            self.moved.emit(before)
        else:
            self.dropped.emit(event.mimeData().text(), before)
        # A move would have the view that the drag came from remove its rows, outside the undo history.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.stopAutoScroll()
        self.setState(QAbstractItemView.State.NoState)
        self.viewport().update()
