"""Generate's wishes for plank cards."""

from typing import Any, ClassVar

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit

from core.errors import BadInput
from core.formats.kits import bundled_kit
from core.kit import Bands, Kit
from core.language import tr, tr_as, translatable
from core.limits import MAX_SIDE
from core.planks.quality import MOST_SPARE_STUMPS
from editor.deck.kit_choice import KitChoice
from editor.deck.kit_outline import grid_choice
from editor.planks.art import kit_boards
from editor.planks.trick_picker import TrickWishes
from editor.studio.family.wishes import Wishes
from editor.widgets import STRETCH, choice, holding, number, plain_label, row
from generator.planks.request import MOST_DECOYS, MOST_ROCKS

_MOST_STUMPS = 400
_ANY = 1  # the least of a box of stumps, which asks for nothing


class PlankWishes(Wishes):
    kinds: ClassVar = {
        None: translatable("Crossings and cat rescues"),
        "crossing": translatable("Crossings"),
        "rescue": translatable("Cat rescues"),
    }
    has_longest = True

    def __init__(self, kit: Kit | None, main: QFormLayout, more: QFormLayout) -> None:
        super().__init__(kit, main, more)
        self.kit = KitChoice(kit or bundled_kit("classic"), tr("Any size, any number of stumps"), kit_boards)
        self.columns, self.rows = number(1, MAX_SIDE, 6), number(2, MAX_SIDE, 8)
        self.grid, self.rocks = grid_choice(), number(0, MOST_ROCKS)
        self.friend_moves = QCheckBox(tr("The friend moves too"))
        self.planks = QLineEdit("1, 2, 2, 3")
        self.cat_rule = choice(
            [
                (tr("A mix, as in a full deck"), "mixed"),
                (tr("Goes home in one walk"), "one-walk"),
                (tr("May rest on the way"), "rests"),
                (tr("Must rest on the way"), "needs-rest"),
            ]
        )
        self.fewest_stumps = number(_ANY, _MOST_STUMPS, least_means=tr("Any"))
        self.most_stumps = number(_ANY, _MOST_STUMPS, least_means=tr("Any"))
        self.hollow = number(_ANY, 20, least_means=tr("Any"))
        self.symmetry = choice(
            [
                (tr_as("symmetry", "None"), "none"),
                (tr("Mirrored left to right"), "mirror"),
                (tr("The same upside down"), "rotate"),
            ]
        )
        self.solutions = number(0, 9999, least_means=tr("As in a good card"))
        self.spare = number(0, 99, MOST_SPARE_STUMPS)
        self.bare_shores = QCheckBox(tr("No extra stumps on the shores"))
        self.idle = QCheckBox(tr("Allow planks that change nothing"))
        self.tricks, self.decoys = TrickWishes(), number(-1, MOST_DECOYS, least_means=tr("Some in the upper bands"))
        self._size = holding(row(self.columns, plain_label("×", wrap=False), self.rows, STRETCH))
        self._stumps = holding(row(self.fewest_stumps, plain_label("–", wrap=False), self.most_stumps, STRETCH))
        main.addRow(tr("Kit"), self.kit.box)
        main.addRow(tr("Board"), self._size)
        main.addRow(tr("Grid"), self.grid)
        main.addRow(tr("Plank lengths"), self.planks)
        main.addRow(self.friend_moves)
        more.addRow(tr("Rocks"), self.rocks)
        for label, picker in self.tricks.rows():
            more.addRow(label, picker)
        more.addRow(tr("Decoy stumps"), self.decoys)
        more.addRow(tr("The cat"), self.cat_rule)
        more.addRow(tr("Stumps"), self._stumps)
        more.addRow(tr("Hollow stumps"), self.hollow)
        more.addRow(tr("Symmetry"), self.symmetry)
        more.addRow(self.bare_shores)
        more.addRow(tr("Most solutions"), self.solutions)
        more.addRow(tr("Most spare stumps"), self.spare)
        more.addRow(self.idle)
        self.kit.box.currentIndexChanged.connect(lambda: self.bands_changed.emit())
        self.friend_moves.toggled.connect(lambda: self.bands_changed.emit())

    def bands(self) -> Bands:
        return (self.kit.kit or bundled_kit("classic")).bands

    def chosen_kit(self) -> Kit | None:
        return self.kit.kit

    def show_rows(self, kind: str | None, more: bool) -> None:
        ours = kind in self.kinds
        self._main.setRowVisible(self.kit.box, ours)
        for field in (self._size, self.grid, self.planks):
            self._main.setRowVisible(field, ours and not self.kit.kit)
        self._main.setRowVisible(self.friend_moves, kind == "crossing")
        for extra in (self._stumps, self.symmetry, self.bare_shores, self.solutions, self.spare, self.idle):
            self._more.setRowVisible(extra, ours and more)
        self.tricks.offer_for(kind, self._friend_moves(kind))
        for idea in (self.tricks.needed, self.tricks.forbidden, self.decoys, self.rocks):
            self._more.setRowVisible(idea, ours and more)
        for extra in (self.cat_rule, self.hollow):
            self._more.setRowVisible(extra, ours and more and kind != "crossing")

    def arguments(self, kind: str | None, longest: bool) -> dict[str, Any]:
        friend_moves = self._friend_moves(kind)
        if longest and kind is None:
            kind = "crossing"
        wishes: dict[str, Any] = {
            "kind": kind,
            "both_kinds": kind is None,
            "kit": self.kit.kit,
            "stumps": self._stump_range(),
            "rocks": self.rocks.value() or None,
            "friend_moves": friend_moves,
            "symmetry": self.symmetry.currentData(),
            "bare_shores": self.bare_shores.isChecked(),
            "max_solutions": self.solutions.value() or None,
            "max_spare": self.spare.value(),
            "allow_idle_planks": self.idle.isChecked(),
        }
        wishes |= self.tricks.arguments() | {"decoys": None if self.decoys.value() < 0 else self.decoys.value()}
        if self.kit.kit is None:
            wishes |= {"size": (self.columns.value(), self.rows.value()), "planks": self._plank_lengths()}
            wishes["grid"] = self.grid.currentData()
        if kind != "crossing":
            hollow = None if self.hollow.value() == _ANY else self.hollow.value()
            wishes |= {"cat_rule": self.cat_rule.currentData(), "hollow": hollow}
        return wishes

    def _friend_moves(self, kind: str | None) -> bool:
        return kind == "crossing" and self.friend_moves.isChecked()

    def _stump_range(self) -> tuple[int, int] | None:
        fewest, most = self.fewest_stumps.value(), self.most_stumps.value()
        if fewest == most == _ANY:
            return None
        return fewest, _MOST_STUMPS if most == _ANY else most

    def _plank_lengths(self) -> tuple[int, ...]:
        words = self.planks.text().replace(",", " ").split()
        if not all(word.isdecimal() and len(word) < 4 for word in words):
            raise BadInput(tr("Plank lengths are numbers, such as 1, 2, 2."))
        return tuple(map(int, words))
