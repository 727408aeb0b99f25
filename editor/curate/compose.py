"""The dialog for "the best 12 of these 60, keeping these three"."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from core.families import family_of
from core.language import tr, tr_count
from core.search.outcome import Budget
from editor.background.jobs import QUICK_POSITIONS, Job
from editor.card_views.gallery import Gallery
from editor.studio.studio import Studio
from editor.widgets import (
    STRETCH,
    button,
    choice,
    column,
    error_in,
    fit_to_screen,
    form,
    number,
    plain_label,
    progress_bar,
    row,
    wrapping_list,
)

if TYPE_CHECKING:
    from generator.compose.own_cards import Composed

_USUAL_COUNT = 12
_NEARLY_MEASURED = 0.95


class ComposeDialog(QDialog):
    """`shown` and `selected` are indexes in the deck: the cards that pass its filter, and those picked in its list."""

    def __init__(self, parent: QWidget, studio: Studio, shown: Sequence[int], selected: Sequence[int]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compose from My Cards"))
        self._studio, self._deck, self.job = studio, studio.document.deck, Job(self, QUICK_POSITIONS)
        self._pools = _pools(len(self._deck.cards), shown, selected)
        self._chosen: list[int] = []
        self.pool = choice((words, place) for place, (words, _) in enumerate(self._pools))
        self.count = number(1, max(1, len(self._deck.cards)), min(self._deck.wanted or _USUAL_COUNT, len(self._pool())))
        self.keep, self.message, self.gallery = QCheckBox(), plain_label(), Gallery(studio, 104, 144)
        self.keep.setChecked(True)
        self.gallery.setSelectionMode(Gallery.SelectionMode.NoSelection)
        self.notes = wrapping_list()
        self.notes.setMaximumHeight(5 * self.fontMetrics().lineSpacing())
        self.progress = progress_bar()
        self.start_button = button(tr("Compose"), self._start, primary=True)
        self.cancel_button = button(tr("Cancel"), self._forget)
        hint = tr("The cards that were not chosen follow them.")
        self.first_button = button(tr("Put These First"), lambda: self._use(removes_others=False), hint, primary=True)
        hint = tr("Remove the cards that were not chosen. Undo brings them back.")
        self.only_button = button(tr("Remove the Others"), lambda: self._use(removes_others=True), hint)
        wishes = form((tr("Choose from"), self.pool), (tr("How many"), row(self.count, self.keep, STRETCH)))
        starting = row(self.start_button, self.cancel_button, STRETCH)
        using = row(STRETCH, button(tr("Close"), self.reject), self.only_button, self.first_button)
        self.setLayout(
            column(wishes, starting, self.message, self.progress, self.notes, self.gallery, using, margin=12)
        )
        for changed in (self.pool.activated, self.count.valueChanged, self.keep.toggled):
            changed.connect(self._forget)
        self.job.running_changed.connect(self._refresh)
        self.finished.connect(self.job.cancel)
        self._forget()
        fit_to_screen(self, 860, 660)

    def _pool(self) -> Sequence[int]:
        _, indexes = self._pools[self.pool.currentIndex()]
        return indexes

    def _marked(self) -> list[int]:
        """The places in the pool of the cards that are marked to keep."""
        return [place for place, index in enumerate(self._pool()) if self._deck.cards[index].mark == "keep"]

    def _forget(self) -> None:
        self.job.cancel()
        self._chosen = []
        self.gallery.empty()
        self.notes.clear()
        marked = len(self._marked())
        self.keep.setEnabled(marked > 0)
        if marked:
            words = tr_count("With the {count} card marked Keep", "With the {count} cards marked Keep", marked)
        else:
            words = tr("To hold on to a card, first mark it Keep")
        self.keep.setText(words)
        self.message.setText(
            tr("The cards are chosen and ordered as a course: rising lengths, one new trick at a time.")
        )
        self._refresh()

    def _start(self) -> None:
        pool, count, deck = self._pool(), self.count.value(), self._deck
        keep = self._marked() if self.keep.isChecked() else []

        def work(budget: Budget, post: "Callable[[float | Composed], None]") -> None:
            from generator.compose.own_cards import compose_from  # CP-SAT is slow to load

            percents_told = set()

            def tell(share: float) -> None:
                if (percent := round(100 * share)) not in percents_told:
                    percents_told.add(percent)
                    post(share)

            self._studio.readiness.wait_for_solver(budget)
            cards, numbers = [deck.cards[index] for index in pool], [index + 1 for index in pool]
            post(compose_from(cards, count, keep, deck.kit, budget, tell, numbers))

        self._forget()
        self.message.setText(tr("Composing…"))
        self.progress.setRange(0, 0)
        self.job.start(work, self._hear, error_in(self.message))

    def _hear(self, news: "float | Composed") -> None:
        if isinstance(news, float):
            # Measuring the cards can be counted off; choosing among them can't.
            self.progress.setRange(0, 100 if news < _NEARLY_MEASURED else 0)
            self.progress.setValue(round(100 * news))
            return
        self._chosen = [self._pool()[place] for place in news.indexes]
        for index in self._chosen:
            card = self._deck.cards[index]
            result = self._studio.results.of(card)
            length = family_of(card).length_text(result.moves) if result and result.moves else ""
            self.gallery.offer(card, (tr("Card {number}", number=index + 1), length))
        self.notes.addItems(news.notes)
        if news.notes:
            self.message.setText(tr("This is the best course found among these cards. It falls short here:"))
        else:
            self.message.setText(tr("This course meets every standard."))
        self._refresh()

    def _use(self, removes_others: bool) -> None:
        """The chosen cards stand where the pool began. Cards outside the pool are never removed."""
        cards, pool = self._deck.cards, self._pool()
        begins, gone = pool[0], set(pool if removes_others else self._chosen)
        later = [index for index in range(begins, len(cards)) if index not in gone]
        order = [*range(begins), *self._chosen, *later]
        self._studio.document.edit_cards(tr("Compose"), [cards[index] for index in order], begins)
        self.accept()

    def _refresh(self) -> None:
        self.start_button.setEnabled(not self.job.running)
        self.cancel_button.setVisible(self.job.running)
        self.progress.setVisible(self.job.running)
        self.notes.setVisible(self.notes.count() > 0)
        self.first_button.setEnabled(bool(self._chosen))
        self.only_button.setEnabled(bool(self._chosen))


def _pools(total: int, shown: Sequence[int], selected: Sequence[int]) -> list[tuple[str, Sequence[int]]]:
    """The sets of cards to choose from, smallest first: whoever has selected or filtered means those."""
    pools = []
    if 1 < len(selected) < total:
        pools.append((tr_count("The {count} selected card", "The {count} selected cards", len(selected)), selected))
    if 1 < len(shown) < total:
        pools.append((tr_count("The {count} card in the filter", "The {count} cards in the filter", len(shown)), shown))
    return [*pools, (tr_count("The deck's {count} card", "The deck's {count} cards", total), range(total))]
