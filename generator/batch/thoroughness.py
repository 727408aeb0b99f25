"""How much a batch spends on having a choice of cards."""

import math
from dataclasses import dataclass

from generator.compose.standards import STRONG, VITAL


@dataclass(frozen=True)
class Thoroughness:
    """The defaults make one card for each order, and take it."""

    patience: float = 1
    """Multiplies the work that goes into bettering a card once there is one."""
    extras: float = 0
    """The most cards to make for each order, beyond its first."""
    work_on_extras: float = 0
    """What those may take together, as a share of the most that one card may take."""
    choosing_work: float = 0.1
    """For each of CP-SAT's choices, in its own seconds."""
    rounds: int = 0
    """How many times to make replacements and choose again, while any standard is missed."""
    insists_from_price: float = math.inf
    """A missed standard of this price or more gets further rounds."""
    notes_from_price: float = math.inf
    """The designer is told of a missed standard of this price or more."""


FOR_A_COURSE = Thoroughness(
    extras=1.4, work_on_extras=0.015, choosing_work=0.4, rounds=5, insists_from_price=STRONG, notes_from_price=0
)
FOR_A_STOCK = Thoroughness(
    patience=0.5, extras=0.4, work_on_extras=0.001, insists_from_price=VITAL, notes_from_price=VITAL
)
FOR_ALTERNATIVES = Thoroughness()
