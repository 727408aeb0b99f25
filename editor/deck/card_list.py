"""The list of thumbnails."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QDragMoveEvent, QDropEvent, QFont, QPainter, QPalette
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.families import family_of
from core.language import tr
from editor.art.badges import band_colour, draw_badge
from editor.art.families import badge_of
from editor.art.look import Look
from editor.art.pen import Pen
from editor.art.pictures import thumbnail
from editor.banner import draw_sign
from editor.deck.model import DeckModel, Index
from editor.studio import Studio

_THUMB = QSize(58, 80)
_PAD = 5


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, studio: Studio, model: DeckModel) -> None:
        super().__init__(model)
        self._studio, self._model = studio, model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(150, _THUMB.height() + 2 * _PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, rect, palette = self._model.card(index), option.rect, option.palette
        result = self._studio.results.of(card)
        painter.save()
        pen = Pen(painter)
        if option.state & QStyle.StateFlag.State_Selected:
            tint = palette.highlight().color()
            pen.box(QRectF(rect.adjusted(2, 1, -2, -1)), 7, f"#38{tint.name()[1:]}", tint.name(), 1.5)
        look = Look(self._studio.preferences.look.hiker)
        picture = thumbnail(card, _THUMB.width(), _THUMB.height(), painter.device().devicePixelRatioF(), look)
        painter.drawPixmap(rect.topLeft() + QPoint(_PAD + 1, _PAD), picture)
        left = rect.left() + _THUMB.width() + 3 * _PAD
        colour = band_colour(family_of(card).bands(self._studio.document.deck.kit), result.band if result else None)
        draw_badge(
            pen, badge_of(card.kind), colour, str(self._model.rows[index.row()] + 1), left + 17, rect.top() + 23, 36
        )
        if result and result.status != "solved":
            draw_sign(pen, result.status, left + 52, rect.top() + 23, 26)
        band = self._model.band(card)
        for text, indent, top, bold in (
            (band.label if band else "", 41, 14, False),
            (card.title or tr("Untitled"), 0, 44, True),
            (self._model.length_words(card), 0, 63, False),
        ):
            font = QFont(option.font)
            font.setBold(bold)
            painter.setFont(font)
            painter.setPen(palette.color(QPalette.ColorRole.Text if bold else QPalette.ColorRole.PlaceholderText))
            box = QRect(left + indent, rect.top() + top, rect.right() - left - indent - _PAD, 19)
            short = painter.fontMetrics().elidedText(
                " ".join(text[:200].split()), Qt.TextElideMode.ElideRight, box.width()
            )
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, short)
        painter.restore()


class CardList(QListView):
    moved = Signal(int)  # the selected cards were dropped before this card of the deck
    dropped = Signal(str, int)  # text from elsewhere was

    def __init__(self, studio: Studio, model: DeckModel) -> None:
        super().__init__()
        self._model = model
        self.setModel(model)
        self.setItemDelegate(_CardDelegate(studio, model))
        self.setUniformItemSizes(True)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        self.setDefaultDropAction(Qt.DropAction.MoveAction)
        self.setAccessibleName(tr("Cards"))
        for signal in (model.refreshed, studio.preferences.changed):
            signal.connect(self.viewport().update)

    def dragEnterEvent(self, event: QDragMoveEvent) -> None:
        if event.mimeData().hasUrls():
            event.ignore()  # a file: the window opens it
        else:
            super().dragEnterEvent(event)  # type: ignore[arg-type]

    def dropEvent(self, event: QDropEvent) -> None:
        rows, point = self._model.rows, event.position().toPoint()
        index = self.indexAt(point)
        if index.isValid():
            before = rows[index.row()] + (point.y() > self.visualRect(index).center().y())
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
