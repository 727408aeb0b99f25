"""Small cards with rocks, a hex grid and a friend who moves. The square ones are on the Junior board."""

from rivercross import PlankCard

ROCKY = PlankCard(  # 2F-FH would be the way, but for the rock on G
    width=4,
    height=6,
    stumps={(1, 5), (1, 3), (1, 1), (3, 3), (3, 1), (1, 0)},
    rocks={(1, 2)},
    planks=(((1, 5), (1, 3)), ((1, 1), (1, 0))),
    start=(1, 5),
    goal=(1, 0),
)
MEETING = PlankCard(  # 2F-FH 67-6H: the hiker has no short plank, and the friend no long one
    width=4,
    height=6,
    stumps={(1, 5), (1, 3), (1, 1), (1, 0), (2, 0)},
    planks=(((1, 5), (1, 3)), ((1, 0), (2, 0))),
    start=(1, 5),
    goal=(1, 0),
    friend_moves=True,
)
SLANTED = PlankCard(  # a1a2-a2a3
    width=3,
    height=3,
    grid="hex",
    stumps={(0, 2), (0, 1), (0, 0)},
    planks=(((0, 2), (0, 1)),),
    start=(0, 2),
    goal=(0, 0),
)
