"""Players by cards: who has won, who is playing, and who is stuck."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from core.card import Attempt
from core.deck import Deck
from core.formats.spreadsheet import csv_text
from core.playtests.names import name_key
from core.playtests.observed import showing_of
from core.playtests.report import player_name
from core.playtests.versions import current_attempts

SECONDS_UNTIL_STUCK = 60


@dataclass(frozen=True)
class Cell:
    """One player on one card, up to their first win. `attempt` is that win, or else their latest.

    `stuck_for` is the time since they last made a move that they had not tried before.
    """

    state: Literal["won", "stuck", "playing", "unfinished"]
    seconds: int = 0
    moves: int = 0
    hints: int = 0
    stuck_for: int = 0
    attempt: Attempt | None = None


class Grid:
    """Players go by their codes, and cards by their indexes in the deck. `playing` has the card that each has open."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.playing: dict[str, int] = {}
        self.nicknames: dict[str, str] = {}
        self._namesakes: dict[str, set[str]] = defaultdict(set)
        self._attempts: dict[str, dict[int, dict[str, Attempt]]] = defaultdict(dict)
        for index, card in enumerate(deck.cards):
            for attempt in current_attempts(card):
                if attempt.player:
                    self.add(index, attempt)

    def add_player(self, player: str, nickname: str) -> None:
        self._namesakes[name_key(self.nicknames.get(player, ""))].discard(player)
        self.nicknames[player] = nickname or self.nicknames.get(player, "")
        self._namesakes[name_key(self.nicknames[player])].add(player)

    def add(self, index: int, attempt: Attempt) -> None:
        """An attempt that is here already is brought up to date."""
        if self.nicknames.get(attempt.player) != attempt.nickname:
            self.add_player(attempt.player, attempt.nickname)
        self._attempts[attempt.player].setdefault(index, {})[attempt.id] = attempt

    def name(self, player: str) -> str:
        nickname = self.nicknames[player]
        namesakes = (Attempt(player=other, nickname=nickname) for other in self._namesakes[name_key(nickname)])
        return player_name(Attempt(player=player, nickname=nickname), namesakes)

    def cards_of(self, player: str) -> list[int]:
        return list(self._attempts[player])

    def played_cards(self) -> list[int]:
        return sorted({index for cards in self._attempts.values() for index in cards})

    def cell(self, player: str, index: int) -> Cell | None:
        attempts = list(self._attempts[player].get(index, {}).values())
        is_open = self.playing.get(player) == index
        if not attempts:
            return Cell("playing") if is_open else None
        showing = showing_of(attempts)
        figures = showing.seconds, showing.moves, showing.hints
        if showing.solved:
            return Cell("won", *figures, attempt=next(attempt for attempt in attempts if attempt.won))
        latest = attempts[-1]
        stuck_for = _seconds_without_a_new_move(latest)
        if stuck_for >= SECONDS_UNTIL_STUCK:
            return Cell("stuck", *figures, stuck_for, latest)
        return Cell("playing" if is_open else "unfinished", *figures, attempt=latest)


def _seconds_without_a_new_move(attempt: Attempt) -> int:
    first_made: dict[str, float] = {}
    for entry, at in zip(attempt.log, attempt.times, strict=False):
        if entry != "undo" and not entry.startswith("hint "):
            first_made.setdefault(entry, at)
    return round(attempt.seconds - max(first_made.values(), default=0))


def grid_csv(grid: Grid, indexes: Sequence[int]) -> str:
    """A row for each player. Each card has a column for how it went, and then columns for its figures."""
    headings = {index: f"{index + 1} {' '.join(grid.deck.cards[index].title.split())}".strip() for index in indexes}
    figures = ("seconds", "hints", "stuck_for")
    columns = ["player", "won"]
    for index in indexes:
        columns += [headings[index], *(f"{figure} {index + 1}" for figure in figures)]
    rows = []
    for player in grid.nicknames:
        row: dict[str, Any] = {"player": grid.name(player), "won": 0}
        for index in indexes:
            if cell := grid.cell(player, index):
                row["won"] += cell.state == "won"
                row[headings[index]] = cell.state
                row |= {f"{figure} {index + 1}": getattr(cell, figure) for figure in figures}
        rows.append(row)
    return csv_text(columns, sorted(rows, key=lambda row: name_key(row["player"])))
