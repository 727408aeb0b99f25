"""Playing a ferry card."""

from functools import partial
from typing import cast

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton

from core.card import Card
from core.ferry import refusals
from core.ferry.card import FerryCard
from core.ferry.groups import named
from core.ferry.moves import Banks, Crossing
from core.ferry.puzzle import FerryPuzzle
from core.ferry.sentences import card_sentences, goal_sentence
from core.ferry.traveller import FAR, ISLAND, NEAR
from core.language import tr
from core.puzzle import cost_of
from core.words import shortened, time_text
from editor.ferry.art.scene import moment_of
from editor.ferry.river import PlayRiver, frame_of
from editor.studio.family.animation import Film
from editor.studio.family.play_table import PlayTable
from editor.studio.family.playtest import Playtest
from editor.studio.studio import Studio
from editor.widgets import STRETCH, button, column, holding, plain_label, row, scrolling

_MOST_BUTTONS = 4
_MOST_LINES_OF_RULES = 7
_SECONDS_TO_STEP, _SECONDS_TO_CROSS = 0.25, 0.6


def lone_rower(card: FerryCard) -> str | None:
    """On a card like the classic one, each crossing is this traveller and at most one other: a button apiece."""
    rowers = [traveller.name for traveller in card.travellers if traveller.rows]
    simple = len(rowers) == 1 and card.capacity == 2 and len(card.travellers) <= _MOST_BUTTONS and not card.island
    return rowers[0] if simple else None


class FerryTable(PlayTable):
    """`buttons` has one for each companion of a lone rower, and `trips` one for each landing."""

    def __init__(self, studio: Studio, playtest: Playtest) -> None:
        super().__init__()
        self.playtest, self.puzzle = playtest, cast(FerryPuzzle, playtest.puzzle)
        self.card, self.film = self.puzzle.card, Film(self)
        self.aboard: list[str] = []
        self.view: PlayRiver = PlayRiver(studio, self.card, self.film)
        self.rower = lone_rower(self.card)
        self.buttons = self._companion_buttons(self.rower) if self.rower else {}
        self.trips = {} if self.rower else self._trip_buttons()
        lines = [*filter(None, [self.card.story]), *(f"• {line}" for line in card_sentences(self.card))]
        self._words = plain_label("\n".join(lines))
        self._rules = rules = scrolling(holding(column(self._words, STRETCH, margin=4)))
        rules.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        buttons = row(STRETCH, *self.buttons.values(), *self.trips.values(), STRETCH)
        self.setLayout(column(self.view, buttons, rules, grow={self.view: 3, rules: 1}))
        self.setFocusProxy(self.view)
        self.view.traveller_chosen.connect(self.toggle)
        self.view.landing_chosen.connect(self._go_to_clicked)
        self.view.crossing_wanted.connect(self.cross)
        playtest.advanced.connect(self._act)
        playtest.jumped.connect(self._jump)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The rules stand in the middle, under the river, and take the room that their type needs."""
        self._words.ensurePolished()
        metrics, lines = self._words.fontMetrics(), self._words.text().splitlines()
        spare = self.width() - max(map(metrics.horizontalAdvance, lines))
        self._rules.setViewportMargins(max(0, spare // 2 - 2 * metrics.lineSpacing()), 0, 0, 0)
        self._rules.setMaximumHeight((min(len(lines), _MOST_LINES_OF_RULES) + 2) * metrics.lineSpacing())

    @property
    def position(self) -> Banks:
        return cast(Banks, self.playtest.position)

    @property
    def instructions(self) -> str:
        if self.rower:
            how = tr("Choose who comes along.")
        elif self.card.island:
            how = tr("Click who is to go, then choose where to.")
        elif self.card.timed:
            how = tr("Click travellers onto the bridge, then Cross.")
        else:
            how = tr("Click travellers into the boat, then Cross.")
        return f"{goal_sentence(self.card)} {how}"

    def mark_hint(self, marks: tuple[str, ...]) -> None:
        self.view.mark(frozenset(marks))

    def card_from_here(self) -> Card | None:
        return None  # a traveller's start is also what says where they must end

    def toggle(self, name: str) -> None:
        self.film.finish()
        if self.playtest.won:
            return
        if name in self.aboard:
            self.aboard.remove(name)
        elif name not in self.puzzle.with_boat(self.position):
            self.playtest.told.emit(refusals.elsewhere(self.card, {name}))
        elif self.rower:
            self._travel({self.rower, name})
        elif len(self.aboard) >= self.card.capacity:
            self.playtest.told.emit(refusals.too_many(self.card))
        else:
            self.aboard.append(name)
            self.playtest.told.emit("")
        self._refresh()

    def cross(self, to: str | None = None) -> None:
        self._travel({self.rower} if self.rower else set(self.aboard), to)

    def _companion_buttons(self, rower: str) -> dict[str | None, QPushButton]:
        buttons: dict[str | None, QPushButton] = {None: button(tr("Cross alone"), self.cross, primary=True)}
        for name in self.card.names:
            if name != rower:
                words = tr("Take {name}", name=named(shortened(name, 18).replace("&", "&&")))
                buttons[name] = button(words, partial(self._travel, {rower, name}), primary=True)
        return buttons

    def _trip_buttons(self) -> dict[str | None, QPushButton]:
        if not self.card.island:
            return {None: button(tr("Cross"), self.cross, primary=True)}
        words = {NEAR: tr("To the Near Bank"), ISLAND: tr("To the Island"), FAR: tr("To the Far Bank")}
        return {landing: button(text, partial(self.cross, landing), primary=True) for landing, text in words.items()}

    def _go_to_clicked(self, landing: str) -> None:
        if self.aboard and landing != self.position.boat:
            self.cross(landing)

    def _travel(self, names: set[str], to: str | None = None) -> None:
        """With nowhere named, towards the far bank, or back from there."""
        self.film.finish()
        self.playtest.play(Crossing(frozenset(names), to or self.card.landings_from(self.position.boat)[0]))

    def _act(self, before: Banks, move: Crossing) -> None:
        seated = [name for name in self.aboard if name in move.aboard]
        crew = seated + [name for name in self.card.names if name in move.aboard and name not in seated]
        layout, after = self.view.scene, self.position
        moments = [
            (0.0, moment_of(layout, before, self.aboard)),
            (0.0 if crew == self.aboard else _SECONDS_TO_STEP, moment_of(layout, before, crew)),
            (_SECONDS_TO_CROSS, moment_of(layout, before, crew, boat_at=after.boat)),
            (_SECONDS_TO_STEP, moment_of(layout, after)),
        ]
        self._jump()
        self.film.play([(seconds, frame_of(moment)) for seconds, moment in moments])

    def _jump(self) -> None:
        self.aboard = []
        self.view.mark(frozenset())
        self.film.finish()
        self._refresh()

    def _refresh(self) -> None:
        position, going_on = self.position, not self.playtest.won
        here, within_reach = self.puzzle.with_boat(position), self.card.landings_from(position.boat)
        for name, made in self.buttons.items():
            made.setEnabled(going_on and (name is None or name in here))
        for landing, made in self.trips.items():
            made.setEnabled(going_on and bool(self.aboard) and (landing is None or landing in within_reach))
        elapsed = cost_of(self.puzzle, self.playtest.moves[: self.playtest.step])
        self.view.show_moment(
            moment_of(self.view.scene, position, self.aboard), time_text(elapsed) if self.card.timed else ""
        )
