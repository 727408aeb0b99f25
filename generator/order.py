"""The order for one card."""

import hashlib
import random
from collections.abc import Hashable
from dataclasses import dataclass

from core.kit import Band, grade
from generator.request import Request


@dataclass(frozen=True)
class Order:
    """It should be `target` moves long; if that proves too hard, anything in `lengths` will do."""

    request: Request
    kind: str
    lengths: range
    target: int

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
        """Equal for orders that ask for the same thing."""
        return self.request, self.kind, self.lengths

    def eased(self, share: float) -> int:
        """The length to try for once `share` of the budget has gone."""
        at = self.lengths.index(self.target)
        return self.lengths[round(at * max(0.0, 1 - share))]


def seeded(*parts: object) -> random.Random:
    """Each card draws from its own seed, so that no card depends on which worker made it, or when."""
    return random.Random(hashlib.sha256(repr(parts).encode()).digest())
