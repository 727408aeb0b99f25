"""The positions in which players got stuck."""

from dataclasses import dataclass, field
from typing import Any

from core.card import Card
from core.families import family_of
from core.playtests.log import log_of
from core.playtests.observed import SECONDS_A_HINT, SECONDS_OF_A_TRY
from core.playtests.versions import current_attempts

_SECONDS_FOR_GIVING_UP = 60


@dataclass
class StickingPoint:
    """`seconds` is what all who came here spent here. An attempt that ends here unwon was `abandoned`."""

    position: Any
    players: set[str] = field(default_factory=set)
    seconds: float = 0
    hints: int = 0
    abandoned: int = 0

    @property
    def weight(self) -> float:
        return self.seconds + SECONDS_A_HINT * self.hints + _SECONDS_FOR_GIVING_UP * self.abandoned


def sticking_points(card: Card) -> list[StickingPoint]:
    """The worst first. A position that everyone soon left, unhelped, is none."""
    family = family_of(card)
    attempts = [attempt for attempt in current_attempts(card) if attempt.player]
    if not attempts or family.faults(card):
        return []
    puzzle = family.puzzle(card)
    points: dict[Any, StickingPoint] = {}
    for attempt in attempts:
        log = log_of(puzzle, attempt)
        if log is None:
            continue
        arrivals = [0, *(action.at for action in log.actions)]
        for position, came, left in zip(log.seen, arrivals, [*arrivals[1:], attempt.seconds], strict=True):
            point = points.setdefault(position, StickingPoint(position))
            point.players.add(attempt.player)
            point.seconds += max(0, left - came)
        for position in log.hinted:
            points[position].hints += 1
        points[log.seen[-1]].abandoned += not log.won
    stuck = (
        point
        for point in points.values()
        if point.weight >= SECONDS_OF_A_TRY * len(point.players) or point.hints or point.abandoned
    )
    return sorted(stuck, key=lambda point: point.weight, reverse=True)
