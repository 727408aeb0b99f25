"""The side panel while designing: the card's words, its board or boat, and the verdict in full."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from core.card import Attempt, Card
from core.families import family_of
from core.language import tr, tr_count
from core.solving import solution_code
from editor.studio import Studio
from editor.widgets import STRETCH, NotesField, button, column, form, plain_label, row

_MOST_LISTED = 8


def attempt_line(attempt: Attempt, card: Card) -> str:
    minutes, seconds = divmod(attempt.seconds, 60)
    figures = {
        "length": family_of(card).length_text(attempt.moves),
        "time": f"{minutes}:{seconds:02}",
        "hints": tr_count("{count} hint", "{count} hints", attempt.hints),
    }
    if attempt.won:
        # Translators: such as "Won in 4 moves, 0:35, 1 hint".
        outcome = tr("Won in {length}, {time}, {hints}", **figures)
    else:
        outcome = tr("Gave up after {length}, {time}, {hints}", **figures)
    return f"{outcome}  {attempt.date}".strip()


def _bulleted(lines: list[str]) -> str:
    shown = lines[:_MOST_LISTED]
    if len(lines) > len(shown):
        shown.append(tr_count("and {count} more", "and {count} more", len(lines) - len(shown)))
    return "\n".join(f"• {line}" for line in shown)


class CardPanel(QWidget):
    def __init__(self, studio: Studio, *settings: QWidget) -> None:
        super().__init__()
        self._studio = studio
        self.title, self.author, self.notes = QLineEdit(), QLineEdit(), NotesField(lines=3)
        self.title.textEdited.connect(lambda text: self._write(tr("Change Title"), "title", text))
        self.author.textEdited.connect(lambda text: self._write(tr("Change Author"), "author", text))
        self.notes.textChanged.connect(lambda: self._write(tr("Change Notes"), "notes", self.notes.text()))
        self.solution, self.findings, self.attempts = plain_label(), plain_label(), plain_label()
        self.solution.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._headings = {
            label: plain_label(words, "heading")
            for label, words in (
                (self.findings, tr("To look at")),
                (self.solution, tr("Shortest solution")),
                (self.attempts, tr("How it played")),
            )
        }
        self._forget = button(tr("Forget These"), self._forget_attempts)
        words = form((tr("Title"), self.title), (tr("Author"), self.author), (tr("Notes"), self.notes))
        sections = [widget for label, heading in self._headings.items() for widget in (heading, label)]
        self.setLayout(column(words, *settings, *sections, row(self._forget, STRETCH), STRETCH, margin=10))
        studio.document.card_changed.connect(self._follow)
        studio.live.changed.connect(self._follow)
        self._follow()

    def _write(self, undo_text: str, field: str, text: str) -> None:
        if card := self._studio.document.card:
            words: dict[str, Any] = {field: text}
            self._studio.document.edit_card(undo_text, replace(card, **words), gesture=field)

    def _forget_attempts(self) -> None:
        if card := self._studio.document.card:
            self._studio.document.edit_card(tr("Forget Attempts"), replace(card, attempts=()))

    def _follow(self) -> None:
        card, verdict = self._studio.document.card, self._studio.live.verdict
        self.setEnabled(card is not None)
        for box, text in ((self.title, card.title if card else ""), (self.author, card.author if card else "")):
            if box.text() != text:
                box.setText(text)
                box.setCursorPosition(0)
        self.notes.show_text(card.notes if card else "")
        flaws = verdict.quality.flaws if verdict and verdict.quality else ()
        problems = (*verdict.result.problems, *verdict.misfits, *flaws) if verdict else ()
        self.findings.setText(_bulleted([problem.message for problem in problems]))
        self.solution.setText(solution_code(card, verdict.result.solution) if card and verdict else "")
        attempts = [attempt_line(attempt, card) for attempt in reversed(card.attempts)] if card else []
        self.attempts.setText(_bulleted(attempts))
        for label, heading in self._headings.items():
            label.setVisible(bool(label.text()))
            heading.setVisible(bool(label.text()))
        self._forget.setVisible(bool(attempts))
