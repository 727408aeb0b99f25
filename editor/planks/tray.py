"""The tray: which of the kit's pieces the card leaves in the box."""

from collections import Counter

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.kit import Kit
from core.planks.card import PlankCard, plank_length
from editor.art.pen import LEFT, Pen
from editor.planks.art.board import Pose, draw_plank, draw_stump

_ROW = 26
STUMPS, HOLLOW = -1, 0  # beside the plank lengths


def pieces_left(card: PlankCard, kit: Kit | None) -> list[tuple[int, str, bool]]:
    """For each kind of piece: its count in words, and whether the card has too many."""
    used = Counter(map(plank_length, card.planks)) + Counter({STUMPS: len(card.stumps), HOLLOW: len(card.hollow)})
    box = Counter(kit.planks) + Counter({STUMPS: kit.stumps, HOLLOW: kit.hollow}) if kit else Counter()
    rows = []
    for piece in sorted({STUMPS, *used, *box}):
        left = box[piece] - used[piece]
        words = (
            f"{used[piece]} used" if not kit else f"{left} of {box[piece]} left" if left >= 0 else f"{-left} too many!"
        )
        rows.append((piece, words, bool(kit) and left < 0))
    return rows


class Tray(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[tuple[int, str, bool]] = []

    def show_card(self, card: PlankCard, kit: Kit | None) -> None:
        self.rows = pieces_left(card, kit)
        names = {STUMPS: "stumps", HOLLOW: "hollow stumps"}
        self.setAccessibleDescription(
            "; ".join(f"{names.get(piece, f'planks of {piece}')}: {words}" for piece, words, _ in self.rows)
        )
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
                colour = "#e5483d" if too_many else self.palette().text().color().name()
                pen.text(QRectF(116, _ROW * index, self.width() - 116, _ROW), words, 13, colour, too_many, LEFT)
