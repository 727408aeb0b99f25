"""What each rule of a ferry card adds, and the one-click changes."""

from collections.abc import Callable

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from core.errors import RivercrossError
from core.families import family_of
from core.ferry import changes
from core.ferry.card import FerryCard
from core.ferry.faults import ferry_faults
from core.ferry.quality import Best, RuleEffect, best_of, rule_effects
from core.language import tr, tr_count, translatable
from core.search.outcome import Budget
from core.words import sentence, time_text
from editor.assistant.change_buttons import Change, ChangeButtons, needs_repair
from editor.assistant.offers import Offer
from editor.background.jobs import Job
from editor.ferry.designer import FerryDesigner
from editor.studio.studio import Studio
from editor.widgets import column, plain_label, wrapping_list

_NOT_NEAR = translatable("Nothing was found within a few edits.")
_CHANGES = (
    Change(
        translatable("Harder"),
        lambda card, kit, budget: changes.harder(card, budget),
        translatable("Longer, with the fewest edits."),
        _NOT_NEAR,
        keeps_own_solution=True,
    ),
    Change(
        translatable("Easier"),
        lambda card, kit, budget: changes.easier(card, budget),
        translatable("Shorter, with the fewest edits."),
        _NOT_NEAR,
        keeps_own_solution=True,
    ),
    Change(
        translatable("Repair"),
        lambda card, kit, budget: changes.repaired(card, budget),
        translatable("Make an unsolvable card solvable, with the fewest edits."),
        _NOT_NEAR,
        keeps_own_solution=True,
        applies=needs_repair,
    ),
)


def _length(card: FerryCard, best: Best) -> str:
    crossings = family_of(card).length_text(best.crossings)
    return f"{time_text(best.time)}, {crossings}" if card.timed else crossings


def _offer_of(proposal: changes.Proposal) -> Offer:
    card, best = proposal.card, proposal.best
    ways = time_text(best.time) if card.timed else tr_count("{count} solution", "{count} solutions", best.distinct)
    flaws = tuple(tr("This rule makes no difference to the length: {rule}", rule=rule) for rule in proposal.idle)
    return Offer(card, (family_of(card).length_text(best.crossings), ways), flaws, proposal.edits)


def _effect_words(effect: RuleEffect, now: Best | None) -> str:
    if effect.best is None:
        return tr("Without it there is no solution.") if now else tr("Without it there is still no solution.")
    if effect.best == now:
        return tr("It makes no difference.")
    # Translators: {length} is such as "5 crossings".
    return tr("Without it: {length}", length=_length(effect.without, effect.best))


class FerryImproveTab(QWidget):
    def __init__(self, studio: Studio, designer: FerryDesigner) -> None:
        super().__init__()
        self._studio, self._job = studio, Job(self)
        studio.waits.watch(self._job, tr("Trying the card without each rule"))
        self._subject: FerryCard | None = None
        self.effects, self.message = wrapping_list(), plain_label(role="quiet")
        self.effects.setMinimumHeight(70)
        self.effects.setSelectionMode(self.effects.SelectionMode.NoSelection)
        buttons = ChangeButtons(studio, designer, _CHANGES, _offer_of)
        self.offers = buttons.offers
        heading = plain_label(tr("What each rule adds"), "heading")
        self.setLayout(
            column(heading, self.message, self.effects, buttons, margin=8, grow={self.effects: 2, buttons: 5})
        )
        studio.document.card_changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self._job.cancel()
        self._subject = None

    def _follow(self) -> None:
        present = self._studio.document.card
        if not (self.isVisible() and isinstance(present, FerryCard)) or present.bare() == self._subject:
            return
        card = self._subject = present.bare()

        def work(budget: Budget, post: Callable[[list[str]], None]) -> None:
            self._studio.readiness.wait_for_solver(budget)
            now = best_of(card, budget)
            post([f"{effect.sentence}\n{_effect_words(effect, now)}" for effect in rule_effects(card, budget)])

        self._job.cancel()
        self.effects.clear()
        if ferry_faults(card):
            self._say(tr("This needs a card that can be played."))
        else:
            self._say(tr("Checking…"))
            self._job.start(work, self._show, self._fail)

    def _show(self, lines: list[str]) -> None:
        self.effects.addItems(lines)
        self._say("" if lines else tr("The card has no rule that it could do without."))

    def _fail(self, error: RivercrossError) -> None:
        self._say(sentence(str(error)))

    def _say(self, words: str) -> None:
        self.message.setText(words)
        self.message.setVisible(bool(words))
