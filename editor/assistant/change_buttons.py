"""Buttons that each look for changes to the present card, and the proposals that they find."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from core.kit import Kit
from core.language import tr
from core.search.outcome import Budget
from core.solving import Result
from editor.assistant.offers import Offer, Offers
from editor.studio.family.designer import Designer
from editor.studio.studio import Studio
from editor.widgets import button, column, plain_label


def is_solvable(result: Result) -> bool:
    return result.status == "solved"


def is_unsolvable(result: Result) -> bool:
    return result.status == "unsolvable"


@dataclass(frozen=True)
class Change:
    """`name`, `hint` and `if_none` are to be passed through `tr`. `applies` is asked about the present card."""

    name: str
    find: Callable[[Any, Kit | None, Budget], Sequence[Any]]
    hint: str
    if_none: str
    applies: Callable[[Result], bool] = is_solvable


class ChangeButtons(QWidget):
    def __init__(
        self, studio: Studio, designer: Designer, changes: Sequence[Change], offer_of: Callable[[Any], Offer]
    ) -> None:
        """`offer_of` describes each proposal that a change finds."""
        super().__init__()
        self._offer_of = offer_of
        self._studio, self.offers = studio, Offers(studio, designer)
        self._buttons = {
            change: button(tr(change.name), partial(self._find, change), tr(change.hint)) for change in changes
        }
        grid = QGridLayout()
        for index, made in enumerate(self._buttons.values()):
            grid.addWidget(made, *divmod(index, 2))
        self.setLayout(column(plain_label(tr("Change it for me"), "heading"), grid, self.offers))
        studio.live.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        verdict = self._studio.live.verdict
        for change, made in self._buttons.items():
            made.setEnabled(verdict is not None and change.applies(verdict.result))

    def _find(self, change: Change) -> None:
        card, kit = self._studio.document.card, self._studio.document.deck.kit
        if card is None:
            return

        def work(budget: Budget, post: Callable[[Offer | str], None]) -> None:
            self._studio.readiness.wait_for_solver(budget)
            proposals = change.find(replace(card, origin=None), kit, budget)
            for proposal in proposals:
                post(self._offer_of(proposal))
            post(tr("Click one to see it on the board.") if proposals else tr(change.if_none))

        self.offers.look_for(tr(change.name), work)
