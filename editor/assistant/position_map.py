"""A card's positions in columns by their distance from the goal."""

import math
from collections import defaultdict
from itertools import pairwise

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.analysis.insight import Insight
from core.language import tr
from editor.art.pen import LEFT, RIGHT, WHITE, XY, Pen

_MOST_IN_A_COLUMN = 41
_MOST_EDGES = 2500
_PATH, _HERE, _DOT = "chart-path", "chart-here", "chart-dot"


class PositionMap(QWidget):
    """The solution runs along the middle. A crowded column shows only those nearest the start."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._insight: Insight | None = None
        self._spots: dict[int, XY] = {}  # from 0 to 1 each way
        self._here = self._chosen = -1
        self.setMinimumHeight(110)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_insight(self, insight: Insight | None, here: int = -1) -> None:
        """`here` is the playtest's position."""
        self._chosen = self._chosen if insight is self._insight else -1
        self._insight, self._here, self._spots = insight, here, {}
        if insight:
            columns: dict[int, list[int]] = defaultdict(list)
            to_win = insight.graph.to_win
            for index in dict.fromkeys((*insight.path, *([here] if here >= 0 else []), *range(len(to_win)))):
                if len(columns[to_win[index]]) < _MOST_IN_A_COLUMN:
                    columns[to_win[index]].append(index)
            furthest, tallest = max(1, *columns), max(map(len, columns.values()))
            for distance, indexes in columns.items():
                for rank, index in enumerate(indexes):
                    offset = rank // 2 if rank % 2 == 0 else -(rank + 1) // 2  # below and above the middle by turns
                    self._spots[index] = (1 - distance / furthest, 0.5 + offset / max(6, tallest + 1))
        self.update()

    def point_of(self, index: int) -> XY:
        x, y = self._spots[index]
        return 12 + x * (self.width() - 24), 6 + y * (self.height() - 30)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen, insight, ink = Pen(painter), self._insight, self.palette().text().color().name()
            pen.box(QRectF(self.rect()), 6, self.palette().base().color().name())
            if insight is None:
                return
            at = {index: self.point_of(index) for index in self._spots}
            edges = [(a, b) for a in at for b in insight.graph.neighbours[a] if b > a and b in at]
            if len(edges) <= _MOST_EDGES:
                for a, b in edges:
                    pen.line(*at[a], *at[b], "chart-link", 1)
            for point in at.values():
                pen.disc(*point, 3 if len(at) < 150 else 1.8, _DOT)
            for a, b in pairwise(insight.path):
                pen.line(*at[a], *at[b], _PATH, 2.5)
            for index in insight.path:
                with pen.at(*at[index], angle=45):
                    if index in insight.gates:
                        pen.box(QRectF(-3.8, -3.8, 7.6, 7.6), 0, _PATH, ink, 1)
                    else:
                        pen.disc(0, 0, 3.4, WHITE if index == 0 else _PATH, ink if index == 0 else None, 1.5)
            for index, colour, dashed in ((self._here, _HERE, False), (self._chosen, ink, True)):
                if index in at:
                    pen.disc(*at[index], 8.5, None, colour, 2.2, dashed)
            strip = QRectF(8, self.height() - 20, self.width() - 16, 18)
            pen.text(strip, tr("{moves} from the goal", moves=max(insight.graph.to_win)), 11, ink, align=LEFT)
            pen.text(strip, tr("won"), 11, ink, align=RIGHT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._spots:
            click = (event.position().x(), event.position().y())
            self._chosen = min(self._spots, key=lambda index: math.dist(click, self.point_of(index)))
            self.picked.emit(self._chosen)
            self.update()
