"""What other tools' formats, which know only plain crossings, can hold of a deck."""

from core.deck import Deck
from core.errors import BadInput, located
from core.formats.format import name_in
from core.language import number_text, tr
from core.planks.card import PlankCard


def plain_crossings(deck: Deck, format: str, only_one: bool = False) -> list[PlankCard]:
    """The deck's cards. Raises BadInput with the reason why the `format`, so named, can't hold them."""
    if only_one and len(deck.cards) > 1:
        message = tr(
            "{format} holds one card, and there are {count}; choose one, or write a web page",
            format=format,
            count=number_text(len(deck.cards)),
        )
        raise BadInput(message)
    if not deck.cards:
        raise BadInput(tr("there is no card to write"))
    cards = []
    for number, card in enumerate(deck.cards, 1):
        with located(name_in(deck, number)):
            if not isinstance(card, PlankCard):
                raise BadInput(tr("{format} can't hold a ferry puzzle", format=format))
            if card.is_rescue or card.cat:
                raise BadInput(tr("{format} can't hold a cat", format=format))
            if card.hollow:
                raise BadInput(tr("{format} can't hold hollow stumps", format=format))
            if card.board.is_hex:
                raise BadInput(tr("{format} can't hold a hex board", format=format))
            if card.rocks:
                raise BadInput(tr("{format} can't hold rocks", format=format))
            if card.missing:
                raise BadInput(tr("{format} can't hold a board with holes left out", format=format))
            if card.friend_moves:
                raise BadInput(tr("{format} can't hold a friend who moves", format=format))
        cards.append(card)
    return cards
