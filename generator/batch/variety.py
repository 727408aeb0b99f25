"""Keeping the cards of a set different from each other."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from core.card import Card
from core.families import family_of
from generator.families import family_for
from generator.order import Order
from generator.planning import CARDS_TO_A_BAND

_MOST_ALIKE = 3


class Variety:
    def __init__(self, excluded: Iterable[Card] = ()) -> None:
        valid = (card for card in excluded if not family_of(card).faults(card))
        self._by_key = {family_of(card).twin_key(card): card for card in valid}
        self._groups: dict[Hashable, list[Card]] = defaultdict(list)

    def add(self, order: Order, card: Card) -> None:
        self._by_key[family_of(card).twin_key(card)] = card
        self._groups[order.group].append(card)

    def too_like(self, order: Order, card: Card, picky: bool) -> list[Card]:
        """The cards that this one must not join. If `picky`, it must also look new beside its neighbours."""
        family = family_of(card)
        if twin := self._by_key.get(family.twin_key(card)):
            return [twin]
        if not picky:
            return []
        neighbours = self._groups[order.group][-(CARDS_TO_A_BAND - 1) :]
        alike = [other for other in neighbours if family.look_alike(card, other)]
        habits = family_for(order.kind).habits
        for index, habit in enumerate(habits(order.request, card)):
            same = [other for other in neighbours if habits(order.request, other)[index] == habit]
            alike += same if len(same) >= _MOST_ALIKE else []
        return alike
