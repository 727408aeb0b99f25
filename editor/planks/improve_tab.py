"""What if, and the one-click changes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from core.families import family_of
from core.language import tr, tr_count, translatable
from core.planks import changes
from editor.assistant.change_buttons import Change, ChangeButtons, is_unsolvable
from editor.assistant.offers import Offer
from editor.planks.designer import PlankDesigner
from editor.planks.tools import DecoyTool
from editor.studio.studio import Studio
from editor.widgets import STRETCH, column, row, tool_button

_NOT_NEAR = translatable("Nothing was found within a few edits. Try Sketch, which may change more.")
_CHANGES = (
    Change(translatable("Harder"), changes.harder, translatable("Longer, with the fewest edits."), _NOT_NEAR),
    Change(translatable("Easier"), changes.easier, translatable("Shorter, with the fewest edits."), _NOT_NEAR),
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
        applies=lambda result: (result.distinct_solutions or result.shortest_solutions or 0) > 1,
    ),
    Change(
        translatable("Repair"),
        changes.repaired,
        translatable("Make an unsolvable card solvable, with the fewest edits."),
        _NOT_NEAR,
        applies=is_unsolvable,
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
        buttons = ChangeButtons(studio, designer, _CHANGES, _offer_of)
        self.offers = buttons.offers
        decoy = tool_button(designer.tool_actions[DecoyTool])
        decoy.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setLayout(column(self.what_if, row(decoy, STRETCH), buttons, margin=8))
