"""Generate's wishes for ferry cards."""

from typing import Any, ClassVar

from PySide6.QtWidgets import QFormLayout

from core.ferry.card import FERRY_BANDS
from core.ferry.quality import MOST_DISTINCT_SOLUTIONS
from core.ferry.rule_kinds import RULE_KINDS
from core.kit import Bands, Kit
from core.language import tr, tr_as, translatable
from core.limits import MAX_TRAVELLERS
from editor.generate.idea_picker import opposed_pickers
from editor.studio.family.wishes import Wishes
from editor.widgets import number
from generator.ferry.request import FEWEST_TRAVELLERS, USUAL_RULES, USUAL_TRAVELLERS


class FerryWishes(Wishes):
    kinds: ClassVar = {"ferry": translatable("Ferry puzzles")}
    has_longest = False

    def __init__(self, kit: Kit | None, main: QFormLayout, more: QFormLayout) -> None:
        super().__init__(kit, main, more)
        self.needed, self.left_out = opposed_pickers(RULE_KINDS, tr_as("rules", "Any"), tr_as("rules", "None"))
        self.travellers = number(FEWEST_TRAVELLERS - 1, MAX_TRAVELLERS, least_means=_usually(USUAL_TRAVELLERS))
        self.rules = number(0, 10, least_means=_usually(USUAL_RULES))
        self.solutions = number(0, 9999, least_means=_usually(MOST_DISTINCT_SOLUTIONS))
        main.addRow(tr("Rules needed"), self.needed)
        main.addRow(tr("Rules left out"), self.left_out)
        more.addRow(tr("Most travellers"), self.travellers)
        more.addRow(tr("Most rules"), self.rules)
        more.addRow(tr("Most distinct solutions"), self.solutions)

    def bands(self) -> Bands:
        return FERRY_BANDS

    def show_rows(self, kind: str | None, more: bool) -> None:
        ours = kind in self.kinds
        for picker in (self.needed, self.left_out):
            self._main.setRowVisible(picker, ours)
        for limit in (self.travellers, self.rules, self.solutions):
            self._more.setRowVisible(limit, ours and more)

    def arguments(self, kind: str | None, longest: bool) -> dict[str, Any]:
        limits = {"max_travellers": self.travellers, "max_rules": self.rules, "max_solutions": self.solutions}
        given = {wish: field.value() for wish, field in limits.items() if field.value() > field.minimum()}
        return {"kind": kind, "rules": self.needed.names, "without_rules": self.left_out.names, **given}


def _usually(limit: int) -> str:
    return tr("Usually {number}", number=limit)
