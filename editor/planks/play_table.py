"""Playing a plank card."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from core.card import Card, Point
from core.errors import IllegalMove
from core.language import tr
from core.planks import edits
from core.planks.board import Plank
from core.planks.hints import Marks
from core.planks.moves import Carry, CatWalk, Move, Position
from core.planks.rules import PlankPuzzle, mover_of, reaches, walks_from
from editor.art import marks
from editor.art.creatures import CAT
from editor.art.pen import XY, Pen
from editor.art.sprite import draw_sprite
from editor.art.wood import Pose, draw_plank
from editor.planks.art import board_marks
from editor.planks.art.board import draw_figures, draw_labels, draw_planks, pose_of
from editor.planks.board_view import USE_KEYS, BoardView, Spot, nearest
from editor.planks.choreography import Scene, Script, first_standing
from editor.studio.family.animation import Film
from editor.studio.family.play_table import PlayTable
from editor.studio.family.playtest import Playtest
from editor.studio.studio import Studio

_DRAG_DISTANCE = 0.3
_CAT_RADIUS = 0.34


class PlankTable(BoardView, PlayTable):
    def __init__(self, studio: Studio, playtest: Playtest) -> None:
        super().__init__(studio)
        self.playtest, self.puzzle = playtest, cast(PlankPuzzle, playtest.puzzle)
        self.card, self.view, self.film = self.puzzle.card, self, Film(self)
        self.lifted: Plank | None = None
        self.standing = first_standing(self.card)
        self.cursor_at = self.board.centre(self.standing["hiker"])
        self.cat_picked = self.naming_holes = False
        self.hinted = Marks()
        self._flying: Plank | None = None
        self._pressed_at: XY | None = None
        self._dragged_to: XY | None = None
        self.film.changed.connect(self.update)
        playtest.advanced.connect(self._act)
        playtest.jumped.connect(self._jump)
        for signal in (playtest.changed, playtest.told):
            signal.connect(lambda *_: self._name_holes(False))
        playtest.refused.connect(lambda: self._name_holes(True))

    @property
    def position(self) -> Position:
        return cast(Position, self.playtest.position)

    @property
    def instructions(self) -> str:
        if self.card.friend_moves:
            return tr("Both move planks, until they meet. Click or drag a plank that either can reach.")
        carry = tr("Click or drag a plank that the hiker can reach, and lay it in a lit place.")
        send = tr("Drag the cat, or click a hollow stump to send it there.")
        if not self.card.is_rescue:
            return carry
        resting_matters = not self.card.cat_rests and len(self.card.hollow) > 2
        return " ".join([tr("The cat goes home in one walk."), carry, send] if resting_matters else [carry, send])

    def planks(self) -> Iterable[Plank]:
        return self.position.planks

    def mark_hint(self, marks: Marks) -> None:
        self.hinted = marks
        self._name_holes(False)
        self._put_back()

    def card_from_here(self) -> Card | None:
        friend = self.standing["friend"] if self.card.friend_moves else None
        return edits.starting_at(self.card, self.position, self.standing["hiker"], friend)

    def winners_at(self) -> QPoint | None:
        return self.to_widget(self.board.centre(self.position.cat or self.standing["hiker"]))

    def draw(self, pen: Pen) -> None:
        card, board, look, position = self.card, self.board, self.studio.preferences.look, self.position
        scene = Scene(*self.film.frame) if self.film.frame else None
        self.draw_ground(pen, card)
        if not scene and not self.playtest.won:
            for mover, reach in reaches(position).items():
                for stump in reach:
                    is_friends = mover == "friend"
                    marks.ring(pen, board.centre(stump), marks.FRIENDS if is_friends else marks.GLOW, is_friends)
            for move in self.puzzle.moves(position):
                if isinstance(move, CatWalk):
                    marks.ring(pen, board.centre(move.target), marks.ADDED, dashed=True, radius=0.46)
                elif move.source == self.lifted:
                    board_marks.free_place(pen, board, move.target)
        flying = self._flying if scene else None
        draw_planks(pen, board, position.planks - {flying})
        if scene and flying:
            draw_plank(pen, Pose(scene.plank_x, scene.plank_y, scene.plank_angle), board.length(flying))
        if self.lifted:
            board_marks.frame(pen, board, self.lifted)
        if self.cat_picked and position.cat:
            marks.ring(pen, board.centre(position.cat), radius=0.48)
        now = scene or Script(card, position, self.standing).frames[0][1]
        cat = (now.cat_x, now.cat_y) if position.cat else None
        draw_figures(pen, card, look, (now.hiker_x, now.hiker_y), cat, (now.friend_x, now.friend_y))
        if self._dragged_to:
            self._draw_dragged(pen, self._dragged_to)
        if look.labels or self.naming_holes or self.beside_code:
            draw_labels(pen, card)
        self._draw_hint(pen)
        self.draw_cursor(pen)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            spot = self.spot_of(event)
            self._click(spot)
            self._pressed_at = spot.at if self.lifted or self.cat_picked else None
        elif event.button() == Qt.MouseButton.RightButton:
            self._put_back()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = self.spot_of(event).at
        if self._pressed_at and (self._dragged_to or math.dist(at, self._pressed_at) > _DRAG_DISTANCE):
            self._dragged_to = at
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragged_to:
            self._drop(self.spot_of(event))
            self._put_back()
        self._pressed_at = None

    def _drop(self, spot: Spot) -> None:
        cat = self.position.cat
        if self.lifted:
            place = self._aimed_at(spot.at)
            if place and place != self.lifted:
                self.playtest.play(Carry(self.lifted, place))
        elif cat and spot.hole and spot.hole != cat and spot.hole in self.card.stumps:
            self.playtest.play(CatWalk(cat, spot.hole))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in USE_KEYS:
            self._click(self.cursor_spot())
        elif event.key() == Qt.Key.Key_Escape:
            self._put_back()
        else:
            super().keyPressEvent(event)

    def _click(self, spot: Spot) -> None:
        self.film.finish()
        self.update()
        if self.playtest.won:
            return
        near = spot.hole is not None and (not self.lifted or math.dist(self.board.centre(spot.hole), spot.at) < 0.35)
        stump = spot.hole if near and spot.hole in self.card.stumps else None
        legal = nearest(self.board, self._legal_places(), spot.at, 0.22)
        if self.lifted and legal and not stump:
            self.playtest.play(Carry(self.lifted, legal))
        elif self._is_on_cat(spot):
            self._pick_cat()
        elif spot.plank:
            self._lift(spot.plank)
        elif stump:
            self._click_stump(stump)
        elif self.lifted and (place := self._aimed_at(spot.at)):
            self.playtest.play(Carry(self.lifted, place))
        else:
            self._put_back()

    def _is_on_cat(self, spot: Spot) -> bool:
        """With a plank in hand, the cat's stump may be meant as the end of a place."""
        cat = self.position.cat
        if cat is None or any(cat in place for place in self._legal_places()):
            return False
        return math.dist(self.board.centre(cat), spot.at) < _CAT_RADIUS

    def _pick_cat(self) -> None:
        self.lifted, self.cat_picked = None, True
        can_walk = any(isinstance(move, CatWalk) for move in self.puzzle.moves(self.position))
        self.playtest.told.emit("" if can_walk else tr("Meow! The cat needs more planks first."))

    def _lift(self, plank: Plank) -> None:
        try:
            self.puzzle.check_lift(self.position, plank)
        except IllegalMove as error:
            self.playtest.refuse(error)
            return
        self.lifted, self.cat_picked = None if plank == self.lifted else plank, False
        stuck = self.lifted and not self._legal_places()
        if not stuck:
            self.playtest.told.emit("")
        elif self._fits_a_gap_in_reach(plank):
            self.playtest.told.emit(tr("This plank fits another gap, but a plank lies across it."))
        elif mover_of(self.position, plank) == "friend":
            self.playtest.told.emit(tr("This plank fits nowhere else that the friend can reach."))
        else:
            self.playtest.told.emit(tr("This plank fits nowhere else that the hiker can reach."))

    def _fits_a_gap_in_reach(self, plank: Plank) -> bool:
        reach = reaches(self.position)[self.puzzle.check_lift(self.position, plank)]
        return self.board.length(plank) in self.board.lengths(self.puzzle.empty_places(self.position, reach))

    def _click_stump(self, stump: Point) -> None:
        position = self.position
        ending_here = [place for place in self._legal_places() if stump in place]
        walker = next((who for who, reach in reaches(position).items() if stump in reach), None)
        if self.lifted and len(ending_here) == 1:
            self.playtest.play(Carry(self.lifted, ending_here[0]))
        elif ending_here and not walker:
            self.playtest.told.emit(tr("More than one glowing gap ends there. Pick the gap itself."))
        elif position.cat and stump != position.cat and (self.cat_picked or stump in self.card.hollow):
            self.playtest.play(CatWalk(position.cat, stump))
        elif walker:
            script = Script(self.card, position, self.standing)
            script.walk(walker, walks_from(self.standing[walker], position.planks)[stump])
            self._perform(script, None)
        elif self.card.friend_moves:
            self.playtest.told.emit(tr("Neither can get there: no planks lead to that stump."))
        else:
            self.playtest.told.emit(tr("The hiker can't get there: no planks lead to that stump."))

    def _legal_places(self) -> list[Plank]:
        moves = self.puzzle.moves(self.position)
        return [move.target for move in moves if isinstance(move, Carry) and move.source == self.lifted]

    def _aimed_at(self, at: XY) -> Plank | None:
        """The gap that the player means: a legal one if any is near, or else one that will be refused."""
        own = [self.lifted] if self.lifted else []
        legal = nearest(self.board, self._legal_places() + own, at, 0.4)
        return legal or nearest(self.board, replace(self.card, rocks=frozenset()).places(), at, 0.4)

    def _put_back(self) -> None:
        self.lifted = self._dragged_to = self._pressed_at = None
        self.cat_picked = False
        self.update()

    def _act(self, before: Position, move: Move) -> None:
        script = Script(self.card, before, self.standing)
        script.act(before, move)
        self.hinted = Marks()
        self._perform(script, move.target if isinstance(move, Carry) else None)

    def _perform(self, script: Script, flying: Plank | None) -> None:
        self.standing, self._flying = script.standing, flying
        self._put_back()
        self.film.play(script.frames)

    def _jump(self) -> None:
        playtest = self.playtest
        self.standing, self.hinted = first_standing(self.card), Marks()
        for before, move in zip(playtest.positions, playtest.moves[: playtest.step], strict=False):
            script = Script(self.card, before, self.standing)
            script.act(before, move)
            self.standing = script.standing
        self.film.finish()
        self._put_back()

    def _name_holes(self, naming: bool) -> None:
        """A refusal names holes by their labels, so those show while it does."""
        self.naming_holes = naming
        self.update()

    def _draw_hint(self, pen: Pen) -> None:
        if self.hinted.stump:
            marks.ring(pen, self.board.centre(self.hinted.stump), marks.CAUTION, radius=0.48)
        if self.hinted.plank:
            board_marks.frame(pen, self.board, self.hinted.plank, marks.CAUTION)
        if self.hinted.place:
            board_marks.frame(pen, self.board, self.hinted.place, marks.CAUTION, dashed=True)

    def _draw_dragged(self, pen: Pen, at: XY) -> None:
        """A shadow of the piece follows the pointer. The piece itself waits for the hiker, or walks."""
        with pen.faded(0.65):
            if self.lifted:
                angle = pose_of(self.board, self._aimed_at(at) or self.lifted).angle
                draw_plank(pen, Pose(*at, angle), self.board.length(self.lifted))
            else:
                draw_sprite(pen, CAT, *at, 0.62)
