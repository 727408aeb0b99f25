"""The tray: which of the kit's pieces the card leaves in the box."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.kit import Kit
from core.language import tr, tr_count
from core.planks.card import PlankCard
from editor.art.pen import LEFT, Pen
from editor.art.wood import Pose, draw_plank, draw_stump

_ROW = 26
STUMPS, HOLLOW = -1, 0  # beside the plank lengths


class Count(NamedTuple):
    piece: int
    words: str
    too_many: bool = False


def pieces_left(card: PlankCard, kit: Kit | None) -> list[Count]:
    used = Counter(card.board.lengths(card.planks)) + Counter({STUMPS: len(card.stumps), HOLLOW: len(card.hollow)})
    box = Counter(kit.planks) + Counter({STUMPS: kit.stumps, HOLLOW: kit.hollow}) if kit else Counter()
    counts = []
    for piece in sorted({STUMPS, *used, *box}):
        left = box[piece] - used[piece]
        if kit is None:
            counts.append(Count(piece, tr_count("{count} used", "{count} used", used[piece])))
        elif left >= 0:
            words = tr_count("{count} of {all} left", "{count} of {all} left", left, all=box[piece])
            counts.append(Count(piece, words))
        else:
            counts.append(Count(piece, tr_count("{count} too many!", "{count} too many!", -left), too_many=True))
    return counts


def _piece_name(piece: int) -> str:
    if piece == STUMPS:
        return tr("Stumps")
    return tr("Hollow stumps") if piece == HOLLOW else tr("Planks of length {length}", length=piece)


class Tray(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Count] = []

    def show_card(self, card: PlankCard, kit: Kit | None) -> None:
        self.rows = pieces_left(card, kit)
        self.setAccessibleDescription("; ".join(f"{_piece_name(count.piece)}: {count.words}" for count in self.rows))
        self.setFixedHeight(_ROW * len(self.rows))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(220, _ROW * len(self.rows))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen = Pen(painter)
            for index, (piece, words, too_many) in enumerate(self.rows):
                with pen.at(54, _ROW * (index + 0.5), min(34, 104 / max(1, piece))):
                    if piece > 0:
                        draw_plank(pen, Pose(0, 0, 0), piece)
                    else:
                        draw_stump(pen, 0, 0, piece == HOLLOW)
                colour = "conflict" if too_many else self.palette().text().color().name()
                pen.text(QRectF(116, _ROW * index, self.width() - 116, _ROW), words, 13, colour, too_many, LEFT)
