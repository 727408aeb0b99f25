"""Tiny cards whose solutions have the moves that the rules quote."""

from dataclasses import replace

from core.planks.card import PlankCard
from core.planks.labels import labels_of

CROSSING = PlankCard(
    width=4,
    height=6,
    stumps=frozenset({(1, 5), (1, 3), (1, 1), (3, 1), (3, 0)}),
    planks=(((1, 3), (1, 5)), ((3, 0), (3, 1))),
    start=(1, 5),
    goal=(3, 0),
)
RESCUE = PlankCard(
    kind="rescue",
    width=4,
    height=6,
    stumps=frozenset({(0, 5), (2, 5), (2, 3), (2, 1)}),
    hollow=frozenset({(2, 5), (2, 1)}),
    planks=(((0, 5), (2, 5)), ((2, 3), (2, 5))),
    start=(0, 5),
    goal=(2, 5),
    cat=(2, 1),
)
_ON_HEX = {
    "crossing": PlankCard(
        grid="hex",
        width=4,
        height=6,
        stumps=frozenset({(1, 5), (2, 3), (3, 1), (3, 0)}),
        planks=(((2, 3), (1, 5)), ((3, 0), (3, 1))),
        start=(1, 5),
        goal=(3, 0),
    ),
    "rescue": PlankCard(
        kind="rescue",
        grid="hex",
        width=4,
        height=6,
        stumps=frozenset({(0, 5), (2, 5), (1, 3), (0, 1)}),
        hollow=frozenset({(2, 5), (0, 1)}),
        planks=(((0, 5), (2, 5)), ((1, 3), (2, 5))),
        start=(0, 5),
        goal=(2, 5),
        cat=(0, 1),
    ),
}

_WIDTH_FOR_LONG_NAMES = 6


def named_like(example: PlankCard, card: PlankCard) -> PlankCard:
    """On the card's grid; and on a wider board, if that gives its holes names such as b3, as the card's have."""
    if card.board.is_hex:
        return _ON_HEX[example.kind]
    return example if labels_of(card).single else replace(example, width=_WIDTH_FOR_LONG_NAMES)
