"""The drawing tools. Each owns its icon, key and hint, and serves mouse and keyboard alike."""

from collections.abc import Hashable, Set
from dataclasses import replace
from typing import Protocol, TypeVar

from core.card import Point
from core.language import tr, translatable
from core.limits import MAX_PLANKS
from core.planks import edits
from core.planks.board import Board, Plank, plank_between
from core.planks.card import PlankCard
from core.planks.rules import obstacle
from editor.art import marks
from editor.art.pen import Pen
from editor.art.wood import draw_plank, draw_stump
from editor.planks.art import board_marks
from editor.planks.art.board import pose_of
from editor.planks.art.rocks import draw_rock
from editor.planks.board_view import Spot, is_within, nearest

T = TypeVar("T", bound=Hashable)


class Canvas(Protocol):
    """What a tool works on. All edits between a press and its release are one undo step."""

    card: PlankCard
    selection: Spot | None

    def commit(self, text: str, card: PlankCard) -> None: ...
    def say(self, words: str) -> None: ...
    def select(self, spot: Spot | None) -> None: ...


class Tool:
    """`id` names its command and its icon. `caption` goes under the icon."""

    id = key = name = caption = hint = ""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas

    @property
    def board(self) -> Board:
        return self.canvas.card.board

    @property
    def holding(self) -> bool:
        """Whether something has been picked up, so that the next Space puts it down."""
        return False

    def press(self, spot: Spot) -> None:
        self.drag(spot)

    def drag(self, spot: Spot) -> None: ...

    def release(self, spot: Spot) -> None:
        self.drop()

    def drop(self) -> None:
        """Forget the gesture."""

    def draw(self, pen: Pen, hover: Spot | None) -> None:
        if hover and hover.hole:
            marks.ring(pen, self.board.centre(hover.hole), dashed=True)


class SelectTool(Tool):
    id, key = "select", "V"
    name = translatable("Select and move")
    caption = translatable("Select")
    hint = translatable("Drag a piece or a figure to move it. Click a piece to select it; Delete removes it.")
    _before: PlankCard | None = None
    _grabbed: Spot | None = None

    @property
    def holding(self) -> bool:
        return self._grabbed is not None

    def press(self, spot: Spot) -> None:
        self._before = self.canvas.card
        self._grabbed = spot if spot.plank or spot.hole in self._before.stumps | self._before.rocks else None
        self.canvas.select(self._grabbed)

    def drag(self, spot: Spot) -> None:
        card, grabbed = self._before, self._grabbed
        if card is None or grabbed is None:
            return
        if grabbed.plank:
            place = nearest(self.board, [grabbed.plank, *self._places()], spot.at, 0.6) or grabbed.plank
            self.canvas.commit(tr("Move Plank"), edits.with_plank_moved(card, grabbed.plank, place))
            self.canvas.select(replace(spot, plank=place))
        elif grabbed.hole and grabbed.hole in card.rocks:
            if spot.hole and (spot.hole == grabbed.hole or spot.hole in edits.room_for_rocks(card)):
                self.canvas.commit(tr("Move Piece"), edits.with_rock_moved(card, grabbed.hole, spot.hole))
                self.canvas.select(replace(spot, plank=None))
        elif grabbed.hole and spot.hole and spot.hole not in card.rocks:
            figure = next((name for name, at in card.figures().items() if at == grabbed.hole), None)
            bridged = any(grabbed.hole in plank for plank in card.planks)
            if spot.hole == grabbed.hole:
                self.canvas.commit(tr("Move Piece"), card)
            elif figure and (bridged or spot.hole in card.stumps):
                self.canvas.commit(tr("Move Piece"), edits.with_figure(card, figure, spot.hole))
            elif spot.hole not in card.stumps:
                moved = edits.with_stump_moved(card, grabbed.hole, spot.hole)
                self.canvas.commit(tr("Move Piece"), moved)
                lost = len(moved.planks) < len(card.planks)
                self.canvas.say(
                    tr("A plank can't follow the stump there, and is taken off.") if lost else tr(self.hint)
                )
            else:
                return
            self.canvas.select(replace(spot, plank=None))

    def drop(self) -> None:
        self._before = self._grabbed = None

    def draw(self, pen: Pen, hover: Spot | None) -> None:
        for place in self._places():
            if place not in self.canvas.card.planks:
                board_marks.free_place(pen, self.board, place)

    def _places(self) -> list[Plank]:
        plank = self._grabbed.plank if self._grabbed else None
        if not (plank and self._before):
            return []
        length = self.board.length(plank)
        return [place for place in edits.free_places(self._before, plank) if self.board.length(place) == length]


class StumpTool(Tool):
    id, key = "stump", "S"
    name = translatable("Stump")
    caption = translatable("Stump")
    hint = translatable("Click or drag to plant stumps. Right-click erases.")
    undo_text = translatable("Add Stump")
    hollow = False

    def drag(self, spot: Spot) -> None:
        if spot.hole:
            self.canvas.commit(tr(self.undo_text), edits.with_stump(self.canvas.card, spot.hole, self.hollow))

    def draw(self, pen: Pen, hover: Spot | None) -> None:
        if hover and hover.hole and hover.hole not in self.canvas.card.stumps:
            with pen.faded(0.55):
                draw_stump(pen, *self.board.centre(hover.hole), self.hollow)


class HollowTool(StumpTool):
    id, key = "hollow", "O"
    name = translatable("Hollow stump")
    caption = translatable("Hollow")
    hint = translatable("Click or drag to plant hollow stumps, the only ones on which the cat can stop.")
    undo_text = translatable("Add Hollow Stump")
    hollow = True


class RockTool(Tool):
    id, key = "rock", "B"  # for boulder; R restarts a playtest
    name = translatable("Rock")
    caption = translatable("Rock")
    hint = translatable("Click or drag to put rocks in the water. No plank passes over a rock.")

    def drag(self, spot: Spot) -> None:
        card, hole = self.canvas.card, spot.hole
        if hole is None or hole in card.rocks:
            return
        if hole in edits.room_for_rocks(card):
            self.canvas.commit(tr("Add Rock"), edits.with_rock(card, hole))
        elif hole in card.board.water:
            self.canvas.say(tr("A rock needs an empty hole, with no plank over it."))
        else:
            self.canvas.say(tr("A rock lies in the water, not on a shore."))

    def draw(self, pen: Pen, hover: Spot | None) -> None:
        if hover and hover.hole and hover.hole in edits.room_for_rocks(self.canvas.card):
            with pen.faded(0.55):
                draw_rock(pen, *self.board.centre(hover.hole))


class PlankTool(Tool):
    id, key = "plank", "P"
    name = translatable("Plank")
    caption = translatable("Plank")
    hint = translatable("Drag from one stump to another in line with it, or click one and then the other.")
    _anchor: Point | None = None
    _just_anchored = False

    @property
    def holding(self) -> bool:
        return self._anchor is not None

    def press(self, spot: Spot) -> None:
        self._just_anchored = self._anchor is None
        if not self._just_anchored:
            return
        if len(self.canvas.card.planks) >= MAX_PLANKS:
            self.canvas.say(tr("A card has at most {most} planks.", most=MAX_PLANKS))
        elif spot.hole in self.canvas.card.stumps:
            self._anchor = spot.hole
        else:
            self.canvas.say(tr("A plank starts on a stump. Plant stumps first."))

    def release(self, spot: Spot) -> None:
        card, anchor = self.canvas.card, self._anchor
        if spot.hole == anchor and self._just_anchored:
            self._just_anchored = False  # a click: wait for the other end
            return
        self.drop()
        if anchor and spot.hole and spot.hole != anchor:
            plank = plank_between(anchor, spot.hole)
            if reason := obstacle(card, plank, card.planks):
                self.canvas.say(reason)
            else:
                self.canvas.commit(tr("Add Plank"), edits.with_plank(card, plank))

    def drop(self) -> None:
        self._anchor = None

    def draw(self, pen: Pen, hover: Spot | None) -> None:
        card, board, anchor = self.canvas.card, self.board, self._anchor
        if anchor is None:
            if hover and hover.hole in card.stumps:
                super().draw(pen, hover)
            return
        legal = [place for place in card.places_at(anchor) if not obstacle(card, place, card.planks)]
        for place in legal:
            marks.ring(pen, board.centre(place[1] if place[0] == anchor else place[0]))
        if hover and hover.hole and board.is_straight(plank := plank_between(anchor, hover.hole)):
            with pen.faded(0.9 if plank in legal else 0.4):
                draw_plank(pen, pose_of(board, plank), board.length(plank))
        elif hover:
            pen.line(*board.centre(anchor), *hover.at, "plank-in-hand", 0.06, dashed=True)


class HikerTool(Tool):
    id, key = "hiker", "H"
    name = translatable("Hiker")
    caption = translatable("Hiker")
    hint = translatable("Click where the hiker starts.")
    undo_text = translatable("Place Hiker")
    figure = "start"
    _before: PlankCard | None = None

    def drag(self, spot: Spot) -> None:
        # From the card as it was, so that a drag leaves no trail of stumps.
        self._before = self._before or self.canvas.card
        if spot.hole:
            self.canvas.commit(tr(self.undo_text), edits.with_figure(self._before, self.figure, spot.hole))

    def drop(self) -> None:
        self._before = None


class GoalTool(HikerTool):
    id, key = "goal", "G"
    name = translatable("Goal")
    caption = translatable("Goal")
    hint = translatable("Click where the friend starts. In a rescue this is the cat's home, on the near shore.")
    undo_text = translatable("Place Goal")
    figure = "goal"


class CatTool(HikerTool):
    id, key = "cat", "C"
    name = translatable("Cat")
    caption = translatable("Cat")
    hint = translatable("Click a hole in the water for the cat's island. This makes the card a rescue.")
    undo_text = translatable("Place Cat")
    figure = "cat"


class EraseTool(Tool):
    id, key = "erase", "E"
    name = translatable("Erase")
    caption = translatable("Erase")
    hint = translatable("Click or drag over any piece or figure to take it away.")
    _last: Plank | Point | None = None

    def drag(self, spot: Spot) -> None:
        card, hole = self.canvas.card, spot.hole
        # The edge of a cell is left alone, so that erasing a short plank spares its stumps.
        centred = hole is not None and is_within(self.board, hole, spot.at, 0.36)
        if spot.plank:
            self.canvas.commit(tr("Erase"), edits.without_plank(card, spot.plank))
            self._last = hole
        elif hole and centred and hole != self._last:
            self._last = hole
            figure = next((name for name, at in card.figures().items() if at == hole), None)
            card = replace(card, pins=replace(card.pins, water=card.pins.water - {hole}))
            if figure:
                card = edits.without_figure(card, figure)
            else:
                card = edits.without_rock(edits.without_stump(card, hole), hole)
            self.canvas.commit(tr("Erase"), card)

    def drop(self) -> None:
        self._last = None

    def draw(self, pen: Pen, hover: Spot | None) -> None:
        if hover and hover.plank:
            board_marks.frame(pen, self.board, hover.plank, marks.FAULT, dashed=True)
        elif hover and hover.hole and hover.hole in self.canvas.card.stumps | self.canvas.card.rocks:
            marks.ring(pen, self.board.centre(hover.hole), marks.FAULT, dashed=True)


def _switched(items: frozenset[T], these: Set[T], on: bool) -> frozenset[T]:
    return items | these if on else items - these


class PinTool(Tool):
    id, key = "pin", "N"
    name = translatable("Pin")
    caption = translatable("Pin")
    hint = translatable("Click the pieces that Finish My Sketch must keep. Click again to unpin.")

    def press(self, spot: Spot) -> None:
        card, pins = self.canvas.card, self.canvas.card.pins
        if spot.plank:
            pins = replace(pins, planks=pins.planks ^ {spot.plank})
        elif spot.hole and spot.hole in card.stumps:
            on = spot.hole not in pins.stumps
            here = {name for name, at in card.figures().items() if at == spot.hole}
            pins = replace(pins, stumps=pins.stumps ^ {spot.hole}, figures=_switched(pins.figures, here, on))
        self.canvas.commit(tr("Change Pins"), replace(card, pins=pins))


class WaterTool(Tool):
    id, key = "water", "W"
    name = translatable("Open water")
    caption = translatable("Water")
    hint = translatable("Click or drag over holes that Finish My Sketch must leave empty.")
    _marking = True

    def press(self, spot: Spot) -> None:
        self._marking = spot.hole not in self.canvas.card.pins.water
        self.drag(spot)

    def drag(self, spot: Spot) -> None:
        card = self.canvas.card
        if spot.hole and spot.hole not in card.stumps | card.rocks:
            water = _switched(card.pins.water, {spot.hole}, self._marking)
            self.canvas.commit(tr("Mark Open Water"), replace(card, pins=replace(card.pins, water=water)))


class DecoyTool(Tool):
    id, key = "decoy", "D"
    name = translatable("Decoy")
    caption = translatable("Mark a Decoy")
    hint = translatable("Click a stump that is there to mislead, and it is never called spare. Click again to unmark.")

    def press(self, spot: Spot) -> None:
        card, hole = self.canvas.card, spot.hole
        if hole and (hole in card.stumps or hole in edits.open_water(card)):
            self.canvas.commit(tr("Change Decoys"), edits.with_decoy(card, hole, hole not in card.decoys))


DRAWING_TOOLS = (SelectTool, StumpTool, HollowTool, RockTool, PlankTool, HikerTool, GoalTool, CatTool, EraseTool)
SKETCH_TOOLS = (PinTool, WaterTool)
