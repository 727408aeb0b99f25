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
    """The card should be `target` moves long. If that proves too hard, anything in `lengths` will do.

    The later fields only steer the maker, which follows them as far as it cheaply can.
    """

    request: Request
    kind: str
    lengths: range
    target: int
    want: frozenset[str] = frozenset()
    """Traits, as a `Candidate` names them, that the set would like this card to have."""
    avoid: frozenset[str] = frozenset()
    unlike: tuple[Any, ...] = ()
    """Cards that have come up too often."""
    replaces: Any = None
    """The card whose place this one is to take. The maker may start from it."""
    extra: bool = False
    """An extra card is only one more to choose from, and gets little work."""
    patience: float = 1.0
    """Multiplies the work that goes into bettering a card once there is one."""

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

    def requirements(self) -> Self:
        """The order without its steering: only what every answer must satisfy."""
        nothing: frozenset[str] = frozenset()
        unsteered = replace(self, want=nothing, avoid=nothing, unlike=(), replaces=None)
        return replace(unsteered, target=self.lengths[0], extra=False, patience=1.0)


@dataclass(frozen=True)
class Found:
    """`work` is the share of a card's usual budget that was spent: a measure of time that is the same everywhere.

    With no card, `long_enough` says that length was not the trouble, and `proof` says why there can be none.
    `struggled` says that the card kept a serious flaw, such as padding, for all the work on bettering it.
    """

    card: Card | None
    work: float
    long_enough: bool = False
    struggled: bool = False
    proof: str = ""


def seeded(*parts: object) -> random.Random:
    """Each card draws from its own seed, so that no card depends on which worker made it, or when."""
    return random.Random(hashlib.sha256(repr(parts).encode()).digest())
