"""Is the deck good?"""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from core.analysis.deck_report import Report, check_deck
from core.card import Card
from core.errors import RivercrossError
from core.kit import Kit
from core.search.outcome import Budget
from core.solving import Verdict, judge_card
from core.words import counted, sentence
from editor.assistant import refill
from editor.assistant.curve import Curve
from editor.generate.running import run_batch
from editor.jobs import QUICK_POSITIONS, Job
from editor.studio import Studio
from editor.widgets import button, column, plain_label, row
from generator.batch.batch import Batch

_MOST_LISTED = 500


class DeckTab(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._document = studio, studio.document
        self._checking, self.generating = Job(self, QUICK_POSITIONS), Job(self)
        self._judged: dict[tuple[Card, Kit | None], Verdict] = {}
        self.report: Report | None = None
        self.curve, self.findings, self.message = Curve(studio), QListWidget(), plain_label()
        self.findings.setWordWrap(True)
        self.findings.setAlternatingRowColors(True)
        self.findings.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.findings.currentItemChanged.connect(self._go_to)
        self.replace_button = button("Replace This Card", self._replace, "A new card of the same kind and length.")
        self.fill_button = button("Fill the Gaps", self._fill)
        self.cancel_button = button("Cancel", self._cancel)
        buttons = row(self.replace_button, self.fill_button, self.cancel_button)
        self.setLayout(column(self.curve, self.message, self.findings, buttons, margin=8))
        self.generating.running_changed.connect(self._refresh)
        self._document.deck_changed.connect(self._deck_changed)
        self._document.opened.connect(self._judged.clear)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._check()

    def hideEvent(self, event: QHideEvent) -> None:
        self._checking.cancel()

    def _deck_changed(self) -> None:
        self.generating.cancel()  # it was working from the deck as it was
        self._check()

    def _check(self) -> None:
        deck, judged = self._document.deck, self._judged

        def work(budget: Budget) -> Report:
            def judge(card: Card) -> Verdict:
                budget.check_cancelled()
                verdict = judged.get((card, deck.kit)) or judge_card(card, deck.kit, budget)
                return judged.setdefault((card, deck.kit), verdict)

            self._studio.readiness.wait_for_solver(budget)
            return check_deck(deck, budget, judge)

        self._checking.cancel()
        self.report = None
        self.findings.clear()
        self._refresh()
        if self.isVisible():
            self.message.setText("Checking…")
            self._checking.compute(work, self._show)

    def _show(self, report: Report) -> None:
        self.report = report
        for finding in report.findings[:_MOST_LISTED]:
            where = "" if finding.card is None else f"Card {finding.card + 1}: "
            QListWidgetItem(f"{'✗' if finding.fails else '•'} {where}{finding.message}", self.findings).setData(
                Qt.ItemDataRole.UserRole, finding.card
            )
        faults = sum(finding.fails for finding in report.findings)
        words = (
            f"{counted(faults, 'fault')} and {counted(len(report.findings) - faults, 'note')}. Click one to go there."
        )
        self.message.setText(
            words if report.findings else "Every card is solvable, good, in order and unlike the others."
        )
        self._refresh()

    def _go_to(self, item: QListWidgetItem | None) -> None:
        if item and (index := item.data(Qt.ItemDataRole.UserRole)) is not None:
            self._document.select(index)

    def _generate(self, plan: Callable[[], Batch], use: Callable[[list[Card]], None]) -> None:
        def work(budget: Budget) -> Batch:
            batch = plan()
            run_batch(batch, self._studio.readiness, budget, lambda card: None)
            return batch

        def done(batch: Batch) -> None:
            self.message.setText(batch.shortfall())
            if batch.cards:
                use(batch.cards)
                self._studio.say(f"Made {counted(len(batch.cards), 'new card')}. {batch.shortfall()}")

        def fail(error: RivercrossError) -> None:
            self.message.setText(sentence(str(error)))

        self.message.setText("Generating…")
        self.generating.compute(work, done, fail)

    def _replace(self) -> None:
        deck, card, index = self._document.deck, self._document.card, self._document.index
        if card and self.report:
            result = self.report.verdicts[index].result
            # A card that is out of its claimed band is replaced by one that is in it.
            moves = result.moves if card.band in (None, result.band) else None
            self._generate(
                lambda: refill.replacement(deck, card, moves, card.band),
                lambda new: self._document.edit_cards(
                    "Replace Card", [*deck.cards[:index], *new, *deck.cards[index + 1 :]], index
                ),
            )

    def _fill(self) -> None:
        deck, report = self._document.deck, self.report
        if report and report.gaps:
            lengths = [verdict.result.moves for verdict in report.verdicts]
            self._generate(
                lambda: refill.gap_filling(deck, report.gaps),
                lambda new: self._document.edit_cards("Fill the Gaps", refill.slotted_in(deck.cards, lengths, new)),
            )

    def _cancel(self) -> None:
        self.generating.cancel()
        self._check()

    def _refresh(self) -> None:
        idle = self.report is not None and not self.generating.running
        self.replace_button.setEnabled(idle and self._document.card is not None)
        self.fill_button.setEnabled(idle and bool(self.report and self.report.gaps))
        self.cancel_button.setVisible(self.generating.running)
