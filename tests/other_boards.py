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
MIDSTREAM = PlankCard(  # the two get in each other's way, and meet in the middle of the Classic board
    width=5,
    height=7,
    stumps={(0, 2), (0, 3), (0, 6), (2, 0), (2, 2), (2, 4), (2, 5), (3, 0), (3, 3), (4, 0), (4, 2)},
    planks=(((0, 3), (0, 6)), ((2, 0), (2, 2)), ((2, 4), (2, 5)), ((3, 0), (3, 3)), ((4, 0), (4, 2))),
    start=(0, 6),
    goal=(2, 0),
    friend_moves=True,
)
MIDSTREAM_CLICKS = "1C CR 9R 1C 8N NX XZ DN NX 8N CR 9R DN LN KL 89".split()
TWO_GAPS = PlankCard(  # both end at E
    width=4,
    height=6,
    stumps={(0, 5), (1, 5), (0, 4), (1, 4), (1, 0)},
    planks=(((0, 5), (1, 5)), ((0, 4), (0, 5))),
    start=(0, 5),
    goal=(1, 0),
)
