"""What if, and the one-click changes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from core.analysis import changes
from core.planks.card import PlankCard
from core.search.outcome import Budget
from core.words import counted
from editor.assistant.offers import Offer, Offers
from editor.planks.designer import PlankDesigner
from editor.studio import Studio
from editor.widgets import button, column, plain_label


@dataclass(frozen=True)
class _Change:
    name: str
    find: changes.Change
    hint: str
    if_none: str
    needs: str = "solved"


_NOT_NEAR = "Nothing was found within a few edits. Try Sketch, which may change more."
_CHANGES = (
    _Change("Harder", changes.harder, "Longer, with the fewest edits.", _NOT_NEAR),
    _Change("Easier", changes.easier, "Shorter, with the fewest edits.", _NOT_NEAR),
    _Change(
        "Hardest Start",
        changes.hardest_start,
        "The same stumps, with the planks furthest from the goal.",
        "This is already the hardest start.",
    ),
    _Change("Remove Spares", changes.without_spares, "Take away what changes nothing.", "Nothing is spare."),
    _Change(
        "Add Decoys",
        changes.with_decoys,
        "Stumps that tempt, and keep the length.",
        "There is no room for a decoy that keeps the length.",
    ),
    _Change("One Solution", changes.made_unique, "Make the shortest solution unique.", _NOT_NEAR),
    _Change(
        "Repair",
        changes.repaired,
        "Make an unsolvable card solvable, with the fewest edits.",
        _NOT_NEAR,
        "unsolvable",
    ),
)


class ImproveTab(QWidget):
    def __init__(self, studio: Studio, designer: PlankDesigner) -> None:
        super().__init__()
        self._studio, self.offers = studio, Offers(studio, designer.canvas)
        self.what_if = QCheckBox("What if: show the length after each change")
        self.what_if.toggled.connect(designer.what_if_action.setChecked)
        designer.what_if_action.toggled.connect(self.what_if.setChecked)
        self.buttons = {
            change.name: button(change.name, partial(self._find, change), change.hint) for change in _CHANGES
        }
        grid = QGridLayout()
        for index, made in enumerate(self.buttons.values()):
            grid.addWidget(made, *divmod(index, 2))
        self.setLayout(column(self.what_if, plain_label("Change it for me", "heading"), grid, self.offers, margin=8))
        studio.live.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        verdict, is_planks = self._studio.live.verdict, isinstance(self._studio.document.card, PlankCard)
        self.what_if.setEnabled(is_planks)
        for change in _CHANGES:
            self.buttons[change.name].setEnabled(
                is_planks and verdict is not None and verdict.result.status == change.needs
            )
        if verdict and verdict.result.shortest_solutions == 1:
            self.buttons["One Solution"].setEnabled(False)

    def _find(self, change: _Change) -> None:
        card, kit = self._studio.document.card, self._studio.document.deck.kit
        if not isinstance(card, PlankCard):
            return

        def work(budget: Budget, post: Callable[[Offer | str], None]) -> None:
            self._studio.readiness.wait_for_solver(budget)
            proposals = change.find(replace(card, origin=None), kit, budget)
            for proposal in proposals:
                post((proposal.card, f"{counted(proposal.moves, 'move')}\n{counted(proposal.ways, 'solution')}"))
            post("Click one to see it on the board." if proposals else change.if_none)

        self.offers.look_for(change.name, work)
