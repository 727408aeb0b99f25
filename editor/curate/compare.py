"""Two cards of the deck, side by side."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QDialog, QGridLayout, QSizePolicy, QWidget

from core.analysis.crux import Difficulty, difficulty_of
from core.analysis.profile_words import tricks_sentence
from core.card import Card
from core.language import tr, tr_count
from core.search.outcome import Budget
from core.solving import Verdict, headline, judge_card
from editor.art.pen import Pen
from editor.background.jobs import QUICK_POSITIONS, Job
from editor.card_views.marks import mark_choice
from editor.studio.studio import Studio
from editor.widgets import STRETCH, button, choose, column, fit_to_screen, number, plain_label, row
from editor.widgets.picture import Picture


class _Side:
    """One card's column. Its number can be changed, to hold the other card against one after another."""

    def __init__(self, dialog: QDialog, studio: Studio, index: int) -> None:
        self._studio, self._job = studio, Job(dialog, QUICK_POSITIONS)
        self.number = number(1, len(studio.document.deck.cards), index + 1)
        self.number.setAccessibleName(tr("Card"))
        self.title, self.about = plain_label(role="headline"), plain_label()
        self.picture, self.mark = Picture(self._draw), mark_choice()
        self.picture.setMinimumSize(160, 160)
        self.picture.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.number.valueChanged.connect(self._follow)
        self.mark.activated.connect(self._change_mark)
        dialog.finished.connect(self._job.cancel)
        self._follow()

    @property
    def card(self) -> Card:
        return self._studio.document.deck.cards[self.number.value() - 1]

    def _draw(self, pen: Pen, rect: QRectF) -> None:
        pen.theme = self._studio.characters.theme
        with pen.clipped(rect, 10):
            self._studio.arts.of(self.card).draw_picture(self.card, pen, rect, self._studio.preferences.look, None)

    def _follow(self) -> None:
        card, kit = self.card, self._studio.document.deck.kit

        def work(budget: Budget) -> tuple[Verdict, Difficulty | None]:
            self._studio.readiness.wait_for_solver(budget)
            verdict = judge_card(card, kit, budget)
            return verdict, difficulty_of(card, budget) if verdict.result.status == "solved" else None

        self.title.setText(card.title or tr("Untitled"))
        self.about.setText(tr("Checking…"))
        choose(self.mark, card.mark)
        self.picture.update()
        self._job.compute(work, lambda found: self._show(*found))

    def _show(self, verdict: Verdict, difficulty: Difficulty | None) -> None:
        result = verdict.result
        lines = [headline(self.card, result, self._studio.document.deck.kit)]
        if ways := result.shortest_solutions:
            lines.append(tr_count("{count} shortest solution.", "{count} shortest solutions.", ways))
        if result.profile:
            lines.append(tricks_sentence(result.profile))
        if difficulty:
            lines += difficulty.sentences
        advice = (*verdict.quality.flaws, *verdict.quality.notes) if verdict.quality else result.problems
        self.about.setText("\n".join([*lines, *(f"• {problem.message}" for problem in advice[:4])]))

    def _change_mark(self) -> None:
        document, index = self._studio.document, self.number.value() - 1
        cards = list(document.deck.cards)
        cards[index] = replace(cards[index], mark=self.mark.currentData())
        document.edit_cards(tr("Change Mark"), cards)


class CompareDialog(QDialog):
    def __init__(self, parent: QWidget, studio: Studio, first: int, second: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare Two Cards"))
        self.sides = [_Side(self, studio, index) for index in (first, second)]
        grid = QGridLayout()
        grid.setHorizontalSpacing(18)
        for place, side in enumerate(self.sides):
            heading = row(side.number, side.title, side.mark, grow={side.title: 1})
            heading.setSpacing(8)
            grid.addLayout(heading, 0, place)
            grid.addWidget(side.picture, 1, place)
            grid.addLayout(column(side.about, STRETCH), 2, place)
            grid.setColumnStretch(place, 1)
        grid.setRowStretch(1, 1)
        close = button(tr("Close"), self.accept, primary=True)
        self.setLayout(column(grid, row(STRETCH, close), margin=12))
        fit_to_screen(self, 900, 720)
