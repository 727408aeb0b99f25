"""The rules of one kind of card, in large type, for a player who has never seen it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QWidget

from core.language import tr
from editor.art.family import Lesson
from editor.widgets import STRETCH, button, column, fit_to_screen, holding, plain_label, row, scrolling


class LessonDialog(QDialog):
    def __init__(self, parent: QWidget, lessons: Sequence[Lesson]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("How to play"))
        lines = column(margin=8)
        for lesson in lessons:
            lines.addWidget(plain_label(lesson.heading, "headline"))
            for line in lesson.lines:
                label = plain_label(line)
                label.setStyleSheet("font-size: 13pt")
                lines.addWidget(label)
        lines.addStretch()
        done = button(tr("Let's go!"), self.accept, primary=True)
        self.setLayout(column(scrolling(holding(lines)), row(STRETCH, done), margin=12))
        self.finished.connect(self.deleteLater)
        fit_to_screen(self, 720, 480)
