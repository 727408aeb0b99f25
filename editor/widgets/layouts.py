"""Putting widgets together."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QFormLayout, QFrame, QLayout, QListWidget, QScrollArea, QWidget

Item = QWidget | QLayout

STRETCH = None
_WINDOW_FRAME = QSize(8, 40)  # the system adds a border and a title bar


def row(*items: Item | None, margin: int = 0, grow: Mapping[Item, int] | None = None) -> QBoxLayout:
    """The items in `grow` share the spare room, in those proportions."""
    layout = QBoxLayout(QBoxLayout.Direction.LeftToRight)
    layout.setContentsMargins(margin, margin, margin, margin)
    shares = grow or {}
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item, shares.get(item, 0))
        else:
            layout.addLayout(item, shares.get(item, 0))
    return layout


def column(*items: Item | None, margin: int = 0, grow: Mapping[Item, int] | None = None) -> QBoxLayout:
    layout = row(*items, margin=margin, grow=grow)
    layout.setDirection(QBoxLayout.Direction.TopToBottom)
    return layout


def form(*rows: tuple[str, Item]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    for label, field in rows:
        layout.addRow(label, field)
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class _Upright(QScrollArea):
    """As wide as its content needs, so that it scrolls up and down only."""

    def minimumSizeHint(self) -> QSize:
        content = self.widget()
        width = (content.minimumSizeHint().width() if content else 0) + self.verticalScrollBar().sizeHint().width()
        return QSize(width, super().minimumSizeHint().height())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().eventFilter(watched, event)


def scrolling(widget: QWidget) -> QScrollArea:
    area = _Upright()
    area.setWidget(widget)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    return area


class ShrinkingList(QListWidget):
    """It asks only for its minimum height, if it has one, so that in a scrolling panel the buttons below show."""

    def sizeHint(self) -> QSize:
        usual = super().sizeHint()
        return QSize(usual.width(), self.minimumHeight() or usual.height())


def wrapping_list() -> QListWidget:
    """A list of sentences."""
    sentences = ShrinkingList()
    sentences.setWordWrap(True)
    sentences.setResizeMode(QListWidget.ResizeMode.Adjust)
    sentences.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    sentences.setAlternatingRowColors(True)
    sentences.setSpacing(3)
    sentences.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return sentences


def room_on_screen(window: QWidget) -> QSize:
    return (window.parentWidget() or window).screen().availableSize() - _WINDOW_FRAME


def fit_to_screen(window: QWidget, width: int, height: int) -> None:
    """Give a window or dialog this size, or as much of it as the screen has room for."""
    window.resize(QSize(width, height).boundedTo(room_on_screen(window)))
