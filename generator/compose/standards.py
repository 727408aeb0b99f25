"""What a family asks of a set of its cards. Any standard can give, at a price, so that a request is always filled."""

from collections.abc import Mapping
from dataclasses import dataclass, field

# The prices of missing a standard once
VITAL, FIRM, STRONG, SOUND, SLIGHT = 1000, 250, 45, 25, 2


@dataclass(frozen=True)
class Share:
    """At most `percent` of the set's moves are of the sort that candidates count under this name."""

    sort: str
    percent: int
    note: str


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
    """A `note` tells the designer that a standard gave. Without one it is a mere preference.

    `ideas` are the traits that a player must learn, in a good order, each with the length at which it comes easily.
    A set that `teaches` brings them in one at a time, and one that `covers` them has each at least twice.
    `habits` names those of the candidates' habits that are free to vary. The cards of a sketch may be `kindred`:
    they are bound to look alike. `dislikes` names those of the candidates' counts that are merely best kept low.
    `signatures` names habits in which, as a mere preference, no two cards of the whole set are alike.
    `dip_price` is paid for a card that is easier than the one before it in its band, and `off_length_price` for each
    move by which a card misses the length of its place.
    """

    ideas: Mapping[str, int] = field(default_factory=dict)
    teaches: bool = False
    covers: bool = False
    shares: tuple[Share, ...] = ()
    dislikes: tuple[str, ...] = ()
    quotas: tuple[Quota, ...] = ()
    habits: tuple[str, ...] = ()
    signatures: tuple[str, ...] = ()
    kindred: bool = False
    dip_price: int = SOUND
    off_length_price: int = 4
