"""The river on which a ferry card is played."""

import math

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from core.ferry.card import FerryCard
from core.ferry.moves import first_position
from core.ferry.traveller import ISLAND
from editor.art import marks
from editor.art.pen import Pen
from editor.ferry.art.cast import draw_clock
from editor.ferry.art.landscape import draw_landscape
from editor.ferry.art.layout import FerryLayout, Spot
from editor.ferry.art.scene import Moment, draw_cast, moment_of
from editor.studio.family.animation import Film, Frame
from editor.studio.family.scene_view import SceneView
from editor.studio.studio import Studio

_WITHIN_REACH = 0.72  # of a figure's height, from its centre
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


def frame_of(moment: Moment) -> Frame:
    return (*moment.boat, *(number for place in moment.places for number in place))


def _moment_in(frame: Frame) -> Moment:
    boat_x, boat_y, *rest = frame
    each = len(Spot._fields)
    return Moment((boat_x, boat_y), tuple(Spot(*rest[at : at + each]) for at in range(0, len(rest), each)))


class PlayRiver(SceneView):
    """Arrow keys pick a traveller, and Space seats them. Enter crosses, and Shift+Enter goes to the island."""

    traveller_chosen = Signal(str)
    landing_chosen = Signal(str)
    crossing_wanted = Signal()

    def __init__(self, studio: Studio, card: FerryCard, film: Film) -> None:
        super().__init__(studio.preferences, studio.characters)
        self.scene, self._names, self._film = FerryLayout(card), card.names, film
        self.clock = ""
        self._at_rest = moment_of(self.scene, first_position(card))
        self._marked: frozenset[str] = frozenset()
        self._picked: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(120)
        film.changed.connect(self.update)

    @property
    def moment(self) -> Moment:
        return _moment_in(self._film.frame) if self._film.frame else self._at_rest

    def show_moment(self, moment: Moment, clock: str) -> None:
        self._at_rest, self.clock = moment, clock
        self.setAccessibleDescription(clock)
        self.update()

    def mark(self, names: frozenset[str]) -> None:
        self._marked = names
        self.update()

    def scene_rect(self) -> QRectF:
        return self.scene.rect

    def draw(self, pen: Pen) -> None:
        scene, moment = self.scene, self.moment
        self.draw_layer(pen, "landscape", None, lambda own: draw_landscape(own, scene))
        # The rings go behind, so that they hide no time or weight.
        for index, (x, y, size) in enumerate(moment.places):
            if self._names[index] in self._marked:
                marks.ring(pen, (x, y), marks.CAUTION, dashed=True, radius=0.56 * size)
            if index == self._picked:
                marks.ring(pen, (x, y), radius=0.62 * size)
        draw_cast(pen, scene, moment)
        if self.clock:
            # The island takes the top of the river.
            y = scene.rect.height() - 0.28 if scene.card.island else 0.5
            draw_clock(pen, scene.island.center().x(), y, 0.42 if scene.card.island else 0.58, self.clock)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._film.finish()
        self._picked, at = None, self.to_scene(event.position())
        gaps = [math.dist(at, (x, y)) / size for x, y, size in self.moment.places]
        if min(gaps) < _WITHIN_REACH:
            self.traveller_chosen.emit(self._names[gaps.index(min(gaps))])
        elif landing := self.scene.landing_at(at):
            self.landing_chosen.emit(landing)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = next((step for key, step in _STEPS.items() if key == event.key()), None)
        if step:
            self._picked = 0 if self._picked is None else (self._picked + step) % len(self._names)
            self.update()
        elif event.key() == Qt.Key.Key_Space and self._picked is not None:
            self.traveller_chosen.emit(self._names[self._picked])
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.landing_chosen.emit(ISLAND)
        else:
            self.crossing_wanted.emit()
