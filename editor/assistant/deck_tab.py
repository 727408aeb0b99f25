"""Is the deck good?"""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QListWidgetItem, QWidget

from core.analysis.deck_report import Finding, Report, check_deck
from core.analysis.deck_statistics import statistics_summary, tricks_summary
from core.analysis.profile_words import statistic_meanings
from core.card import Card
from core.families import kind_title
from core.kit import Kit
from core.language import tr, tr_count
from core.search.outcome import Budget
from core.solving import Verdict, judge_card
from editor.assistant import refill
from editor.assistant.curve import Curve
from editor.background.jobs import QUICK_POSITIONS, EditingJob, Job
from editor.generate.running import run_batch
from editor.studio.studio import Studio
from editor.studio.verdicts import in_brief
from editor.widgets import button, column, error_in, plain_label, row, tooltip, wrapping_list
from generator.batch.batch import Batch

_MOST_LISTED = 500


def _summary(report: Report) -> str:
    if not report.findings:
        return tr("Every card is solvable, good and unlike the others.")
    failing = sum(finding.fails for finding in report.findings)
    faults = tr_count("{count} fault", "{count} faults", failing)
    notes = tr_count("{count} note", "{count} notes", len(report.findings) - failing)
    # Translators: such as "1 fault and 3 notes."
    return tr("{faults} and {notes}. Click one to go there.", faults=faults, notes=notes)


class DeckTab(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._document = studio, studio.document
        self._checking, self.generating = Job(self, QUICK_POSITIONS), EditingJob(self)
        self._judged: dict[tuple[Card, Kit | None], Verdict] = {}
        self.report: Report | None = None
        self.curve, self.findings, self.message = Curve(studio), wrapping_list(), plain_label()
        self.statistics = plain_label(role="quiet")
        self.findings.setMinimumHeight(70)
        self.findings.currentItemChanged.connect(self._go_to)
        self.replace_button = button(
            tr("Replace This Card"), self._replace, tr("A new card of the same kind and length.")
        )
        self.fill_button = button(tr("Fill the Gaps"), self._fill)
        self.cancel_button = button(tr("Cancel"), self._cancel)
        buttons = row(self.replace_button, self.fill_button, self.cancel_button)
        self.own_order = QCheckBox(tr("The order is my own"))
        self.own_order.setToolTip(tr("Give no advice on the order of the cards."))
        self.own_order.clicked.connect(self._set_own_order)
        parts = self.curve, self.own_order, self.statistics, self.message, self.findings, buttons
        self.setLayout(column(*parts, margin=8))
        studio.waits.watch(self._checking, tr("Checking the deck"), self._stop_checking)
        studio.waits.watch(self.generating, tr("Generating"), self._cancel)
        self.generating.running_changed.connect(self._refresh)
        self._document.deck_changed.connect(self._deck_changed)
        self._document.opened.connect(self._forget)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._check()

    def hideEvent(self, event: QHideEvent) -> None:
        self._checking.cancel()

    def _deck_changed(self) -> None:
        self._studio.waits.end_by_edit(self.generating)
        self._check()

    def _set_own_order(self, is_own: bool) -> None:
        self._document.edit(tr("Change Order"), replace(self._document.deck, own_order=is_own))

    def _forget(self) -> None:
        self._judged = {}

    def _stop_checking(self) -> None:
        self._checking.cancel()
        self.message.setText(tr("The check was cancelled. Open this tab again to go on with it."))

    def _check(self) -> None:
        deck, judged = self._document.deck, self._judged

        def work(budget: Budget) -> tuple[Report, list[Finding], str]:
            def judge(card: Card) -> Verdict:
                if (card, deck.kit) not in judged:
                    verdict = judge_card(card, deck.kit, budget)
                    judged[card, deck.kit] = replace(verdict, result=in_brief(verdict.result))
                return judged[card, deck.kit]

            self._studio.readiness.wait_for_solver(budget)
            report = check_deck(deck, budget, judge)
            faults_first = sorted(report.findings, key=lambda finding: not finding.fails)
            return report, faults_first[:_MOST_LISTED], _summary(report)

        self._checking.cancel()
        self.report = None
        self.findings.clear()
        self.statistics.clear()
        self._refresh()
        if self.isVisible():
            self.message.setText(tr("Checking…"))
            self._checking.compute(work, self._show)

    def _show(self, checked: tuple[Report, list[Finding], str]) -> None:
        report, listed, summary = checked
        self.report = report
        for finding in listed:
            words = finding.message
            if finding.card is not None:
                words = tr("Card {number}: {finding}", number=finding.card + 1, finding=words)
            item = QListWidgetItem(f"{'✗' if finding.fails else '•'} {words}", self.findings)
            item.setData(Qt.ItemDataRole.UserRole, finding.card)
        self.message.setText(summary)
        self.statistics.setText("\n".join(map(statistics_summary, report.statistics)))
        tricks = (f"{kind_title(kind.kind)}\n{tricks_summary(kind)}" for kind in report.statistics)
        self.statistics.setToolTip(tooltip("\n\n".join([*tricks, "\n".join(statistic_meanings())])))
        self._refresh()

    def _go_to(self, item: QListWidgetItem | None) -> None:
        if item and (index := item.data(Qt.ItemDataRole.UserRole)) is not None:
            self._document.select(index)

    def _generate(self, plan: Callable[[], Batch], use: Callable[[list[Card]], None]) -> None:
        def work(budget: Budget, post: Callable[[Batch | str], None]) -> None:
            batch = plan()
            run_batch(batch, budget, on_step=post)
            post(batch)

        def hear(news: Batch | str) -> None:
            if isinstance(news, str):
                self.message.setText(news or tr("Generating…"))
                return
            self.generating.cancel()  # or its own edit would be said to have ended it
            self.message.setText(news.shortfall())
            if news.cards:
                use(news.cards)
                made = tr_count("Made {count} new card.", "Made {count} new cards.", len(news.cards))
                self._studio.say(f"{made} {news.shortfall()}")

        self.message.setText(tr("Generating…"))
        self.generating.start(work, hear, error_in(self.message))

    def _replace(self) -> None:
        deck, card, index = self._document.deck, self._document.card, self._document.index
        if card and self.report:
            result = self.report.verdicts[index].result
            # A card that is out of its claimed band is replaced by one that is in it.
            moves = result.moves if card.band in (None, result.band) else None
            placed_in = card.band if card.placed else None
            self._generate(
                lambda: refill.replacement(deck, card, moves, card.band),
                lambda new: self._document.edit_cards(
                    tr("Replace Card"),
                    [*deck.cards[:index], new[0].placed_in(placed_in), *deck.cards[index + 1 :]],
                    index,
                ),
            )

    def _fill(self) -> None:
        deck, report = self._document.deck, self.report
        if report and report.gaps:
            lengths = [verdict.result.moves for verdict in report.verdicts]
            self._generate(
                lambda: refill.gap_filling(deck, report.gaps),
                lambda new: self._document.edit_cards(tr("Fill the Gaps"), refill.slotted_in(deck.cards, lengths, new)),
            )

    def _cancel(self) -> None:
        self.generating.cancel()
        self._check()

    def _refresh(self) -> None:
        self.own_order.setChecked(self._document.deck.own_order)
        idle = self.report is not None and not self.generating.running
        self.replace_button.setEnabled(idle and self._document.card is not None)
        self.fill_button.setEnabled(idle and bool(self.report and self.report.gaps))
        self.cancel_button.setVisible(self.generating.running)
