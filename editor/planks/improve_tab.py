"""What if, and the one-click changes."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from core.errors import BadInput
from core.families import family_of
from core.language import tr, tr_count, translatable
from core.own_solution import working_solution
from core.planks import changes, faithful
from core.planks.card import PlankCard
from core.planks.way_in import NO_WAY_IN, build_way_in
from core.search.outcome import Budget
from editor.assistant.change_buttons import Change, ChangeButtons, needs_repair
from editor.assistant.offers import Offer
from editor.planks.designer import PlankDesigner
from editor.planks.tools import DecoyTool
from editor.planks.way_in_dialog import WayInDialog
from editor.studio.studio import Studio
from editor.widgets import STRETCH, button, column, open_dialog, row, tool_button

_NOT_NEAR = translatable("Nothing was found within a few edits. Try Sketch, which may change more.")
_CHANGES = (
    Change(
        translatable("Harder"),
        faithful.harder,
        translatable("Longer, with the fewest edits."),
        _NOT_NEAR,
        keeps_own_solution=True,
    ),
    Change(
        translatable("Easier"),
        faithful.easier,
        translatable("Shorter, with the fewest edits."),
        _NOT_NEAR,
        keeps_own_solution=True,
    ),
    Change(
        translatable("Hardest Start"),
        changes.hardest_start,
        translatable("The same stumps, with the planks furthest from the goal."),
        translatable("This is already the hardest start."),
    ),
    Change(
        translatable("Remove Spares"),
        changes.without_spares,
        translatable("Take away what changes nothing."),
        translatable("Nothing is spare."),
    ),
    Change(
        translatable("Add Decoys"),
        changes.with_decoys,
        translatable("Stumps that tempt, and keep the length."),
        translatable("There is no room for a decoy that keeps the length."),
    ),
    Change(
        translatable("One Solution"),
        changes.made_unique,
        translatable("Make the shortest solution unique."),
        _NOT_NEAR,
        applies=lambda verdict: (verdict.result.distinct_solutions or verdict.result.shortest_solutions or 0) > 1,
    ),
    Change(
        translatable("Repair"),
        faithful.repaired,
        translatable("Make an unsolvable card solvable, with the fewest edits."),
        _NOT_NEAR,
        applies=needs_repair,
        keeps_own_solution=True,
    ),
)


def _offer_of(proposal: changes.Proposal) -> Offer:
    length = family_of(proposal.card).length_text(proposal.moves)
    ways = tr_count("{count} solution", "{count} solutions", proposal.ways)
    return Offer(proposal.card, (length, ways), proposal.flaws)


class ImproveTab(QWidget):
    def __init__(self, studio: Studio, designer: PlankDesigner) -> None:
        super().__init__()
        self.what_if = QCheckBox(tr("What if: show each change's length"))
        self.what_if.toggled.connect(designer.what_if_action.setChecked)
        designer.what_if_action.toggled.connect(self.what_if.setChecked)
        self._studio = studio
        self._way_in = button(tr("Build a Way In…"), self._ask_way_in, tr("Longer cards that still need your idea."))
        buttons = ChangeButtons(studio, designer, _CHANGES, _offer_of, self._way_in)
        self.offers = buttons.offers
        decoy = tool_button(designer.tool_actions[DecoyTool])
        decoy.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setLayout(column(self.what_if, row(decoy, STRETCH), buttons, margin=8))
        studio.live.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        verdict = self._studio.live.verdict
        self._way_in.setEnabled(bool(verdict and verdict.result.moves))

    def _ask_way_in(self) -> None:
        card, verdict = self._studio.document.card, self._studio.live.verdict
        if not isinstance(card, PlankCard) or verdict is None:
            return
        # The dialog and the search must number the same moves.
        marked = replace(card, own_solution=card.own_solution or " ".join(verdict.result.solution), origin=None)
        try:
            solution = tuple(map(family_of(card).puzzle(card).write, working_solution(marked).moves))
        except BadInput as error:
            self.offers.message.setText(str(error))
            return
        dialog = WayInDialog(self, self._studio, marked, solution)
        dialog.accepted.connect(lambda: self._build_way_in(marked, dialog.stretch(), dialog.wish()))
        open_dialog(dialog)

    def _build_way_in(self, card: PlankCard, stretch: tuple[int, int], wish: tuple[int, int] | str) -> None:
        kit = self._studio.document.deck.kit

        def work(budget: Budget, post: Callable[[Offer | str], None]) -> None:
            self._studio.readiness.wait_for_solver(budget)
            ways_in = build_way_in(card, stretch, wish, kit, budget, seed=secrets.randbelow(10**6))
            words = tr(NO_WAY_IN)
            for proposal in islice(ways_in, changes.MOST_PROPOSALS):
                post(_offer_of(proposal))
                words = tr("On each, every shortest solution has your idea. Click one to see it on the board.")
            post(words)

        self.offers.look_for(tr("Build a Way In"), work)
