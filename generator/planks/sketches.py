"""Which cards of a file are sketches."""

from collections.abc import Iterable

from core.card import Card
from core.planks.card import PlankCard


def sketches_among(cards: Iterable[Card]) -> list[PlankCard]:
    """The cards that have pins; if none has, all the plank cards."""
    plank_cards = [card for card in cards if isinstance(card, PlankCard)]
    return [card for card in plank_cards if card.pins] or plank_cards
