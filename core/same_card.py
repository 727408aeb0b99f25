"""Which card of a deck an older card has become, through edits, shifts, turns, renaming and reordering."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from core.card import Card
from core.families import family_of
from core.playtests.versions import fingerprint

if TYPE_CHECKING:
    from core.resemblance import Resemblance

_SHAPE_DIGITS = 12
_SHARE_KEPT = 0.8  # no two cards of a bundled deck come near this
_SHARE_KEPT_BY_A_NAMESAKE = 0.65


def shape(card: Card) -> str:
    """Equal for cards that differ only by a shift, a turn, a mirror, the size of the board, or the order of a list."""
    turns = next(family_of(card).playing.outlines(card))
    return hashlib.sha256(ascii(min(map(sorted, turns))).encode()).hexdigest()[:_SHAPE_DIGITS]


@dataclass(frozen=True)
class OldCard:
    """A card as it once was, with its `number` then.

    `beside` has the fingerprints of cards that were in the deck with it. However like it, those are other cards.
    """

    number: int
    card: Card
    fingerprint: str
    beside: frozenset[str] = frozenset()


def side_by_side(olds: Sequence[OldCard]) -> list[OldCard]:
    """Cards that were all in one deck."""
    beside = frozenset(old.fingerprint for old in olds)
    return [replace(old, beside=beside) for old in olds]


@dataclass(frozen=True)
class _Match:
    index: int
    doubt: int
    """0 for the very same puzzle, and one more for each weaker clue."""


class CardFinder:
    """Resemblance is worked out when first needed, so cards that have not changed cost only their fingerprints."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        self.fingerprints = [fingerprint(card) for card in cards]
        self._by_puzzle: dict[str, list[int]] = defaultdict(list)
        self._by_former_puzzle: dict[str, list[int]] = defaultdict(list)
        self._by_title: dict[str, list[int]] = defaultdict(list)
        for index, card in enumerate(cards):
            self._by_puzzle[self.fingerprints[index]].append(index)
            self._by_title[card.title].append(index)
            for puzzle in {attempt.puzzle for attempt in card.attempts}:
                self._by_former_puzzle[puzzle].append(index)

    def find(self, olds: Sequence[OldCard]) -> list[int | None]:
        """The index of the card that each has become. None if it is gone, or if we can't be sure."""
        matches = [(old, self._match(old)) for old in olds]
        claims: dict[int, set[tuple[str, int]]] = defaultdict(set)
        for old, match in matches:
            if match:
                claims[match.index].add((old.fingerprint, match.doubt))

        def is_contested(old: OldCard, match: _Match) -> bool:
            """Two cards of one deck can't both have become the same card."""
            rivals = (doubt for rival, doubt in claims[match.index] if rival != old.fingerprint and rival in old.beside)
            return any(doubt <= match.doubt for doubt in rivals)

        return [match.index if match and not is_contested(old, match) else None for old, match in matches]

    def find_by_fingerprint(self, puzzle: str) -> int | None:
        """The card that is this puzzle, or else the only one that has attempts from when it was."""
        if same := self._by_puzzle[puzzle]:
            return same[0]
        former = self._by_former_puzzle[puzzle]
        return former[0] if len(former) == 1 else None

    def _match(self, old: OldCard) -> _Match | None:
        if copies := self._by_puzzle[old.fingerprint]:
            copies = self._namesakes_among(copies, old) or copies
            return _Match(old.number - 1 if old.number - 1 in copies else copies[0], doubt=0)
        for doubt, suspects in enumerate(self._suspects(old), 1):
            if suspects := [index for index in suspects if self.fingerprints[index] not in old.beside]:
                suspects = self._namesakes_among(suspects, old) or suspects
                return _Match(suspects[0], doubt) if len(suspects) == 1 else None
        return None

    def _suspects(self, old: OldCard) -> Iterator[list[int]]:
        """The cards to which each clue points, the surest clue first."""
        card = old.card
        yield self._by_former_puzzle[old.fingerprint]
        kept = self._resemblance.shares_kept(card, least=_SHARE_KEPT_BY_A_NAMESAKE)
        yield [index for index, share in kept.items() if share == 1]  # those of the same shape
        namesakes = self._by_title[card.title] if card.title else []
        yield [index for index in namesakes if index in kept or _twins(card, self._cards[index])]
        close = [index for index, share in kept.items() if share >= _SHARE_KEPT]
        # With another title and in another place, a changed card may as well be a new one.
        yield [index for index in close if index == old.number - 1 or not (card.title and self._cards[index].title)]

    def _namesakes_among(self, indexes: list[int], old: OldCard) -> list[int]:
        return [index for index in indexes if self._cards[index].title == old.card.title]

    @cached_property
    def _resemblance(self) -> "Resemblance":
        from core.resemblance import Resemblance  # NumPy takes long to load

        return Resemblance(self._cards)


def _twins(first: Card, second: Card) -> bool:
    """Such as one ferry puzzle with two casts."""
    family = family_of(first)
    if first.kind != second.kind or family.faults(first) or family.faults(second):
        return False
    return family.twin_key(first) == family.twin_key(second)
