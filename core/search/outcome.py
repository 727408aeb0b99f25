"""What a search may spend, and what it finds."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event
from typing import Any, Literal

from core.card import Point
from core.errors import Cancelled, SearchLimit
from core.language import tr_count
from core.limits import DEFAULT_MAX_POSITIONS

Trail = Sequence[tuple[Any, int, Sequence[int]]]
"""Every position on a best solution, the wins first and the start last.

With each come the number of its legal moves, and the indexes in the trail of the positions one move nearer the win.
"""


@dataclass(frozen=True)
class Budget:
    max_positions: int = DEFAULT_MAX_POSITIONS
    cancel: Event | None = None

    def check_cancelled(self) -> None:
        if self.cancel is not None and self.cancel.is_set():
            raise Cancelled("cancelled")

    def exceeded(self) -> SearchLimit:
        return SearchLimit(
            tr_count(
                "the search gave up after {count} position",
                "the search gave up after {count} positions",
                self.max_positions,
            )
        )


@dataclass(frozen=True)
class Outcome:
    """`path` is one best solution and `ways` their number; `distinct` counts them with look-alikes not told apart.

    Where the friend moves, `distinct` does not tell apart the orders in which the two take their turns.
    `reached` is where the hiker got to, and `friend_reached` where a friend who moves did.
    """

    status: Literal["solved", "unsolvable", "limit"]
    path: tuple[Any, ...] = ()
    ways: int = 0
    positions: int = 0
    reached: frozenset[Point] = frozenset()
    distinct: int | None = None
    friend_reached: frozenset[Point] = frozenset()
