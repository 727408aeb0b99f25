"""Proposals for the present card: a click previews one on the board, and Use This takes it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from core.card import Card
from core.errors import RivercrossError
from core.language import tr
from core.search.outcome import Budget
from core.words import sentence
from editor.background.jobs import QUICK_POSITIONS, Job
from editor.card_views.gallery import Gallery
from editor.studio.family.designer import Designer
from editor.studio.studio import Studio
from editor.widgets import STRETCH, button, column, plain_label, progress_bar, row
from generator.request import ImpossibleRequest

_MOST_WARNINGS = 3


class Offer(NamedTuple):
    """`edits` say what was changed, and `flaws` what a check would hold against the card."""

    card: Card
    caption: tuple[str, ...]
    flaws: tuple[str, ...] = ()
    edits: tuple[str, ...] = ()


class Offers(QWidget):
    def __init__(self, studio: Studio, designer: Designer) -> None:
        super().__init__()
        self._studio, self._designer, self.job = studio, designer, Job(self, QUICK_POSITIONS)
        self._undo_text = ""
        self._offers: list[Offer] = []
        self._subject: Card | None = None
        self.message, self.gallery = plain_label(), Gallery(studio, 112, 156)
        self.details = plain_label()
        self.use_button = button(tr("Use This"), self._use, primary=True)
        self.cancel_button = button(tr("Cancel"), self.dismiss)
        self.gallery.itemSelectionChanged.connect(self._preview)
        self.gallery.itemActivated.connect(self._use)
        self.gallery.setMinimumHeight(120)
        self._busy = progress_bar()
        buttons = row(STRETCH, self.cancel_button, self.use_button)
        self.setLayout(column(self.message, self._busy, self.gallery, self.details, buttons))
        self.job.running_changed.connect(self._refresh)
        studio.document.card_changed.connect(self._card_changed)
        self._refresh()

    def look_for(self, undo_text: str, work: Callable[[Budget, Callable[[Offer | str], None]], None]) -> None:
        """`work` posts each offer as it finds it, and words for the designer at the end."""
        self.dismiss()
        self._undo_text, self._subject = undo_text, self._studio.document.card
        ready = self._studio.readiness.solver_ready
        self.message.setText(tr("Looking…") if ready else tr("The solver is getting ready."))
        self.job.start(work, self._hear, self._fail)

    def dismiss(self) -> None:
        self.job.cancel()
        self.gallery.empty()
        self._offers = []
        self.message.clear()
        self.details.clear()
        self._designer.preview(None)
        self._refresh()

    def _card_changed(self) -> None:
        was_looking = self.job.running
        self.dismiss()
        if was_looking:
            self.message.setText(tr("The search was stopped, because the card has changed."))

    def _hear(self, news: Offer | str) -> None:
        if isinstance(news, str):
            self.message.setText(news)
            return
        self._offers.append(news)
        self.gallery.offer(news.card, news.caption, self._subject, warning=" ".join(news.flaws))
        if self.gallery.count() == 1:
            self.gallery.setCurrentRow(0)

    def _fail(self, error: RivercrossError) -> None:
        self.message.setText(sentence(str(error)))
        if isinstance(error, ImpossibleRequest):
            self._designer.mark_clash(error.holes)

    def _preview(self) -> None:
        if chosen := self.gallery.selectedIndexes():
            offer = self._offers[chosen[0].row()]
            self._designer.preview(offer.card, ", ".join(offer.caption))
            warnings = [tr("But: {flaw}", flaw=flaw) for flaw in offer.flaws]
            self.details.setText("\n".join([*offer.edits, *warnings[:_MOST_WARNINGS]]))
        else:
            self._designer.preview(None)
            self.details.clear()
        self._refresh()

    def _use(self) -> None:
        if (chosen := self.gallery.chosen()) and (old := self._subject):
            self.job.cancel()
            own_solution = chosen[0].own_solution or old.own_solution  # a proposal may hold what it has become
            card = replace(chosen[0].in_place_of(old), own_solution=own_solution)
            self._studio.document.edit_card(self._undo_text, card)

    def _refresh(self) -> None:
        self.details.setVisible(bool(self.details.text()))
        self._busy.setVisible(self.job.running)
        self.use_button.setEnabled(bool(self.gallery.chosen()))
        self.cancel_button.setEnabled(self.job.running or self.gallery.count() > 0)
