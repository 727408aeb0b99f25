"""The what-if overlay: on each hole, the card's length after a change there."""

from PySide6.QtCore import QObject, QPointF, Signal

from core.card import Point
from core.language import tr
from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.what_if import WhatIf, what_if
from core.search.outcome import Budget
from editor.art import marks
from editor.art.pen import INK, XY, Pen
from editor.background.jobs import QUICK_POSITIONS, Job
from editor.planks.art import board_marks
from editor.planks.board_view import Spot
from editor.studio.studio import Studio


def chip_place(card: PlankCard, hole: Point) -> XY:
    """On a bare hole, and beside one that has something to show."""
    at = card.board.centre(hole)
    return board_marks.corner(at) if hole in card.stumps | card.rocks | card.pins.water else at


class WhatIfOverlay(QObject):
    changed = Signal()

    def __init__(self, studio: Studio, parent: QObject) -> None:
        super().__init__(parent)
        self.enabled = self.tries_rocks = False
        self.changes: list[WhatIf] = []
        self._studio, self._job = studio, Job(self, QUICK_POSITIONS)
        studio.waits.watch(self._job, tr("Trying every change"))

    def follow(self, card: PlankCard | None, plank: Plank | None) -> None:
        rocks = self.tries_rocks

        def work(budget: Budget) -> list[WhatIf]:
            self._studio.readiness.wait_for_solver(budget)
            return what_if(card, plank, budget, rocks) if card else []

        self._job.cancel()
        self._show([])
        if self.enabled and card:
            self._job.compute(work, self._show)

    def change_at(self, card: PlankCard, spot: Spot) -> WhatIf | None:
        for change in reversed(self.changes):
            if marks.chip_rect(self._anchor(card, change), "000").contains(QPointF(*spot.at)):
                return change
        return None

    def draw(self, pen: Pen, card: PlankCard) -> None:
        verdict = self._studio.live.verdict
        now = verdict.result.moves if verdict else None
        for change in self.changes:
            if change.place:
                board_marks.free_place(pen, card.board, change.place)
        for change in self.changes:
            at = self._anchor(card, change)
            if isinstance(change.length, str):
                marks.chip(pen, at, "×" if change.length == "unsolvable" else "?", "no-length")
            elif change.length == now:
                with pen.faded(0.75):
                    marks.chip(pen, at, str(now), "label", INK)
            else:
                longer = now is None or change.length > now
                marks.chip(pen, at, f"{'↑' if longer else '↓'}{change.length}", "longer" if longer else "shorter")

    def _anchor(self, card: PlankCard, change: WhatIf) -> XY:
        if change.place:
            return board_marks.first_gap(card.board, change.place)
        assert change.hole
        return chip_place(card, change.hole)

    def _show(self, changes: list[WhatIf]) -> None:
        self.changes = changes
        self.changed.emit()
