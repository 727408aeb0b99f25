"""What a search may spend, and what it finds."""

from dataclasses import dataclass
from threading import Event
from typing import Any, Literal

from core.card import Point
from core.errors import Cancelled, SearchLimit
from core.limits import DEFAULT_MAX_POSITIONS


@dataclass(frozen=True)
class Budget:
    max_positions: int = DEFAULT_MAX_POSITIONS
    cancel: Event | None = None

    def check_cancelled(self) -> None:
        if self.cancel is not None and self.cancel.is_set():
            raise Cancelled("cancelled")

    def exceeded(self) -> SearchLimit:
        return SearchLimit(f"the search gave up after {self.max_positions:,} positions")


@dataclass(frozen=True)
class Outcome:
    """`path` is one shortest solution and `ways` their number. `reached` is where the hiker got to."""

    status: Literal["solved", "unsolvable", "limit"]
    path: tuple[Any, ...] = ()
    ways: int = 0
    positions: int = 0
    reached: frozenset[Point] = frozenset()
