"""How one card is drawn in the deck panel: as a row of the list, or as a tile of the grid."""

import time
from collections import OrderedDict

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.card import Card
from core.families import family_of
from core.language import tr
from editor.art.badges import band_colour, draw_badge
from editor.art.look import Look
from editor.art.pen import WHITE, Pen
from editor.art.thumbnails import thumbnail
from editor.card_views.banner import draw_sign, draw_tick
from editor.deck.model import DeckModel, Index
from editor.studio.studio import Studio

ROW, TILE = QSize(150, 90), QSize(136, 220)
_ROW_PICTURE, _TILE_PICTURE = QSize(58, 80), QSize(118, 160)
_PAD, _LINE = 5, 17
_SECONDS_FOR_NEW_PICTURES = 0.012
_MOST_PICTURES = 400


class CardCell(QStyledItemDelegate):
    pictures_left_out = Signal()

    def __init__(self, studio: Studio, model: DeckModel) -> None:
        super().__init__(model)
        self._studio, self._model = studio, model
        self.as_tile = False
        self._pictures: OrderedDict[object, QPixmap] = OrderedDict()
        self._seconds_left = _SECONDS_FOR_NEW_PICTURES

    def begin_frame(self) -> None:
        """A frame draws only so many new pictures. The others follow in the next."""
        self._seconds_left = _SECONDS_FOR_NEW_PICTURES
        self._studio.results.make_way()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return TILE if self.as_tile else ROW

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, rect = self._model.card(index), option.rect
        self._studio.results.hurry(card)
        painter.save()
        pen = Pen(painter)
        if option.state & QStyle.StateFlag.State_Selected:
            tint = option.palette.highlight().color()
            pen.box(QRectF(rect.adjusted(2, 1, -2, -1)), 7, f"#38{tint.name()[1:]}", tint.name(), 1.5)
        number = self._model.rows[index.row()] + 1
        if self.as_tile:
            self._draw_tile(pen, option, card, number)
        else:
            self._draw_row(pen, option, card, number)
        painter.restore()

    def _draw_row(self, pen: Pen, option: QStyleOptionViewItem, card: Card, number: int) -> None:
        rect = option.rect
        self._draw_picture(pen, option, card, QRect(rect.topLeft() + QPoint(_PAD + 1, _PAD), _ROW_PICTURE))
        left = rect.left() + _ROW_PICTURE.width() + 3 * _PAD
        self._draw_badge(pen, card, number, QPoint(left + 17, rect.top() + 22))
        band, right = self._model.band(card), rect.right() - _PAD
        if band:
            _write(pen, option, band.label, QPoint(left + 41, rect.top() + 5), right)
        _write(pen, option, self._model.length_words(card), QPoint(left + 41, rect.top() + 5 + _LINE), right)
        _write(pen, option, card.title or tr("Untitled"), QPoint(left, rect.top() + 45), right, bold=True)
        _write(pen, option, self._model.idea_words(card), QPoint(left, rect.top() + 46 + _LINE), right)

    def _draw_tile(self, pen: Pen, option: QStyleOptionViewItem, card: Card, number: int) -> None:
        rect = option.rect
        picture = QRect(rect.topLeft() + QPoint((rect.width() - _TILE_PICTURE.width()) // 2, 8), _TILE_PICTURE)
        self._draw_picture(pen, option, card, picture)
        self._draw_badge(pen, card, number, picture.bottomLeft() + QPoint(14, 26))
        right = rect.right() - _PAD
        _write(pen, option, card.title or tr("Untitled"), picture.bottomLeft() + QPoint(35, 8), right, bold=True)
        _write(pen, option, self._model.length_words(card), picture.bottomLeft() + QPoint(35, 8 + _LINE), right)

    def _draw_badge(self, pen: Pen, card: Card, number: int, centre: QPoint) -> None:
        result, bands = self._studio.results.of(card), family_of(card).bands(self._studio.document.deck.kit)
        colour = band_colour(bands, result.band if result else None)
        draw_badge(pen, self._studio.arts.badge(card.kind), colour, str(number), centre.x(), centre.y(), 36)

    def _draw_picture(self, pen: Pen, option: QStyleOptionViewItem, card: Card, box: QRect) -> None:
        picture = self._picture(card, box.size(), pen.painter.device().devicePixelRatioF())
        if picture:
            pen.painter.drawPixmap(box.topLeft(), picture)
        else:
            pen.box(QRectF(box), 6, option.palette.alternateBase().color().name())
        result = self._studio.results.of(card)
        if result and result.status != "solved":
            draw_sign(pen, result.status, box.left() + 10, box.top() + 10, 24)
        with pen.at(box.right() - 6, box.top() + 7):
            if card.mark == "keep":
                draw_tick(pen)
            elif card.mark == "maybe":
                pen.disc(0, 0, 9, "yellow", WHITE, 1.5)
                pen.label(0, 0, "?", 13)

    def _picture(self, card: Card, size: QSize, density: float) -> QPixmap | None:
        look = Look(self._studio.preferences.look.hiker)
        theme = self._studio.characters.theme
        key = (card, size.width(), density, look, theme)
        if key not in self._pictures:
            if self._seconds_left <= 0:
                self.pictures_left_out.emit()
                return None
            began = time.perf_counter()
            self._pictures[key] = thumbnail(
                self._studio.arts.of(card), card, size.width(), size.height(), density, look, theme=theme
            )
            self._seconds_left -= time.perf_counter() - began
            if len(self._pictures) > _MOST_PICTURES:
                self._pictures.popitem(last=False)
        self._pictures.move_to_end(key)
        return self._pictures[key]


def _write(pen: Pen, option: QStyleOptionViewItem, text: str, corner: QPoint, right: int, bold: bool = False) -> None:
    painter, font = pen.painter, QFont(option.font)
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(option.palette.color(QPalette.ColorRole.Text if bold else QPalette.ColorRole.PlaceholderText))
    box = QRect(corner, QSize(right - corner.x(), _LINE + 2))
    short = painter.fontMetrics().elidedText(" ".join(text[:200].split()), Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, short)
