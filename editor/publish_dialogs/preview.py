"""One page of a publication, as it will be printed."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.language import tr
from editor.art.pen import WHITE, Pen, fitted, inset
from editor.publish.publication import Publication


class PagePreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._publication: Publication | None = None
        self._index = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(150, 150)
        self.setAccessibleName(tr("Preview"))

    def show_page(self, publication: Publication | None, index: int = 0) -> None:
        self._publication, self._index = publication, index
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            desk = Pen(painter)
            desk.box(QRectF(self.rect()), 6, "desk")
            if self._publication is None:
                return
            document, page = self._publication.pages[self._index]
            paper = QRectF(0, 0, *document.size)
            with desk.at(*fitted(paper, inset(QRectF(self.rect()), 10))), desk.clipped(paper):
                desk.box(paper, 0, WHITE)
                with self._publication.pen_on(painter, document) as pen:
                    page.draw(pen)
                if document.bleed:
                    desk.box(inset(paper, document.bleed), 0, None, "black", 0.15, dashed=True)
