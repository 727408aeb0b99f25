"""Tiny cards whose solutions have the moves that the rules quote: 2F-FH, and (cat) L-3."""

from core.planks.card import PlankCard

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
