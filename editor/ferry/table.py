"""Playing a ferry card."""

import math
from functools import partial
from typing import cast

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QPushButton

from core.card import Card
from core.ferry.card import FerryCard
from core.ferry.rules import Banks, Crossing, FerryPuzzle
from core.ferry.sentences import card_sentences
from core.language import tr, tr_count
from core.words import listed, shortened
from editor.art import marks
from editor.art.pen import XY, Pen
from editor.ferry.art.scene import FerryLayout, draw_banks, draw_cast
from editor.play.animation import Film, Frame
from editor.play.playtest import Playtest
from editor.play.table import Table
from editor.scene_view import SceneView
from editor.studio import Studio
from editor.widgets import STRETCH, button, column, holding, plain_label, row, scrolling

_MOST_BUTTONS = 4


def lone_rower(card: FerryCard) -> str | None:
    """On a card like the classic one, each crossing is this traveller and at most one other: a button apiece."""
    rowers = [traveller.name for traveller in card.travellers if traveller.rows]
    return rowers[0] if len(rowers) == 1 and card.capacity == 2 and len(card.travellers) <= _MOST_BUTTONS else None


class FerryTable(Table):
    def __init__(self, studio: Studio, playtest: Playtest) -> None:
        super().__init__()
        self.playtest, self.puzzle = playtest, cast(FerryPuzzle, playtest.puzzle)
        self.card, self.film = self.puzzle.card, Film(self)
        self.aboard: list[str] = []
        self.hinted: frozenset[str] = frozenset()
        self.view: _River = _River(studio, self)
        self.rower = lone_rower(self.card)
        self.buttons: dict[str | None, QPushButton] = {}
        if self.rower:
            self.buttons[None] = button(tr("Cross alone"), partial(self._cross, {self.rower}), primary=True)
            for name in self.card.names:
                if name != self.rower:
                    words = tr("Take {name}", name=shortened(name, 18).replace("&", "&&"))
                    self.buttons[name] = button(words, partial(self._cross, {self.rower, name}), primary=True)
        else:
            self.buttons[None] = button(tr("Cross"), self.cross, primary=True)
        sentences = card_sentences(self.card)
        rules = scrolling(
            holding(row(STRETCH, plain_label("\n".join(f"• {line}" for line in sentences), wrap=False), STRETCH))
        )
        rules.setFixedHeight((min(len(sentences), 8) + 1) * self.fontMetrics().lineSpacing())
        self.setLayout(column(self.view, row(STRETCH, *self.buttons.values(), STRETCH), rules))
        self.setFocusProxy(self.view)
        self.film.changed.connect(self.view.update)
        playtest.advanced.connect(self._act)
        playtest.jumped.connect(self._jump)
        self._refresh()

    @property
    def position(self) -> Banks:
        return cast(Banks, self.playtest.position)

    @property
    def instructions(self) -> str:
        if self.rower:
            return tr("Bring everyone to the far bank. Choose who comes along.")
        return tr("Bring everyone to the far bank. Click travellers into the boat, then Cross.")

    def show_hint(self, move: Crossing) -> str:
        self.hinted = move.aboard
        self.view.update()
        crew = listed(name for name in self.card.names if name in move.aboard)
        return tr("Hint: send {crew} across.", crew=crew) if move.outward else tr("Hint: send {crew} back.", crew=crew)

    def card_from_here(self) -> Card | None:
        return None  # everyone starts on the near bank

    def toggle(self, name: str) -> None:
        self.film.finish()
        if self.playtest.won:
            return
        if name in self.aboard:
            self.aboard.remove(name)
        elif name not in self.puzzle.with_boat(self.position):
            self.playtest.told.emit(tr("{name} is on the other bank.", name=name))
        elif self.rower:
            self._cross({self.rower, name})
        elif len(self.aboard) >= self.card.capacity:
            self.playtest.told.emit(
                tr_count("The boat has only {count} seat.", "The boat has only {count} seats.", self.card.capacity)
            )
        else:
            self.aboard.append(name)
            self.playtest.told.emit("")
        self._refresh()

    def cross(self) -> None:
        self._cross({self.rower} if self.rower else set(self.aboard))

    def frame(self, position: Banks, aboard: list[str], progress: float) -> Frame:
        """The boat's progress, then x, y and size for each traveller."""
        layout, numbers = self.view.scene, [progress]
        for index, name in enumerate(self.card.names):
            if name in aboard:
                numbers += (*layout.in_boat(aboard.index(name), progress), layout.aboard_size)
            else:
                numbers += (*layout.on_bank(index, name in position.across), layout.size)
        return tuple(numbers)

    def _cross(self, names: set[str]) -> None:
        self.film.finish()
        self.playtest.play(Crossing(frozenset(names), not self.position.boat_across))

    def _act(self, before: Banks, move: Crossing) -> None:
        seated = [name for name in self.aboard if name in move.aboard]
        crew = seated + [name for name in self.card.names if name in move.aboard and name not in seated]
        start, end = float(before.boat_across), float(self.position.boat_across)
        frames = [
            (0.0, self.frame(before, self.aboard, start)),
            (0.25 * (crew != self.aboard), self.frame(before, crew, start)),
            (0.6, self.frame(before, crew, end)),
            (0.25, self.frame(self.position, [], end)),
        ]
        self._jump()
        self.film.play(frames)

    def _jump(self) -> None:
        self.aboard, self.hinted = [], frozenset()
        self.film.finish()
        self._refresh()

    def _refresh(self) -> None:
        here = self.puzzle.with_boat(self.position)
        for name, made in self.buttons.items():
            made.setEnabled(not self.playtest.won and (name in here if name else bool(self.rower or self.aboard)))
        self.view.update()


class _River(SceneView):
    """Arrow keys pick a traveller, Space seats them, and Enter crosses."""

    def __init__(self, studio: Studio, table: FerryTable) -> None:
        super().__init__(studio)
        self._table, self.scene = table, FerryLayout(table.card)
        self._picked: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def scene_rect(self) -> QRectF:
        return self.scene.rect

    def places(self) -> tuple[float, dict[int, tuple[XY, float]]]:
        table = self._table
        progress, *rest = table.film.frame or table.frame(table.position, table.aboard, table.position.boat_across)
        return progress, {at // 3: ((rest[at], rest[at + 1]), rest[at + 2]) for at in range(0, len(rest), 3)}

    def draw(self, pen: Pen) -> None:
        progress, places = self.places()
        afloat = [index for index, ((x, _), _) in places.items() if self.scene.near_edge < x < self.scene.far_edge]
        self.draw_layer(pen, "banks", None, lambda own: draw_banks(own, self.scene))
        draw_cast(pen, self.scene, progress, places, afloat)
        for index, (at, size) in places.items():
            if self._table.card.names[index] in self._table.hinted:
                marks.ring(pen, at, marks.CAUTION, dashed=True, radius=0.56 * size)
            if index == self._picked:
                marks.ring(pen, at, radius=0.62 * size)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._table.film.finish()
        self._picked, at = None, self.to_scene(event.position())
        gap, index = min((math.dist(at, centre) / size, index) for index, (centre, size) in self.places()[1].items())
        if gap < 0.72 and event.button() == Qt.MouseButton.LeftButton:
            self._table.toggle(self._table.card.names[index])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        names = self._table.card.names
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Down):
            step = -1 if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Up) else 1
            self._picked = 0 if self._picked is None else (self._picked + step) % len(names)
            self.update()
        elif event.key() == Qt.Key.Key_Space and self._picked is not None:
            self._table.toggle(names[self._picked])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._table.cross()
        else:
            super().keyPressEvent(event)
