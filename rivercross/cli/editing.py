"""What the commands that change one card of a deck share."""

from dataclasses import replace
from pathlib import Path

from core.card import Card
from core.deck import Deck
from core.errors import BadInput
from rivercross.cli.common import numbered_cards


def one_card(deck: Deck, file: Path, only: list[int] | None) -> tuple[int, Card]:
    cards = named_cards(deck, file, only)
    if len(cards) > 1:
        raise BadInput(f"{file}: this takes one card at a time")
    return cards[0]


def named_cards(deck: Deck, file: Path, only: list[int] | None) -> list[tuple[int, Card]]:
    """A deck's only card need not be named."""
    cards = numbered_cards(deck, file, only)
    if len(cards) != 1 and not only:
        raise BadInput(f"{file}: say which card, with --card N" if cards else f"{file} has no cards")
    return cards


def with_card(deck: Deck, number: int, card: Card) -> Deck:
    cards = list(deck.cards)
    cards[number - 1] = card
    return replace(deck, cards=tuple(cards))
