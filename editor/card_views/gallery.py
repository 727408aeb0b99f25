"""Cards on offer, as thumbnails to pick from."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QItemSelectionModel, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QListView, QListWidgetItem

from core.card import Card
from core.families import family_of
from core.kit import Kit, grade
from core.language import tr
from editor.art.look import Look
from editor.art.pen import INK, WHITE, Pen
from editor.art.thumbnails import thumbnail
from editor.card_views.banner import draw_sign, draw_tick
from editor.studio.studio import Studio
from editor.widgets import ShrinkingList, action, tooltip

_CORNER = 24
_MARGIN = 10  # beside a picture, so that the signs leave the figures in its corners in view


def length_and_band(card: Card, kit: Kit | None) -> tuple[str, str]:
    """The lines of the caption of a card that has been generated."""
    family, moves = family_of(card), card.moves or 0
    return family.length_text(moves), grade(family.bands(kit), moves).label


class Gallery(ShrinkingList):
    """The magnifying glass on a thumbnail enlarges its card, to be played. `kit` grades it there."""

    def __init__(self, studio: Studio, width: int, height: int) -> None:
        super().__init__()
        self._studio = studio
        self.kit: Kit | None = None
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addAction(action(self, tr("Enlarge and Play"), lambda: self._try(self.currentRow())))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setMovement(QListView.Movement.Static)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setIconSize(QSize(width + 2 * _MARGIN, height))
        self.setSpacing(4)
        self.setUniformItemSizes(True)
        self.cards: list[Card] = []

    def offer(
        self,
        card: Card,
        lines: Sequence[str],
        changed_from: Card | None = None,
        at: int | None = None,
        warning: str = "",
    ) -> QListWidgetItem:
        size, caption, look = self.iconSize(), "\n".join(lines), Look(self._studio.preferences.look.hiker)
        width = size.width() - 2 * _MARGIN
        art, theme = self._studio.arts.of(card), self._studio.characters.theme
        picture = thumbnail(art, card, width, size.height(), self.devicePixelRatioF(), look, changed_from, theme)
        picture = _with_signs(picture, size, bool(warning))
        icon = QIcon(picture)
        icon.addPixmap(_ticked(picture), QIcon.Mode.Selected)
        item = QListWidgetItem(icon, caption)
        hint = tr("To enlarge and play it, click the magnifying glass or press +.")
        item.setToolTip(tooltip("\n".join(filter(None, (card.title, caption, warning, hint)))))
        item.setSizeHint(QSize(size.width() + 4, size.height() + 2 * self.fontMetrics().lineSpacing() + 10))
        item.setTextAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        at = len(self.cards) if at is None else at
        self.cards.insert(at, card)
        self.insertItem(at, item)
        return item

    def withdraw(self, card: Card) -> None:
        at = self.cards.index(card)
        self.item(at).setSelected(False)
        del self.cards[at]
        self.takeItem(at)

    def sort_by(self, rank: Callable[[Card], Any]) -> None:
        for at, card in enumerate(sorted(self.cards, key=rank)):
            if (was_at := self.cards.index(card, at)) != at:
                selected = self.item(was_at).isSelected()
                self.cards.insert(at, self.cards.pop(was_at))
                self.insertItem(at, self.takeItem(was_at))
                self.item(at).setSelected(selected)

    def empty(self) -> None:
        self.clear()
        self.cards = []

    def chosen(self) -> list[Card]:
        return [self.cards[index] for index in sorted(index.row() for index in self.selectedIndexes())]

    def glass_at(self, row: int) -> QPoint:
        rect, size = self.visualItemRect(self.item(row)), self.iconSize()
        return QPoint(rect.center().x() + (size.width() - _CORNER) // 2, rect.top() + size.height() - _CORNER // 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        row = self.indexAt(point).row()
        glass = QRect(0, 0, _CORNER, _CORNER)
        if row >= 0:
            glass.moveCenter(self.glass_at(row))
        if row >= 0 and glass.contains(point):
            self._try(row)
        elif event.button() == Qt.MouseButton.RightButton:  # for the menu; the choice stays as it is
            self.setCurrentRow(row, QItemSelectionModel.SelectionFlag.NoUpdate)
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() == "+":
            self._try(self.currentRow())
        else:
            super().keyPressEvent(event)

    def _try(self, row: int) -> None:
        if self.cards:
            self._studio.try_wanted.emit(self, max(0, row))


def _with_signs(picture: QPixmap, size: QSize, warns: bool) -> QPixmap:
    signed = QPixmap(size * picture.devicePixelRatio())
    signed.setDevicePixelRatio(picture.devicePixelRatio())
    signed.fill(Qt.GlobalColor.transparent)
    with QPainter(signed) as painter:
        painter.drawPixmap(_MARGIN, 0, picture)
        pen = Pen(painter)
        with pen.at(size.width() - _CORNER / 2, size.height() - _CORNER / 2):
            pen.disc(0, 0, 11, WHITE, INK, 1)
            pen.disc(-1.5, -1.5, 4.5, None, INK, 1.6)
            pen.line(2, 2, 5.5, 5.5, INK, 2)
        if warns:
            draw_sign(pen, "invalid", size.width() - 13, 13, 26)
    return signed


def _ticked(picture: QPixmap) -> QPixmap:
    ticked = picture.copy()
    with QPainter(ticked) as painter, (pen := Pen(painter)).at(13, 13):
        draw_tick(pen)
    return ticked
