"""Buttons that each look for changes to the present card, and the proposals that they find."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from core.kit import Kit
from core.language import tr, translatable
from core.search.outcome import Budget
from core.solving import Verdict
from editor.assistant.offers import Offer, Offers
from editor.studio.family.designer import Designer
from editor.studio.studio import Studio
from editor.widgets import button, column, plain_label

_NONE_KEEPS_IT = translatable(
    "Nothing was found that keeps My Solution. To allow any change, forget it in the Card tab."
)


def is_solvable(verdict: Verdict) -> bool:
    return verdict.result.status == "solved"


def needs_repair(verdict: Verdict) -> bool:
    flaws = verdict.quality.flaws if verdict.quality else ()
    return verdict.result.status == "unsolvable" or any(flaw.code == "broken-solution" for flaw in flaws)


@dataclass(frozen=True)
class Change:
    """`name`, `hint` and `if_none` are to be passed through `tr`. `applies` is asked about the present card."""

    name: str
    find: Callable[[Any, Kit | None, Budget], Sequence[Any]]
    hint: str
    if_none: str
    applies: Callable[[Verdict], bool] = is_solvable
    keeps_own_solution: bool = False


class ChangeButtons(QWidget):
    def __init__(
        self,
        studio: Studio,
        designer: Designer,
        changes: Sequence[Change],
        offer_of: Callable[[Any], Offer],
        *more: QWidget,
    ) -> None:
        """`offer_of` describes each proposal that a change finds. `more` buttons follow those of the changes."""
        super().__init__()
        self._offer_of = offer_of
        self._studio, self.offers = studio, Offers(studio, designer)
        self._buttons = {
            change: button(tr(change.name), partial(self._find, change), tr(change.hint)) for change in changes
        }
        grid = QGridLayout()
        for index, made in enumerate((*self._buttons.values(), *more)):
            grid.addWidget(made, *divmod(index, 2))
        self.setLayout(column(plain_label(tr("Change it for me"), "heading"), grid, self.offers))
        studio.live.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        verdict = self._studio.live.verdict
        for change, made in self._buttons.items():
            made.setEnabled(verdict is not None and change.applies(verdict))

    def _find(self, change: Change) -> None:
        card, kit = self._studio.document.card, self._studio.document.deck.kit
        if card is None:
            return

        def work(budget: Budget, post: Callable[[Offer | str], None]) -> None:
            self._studio.readiness.wait_for_solver(budget)
            proposals = change.find(replace(card, origin=None), kit, budget)
            for proposal in proposals:
                post(self._offer_of(proposal))
            if not (card.own_solution and change.keeps_own_solution):
                post(tr("Click one to see it on the board.") if proposals else tr(change.if_none))
            else:
                post(tr("Each keeps My Solution. Click one to see it.") if proposals else tr(_NONE_KEEPS_IT))

        self.offers.look_for(tr(change.name), work)
