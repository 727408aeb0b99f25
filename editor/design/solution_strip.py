"""A solution as a strip of pictures, one for each move."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QWheelEvent
from PySide6.QtWidgets import QListView, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.card import Card
from core.families import family_of
from core.language import tr
from core.puzzle import replay
from editor.art.family import SolutionStep, steps_of
from editor.art.pen import WHITE, Pen, inset
from editor.studio.studio import Studio

Index = QModelIndex | QPersistentModelIndex

_PICTURE_HEIGHT, _WIDEST_PICTURE, _NARROWEST_CELL, _PAD = 92, 230, 78, 3
_CRUX = "chart-here"


class _StepCell(QStyledItemDelegate):
    def __init__(self, strip: "SolutionStrip") -> None:
        super().__init__(strip)
        self._strip = strip

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._strip.cell_size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        strip, cell = self._strip, QRectF(option.rect)
        assert strip.card is not None
        painter.save()
        pen = Pen(painter, theme=strip.studio.characters.theme)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            tint = option.palette.highlight().color().name()
            pen.box(inset(cell, 1), 6, f"#38{tint[1:]}", tint, 1.5)
        picture = QRectF(cell.left() + _PAD, cell.top() + _PAD, cell.width() - 2 * _PAD, _PICTURE_HEIGHT)
        strip.studio.arts.of(strip.card).draw_step(
            strip.card, pen, picture, strip.studio.preferences.look, strip.steps[index.row()]
        )
        if index.row() + 1 == strip.crux_number:
            pen.box(inset(picture, -1), 6, None, _CRUX, 2.5)
            tag = QRectF(picture.left(), picture.top(), option.fontMetrics.horizontalAdvance(tr("Crux")) + 8, 15)
            pen.box(tag, 4, _CRUX)
            pen.text(tag, tr("Crux"), 11, WHITE, bold=True)
        caption = option.fontMetrics.elidedText(index.data(), Qt.TextElideMode.ElideRight, int(picture.width()))
        painter.setPen(option.palette.text().color())
        painter.drawText(cell.adjusted(0, _PICTURE_HEIGHT + _PAD, 0, 0), Qt.AlignmentFlag.AlignCenter, caption)
        painter.restore()


class SolutionStrip(QListWidget):
    focused = Signal(object)  # the index of the move under the pointer, or else the selected one, or None

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self.studio = studio
        self.card: Card | None = None
        self.steps: list[SolutionStep] = []
        self.setAccessibleName(tr("The solution, move by move"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setHorizontalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_StepCell(self))
        bar_height = self.horizontalScrollBar().sizeHint().height()
        self.setFixedHeight(self.cell_size().height() + bar_height + 2 * self.frameWidth())
        self.entered.connect(lambda index: self.focused.emit(index.row()))
        self.viewportEntered.connect(self._focus_selected)
        self.itemSelectionChanged.connect(self._focus_selected)
        studio.difficulties.changed.connect(self.viewport().update)

    @property
    def crux_number(self) -> int | None:
        difficulty = self.studio.difficulties.of(self.card) if self.card and self.steps else None
        return difficulty.crux.number if difficulty and difficulty.crux else None

    def show_solution(self, card: Card | None, solution: Sequence[str]) -> None:
        self.clear()
        self.card = card
        self.steps = steps_of(replay(family_of(card).puzzle(card), solution)) if card and solution else []
        self.addItems([f"{number}. {move}" for number, move in enumerate(solution[: len(self.steps)], 1)])

    def cell_size(self) -> QSize:
        width, height = self.studio.arts.of(self.card).step_size(self.card) if self.card else (1, 1)
        picture_width = min(_WIDEST_PICTURE, round(_PICTURE_HEIGHT * width / height))
        caption_height = self.fontMetrics().lineSpacing()
        return QSize(max(_NARROWEST_CELL, picture_width) + 2 * _PAD, _PICTURE_HEIGHT + caption_height + 3 * _PAD)

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar, turned = self.horizontalScrollBar(), event.angleDelta()
        bar.setValue(bar.value() - (turned.x() or turned.y()))

    def leaveEvent(self, event: QEvent) -> None:
        self._focus_selected()

    def _focus_selected(self) -> None:
        self.focused.emit(self.currentRow() if self.selectedIndexes() else None)
