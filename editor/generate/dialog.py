"""The Generate dialog: wishes on the left, and the cards as they arrive on the right."""

from bisect import bisect
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from threading import Event

from PySide6.QtWidgets import QAbstractItemView, QDialog, QProgressBar, QWidget

from core.card import Card
from core.deck import Deck
from core.errors import RivercrossError
from core.kit import Kit
from core.language import tr, tr_as, tr_count
from core.search.cache import is_compiled
from core.search.outcome import Budget
from core.words import sentence
from editor.deck.arrivals import receive
from editor.gallery import Gallery, length_and_band
from editor.generate.form import RequestForm
from editor.generate.running import run_batch
from editor.jobs import Job
from editor.studio import Studio
from editor.widgets import STRETCH, Answer, ask, button, column, fit_to_screen, plain_label, row, scrolling
from generator.batch.batch import Batch
from generator.batch.runners import ProcessRunner
from generator.longest.search import LongestSearch


@dataclass(frozen=True)
class _News:
    share: float
    card: Card | None = None
    words: str = ""
    ranking: tuple[Card, ...] = ()


def _grade(card: Card) -> tuple[str, int]:
    return card.kind, card.moves or 0


class GenerateDialog(QDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Generate Cards"))
        self._studio, self.job = studio, Job(self)
        self._rank: dict[Card, int] = {}
        self._only_latest = False
        self._kits: dict[Card, Kit | None] = {}  # for which each card was made
        self._kit = studio.document.deck.kit
        card = studio.document.card
        self.form = RequestForm(studio.document.deck.kit, card.kind if card else None)
        self.gallery, self.progress = Gallery(studio, 104, 144), QProgressBar()
        self.gallery.setSelectionMode(QAbstractItemView.SelectionMode.MultiSelection)
        self.gallery.itemSelectionChanged.connect(self._refresh)
        self.progress.setTextVisible(False)
        self.progress.setFixedHeight(8)
        self.message = plain_label(
            tr("Say what you want, and press Generate. Every card is proved before it is shown.")
        )
        self.start_button = button(tr("Generate"), self._start, primary=True)
        self.cancel_button = button(tr("Cancel"), self._stop, tr("Stop now. The cards so far stay on offer."))
        self.keep_button = button("", self.accept, primary=True)
        wishes = scrolling(self.form)
        wishes.setFixedWidth(380)
        left = column(wishes, row(self.start_button, self.cancel_button))
        picking = row(
            button(tr_as("select", "All"), self.gallery.selectAll),
            button(tr_as("select", "None"), self.gallery.clearSelection),
            STRETCH,
            button(tr("Close"), self.reject),
            self.keep_button,
        )
        layout = row(left, column(self.message, self.progress, self.gallery, picking), margin=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        fit_to_screen(self, 1080, 660)
        self.job.running_changed.connect(self._refresh)
        self.finished.connect(self.job.cancel)
        self._refresh()

    def accept(self) -> None:
        document = self._studio.document
        cards = sorted(self.gallery.chosen(), key=lambda card: (*_grade(card), self._rank.get(card, 0)))
        kits = {self._kits[card] for card in cards}
        arriving = Deck(tuple(cards), kit=kits.pop() if len(kits) == 1 else None)
        undo_text = tr_count("Add {count} Generated Card", "Add {count} Generated Cards", len(cards))
        if receive(self, document, undo_text, arriving, len(document.deck.cards)):
            super().accept()

    def reject(self) -> None:
        answer = Answer.NO
        if chosen := len(self.gallery.selectedIndexes()):
            words = tr_count("{count} generated card would be lost.", "{count} generated cards would be lost.", chosen)
            answer = ask(
                self, tr("Add the cards?"), words, yes=tr("Add to the Deck"), no=tr("Discard"), cancel=tr("Go Back")
            )
        if answer is Answer.YES:
            self.accept()
        elif answer is Answer.NO:
            super().reject()

    def _start(self) -> None:
        studio, known = self._studio, (*self._studio.document.deck.cards, *self.gallery.cards)
        try:
            request = self.form.request()
        except RivercrossError as error:
            self._fail(error)
            return
        seconds, self._kit = self.form.seconds.value(), self.form.wishes.chosen_kit()

        def fill(budget: Budget, post: Callable[[_News], None]) -> None:
            batch = Batch(request, known)
            run_batch(
                batch,
                studio.readiness,
                budget,
                lambda card: post(_News(batch.next_slot / len(batch.orders), card)),
            )
            words = batch.shortfall() or tr("Done (seed {seed}). Click a card to leave it out.", seed=request.seed)
            post(_News(1, None, words, batch.deck().cards))

        def look_for_longest(budget: Budget, post: Callable[[_News], None]) -> None:
            search = LongestSearch(request, known)
            with closing(ProcessRunner()) as runner:
                search.run(
                    runner,
                    seconds,
                    budget.cancel or Event(),
                    lambda deck: post(_News(0, deck.cards[0])),
                    lambda elapsed: post(_News(elapsed / seconds)),
                )
            words = tr("The last card is the longest found.") if search.best else tr("No card was found in the time.")
            post(_News(1, None, words))

        self._only_latest = self.form.wants_longest
        ready = is_compiled("longest") if self.form.wants_longest else studio.readiness.generator_ready
        self.message.setText(tr("Generating…") if ready else tr("Getting the generator ready. This happens once."))
        self.progress.setValue(0)
        self.job.start(look_for_longest if self.form.wants_longest else fill, self._hear, self._fail)

    def _stop(self) -> None:
        self.job.cancel()
        self.message.setText(
            tr("Cancelled. The cards so far are still on offer.") if self.gallery.cards else tr("Cancelled.")
        )

    def _fail(self, error: RivercrossError) -> None:
        self.message.setText(sentence(str(error)))

    def _hear(self, news: _News) -> None:
        self.progress.setValue(max(self.progress.value(), round(100 * news.share)))
        self._rank.update((card, rank) for rank, card in enumerate(news.ranking))
        if news.card:
            if self._only_latest:
                self.gallery.clearSelection()
            at = bisect(self.gallery.cards, _grade(news.card), key=_grade)
            self._kits[news.card] = self._kit
            self.gallery.kit = self._kit
            item = self.gallery.offer(news.card, length_and_band(news.card, self._kit), at=at)
            item.setSelected(True)
            if self._only_latest:
                self.gallery.scrollToItem(item)
        self.message.setText(news.words or tr("Generating…"))

    def _refresh(self) -> None:
        chosen = len(self.gallery.selectedIndexes())
        self.keep_button.setText(tr_count("Add {count} Card to the Deck", "Add {count} Cards to the Deck", chosen))
        self.keep_button.setEnabled(chosen > 0)
        self.start_button.setEnabled(not self.job.running)
        self.cancel_button.setEnabled(self.job.running)
        self.progress.setVisible(self.job.running)
