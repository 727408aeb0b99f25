"""The side panel while designing: the card's words, its board or boat, and the verdict in full."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from core.analysis.profile_words import statistic_meanings, statistics_sentence, trick_meanings, tricks_sentence
from core.card import Card
from core.families import family_of
from core.language import tr, tr_count
from core.solving import solution_code
from editor.art.family import Arts
from editor.card_views.marks import mark_choice
from editor.deck.marking import read_tags
from editor.design.findings import MOST_LISTED, Findings
from editor.design.own_solution import OwnSolution
from editor.results.attempt_words import attempt_lines
from editor.studio.studio import Studio
from editor.widgets import STRETCH, NotesField, button, choice, choose, column, form, offer, plain_label, row, tooltip


def _as_printed(arts: Arts, card: Card, solution: tuple[str, ...]) -> str:
    """With "(cat)" and "(island)" in the reader's language."""
    if not solution:
        return ""
    moves = family_of(card).puzzle(card).read("\n".join(solution))
    return solution_code(card, tuple(arts.of(card).move_text(card, move) for move in moves))


def _bulleted(lines: list[str]) -> str:
    shown = lines[:MOST_LISTED]
    if len(lines) > len(shown):
        shown.append(tr_count("and {count} more", "and {count} more", len(lines) - len(shown)))
    return "\n".join(f"• {line}" for line in shown)


class CardPanel(QWidget):
    def __init__(self, studio: Studio, *settings: QWidget) -> None:
        super().__init__()
        self._studio = studio
        amend = studio.document.amend_card
        self.title, self.author, self.notes = QLineEdit(), QLineEdit(), NotesField(lines=3)
        self.title.textEdited.connect(lambda text: amend(tr("Change Title"), gesture="title", title=text))
        self.author.textEdited.connect(lambda text: amend(tr("Change Author"), gesture="author", author=text))
        self.notes.textChanged.connect(lambda: amend(tr("Change Notes"), gesture="notes", notes=self.notes.text()))
        self.tags, self.mark = QLineEdit(), mark_choice()
        self.tags.setPlaceholderText(tr("With commas"))
        self.tags.textEdited.connect(lambda text: amend(tr("Change Tags"), gesture="tags", tags=read_tags(text)))
        self.mark.activated.connect(lambda: amend(tr("Change Mark"), gesture="mark", mark=self.mark.currentData()))
        self.band = choice()
        self.band.setToolTip(tr("Place the card in a band of your choice, whatever its length."))
        self.band.activated.connect(self._place)
        self.findings, self.own_solution = Findings(self, studio), OwnSolution(self, studio)
        self.solution, self.statistics, self.attempts = plain_label(), plain_label(role="quiet"), plain_label()
        self.show_box = QCheckBox(tr("Show it in pictures"))
        self.show_box.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it comes and goes; the command has a key
        self.solution.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._headings = {
            self.solution: plain_label(tr("Shortest solution"), "heading"),
            self.attempts: plain_label(tr("How it played"), "heading"),
        }
        self._details = button(tr("Details…"), lambda: studio.commands["players.results"].trigger())
        self._forget = button(tr("Forget These"), lambda: amend(tr("Forget Attempts"), attempts=()))
        words = form(
            (tr("Title"), self.title),
            (tr("Author"), self.author),
            (tr("Notes"), self.notes),
            (tr("Tags"), row(self.tags, self.mark)),
            (tr("Band"), self.band),
        )
        solution = (self._headings[self.solution], self.solution, self.statistics, self.show_box, self.own_solution)
        attempts = (self._headings[self.attempts], self.attempts, row(self._details, self._forget, STRETCH))
        self.setLayout(column(words, *settings, self.findings, *solution, *attempts, STRETCH, margin=10))
        studio.document.card_changed.connect(self._follow)
        studio.live.changed.connect(self._follow)
        studio.difficulties.changed.connect(self._show_statistics)
        self._follow()

    def _follow(self) -> None:
        card, verdict = self._studio.document.card, self._studio.live.verdict
        self.setEnabled(card is not None)
        for box, text in ((self.title, card.title if card else ""), (self.author, card.author if card else "")):
            if box.text() != text:
                box.setText(text)
                box.setCursorPosition(0)
        self.notes.show_text(card.notes if card else "")
        tags = card.tags if card else ()
        if read_tags(self.tags.text()) != tags:
            self.tags.setText(", ".join(tags))
        choose(self.mark, card.mark if card else "")
        self._show_band(card)
        self._show_statistics()
        self.solution.setText(_as_printed(self._studio.arts, card, verdict.result.solution) if card and verdict else "")
        attempts = attempt_lines(card) if card else []
        self.attempts.setText(_bulleted(attempts))
        for label, heading in self._headings.items():
            label.setVisible(bool(label.text()))
            heading.setVisible(bool(label.text()))
        for made in (self._details, self._forget):
            made.setVisible(bool(attempts))
        self.show_box.setVisible(bool(self.solution.text()))

    def _show_band(self, card: Card | None) -> None:
        bands = family_of(card).bands(self._studio.document.deck.kit) if card else ()
        options = [(tr("By its length"), ""), *((band.label, band.name) for band in bands)]
        if options != [(self.band.itemText(at), self.band.itemData(at)) for at in range(self.band.count())]:
            offer(self.band, options)
        choose(self.band, card.band if card and card.placed else "")

    def _place(self) -> None:
        if card := self._studio.document.card:
            self._studio.document.edit_card(tr("Change Band"), card.placed_in(self.band.currentData() or None))

    def _show_statistics(self) -> None:
        card, verdict = self._studio.document.card, self._studio.live.verdict
        is_solved = bool(verdict and verdict.result.moves)
        self.statistics.setVisible(is_solved)
        if card and verdict and is_solved:
            profile, difficulty = verdict.result.profile, self._studio.difficulties.of(card)
            lines, details = difficulty.sentences if difficulty else [], []
            if profile:
                lines.insert(0, tricks_sentence(profile))
                details = [*trick_meanings(profile.tricks), statistics_sentence(profile), *statistic_meanings()]
            self.statistics.setText("\n".join(lines))
            self.statistics.setToolTip(tooltip("\n".join(details)) if details else "")
