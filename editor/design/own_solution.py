"""My Solution: showing what the designer means, and closing any shortcut."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QDialog, QWidget

from core.analysis.shortcuts import Fix, KeptSolution, keep_solution
from core.families import family_of
from core.language import tr, tr_count
from core.search.outcome import Budget
from core.solving import solve_card
from editor.art.pen import Pen
from editor.background.jobs import Job
from editor.card_views.gallery import Gallery
from editor.design.solution_strip import SolutionStrip
from editor.studio.studio import Studio
from editor.widgets import STRETCH, button, column, error_in, fit_to_screen, open_dialog, plain_label, progress_bar, row
from editor.widgets.picture import Picture

_News = tuple[str, ...] | KeptSolution
"""First the best solution, which is soon found, and then the fixes."""


class ShortcutDialog(QDialog):
    """For the present card, which holds its designer's solution."""

    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(tr("My Solution"))
        assert studio.document.card is not None
        self._studio, self._card, self.job = studio, studio.document.card, Job(self)
        self._fixes: tuple[Fix, ...] = ()
        self.headline, self.message, self.details = plain_label(role="headline"), plain_label(), plain_label()
        self.strip, self.gallery = SolutionStrip(studio), Gallery(studio, 112, 156)
        self._gaps: tuple[object, ...] = ()
        self.gap_picture, self._busy = Picture(self._draw_gaps), progress_bar()
        self.use_button = button(tr("Use This"), self._use, primary=True)
        buttons = row(self.details, button(tr("Close"), self.reject), self.use_button, grow={self.details: 1})
        parts = (self.headline, self.strip, self.message, self._busy, self.gallery, self.gap_picture, buttons)
        self.setLayout(column(*parts, margin=12, grow={self.gallery: 1, self.gap_picture: 1}))
        self.gap_picture.hide()
        self.gallery.itemSelectionChanged.connect(self._refresh)
        self.gallery.itemDoubleClicked.connect(self._use)
        self.job.running_changed.connect(self._refresh)
        self.finished.connect(self.job.cancel)
        self.headline.setText(tr("Checking…"))
        self.job.start(self._work, self._hear, error_in(self.message))
        fit_to_screen(self, 860, 520)

    def _work(self, budget: Budget, post: Callable[[_News], None]) -> None:
        card, kit = self._card, self._studio.document.deck.kit
        self._studio.readiness.wait_for_solver(budget)
        post(solve_card(card, kit, budget).solution)
        post(keep_solution(card, card.own_solution, kit, budget))

    def _hear(self, news: _News) -> None:
        length_text = family_of(self._card).length_text
        if not isinstance(news, KeptSolution):
            self.strip.show_solution(self._card, news)
            if news:
                self.headline.setText(tr("The best solution takes {length}", length=length_text(len(news))))
            self.message.setText(tr("Looking for the smallest edits that leave yours the best…"))
        elif not news.shortcut:
            self.message.setText(tr("Yours is as good: there is no shortcut."))
        else:
            self._offer(news)

    def _offer(self, kept: KeptSolution) -> None:
        length_text, self._fixes = family_of(self._card).length_text, kept.fixes
        lengths = {"best": length_text(len(kept.shortcut)), "own": length_text(kept.moves)}
        self.headline.setText(tr("There is a shortcut of {best}; yours takes {own}", **lengths))
        if kept.fixes:
            self.message.setText(tr("Each of these closes every shortcut, and your solution still works."))
        else:
            no_fix = tr("No small change was found that closes the shortcut and keeps your solution.")
            self.message.setText(f"{kept.cause} {no_fix}")
            self._gaps = kept.gaps
            self.gallery.setVisible(not kept.gaps)
            self.gap_picture.setVisible(bool(kept.gaps))
        for fix in kept.fixes:
            edits = tr_count("{count} edit", "{count} edits", len(fix.edits))
            ways = tr_count("{count} solution", "{count} solutions", fix.shortest_solutions)
            self.gallery.offer(fix.card, (edits, ways), self._card, warning=" ".join(fix.flaws))
        self.gallery.setCurrentRow(0)

    def _draw_gaps(self, pen: Pen, rect: QRectF) -> None:
        look = replace(self._studio.preferences.look, labels=True)  # the words name the holes
        self._studio.arts.of(self._card).draw_gaps(self._card, pen, rect, look, self._gaps)

    def _chosen(self) -> Fix | None:
        chosen = self.gallery.selectedIndexes()
        return self._fixes[chosen[0].row()] if chosen else None

    def _use(self) -> None:
        if fix := self._chosen():
            self._studio.document.edit_card(tr("Close the Shortcut"), fix.card)
            self._studio.say(" ".join(fix.edits))
            self.accept()

    def _refresh(self) -> None:
        fix = self._chosen()
        self._busy.setVisible(self.job.running)
        self.use_button.setEnabled(fix is not None)
        lines = [" ".join(fix.edits), *(tr("But: {flaw}", flaw=flaw) for flaw in fix.flaws[:2])] if fix else []
        self.details.setText("\n".join(lines))


class OwnSolution(QWidget):
    """The part of the side panel that shows the designer's solution, on a card that has one."""

    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent)
        self._studio, self.code = studio, plain_label()
        self.close_button = button(
            tr("Close the Shortcut…"), lambda: open_dialog(ShortcutDialog(self, studio)), primary=True
        )
        buttons = row(self.close_button, button(tr("Forget It"), self._forget), STRETCH)
        self.setLayout(column(plain_label(tr("My Solution"), "heading"), self.code, buttons))
        studio.live.changed.connect(self._follow)
        self._follow()

    def _forget(self) -> None:
        self._studio.document.amend_card(tr("Forget My Solution"), own_solution="")

    def _follow(self) -> None:
        card, verdict = self._studio.document.card, self._studio.live.verdict
        flaws = verdict.quality.flaws if verdict and verdict.quality else ()
        self.code.setText(card.own_solution[:2000] if card else "")
        self.close_button.setVisible(any(flaw.code == "shortcut" for flaw in flaws))
        self.setVisible(bool(self.code.text()))
