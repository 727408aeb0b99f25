"""The Generate dialog: wishes on the left, and the cards as they arrive on the right."""

import time
from bisect import bisect
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from threading import Event

from PySide6.QtWidgets import QAbstractItemView, QDialog, QWidget

from core.card import Card
from core.deck import Deck
from core.errors import RivercrossError
from core.kit import Kit
from core.language import tr, tr_as, tr_count
from core.search.outcome import Budget
from core.words import sentence
from editor.background.jobs import Job
from editor.card_views.gallery import Gallery, length_and_band
from editor.deck.arrivals import receive
from editor.generate.form import RequestForm
from editor.generate.running import run_batch
from editor.studio.studio import Studio
from editor.widgets import (
    STRETCH,
    Answer,
    ask,
    button,
    column,
    fit_to_screen,
    plain_label,
    progress_bar,
    row,
    scrolling,
    wrapping_list,
)
from generator.batch.batch import Batch
from generator.batch.runners import ProcessRunner
from generator.longest.search import LongestSearch

_SECONDS_BETWEEN_NEWS = 0.2
_LINES_OF_NOTES = 4


@dataclass(frozen=True)
class _News:
    """`settled` are new on offer. `provisional` takes the place of the last such list, unless it is None."""

    share: float
    settled: tuple[Card, ...] = ()
    provisional: tuple[Card, ...] | None = None
    words: str = ""
    ranking: tuple[Card, ...] = ()
    notes: tuple[str, ...] = ()


class _Reporter:
    """Tells the dialog how a batch is going, a few times a second."""

    def __init__(self, batch: Batch, post: Callable[[_News], None]) -> None:
        self._batch, self._post = batch, post
        self._told, self._told_at = 0, 0.0

    def progress(self) -> None:
        if time.monotonic() - self._told_at > _SECONDS_BETWEEN_NEWS or len(self._batch.cards) > self._told:
            made, share = self._batch.progress()
            self._tell(
                share, tr("Making more cards, and choosing the best…") if made == len(self._batch.orders) else ""
            )

    def finish(self) -> None:
        batch = self._batch
        shortfall = batch.shortfall()
        words = shortfall or tr("Done (seed {seed}). Click a card to leave it out.", seed=batch.request.seed)
        self._tell(1, words, batch.deck().cards, tuple(note for note in batch.notes if note not in shortfall))

    def _tell(self, share: float, words: str, ranking: tuple[Card, ...] = (), notes: tuple[str, ...] = ()) -> None:
        settled = tuple(self._batch.cards[self._told :])
        self._told, self._told_at = len(self._batch.cards), time.monotonic()
        self._post(_News(share, settled, tuple(self._batch.provisional_cards()), words, ranking, notes))


class GenerateDialog(QDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Generate Cards"))
        self._studio, self.job = studio, Job(self)
        self._rank: dict[Card, int] = {}
        self._only_latest = False
        self._provisional: set[Card] = set()
        self._kits: dict[Card, Kit | None] = {}  # for which each card was made
        self._kit = studio.document.deck.kit
        card = studio.document.card
        self.form = RequestForm(studio.families, studio.document.deck.kit, card.kind if card else None)
        self.gallery, self.progress = Gallery(studio, 104, 144), progress_bar()
        self.gallery.setSelectionMode(QAbstractItemView.SelectionMode.MultiSelection)
        self.gallery.itemSelectionChanged.connect(self._refresh)
        self.message = plain_label(
            tr("Say what you want, and press Generate. Every card is proved before it is shown.")
        )
        self.notes = wrapping_list()
        self.notes.setAccessibleName(tr("Notes"))
        self.notes.setMaximumHeight(_LINES_OF_NOTES * (self.fontMetrics().lineSpacing() + 8))
        self.notes.hide()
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
        right = column(self.message, self.progress, self.gallery, self.notes, picking)
        self.setLayout(row(left, right, margin=12, grow={right: 1}))
        fit_to_screen(self, 1130, 660)
        self.job.running_changed.connect(self._refresh)
        self.finished.connect(self.job.cancel)
        self._refresh()

    def accept(self) -> None:
        document = self._studio.document
        cards = self.gallery.chosen()
        kits = {self._kits[card] for card in cards}
        arriving = Deck(tuple(cards), kit=kits.pop() if len(kits) == 1 else None)
        undo_text = tr_count("Add {count} Generated Card", "Add {count} Generated Cards", len(cards))
        if receive(self, self._studio, undo_text, arriving, len(document.deck.cards)):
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
        known = (*self._studio.document.deck.cards, *self.gallery.cards, *self.form.excluded.cards)
        try:
            request = self.form.request()
        except RivercrossError as error:
            self._fail(error)
            return
        seconds, self._kit = self.form.seconds.value(), self.form.wishes.chosen_kit()

        def fill(budget: Budget, post: Callable[[_News], None]) -> None:
            batch = Batch(request, known)
            reporter = _Reporter(batch, post)
            run_batch(batch, budget, on_progress=reporter.progress, on_step=lambda words: post(_News(0, words=words)))
            reporter.finish()

        def look_for_longest(budget: Budget, post: Callable[[_News], None]) -> None:
            search = LongestSearch(request, known)
            with closing(ProcessRunner()) as runner:
                search.run(
                    runner,
                    seconds,
                    budget.cancel or Event(),
                    lambda deck: post(_News(0, deck.cards)),
                    lambda elapsed: post(_News(elapsed / seconds)),
                    lambda words: post(_News(0, words=words)),
                )
            words = tr("The last card is the longest found.") if search.best else tr("No card was found in the time.")
            post(_News(1, words=words))

        self._only_latest, self._provisional = self.form.wants_longest, set()
        self.message.setText(tr("Generating…"))
        self.progress.setMaximum(100)
        self.progress.setValue(0)
        self.notes.hide()
        self.job.start(look_for_longest if self.form.wants_longest else fill, self._hear, self._fail)

    def _stop(self) -> None:
        self.job.cancel()
        self.message.setText(
            tr("Cancelled. The cards so far are still on offer.") if self.gallery.cards else tr("Cancelled.")
        )

    def _fail(self, error: RivercrossError) -> None:
        self.message.setText(sentence(str(error)))

    def _hear(self, news: _News) -> None:
        self.progress.setMaximum(100 if news.share or not news.words else 0)  # it pulses during a compile
        self.progress.setValue(max(self.progress.value(), round(100 * news.share)))
        arrivals = list(news.settled)
        if news.provisional is not None:
            for card in self._provisional.difference(news.provisional):
                self.gallery.withdraw(card)
            arrivals += [card for card in news.provisional if card not in self._provisional]
            self._provisional = set(news.provisional)
        for card in arrivals:
            self._offer(card)
        if news.ranking:
            self._rank.update((card, rank) for rank, card in enumerate(news.ranking))
            self.gallery.sort_by(self._rank_of)
        self.notes.clear()
        self.notes.addItems(news.notes)
        self.notes.setVisible(bool(news.notes))
        self.message.setText(news.words or tr("Generating…"))

    def _offer(self, card: Card) -> None:
        if self._only_latest:
            self.gallery.clearSelection()
        self._kits[card] = self.gallery.kit = self._kit
        at = bisect(self.gallery.cards, self._rank_of(card), key=self._rank_of)
        item = self.gallery.offer(card, length_and_band(card, self._kit), at=at)
        item.setSelected(True)
        if self._only_latest:
            self.gallery.scrollToItem(item)

    def _rank_of(self, card: Card) -> tuple[str, int, int]:
        return card.kind, card.moves or 0, self._rank.get(card, 0)

    def _refresh(self) -> None:
        chosen = len(self.gallery.selectedIndexes())
        self.keep_button.setText(tr_count("Add {count} Card to the Deck", "Add {count} Cards to the Deck", chosen))
        self.keep_button.setEnabled(chosen > 0)
        self.start_button.setEnabled(not self.job.running)
        self.cancel_button.setEnabled(self.job.running)
        self.progress.setVisible(self.job.running)
