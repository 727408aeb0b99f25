"""Who is in the room, and what they have played. It knows nothing of the network."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from core.card import Attempt, Card
from core.deck import Deck
from core.errors import BadInput
from core.families import family_of
from core.formats.fields import Fields, as_text
from core.language import number_text, tr
from core.playtests.log import log_of, new_id
from core.playtests.merging import combined
from core.playtests.names import name_key
from core.playtests.results_file import LiveAttempt
from core.playtests.versions import current_attempts, fingerprint
from core.puzzle import cost_of
from core.room import limits
from core.same_card import OldCard


class RoomFull(BadInput):
    """No more players can join."""


@dataclass
class Player:
    """`steps` has the length of the log of each attempt that they have reported to this room."""

    code: str
    name: str
    steps: dict[str, int] = field(default_factory=dict)
    latest: tuple[int, LiveAttempt] | None = None


@dataclass(frozen=True)
class Report:
    """What a player's page has just said: the index of the card that is open, if any, and perhaps an attempt."""

    player: str
    name: str
    playing: int | None = None
    played: OldCard | None = None


class Room:
    """`indexes` are those of the cards that are on the page, and `names` those on the list."""

    def __init__(self, deck: Deck, indexes: Sequence[int], names: Sequence[str] = ()) -> None:
        _check_places(len(names))
        self._cards = {index: replace(deck.cards[index].bare(), title=deck.cards[index].title) for index in indexes}
        self._indexes = {fingerprint(deck.cards[index]): index for index in reversed(indexes)}
        self._present: dict[str, Player] = {}
        self._spellings = {name_key(name): name for name in names}
        self._codes: dict[str, str] = {}
        self._attempts: dict[str, Attempt] = {}
        self._wins: dict[str, dict[str, Attempt]] = defaultdict(dict)
        for card in deck.cards:
            for attempt in card.attempts:
                self._attempts[attempt.id] = attempt
                if attempt.player and attempt.nickname:
                    self._codes[name_key(attempt.nickname)] = attempt.player
                    self._spellings.setdefault(name_key(attempt.nickname), attempt.nickname)
            for attempt in current_attempts(card):
                if attempt.won and attempt.puzzle in self._indexes:
                    self._wins[attempt.player][attempt.id] = attempt

    def player_named(self, name: str) -> Player:
        """One name is one player, on any device and any day."""
        key = name_key(name)
        if key not in self._present:
            _check_places(len(self._present) + 1)
            self._present[key] = Player(self._codes.get(key) or new_id(), self._spellings.get(key, name))
        return self._present[key]

    def wins_of(self, player: Player) -> list[dict[str, Any]]:
        """What the page needs to work out their stars, and no more: anyone can give their name."""
        wins = []
        for attempt in self._wins[player.code].values():
            cost = {"moves": attempt.moves, "time": _time_taken(self._cards[self._indexes[attempt.puzzle]], attempt)}
            wins.append({"fingerprint": attempt.puzzle, "cost": cost, "hints": attempt.hints})
        return wins

    def take(self, player: Player, message: Fields) -> Report:
        """Raises BadInput, and then nothing has changed."""
        playing = self._indexes.get(message.get("playing", as_text, ""))
        table = message.optional("attempt", Fields)
        if table is None:
            return Report(player.code, player.name, playing)
        puzzle = message.need("card", as_text)
        if puzzle not in self._indexes:
            raise BadInput(tr("that card is not in this deck"))
        index = self._indexes[puzzle]
        card = self._cards[index]
        if player.latest is None or player.latest[0] != index:
            player.latest = index, LiveAttempt(card)
        attempt = player.latest[1].read(table)
        now = round(1000 * time.time())  # a tablet's own clock may be wrong
        attempt = replace(attempt, player=player.code, nickname=player.name, puzzle=puzzle, reported=now)
        attempt = self._hold(player, attempt)
        played = OldCard(index + 1, replace(card, attempts=(attempt,)), puzzle)
        return Report(player.code, player.name, playing, played)

    def _hold(self, player: Player, attempt: Attempt) -> Attempt:
        if held := self._attempts.get(attempt.id):
            is_theirs = held.player == player.code or name_key(held.nickname) in ("", name_key(player.name))
            if not is_theirs or held.puzzle != attempt.puzzle:
                raise BadInput(tr("that attempt is another player's, or of another card"))
            attempt = combined(held, attempt)
        steps = player.steps | {attempt.id: len(attempt.log)}
        if len(steps) > limits.MOST_ATTEMPTS_A_PLAYER or sum(steps.values()) > limits.MOST_STEPS_A_PLAYER:
            raise BadInput(
                tr(
                    "the limit for one player is {attempts} attempts and {moves} moves",
                    attempts=number_text(limits.MOST_ATTEMPTS_A_PLAYER),
                    moves=number_text(limits.MOST_STEPS_A_PLAYER),
                )
            )
        player.steps, self._attempts[attempt.id] = steps, attempt
        if attempt.won:
            self._wins[player.code][attempt.id] = attempt
        return attempt


def _check_places(players: int) -> None:
    if players > limits.MOST_PLAYERS:
        raise RoomFull(tr("the room is full; the limit is {most} players", most=limits.MOST_PLAYERS))


def _time_taken(card: Card, attempt: Attempt) -> float:
    """By the card's own clock, if it has one."""
    puzzle = family_of(card).puzzle(card)
    log = log_of(puzzle, attempt) if puzzle.timed else None
    return cost_of(puzzle, log.moves) if log else 0
