"""The cards that a batch has settled on, with their titles and their order."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from core.card import Card
from generator.batch.variety import Variety
from generator.compose.candidate import Candidate
from generator.order import seeded
from generator.titles import fresh_title

_RECENT_TITLES = 40


class Kept:
    """With `mind_stretches`, later cards avoid the stretches of these. In a large set they are bound to recur."""

    def __init__(self, seed: int, taken_titles: Iterable[str], mind_stretches: bool) -> None:
        self.cards: list[Card] = []
        self.variety = Variety()
        self._seed, self._mind_stretches = seed, mind_stretches
        self._titles = set(taken_titles)
        self._efforts: dict[str, float] = {}  # by title

    def titled(self, card: Card, *salt: object) -> Card:
        number = len(self.cards) + 1
        recent = (other.title for other in self.cards[-_RECENT_TITLES:])
        rng = seeded(self._seed, number, "title", *salt)
        return replace(card, title=fresh_title(card, self._titles, recent, number, rng))

    def keep(self, candidate: Candidate) -> Card:
        card = self.titled(candidate.card)
        self.take_over(card)
        self.learn(replace(candidate, card=card))
        return card

    def take_over(self, card: Card) -> None:
        """Add a card that already has its title. Call `learn` once it has been measured."""
        self._titles.add(card.title)
        self.variety.add(card)
        self.cards.append(card)

    def learn(self, candidate: Candidate) -> None:
        self._efforts[candidate.card.title] = candidate.effort
        if self._mind_stretches:
            self.variety.stretches.add(candidate.stretches)

    def in_order(self, kinds: Sequence[str]) -> tuple[Card, ...]:
        """The cards by kind, length and effort, so that the parts of a large batch merge into one course."""

        def rank(card: Card) -> tuple[int, int, float]:
            return kinds.index(card.kind), card.moves or 0, self._efforts.get(card.title, 0)

        return tuple(sorted(self.cards, key=rank))
