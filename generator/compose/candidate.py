"""A card in a pool, with all that the choice depends on."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from core.card import Card
from core.planks.likeness import LEAST_HOLES_APART

REPEATS_AN_EARLIER = "repeats-an-earlier"
"""The trait of a card that repeats a stretch of one that is already in the set, or in an earlier volume."""
FLAWED = "flawed"
"""The trait of a designer's card that would fail `check`."""
_SEVERAL_MOVES = 3


class Stretch(NamedTuple):
    """Some consecutive moves of a solution, known by their hash. `pieces` is a bit set of the pieces around them.

    One that `stands_alone` is enough to make two cards alike, if the other has those moves and pieces too.
    """

    moves: int
    pieces: int
    stands_alone: bool


class Footprint(NamedTuple):
    """Where a card's pieces stand, as a bit set, and the moves of its solution."""

    pieces: int
    moves: frozenset[Hashable]


@dataclass(frozen=True)
class Candidate:
    """`card` has its `moves` and `band`, and `effort` is the simulated player's.

    `traits` are the ideas that the card needs, such as tricks, and whatever else a standard counts cards by.
    `counts` says how many of its moves are of each poor sort, and `features` are what should vary from card to card.
    `footprints` are of the card as it lies, and then mirrored. `band_rank` is the place of its band in the table,
    and is needed only where bands don't go by length.
    """

    card: Card
    effort: float
    traits: frozenset[str] = frozenset()
    counts: Mapping[str, int] = field(default_factory=dict)
    features: Mapping[str, Hashable] = field(default_factory=dict)
    stretches: tuple[Stretch, ...] = ()
    footprints: tuple[Footprint, ...] = ()
    band_rank: int = 0

    @property
    def moves(self) -> int:
        return self.card.moves or 0

    def resembles(self, other: "Candidate") -> bool:
        return any(_are_alike(own, others) for own in self.footprints[:1] for others in other.footprints)


def _are_alike(one: Footprint, other: Footprint) -> bool:
    """They differ in few holes; or they share most of their pieces, and several moves too."""
    if (one.pieces ^ other.pieces).bit_count() < LEAST_HOLES_APART:
        return True
    pieces, moves = min(one.pieces.bit_count(), other.pieces.bit_count()), min(len(one.moves), len(other.moves))
    shares_pieces = 2 * (one.pieces & other.pieces).bit_count() > pieces
    return shares_pieces and len(one.moves & other.moves) >= max(_SEVERAL_MOVES, moves // 4)


class StretchIndex:
    """Finds the cards that share a stretch with another. Each card is known by a number."""

    def __init__(self) -> None:
        self._by_moves: dict[int, list[tuple[Stretch, int]]] = defaultdict(list)

    def add(self, stretches: Iterable[Stretch], number: int = 0) -> None:
        for stretch in stretches:
            self._by_moves[stretch.moves].append((stretch, number))

    def sharing(self, stretches: Iterable[Stretch]) -> set[int]:
        return {
            number
            for stretch in stretches
            for other, number in self._by_moves.get(stretch.moves, ())
            if _is_repeated(stretch, other) or _is_repeated(other, stretch)
        }


def _is_repeated(stretch: Stretch, by: Stretch) -> bool:
    return stretch.stands_alone and not stretch.pieces & ~by.pieces
