"""What is wrong with the present card, a line each. A flaw can be marked as meant."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from core.card import Card, Problem
from core.language import tr, tr_as, tr_count
from core.solving import Verdict
from editor.studio.studio import Studio
from editor.widgets import plain_label, tooltip

MOST_LISTED = 8


def _lines_of(verdict: Verdict | None) -> list[tuple[Problem, bool]]:
    """Each problem, and whether it fails a check."""
    if verdict is None:
        return []
    failing = [*verdict.result.problems, *verdict.misfits]
    passing: list[Problem] = []
    if quality := verdict.quality:
        failing += quality.flaws
        passing += [*quality.notes, *quality.meant]
    return [*((problem, True) for problem in failing), *((problem, False) for problem in passing)]


class Findings(QWidget):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent)
        self._studio = studio
        self._puzzle: Card | None = None
        self._problems: list[Problem] = []
        self.labels = [plain_label() for _ in range(MOST_LISTED)]
        # Translators: a check box beside a flaw, by which the designer says that it is there on purpose.
        self.boxes = [QCheckBox(tr_as("flaw", "Meant")) for _ in range(MOST_LISTED)]
        self._more = plain_label(role="quiet")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(0, 1)
        grid.addWidget(plain_label(tr("To look at"), "heading"), 0, 0)
        for line, (label, box) in enumerate(zip(self.labels, self.boxes, strict=True)):
            box.setToolTip(tooltip(tr("It is so on purpose: let the card pass its check.")))
            box.clicked.connect(partial(self._mark, line))
            grid.addWidget(label, line + 1, 0)
            grid.addWidget(box, line + 1, 1, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self._more, MOST_LISTED + 1, 0)
        studio.live.changed.connect(self._follow)
        self._follow()

    def text(self) -> str:
        return "\n".join(problem.message for problem in self._problems)

    def _mark(self, line: int, *_: object) -> None:
        if card := self._studio.document.card:
            meant = card.meant ^ {self._problems[line].code}
            self._studio.document.amend_card(tr("Mark as Meant"), meant=meant)

    def _follow(self) -> None:
        card, verdict = self._studio.document.card, self._studio.live.verdict
        puzzle, self._puzzle = self._puzzle, card and card.bare()
        is_unfinished = verdict is None or (verdict.result.status == "solved" and verdict.quality is None)
        if puzzle == self._puzzle and self._problems and is_unfinished:
            return  # only a mark has changed, and the box that has the focus must not vanish meanwhile
        lines = _lines_of(verdict)
        self._problems = [problem for problem, _ in lines]
        for line, (label, box) in enumerate(zip(self.labels, self.boxes, strict=True)):
            problem, fails = lines[line] if line < len(lines) else (Problem(""), False)
            label.setText(f"{'✗' if fails else '•'} {problem.message}")
            label.setVisible(bool(problem.message))
            box.setVisible(bool(problem.code))
            box.setChecked(card is not None and problem.code in card.meant)
        more = max(0, len(lines) - MOST_LISTED)
        self._more.setText(tr_count("and {count} more", "and {count} more", more))
        self._more.setVisible(more > 0)
        self.setVisible(bool(lines))
