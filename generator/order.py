"""The order for one card, and what comes back for it."""

import hashlib
import random
from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any, Self

from core.card import Card
from core.kit import Band, grade
from generator.request import Request


@dataclass(frozen=True)
class Order:
    """It should be `target` moves long; if that proves too hard, anything in `lengths` will do.

    The rest is steering, which a maker follows as far as it cheaply can. `want` and `avoid` name traits of a
    `Candidate`, and `unlike` are cards that came up too often. A `spare` is only one more to choose from, and gets
    little work. `patience` multiplies the work that goes into bettering a card once there is one.
    """

    request: Request
    kind: str
    lengths: range
    target: int
    want: frozenset[str] = frozenset()
    avoid: frozenset[str] = frozenset()
    unlike: tuple[Any, ...] = ()
    spare: bool = False
    patience: float = 1.0

    @property
    def band(self) -> Band:
        return grade(self.request.bands, self.target)

    @property
    def rank(self) -> float:
        """0 for the easiest band and 1 for the hardest."""
        bands = self.request.bands
        return bands.index(self.band) / (len(bands) - 1) if len(bands) > 1 else 0.5

    @property
    def group(self) -> Hashable:
        """Equal for orders whose cards can take each other's place."""
        return self.request, self.kind, self.lengths

    def essence(self) -> Self:
        """Only what every answer must satisfy."""
        nothing: frozenset[str] = frozenset()
        return replace(self, target=self.lengths[0], want=nothing, avoid=nothing, unlike=(), spare=False, patience=1.0)


@dataclass(frozen=True)
class Found:
    """`work` is the share of a card's usual budget that was spent: a measure of time that is the same everywhere.

    `long_enough` says that length was not the trouble: most tries reached it.
    `struggled` says that patience did not rid the card of a grave flaw. `proof` says why there can be no card.
    """

    card: Card | None
    work: float
    long_enough: bool = False
    struggled: bool = False
    proof: str = ""


def seeded(*parts: object) -> random.Random:
    """Each card draws from its own seed, so that no card depends on which worker made it, or when."""
    return random.Random(hashlib.sha256(repr(parts).encode()).digest())
