"""The cards that new ones must differ from."""

from collections.abc import Hashable, Iterable

from core.card import Card
from core.families import family_of
from generator.compose.candidate import Candidate, StretchIndex


def twin_key(card: Card) -> Hashable:
    return family_of(card).twin_key(card)


class Variety:
    """A twin of one of these cards is never kept. A card that repeats one of the `stretches` is a last resort."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self.cards = [card for card in cards if not family_of(card).faults(card)]
        self.stretches = StretchIndex()
        self._keys = set(map(twin_key, self.cards))

    def add(self, card: Card) -> None:
        self._keys.add(twin_key(card))

    def has_twin(self, card: Card) -> bool:
        return twin_key(card) in self._keys

    def has_stretch(self, candidate: Candidate) -> bool:
        return bool(self.stretches.sharing(candidate.stretches))
