"""How much of one card is found in each of many others."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

import numpy as np

from core.card import Card
from core.families import family_of


class Resemblance:
    """Keeps, for each fact of an outline, the cards that have it. So one card is compared with all at once."""

    def __init__(self, cards: Sequence[Card]) -> None:
        holders: dict[int, dict[Hashable, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._sizes = np.ones(len(cards))
        for index, card in enumerate(cards):
            for landmark, turns in enumerate(family_of(card).playing.outlines(card)):
                outline = next(turns)
                self._sizes[index] = len(outline)
                for fact in outline:
                    holders[landmark][fact].append(index)
        self._holders = {
            landmark: {fact: np.array(indexes) for fact, indexes in by_fact.items()}
            for landmark, by_fact in holders.items()
        }

    def shares_kept(self, card: Card, least: float) -> dict[int, float]:
        """By index, the share of the larger card's facts that both have, with this one laid where it fits best."""
        most_shared, size = np.zeros(len(self._sizes), int), 0
        for landmark, turns in enumerate(family_of(card).playing.outlines(card)):
            by_fact = self._holders.get(landmark, {})
            for outline in turns:
                size = len(outline)  # the same however it is laid
                holders = [indexes for indexes in map(by_fact.get, outline) if indexes is not None]
                if len(holders) >= least * size:
                    shared = np.bincount(np.concatenate(holders), minlength=len(most_shared))
                    np.maximum(most_shared, shared, out=most_shared)
        best = most_shared / np.maximum(self._sizes, size)
        return {int(index): float(best[index]) for index in np.flatnonzero(best >= least)}
