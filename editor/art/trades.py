"""More people for ferry cards, each known by their dress."""

from editor.art.pen import INK, WHITE
from editor.art.people import BEARD, PARTED_HAIR, SHORT_HAIR, SHORTS, SKIRT, TROUSERS, person
from editor.art.sprite import Part, eyes, limb, pair, stroke

_CAP = "M -21 -30 L -27 -43 Q 0 -55 27 -43 L 21 -30 Q 0 -35 -21 -30 Z"
_PEAK = "M -22 -30 Q 0 -36 22 -30 Q 0 -19 -22 -30 Z"

KNIGHT = person(
    "fair-skin",
    "armour",
    Part(TROUSERS, "armour"),
    (Part("M -2 -40 C -2 -56 22 -56 31 -38 C 20 -44 12 -43 6 -37 Z", "red"),),
    head=(
        Part("M -25 -4 C -33 -56 33 -56 25 -4 L 16 3 L 17 -23 L -17 -23 L -16 3 Z", "armour"),
        Part("M -23 -33 Q 0 -39 23 -33 L 22 -23 L -22 -23 Z", "slate"),
        stroke("M 4 -32 L 4 -26 M 12 -31 L 12 -26", WHITE, 1.8, paired=True),
        Part("M 12 11 L 36 11 C 37 28 32 35 24 40 C 16 35 11 28 12 11 Z", "navy"),
        stroke("M 24 16 L 24 33 M 17 22 L 31 22", "yellow", 3),
    ),
)
SQUIRE = person(
    "tan-skin",
    "navy",
    Part(TROUSERS, "shoe"),
    (Part("M -25 -24 L -27 0 L 27 0 L 25 -24 Z", "sailor-hair"),),
    (Part("M 0 4 L 10 4 L 10 29 L 0 29 Z", "yellow"), stroke("M -13 22 L 13 22", "shoe", 3)),
    (
        Part(SHORT_HAIR, "sailor-hair"),
        Part("M 10 -38 C 18 -54 34 -52 38 -48 C 32 -40 22 -36 10 -38 Z", WHITE),
        Part("M -25 -29 C -30 -50 18 -52 23 -30 Q 0 -36 -25 -29 Z", "red"),
    ),
)
OFFICER = person(
    "brown-skin",
    "navy",
    Part(TROUSERS, "navy"),
    dress=(stroke("M -13 24 L 13 24", INK, 3.4), Part((7, 13, 3.2, 3.6), "yellow", width=1.2)),
    head=(
        Part(SHORT_HAIR, "man-hair"),
        Part(_CAP, "navy"),
        Part(_PEAK, "dark-cloth"),
        Part((0, -41, 4.4, 4.4), "yellow", width=1.4),
    ),
)
GUARD = person(
    "fair-skin",
    "red",
    Part(TROUSERS, "dark-cloth"),
    (*limb("M 32 46 L 32 -32", "bark", 2.5), Part("M 32 -50 L 38 -33 L 32 -28 L 26 -33 Z", "armour")),
    (stroke("M -10 5 L 11 24 M -13 24 L 13 24", WHITE, 3),),
    (
        Part("M -22 -29 C -23 -56 23 -56 22 -29 Z", "armour"),
        Part("M -29 -24 Q 0 -41 29 -24 Q 0 -30 -29 -24 Z", "slate"),
    ),
)
CAPTAIN = person(
    "tan-skin",
    "navy",
    Part(TROUSERS, WHITE),
    dress=(pair((5, 15, 1.8, 1.8), "yellow", None), pair((5, 21, 1.8, 1.8), "yellow", None)),
    head=(Part(BEARD, "beard"), Part(_CAP, WHITE), Part(_PEAK, "dark-cloth"), stroke("M -8 -40 L 8 -40", "yellow", 4)),
)
THIEF = person(
    "fair-skin",
    WHITE,
    Part(TROUSERS, "dark-cloth"),
    (Part("M 14 2 C 26 -12 48 2 44 20 C 40 34 16 32 14 18 Z", "straw"),),
    (stroke("M -14 11 L 14 11 M -13 17 L 13 17 M -13 23 L 13 23", INK, 3),),
    (
        Part("M -22 -22 Q 0 -25 22 -22 L 22 -11 Q 10 -6 0 -11 Q -10 -6 -22 -11 Z", "dark-cloth"),
        pair((8.5, -16, 4.6, 4), WHITE, None),
        pair((9.5, -16, 2.2, 2.6), "eye", None),
        Part("M -22 -27 C -20 -54 20 -54 22 -27 Q 0 -32 -22 -27 Z", "slate"),
    ),
)
COOK = person(
    "brown-skin",
    WHITE,
    Part(TROUSERS, "slate"),
    dress=(Part("M -10 17 L 10 17 L 12 35 L -12 35 Z", WHITE), Part("M -9 4 L 9 4 L 0 14 Z", "red")),
    head=(
        Part(SHORT_HAIR, "man-hair"),
        Part(
            "M -17 -29 L -18 -37 C -34 -42 -22 -56 -10 -49 C -6 -56 6 -56 10 -49 C 22 -56 34 -42 18 -37 L 17 -29 Q 0 -33 -17 -29 Z",
            WHITE,
        ),
    ),
)
SCOUT = person(
    "fair-skin",
    "pack",
    Part(SHORTS, "crook"),
    dress=(Part("M -11 4 L 11 4 L 2 14 L 5 22 L -5 22 L -2 14 Z", "yellow", width=1.6),),
    head=(Part(SHORT_HAIR, "woman-hair"), Part("M -22 -28 C -20 -52 20 -52 22 -28 Q 0 -36 -22 -28 Z", "pack")),
)
GUIDE = person(
    "tan-skin",
    "sand",
    Part(SKIRT, "pack"),
    (*limb("M 29 47 L 29 -44", "crook", 2), Part("M 30 -46 L 49 -38 L 30 -29 Z", "red")),
    head=(
        Part(PARTED_HAIR, "girl-hair"),
        Part("M -29 -27 L -19 -34 C -16 -53 16 -53 19 -34 L 29 -27 Q 0 -33 -29 -27 Z", "sand"),
    ),
)
CHILD = person(
    "tan-skin",
    "band-7",
    Part(TROUSERS, "overalls"),
    head=(
        Part(PARTED_HAIR, "boy-hair"),
        Part((0, -46, 5, 5), WHITE),
        Part("M -22 -27 C -20 -49 20 -49 22 -27 Q 0 -33 -22 -27 Z", "carrot"),
    ),
)
BABY = (
    Part((0, 26, 21, 22), "shallows"),
    stroke("M -19 18 Q 0 24 14 41 M 19 18 Q 10 22 2 27"),
    Part((0, -8, 22, 21), "fair-skin"),
    *eyes(8, -7),
    pair((14, 0, 3.6, 2.4), "cheek", None),
    stroke("M 0 -29 C -2 -40 10 -40 7 -33"),
    Part((0, 4, 5, 4), "petal", width=1.6),
)
