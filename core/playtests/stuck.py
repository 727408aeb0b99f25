"""The positions in which players got stuck."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from core.card import Attempt, Card
from core.families import family_of
from core.playtests.log import log_of
from core.playtests.observed import SECONDS_A_HINT, SECONDS_OF_A_TRY
from core.playtests.versions import current_attempts
from core.puzzle import AnyPuzzle

_SECONDS_FOR_GIVING_UP = 60


@dataclass(frozen=True)
class StickingPoint:
    """The `players` who were stuck in a position, and what they spent there. An attempt may be `abandoned` there."""

    position: Any
    players: int
    seconds: float
    hints: int
    abandoned: int

    @property
    def weight(self) -> float:
        return self.seconds + SECONDS_A_HINT * self.hints + _SECONDS_FOR_GIVING_UP * self.abandoned


@dataclass
class _Stay:
    """All of one player's visits to one position."""

    seconds: float = 0
    hints: int = 0
    abandoned: int = 0


def sticking_points(card: Card) -> list[StickingPoint]:
    """The worst first. A player is stuck who stays long, takes a hint, or gives up after a real try."""
    family = family_of(card)
    if family.faults(card):
        return []
    puzzle = family.puzzle(card)
    stays: dict[tuple[str, Any], _Stay] = defaultdict(_Stay)
    for attempt in current_attempts(card):
        if attempt.player:
            _add_stays(stays, puzzle, attempt)
    stuck: dict[Any, list[_Stay]] = defaultdict(list)
    for (_, position), stay in stays.items():
        if stay.seconds >= SECONDS_OF_A_TRY or stay.hints or stay.abandoned:
            stuck[position].append(stay)
    points = (
        StickingPoint(
            position,
            players=len(there),
            seconds=sum(stay.seconds for stay in there),
            hints=sum(stay.hints for stay in there),
            abandoned=sum(stay.abandoned for stay in there),
        )
        for position, there in stuck.items()
    )
    return sorted(points, key=lambda point: point.weight, reverse=True)


def _add_stays(stays: dict[tuple[str, Any], _Stay], puzzle: AnyPuzzle, attempt: Attempt) -> None:
    log = log_of(puzzle, attempt)
    if log is None:
        return
    times = [action.at for action in log.actions]
    for position, came, left in zip(log.seen, [0, *times], [*times, attempt.seconds], strict=True):
        stays[attempt.player, position].seconds += max(0, left - came)
    for position in log.hinted:
        stays[attempt.player, position].hints += 1
    if not log.won and attempt.seconds >= SECONDS_OF_A_TRY:
        stays[attempt.player, log.seen[-1]].abandoned += 1
