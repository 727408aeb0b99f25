"""The side panel while designing: the card's words, its board or boat, and the verdict in full."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from core.card import Attempt
from core.families import family_of
from core.solving import solution_code
from core.words import counted
from editor.studio import Studio
from editor.widgets import STRETCH, button, column, form, plain_label, row

_MOST_LISTED = 8


def attempt_line(attempt: Attempt, move_word: str) -> str:
    minutes, seconds = divmod(attempt.seconds, 60)
    outcome = f"{'Won in' if attempt.won else 'Gave up after'} {counted(attempt.moves, move_word)}"
    return f"{outcome}, {minutes}:{seconds:02}, {counted(attempt.hints, 'hint')}  {attempt.date}".strip()


def _bulleted(lines: list[str]) -> str:
    more = [f"and {len(lines) - _MOST_LISTED} more"] if len(lines) > _MOST_LISTED else []
    return "\n".join(f"• {line}" for line in lines[:_MOST_LISTED] + more)


class CardPanel(QWidget):
    def __init__(self, studio: Studio, *settings: QWidget) -> None:
        super().__init__()
        self._studio = studio
        self.title, self.author, self.notes = QLineEdit(), QLineEdit(), QPlainTextEdit()
        self.notes.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 6)
        self.notes.setTabChangesFocus(True)
        self.title.textEdited.connect(lambda text: self._write("title", text))
        self.author.textEdited.connect(lambda text: self._write("author", text))
        self.notes.textChanged.connect(lambda: self._write("notes", self.notes.toPlainText()))
        self.solution, self.findings, self.attempts = plain_label(), plain_label(), plain_label()
        self.solution.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._headings = {
            label: plain_label(words, "heading")
            for label, words in (
                (self.findings, "To look at"),
                (self.solution, "Shortest solution"),
                (self.attempts, "How it played"),
            )
        }
        self._forget = button("Forget These", self._forget_attempts)
        words = form(("Title", self.title), ("Author", self.author), ("Notes", self.notes))
        sections = [widget for label, heading in self._headings.items() for widget in (heading, label)]
        self.setLayout(column(words, *settings, *sections, row(self._forget, STRETCH), STRETCH, margin=10))
        studio.document.card_changed.connect(self._follow)
        studio.live.changed.connect(self._follow)
        self._follow()

    def _write(self, field: str, text: str) -> None:
        if card := self._studio.document.card:
            words: dict[str, Any] = {field: text}
            self._studio.document.edit_card(f"Change {field.capitalize()}", replace(card, **words), gesture=field)

    def _forget_attempts(self) -> None:
        if card := self._studio.document.card:
            self._studio.document.edit_card("Forget Attempts", replace(card, attempts=()))

    def _follow(self) -> None:
        card, verdict = self._studio.document.card, self._studio.live.verdict
        self.setEnabled(card is not None)
        for box, text in ((self.title, card.title if card else ""), (self.author, card.author if card else "")):
            if box.text() != text:
                box.setText(text)
                box.setCursorPosition(0)
        if self.notes.toPlainText() != (notes := card.notes if card else ""):
            with QSignalBlocker(self.notes):
                self.notes.setPlainText(notes)
        flaws = verdict.quality.flaws if verdict and verdict.quality else ()
        problems = (*verdict.result.problems, *verdict.misfits, *flaws) if verdict else ()
        self.findings.setText(_bulleted([problem.message for problem in problems]))
        self.solution.setText(solution_code(card, verdict.result.solution) if card and verdict else "")
        self.attempts.setText(
            _bulleted([attempt_line(attempt, family_of(card).move_word) for attempt in reversed(card.attempts)])
            if card
            else ""
        )
        for label, heading in self._headings.items():
            label.setVisible(bool(label.text()))
            heading.setVisible(bool(label.text()))
        self._forget.setVisible(bool(self.attempts.text()))
