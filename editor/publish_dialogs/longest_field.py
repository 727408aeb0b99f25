"""The most moves that each ability group's worksheets may take."""

from string import ascii_uppercase

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from core.language import tr
from editor.publish.options import GROUPS, LONGEST
from editor.widgets import choice

_OFFERED = range(2, 31)
_ANY = LONGEST[1]
_ACROSS = 3


class LongestField(QWidget):
    """A list for each group."""

    changed = Signal()

    def __init__(self, groups: int) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        self.boxes = []
        for index, letter in enumerate(ascii_uppercase[: GROUPS[1]]):
            # Translators: any number of moves. It stands in a narrow list.
            unlimited = tr("{letter}: any", letter=letter)
            box = choice([(unlimited, _ANY), *((f"{letter}: {moves}", moves) for moves in _OFFERED)])
            box.setMinimumContentsLength(3)
            box.setAccessibleName(tr("Group {letter}", letter=letter))
            box.currentIndexChanged.connect(self.changed)
            grid.addWidget(box, *divmod(index, _ACROSS))
            self.boxes.append(box)
        self.setToolTip(tr("A is the weakest group. No group gets a longer card than a stronger one may have."))
        self.show_groups(groups)

    def show_groups(self, groups: int) -> None:
        self._groups = groups
        for index, box in enumerate(self.boxes):
            box.setVisible(index < groups)

    def moves(self) -> tuple[int, ...]:
        """Nothing, if no group has a limit."""
        chosen = [box.currentData() for box in self.boxes[: self._groups]]
        return () if min(chosen) == _ANY else tuple(min(chosen[index:]) for index in range(len(chosen)))
