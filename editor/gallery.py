"""Cards on offer, as thumbnails to pick from."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem

from core.card import Card
from core.families import family_of
from core.kit import Kit, grade
from editor.art.look import Look
from editor.art.marks import ADDED
from editor.art.pen import WHITE, Pen
from editor.art.pictures import thumbnail
from editor.widgets import tooltip


def length_and_band(card: Card, kit: Kit | None) -> tuple[str, str]:
    """The lines of the caption of a card that has been generated."""
    family, moves = family_of(card), card.moves or 0
    return family.length_text(moves), grade(family.bands(kit), moves).label


class Gallery(QListWidget):
    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setMovement(QListView.Movement.Static)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setIconSize(QSize(width, height))
        self.setSpacing(4)
        self.setUniformItemSizes(True)
        self.cards: list[Card] = []

    def offer(
        self, card: Card, lines: Sequence[str], look: Look, changed_from: Card | None = None, at: int | None = None
    ) -> QListWidgetItem:
        size, caption = self.iconSize(), "\n".join(lines)
        picture = thumbnail(card, size.width(), size.height(), self.devicePixelRatioF(), Look(look.hiker), changed_from)
        icon = QIcon(picture)
        icon.addPixmap(_ticked(picture), QIcon.Mode.Selected)
        item = QListWidgetItem(icon, caption)
        item.setToolTip(tooltip(f"{card.title}\n{caption}".strip()))
        item.setSizeHint(QSize(size.width() + 16, size.height() + 2 * self.fontMetrics().lineSpacing() + 10))
        item.setTextAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        at = len(self.cards) if at is None else at
        self.cards.insert(at, card)
        self.insertItem(at, item)
        return item

    def empty(self) -> None:
        self.clear()
        self.cards = []

    def chosen(self) -> list[Card]:
        return [self.cards[index] for index in sorted(index.row() for index in self.selectedIndexes())]


def _ticked(picture: QPixmap) -> QPixmap:
    ticked = picture.copy()
    with QPainter(ticked) as painter:
        pen = Pen(painter)
        with pen.at(13, 13):
            pen.disc(0, 0, 10, ADDED, WHITE, 1.5)
            pen.shape("M -5 0 L -1.5 4 L 5 -4", None, WHITE, 2.4)
    return ticked
