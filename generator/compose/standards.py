"""What a family asks of a set of its cards. Any standard may be missed at a price, so a request is always filled."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

# The prices of missing a standard once, from the most important standards to the least. The cheapest set is chosen.
VITAL, FIRM, STRONG, SOUND, SLIGHT = 1000, 250, 45, 25, 2


@dataclass(frozen=True)
class Share:
    """At most `percent` of the set's moves are of the sort that candidates count under this name."""

    sort: str
    percent: int
    note: str
    price: int = FIRM
    """For each move too many."""


@dataclass(frozen=True)
class Quota:
    """From `fewest` to `most` cards have the trait. With `bands`, only the cards of the bands so named count."""

    trait: str
    fewest: int
    most: int
    price: int
    note: str = ""
    bands: frozenset[str] | None = None


@dataclass(frozen=True)
class Standards:
    """A `note` is what the designer is told if a standard is missed. One without a note is a mere preference."""

    ideas: Mapping[str, int] = field(default_factory=dict)
    """The traits that a player must learn, in a good order, each with the length of card at which it comes easily."""
    teaches: bool = False
    """Whether the ideas must come in one at a time."""
    covers: bool = False
    """Whether each idea must be on two cards or more."""
    shares: tuple[Share, ...] = ()
    quotas: tuple[Quota, ...] = ()
    kept_low: tuple[str, ...] = ()
    """Names of the candidates' `counts`: the lower, the better."""
    varied_in_a_band: tuple[str, ...] = ()
    """Names of the candidates' `features` that should not be the same on most cards of a band."""
    varied_in_the_set: tuple[str, ...] = ()
    """Names of those that, as a mere preference, no two cards share."""
    alike_price: int = FIRM
    """For two cards that look or play alike. If it is only SLIGHT, there is no note."""
    easier_price: int = SOUND
    """For a card that the simulated player finds a little easier than an earlier one of its band."""
    fall_price: int = SOUND
    """For a card whose effort falls by over 5% from that of any earlier one."""
    off_length_price: int = 4
    """For each move by which a card is longer or shorter than was asked."""
    spreads_lengths: bool = False
    """Whether it is noted when cards crowd at one length, leave out one that several should have, or jump."""
    work_on_a_group: float = math.inf
    """For each of its cards, as `Found.work` counts. Once its extras have taken that, it gets no more."""
    most_rounds: int = 10
    """Of choosing, each but the last followed by replacements."""
    thrift: float = 1
    """Multiplies a course's extras and patience. Where cards are easily steered, replacements do more for less."""
