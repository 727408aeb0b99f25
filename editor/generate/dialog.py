"""The Generate dialog: wishes on the left, and the cards as they arrive on the right."""

from bisect import bisect
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from threading import Event

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QAbstractItemView, QDialog, QProgressBar, QWidget

from core.card import Card
from core.errors import RivercrossError
from core.families import family_of
from core.kit import grade
from core.search.cache import is_compiled
from core.search.outcome import Budget
from core.words import counted, sentence
from editor.gallery import Gallery
from editor.generate.form import RequestForm
from editor.generate.running import run_batch
from editor.jobs import Job
from editor.studio import Studio
from editor.widgets import STRETCH, ask, button, column, plain_label, row, scrolling
from generator.batch.batch import Batch
from generator.batch.runners import ProcessRunner
from generator.longest.search import LongestSearch


@dataclass(frozen=True)
class _News:
    share: float
    card: Card | None = None
    words: str = ""
    ranking: tuple[Card, ...] = ()


def caption(card: Card) -> str:
    return f"{counted(card.moves or 0, family_of(card).move_word)}\n{(card.band or '').capitalize()}"


def _grade(card: Card) -> tuple[str, int]:
    return card.kind, card.moves or 0


class GenerateDialog(QDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent)
        self.setWindowTitle("Generate Cards")
        self._studio, self.job = studio, Job(self)
        self._rank: dict[Card, int] = {}
        self._only_latest = False
        card = studio.document.card
        self.form = RequestForm(studio.document.deck.kit, card.kind if card else None)
        self.gallery, self.progress = Gallery(104, 144), QProgressBar()
        self.gallery.setSelectionMode(QAbstractItemView.SelectionMode.MultiSelection)
        self.gallery.itemSelectionChanged.connect(self._refresh)
        self.progress.setTextVisible(False)
        self.message = plain_label("Say what you want, and press Generate. Every card is proved before it is shown.")
        self.start_button = button("Generate", self._start, primary=True)
        self.cancel_button = button("Cancel", self._stop, "Stop now. The cards so far stay on offer.")
        self.keep_button = button("", self.accept, primary=True)
        wishes = scrolling(self.form)
        wishes.setFixedWidth(max(350, self.form.sizeHint().width() + 60))
        left = column(wishes, row(self.start_button, self.cancel_button))
        picking = row(
            button("All", self.gallery.selectAll),
            button("None", self.gallery.clearSelection),
            STRETCH,
            button("Close", self.reject),
            self.keep_button,
        )
        layout = row(left, column(self.message, self.progress, self.gallery, picking), margin=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.resize(QSize(1080, 660).boundedTo(parent.size()))
        self.job.running_changed.connect(self._refresh)
        self.finished.connect(self.job.cancel)
        self.accepted.connect(self._keep)
        self._refresh()

    def reject(self) -> None:
        if chosen := len(self.gallery.selectedIndexes()):
            words = f"{counted(chosen, 'generated card')} would be lost."
            answer = ask(self, "Add the cards?", words, "Add to the Deck", "Discard", "Go Back")
            if answer == "Add to the Deck":
                self.accept()
            if answer != "Discard":
                return
        super().reject()

    def _start(self) -> None:
        studio, known = self._studio, (*self._studio.document.deck.cards, *self.gallery.cards)
        try:
            request = self.form.request()
        except RivercrossError as error:
            self._fail(error)
            return
        seconds = self.form.seconds.value()

        def fill(budget: Budget, post: Callable[[_News], None]) -> None:
            batch = Batch(request, known)
            run_batch(
                batch,
                studio.readiness,
                budget,
                lambda card: post(_News(batch.next_slot / len(batch.orders), card)),
            )
            words = batch.shortfall() or f"Done (seed {request.seed}). Click a card to leave it out."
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
            post(
                _News(
                    1,
                    None,
                    "The last card is the longest found." if search.best else "No card was found in the time.",
                )
            )

        self._only_latest = self.form.wants_longest
        ready = is_compiled("longest") if self.form.wants_longest else studio.readiness.generator_ready
        self.message.setText("Generating…" if ready else "Getting the generator ready. This happens once.")
        self.progress.setValue(0)
        self.job.start(look_for_longest if self.form.wants_longest else fill, self._hear, self._fail)

    def _stop(self) -> None:
        self.job.cancel()
        self.message.setText("Cancelled." + " The cards so far are still on offer." * bool(self.gallery.cards))

    def _fail(self, error: RivercrossError) -> None:
        self.message.setText(sentence(str(error)))

    def _hear(self, news: _News) -> None:
        self.progress.setValue(max(self.progress.value(), round(100 * news.share)))
        self._rank.update((card, rank) for rank, card in enumerate(news.ranking))
        if news.card:
            if self._only_latest:
                self.gallery.clearSelection()
            at = bisect(self.gallery.cards, _grade(news.card), key=_grade)
            item = self.gallery.offer(news.card, caption(news.card), self._studio.preferences.look, at=at)
            item.setSelected(True)
            if self._only_latest:
                self.gallery.scrollToItem(item)
        self.message.setText(news.words or "Generating…")

    def _refresh(self) -> None:
        chosen = len(self.gallery.selectedIndexes())
        self.keep_button.setText(f"Add {counted(chosen, 'Card')} to the Deck")
        self.keep_button.setEnabled(chosen > 0)
        self.start_button.setEnabled(not self.job.running)
        self.cancel_button.setEnabled(self.job.running)

    def _keep(self) -> None:
        document = self._studio.document
        cards = sorted(self.gallery.chosen(), key=lambda card: (*_grade(card), self._rank.get(card, 0)))
        document.insert(
            f"Add {counted(len(cards), 'Generated Card')}",
            [self._regraded(card) for card in cards],
            len(document.deck.cards),
        )

    def _regraded(self, card: Card) -> Card:
        """The deck may have another kit, with other bands."""
        return replace(card, band=grade(family_of(card).bands(self._studio.document.deck.kit), card.moves or 0).name)
