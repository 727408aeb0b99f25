"""The board on which a plank card is drawn."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from core.card import Point
from core.family import Quality
from core.language import tr
from core.planks.card import PlankCard
from core.planks.faults import plank_faults
from core.planks.labels import labels_of
from core.planks.moves import Move
from core.solving import Verdict
from editor.art import marks
from editor.art.pen import Pen, between
from editor.planks.art import board_marks
from editor.planks.art.arrows import draw_arrows, draw_places
from editor.planks.art.board import centre_of, draw_figures, draw_labels, draw_planks
from editor.planks.board_view import USE_KEYS, BoardView, Spot
from editor.planks.tools import SKETCH_TOOLS, EraseTool, RockTool, SelectTool, Tool
from editor.planks.what_if import WhatIfOverlay, chip_place
from editor.studio.studio import Studio

_DRAG_STEP = 0.25


class DesignCanvas(BoardView):
    preview_changed = Signal()

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self.selection: Spot | None = None
        self.tool: Tool = SelectTool(self)
        self.what_if = WhatIfOverlay(studio, self)
        self._eraser = EraseTool(self)
        self._pressed: Tool | None = None
        self._hover: Spot | None = None
        self._gesture, self._committing = object(), False
        self._preview: PlankCard | None = None
        self.preview_caption = ""
        self._clash: tuple[Point, ...] = ()
        self._solution: Sequence[Move] = ()
        self._move_in_focus: int | None = None
        self._is_sketching = False
        self._index, self._at_press = -1, self.card
        studio.document.card_changed.connect(self._follow)
        studio.live.changed.connect(self.update)
        self.what_if.changed.connect(self.update)
        self._follow()

    @property
    def shows_pins(self) -> bool:
        """Pins and water marks would bury a finished card, so they show only while they matter."""
        if self._preview:
            return False
        return self._is_sketching or isinstance(self.tool, SKETCH_TOOLS) or bool(self._clash or plank_faults(self.card))

    def set_sketching(self, is_sketching: bool) -> None:
        self._is_sketching = is_sketching
        self.update()

    def show_solution(self, moves: Sequence[Move], focus: int | None) -> None:
        self._solution, self._move_in_focus = moves, focus
        self.update()

    def use_tool(self, tool: Tool) -> None:
        self._let_go()
        self.tool = tool
        self.setCursor(Qt.CursorShape.ArrowCursor if isinstance(tool, SelectTool) else Qt.CursorShape.CrossCursor)
        if self.isVisible():
            self.studio.say(tr(tool.hint))
        self.preview(None)
        if self.what_if.tries_rocks != isinstance(tool, RockTool):
            self.what_if.tries_rocks = isinstance(tool, RockTool)
            self._refresh_what_if()

    def show_what_if(self, shown: bool) -> None:
        self.what_if.enabled = shown
        self._refresh_what_if()

    def preview(self, card: PlankCard | None, caption: str = "") -> None:
        """Show a proposal in place of the card, until the next click or edit."""
        if (card, caption) != (self._preview, self.preview_caption):
            self._preview, self.preview_caption = card, caption
            self.preview_changed.emit()
        self.update()

    def mark_clash(self, holes: tuple[Point, ...]) -> None:
        self._clash = holes
        self.update()

    def commit(self, text: str, card: PlankCard) -> None:
        # A drag edits the card as it was at the press, over and over, claims and all.
        card = card if card.bare() == self._at_press.bare() else card.unclaimed()
        self._committing = True
        try:
            self.studio.document.edit_card(text, card, self._gesture)
        finally:
            self._committing = False

    def say(self, words: str) -> None:
        self.studio.say(words)

    def select(self, spot: Spot | None) -> None:
        self.selection = spot
        self._refresh_what_if()

    def draw(self, pen: Pen) -> None:
        card, look = self._preview or self.card, self.studio.preferences.look
        verdict = None if self._preview else self.studio.live.verdict
        board = card.board
        self.draw_ground(pen, card)
        if verdict:
            for hole in verdict.result.reached:
                marks.ring(pen, board.centre(hole), marks.ADDED, dashed=True)
        if self.shows_pins:
            board_marks.draw_water_marks(pen, card)
        if not self._preview:
            draw_places(pen, board, self._solution)
        draw_planks(pen, board, card.planks)
        draw_figures(pen, card, look, centre_of(board, card.start), centre_of(board, card.cat))
        board_marks.draw_decoys(pen, card)
        if self._preview:
            board_marks.draw_difference(pen, self.card, card)
            draw_labels(pen, card, None if look.labels else _changed_holes(self.card, card))
            marks.chip(pen, (board.extent[0] / 2, -0.66), tr("Preview"), marks.CAUTION)
            return
        if self._solution:
            draw_arrows(pen, board, self._solution, self._move_in_focus)
        elif verdict:
            self._draw_verdict(pen, verdict)
        if self.shows_pins:
            board_marks.draw_pins(pen, card)
        board_marks.draw_faults(pen, board, self._clash)
        if self.selection and self.selection.plank:
            board_marks.frame(pen, board, self.selection.plank)
        elif self.selection and self.selection.hole:
            marks.ring(pen, board.centre(self.selection.hole))
        (self._pressed or self.tool).draw(pen, self._hover)
        draw_labels(pen, card, None if look.labels else _named_holes(verdict))
        self.what_if.draw(pen, self.card)
        self.draw_cursor(pen)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        tool = {Qt.MouseButton.LeftButton: self.tool, Qt.MouseButton.RightButton: self._eraser}.get(event.button())
        if self._preview:
            self.preview(None)
        elif tool and not self._pressed:
            self._hover = spot = self.spot_of(event)
            if not (isinstance(tool, SelectTool | RockTool) and self._apply_what_if(spot)):
                self._press(tool, spot)
                self._pressed = tool

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        last, self._hover = self._hover, self.spot_of(event)
        if self._pressed and last:
            # A quick drag skips holes; paint those too.
            start, end = last.at, self._hover.at
            steps = 1 if self._pressed.holding else min(200, math.ceil(math.dist(start, end) / _DRAG_STEP))
            for step in range(1, steps + 1):
                self._pressed.drag(self.spot(between(start, end, step / steps)))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed and not event.buttons():
            tool, self._pressed = self._pressed, None
            tool.release(self.spot_of(event))
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover = self._hover if self._pressed else None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in USE_KEYS:
            self._use_at_cursor(enter=event.key() != Qt.Key.Key_Space)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            spot = self.selection or self.cursor_spot()
            if self.selection and spot.hole:  # it may have been clicked at its edge, which the eraser spares
                spot = replace(spot, at=self.board.centre(spot.hole))
            self._let_go()
            self._press(self._eraser, spot)
            self._eraser.release(spot)
            self.select(None)
        elif event.key() == Qt.Key.Key_Escape:
            self._let_go()
            self.select(None)
            self.preview(None)
        else:
            super().keyPressEvent(event)
        self.update()

    def cursor_moved(self) -> None:
        self._hover = spot = self.cursor_spot()
        if self.tool.holding:
            self.tool.drag(spot)
        elif self.selection and not self.what_if.enabled:
            self.select(None)
        if spot.hole:
            hole = labels_of(self.card).hole(spot.hole)
            self.studio.say(tr("{hole}: Space uses the tool here, Delete erases.", hole=hole))

    def _use_at_cursor(self, enter: bool) -> None:
        self._hover = spot = self.cursor_spot()
        chip = spot
        if spot.hole and spot.at == self.board.centre(spot.hole):
            chip = self.spot(chip_place(self.card, spot.hole))
        if enter and self._apply_what_if(chip):
            return
        if not self.tool.holding:
            self._press(self.tool, spot)
            if self.tool.holding:
                return
        self.tool.release(spot)

    def _press(self, tool: Tool, spot: Spot) -> None:
        self._gesture, self._at_press = object(), self.card
        if tool is not self.tool:
            self.tool.drop()
        self.studio.say(tr(self.tool.hint))
        if not (spot.hole or spot.plank) and self.board.hole_nearest(spot.at) in self.board.missing:
            self.say(tr("The board has no hole there."))
        tool.press(spot)
        self.update()

    def _apply_what_if(self, spot: Spot) -> bool:
        change = self.what_if.change_at(self.card, spot)
        if change:
            self._let_go()
            if change.place:
                text = tr("Move Plank")
            else:
                text = tr("Change Stump") if change.card.rocks == self.card.rocks else tr("Change Rock")
            self.studio.document.edit_card(text, change.card)
        return change is not None

    def _let_go(self) -> None:
        self.tool.drop()
        self._eraser.drop()
        self._pressed = None

    def _follow(self) -> None:
        card, index = self.studio.document.card, self.studio.document.index
        self.preview(None)
        self._clash = ()
        if not self._committing:  # an undo, or another card: what the tool holds may be gone
            self._let_go()
            self.selection = None
        if isinstance(card, PlankCard):
            self.card = card
            if index != self._index:
                self.cursor_at = centre_of(card.board, card.start) or card.board.centre(card.board.near_shore[0])
            self._index = index
        filled = self.card.stumps | self.card.rocks
        if self.selection and not (self.selection.plank in self.card.planks or self.selection.hole in filled):
            self.selection = None
        self._refresh_what_if()

    def _refresh_what_if(self) -> None:
        card = self.studio.document.card
        self.what_if.follow(
            card if isinstance(card, PlankCard) else None, self.selection.plank if self.selection else None
        )

    def _draw_verdict(self, pen: Pen, verdict: Verdict) -> None:
        board_marks.draw_faults(
            pen, self.board, {hole for problem in verdict.result.problems for hole in problem.holes}
        )
        if verdict.quality and not self.what_if.enabled:
            self._draw_slack(pen, verdict.quality)

    def _draw_slack(self, pen: Pen, quality: Quality) -> None:
        """A word goes only on what fails the check, or is under the pointer. What is meant has no mark at all."""
        board, slack, failing = self.board, quality.slack, {flaw.code for flaw in quality.flaws}
        if "idle-plank" in failing:
            for plank in slack.idle_planks:
                board_marks.frame(pen, board, plank, marks.CAUTION, dashed=True)
                marks.chip(pen, board_marks.middle(board, plank), tr("idle"), marks.CAUTION)
        if "idle-rock" in failing:
            for at in map(board.centre, slack.idle_rocks):
                marks.ring(pen, at, marks.CAUTION, dashed=True)
                marks.chip(pen, board_marks.below(at), tr("idle"), marks.CAUTION)
        if "spare-stumps" not in self.card.meant:
            for stump in slack.spare_stumps:
                pen.disc(*board.centre(stump), 0.35, None, marks.CAUTION, 0.025, dashed=True)
                if "spare-stumps" in failing or (self._hover and self._hover.hole == stump):
                    # Translators: a very short tag on a stump that could go without changing the card.
                    marks.chip(pen, board_marks.below(board.centre(stump)), tr("spare"), marks.CAUTION)
        if "needless-hollow" in failing:
            for at in map(board.centre, slack.needless_hollows):
                marks.ring(pen, at, marks.CAUTION, dashed=True)
                # Translators: a very short tag on a hollow stump on which the cat need never rest.
                marks.chip(pen, board_marks.above(at), tr("no rest"), marks.CAUTION)


def _named_holes(verdict: Verdict | None) -> set[Point]:
    """Those that the verdict may call by their labels, which then show even when the rest are hidden."""
    if verdict is None:
        return set()
    quality = verdict.quality or Quality()
    problems = (*verdict.result.problems, *verdict.misfits, *quality.flaws, *quality.notes)
    return {hole for problem in problems for hole in problem.holes} | verdict.result.reached


def _changed_holes(before: PlankCard, after: PlankCard) -> set[Point]:
    ends = {end for plank in set(before.planks) ^ set(after.planks) for end in plank}
    places = {point for _, point in before.figures().items() ^ after.figures().items()}
    return (
        ends | places | (before.stumps ^ after.stumps) | (before.hollow ^ after.hollow) | (before.rocks ^ after.rocks)
    )
