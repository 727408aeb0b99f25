"""The hikers and the other people."""

from editor.art.pen import WHITE
from editor.art.sprite import Part, Sprite, eyes, limb, pair, stroke

SHORT_HAIR = (
    "M -23 -17 C -29 -50 29 -50 23 -17 C 19 -23 16 -27 13 -30 C 4 -23 -10 -24 -16 -28 C -19 -25 -21 -21 -23 -17 Z"
)
PARTED_HAIR = "M -23 -12 C -31 -52 31 -52 23 -12 C 20 -22 10 -26 2 -32 C -6 -25 -19 -22 -23 -12 Z"
SKIRT = "M -13 20 L 13 20 L 20 37 Q 0 42 -20 37 Z"
SHORTS = "M -13 22 L 13 22 L 14 37 L 2 37 L 0 31 L -2 37 L -14 37 Z"
TROUSERS = "M -13 22 L 13 22 L 13 42 L 2 42 L 0 32 L -2 42 L -13 42 Z"
BEARD = "M -21 -10 C -20 16 20 16 21 -10 C 14 -2 8 -7 0 -7 C -8 -7 -14 -2 -21 -10 Z"


def person(skin: str, top: str, bottom: Part, behind: Sprite = (), dress: Sprite = (), head: Sprite = ()) -> Sprite:
    return (
        *behind,
        *limb("M 7 34 L 7 43", skin, 5, paired=True),
        pair((9, 45.5, 7.5, 4), "shoe"),
        *limb("M 12 9 Q 21 14 22 24", skin, 5, paired=True),
        bottom,
        Part("M -12 3 L 12 3 L 20 12 L 14 17 L 14 26 L -14 26 L -14 17 L -20 12 Z", top),
        *dress,
        pair((22, -14, 4, 5), skin),
        Part((0, -17, 22.5, 22), skin),
        *eyes(8.5, -15),
        pair((14.5, -8, 3.6, 2.4), "cheek", None),
        *head,
        stroke("M -5.5 -5 Q 0 1 5.5 -5"),
    )


_PACK = (Part("M -19 6 Q -19 0 -12 0 L 12 0 Q 19 0 19 6 L 19 24 L -19 24 Z", "pack"),)
_STRAPS = (stroke("M 8 4 L 8 22", "strap", 3, paired=True),)

BOY = person(
    "tan-skin",
    "boy-shirt",
    Part(SHORTS, "boy-shorts"),
    _PACK,
    _STRAPS,
    (
        Part(SHORT_HAIR, "boy-hair"),
        Part("M -22 -29 C -20 -55 20 -55 22 -29 Q 0 -35 -22 -29 Z", "boy-cap"),
        Part("M -4 -32 Q 18 -38 35 -27 Q 16 -24 -4 -32 Z", "yellow"),
    ),
)
GIRL = person(
    "brown-skin",
    "yellow",
    Part(SKIRT, "girl-skirt"),
    (*_PACK, pair((28, -29, 10.5, 10.5), "girl-hair")),
    _STRAPS,
    (Part(PARTED_HAIR, "girl-hair"), pair((21, -32, 4, 4), "girl-ribbon")),
)
FARMER = person(
    "fair-skin",
    "farmer-shirt",
    Part(TROUSERS, "overalls"),
    dress=(
        Part("M -8 11 L 8 11 L 10 27 L -10 27 Z", "overalls"),
        stroke("M 7 11 L 9 4", "braces", 3, paired=True),
    ),
    head=(
        Part((0, -31, 37, 7.5), "straw"),
        Part("M -18 -32 C -18 -55 18 -55 18 -32 Q 0 -27 -18 -32 Z", "straw"),
        stroke("M -17 -35 Q 0 -30 17 -35", "hatband", 3.5),
    ),
)
SHEPHERD = person(
    "tan-skin",
    "shepherd-coat",
    Part("M -14 20 L 14 20 L 17 41 L -17 41 Z", "shepherd-coat"),
    limb("M 29 47 L 29 -28 C 29 -46 46 -46 45 -30", "crook", 3),
    head=(Part(BEARD, "beard"), Part("M -23 -24 C -22 -52 22 -52 23 -24 Q 0 -33 -23 -24 Z", "shepherd-hat")),
)
GRANNY = person(
    "fair-skin",
    "granny-top",
    Part(SKIRT, "granny-skirt"),
    (Part((0, -42, 10, 8), "granny-hair"),),
    head=(Part(PARTED_HAIR, "granny-hair"), Part((8.5, -15, 7, 7), None, width=1.6, paired=True)),
)
MAN = person("brown-skin", "man-shirt", Part(SHORTS, "slate"), head=(Part(SHORT_HAIR, "man-hair"),))
WOMAN = person(
    "fair-skin",
    "woman-dress",
    Part(SKIRT, "woman-dress"),
    (Part("M -25 -22 C -34 0 -30 10 -14 8 L 14 8 C 30 10 34 0 25 -22 Z", "woman-hair"),),
    head=(Part(PARTED_HAIR, "woman-hair"),),
)
PIRATE = person(
    "tan-skin",
    WHITE,
    Part(SHORTS, "pirate-shorts"),
    dress=(stroke("M -14 13 L 14 13 M -13 20 L 13 20", "red", 3.4),),
    head=(
        stroke("M -20 -27 L 22 -10"),
        Part((8.5, -15, 6, 5.6), "eye"),
        Part("M -36 -26 Q -24 -34 -18 -44 Q 0 -54 18 -44 Q 24 -34 36 -26 Q 0 -32 -36 -26 Z", "pirate-hat"),
        stroke("M -5 -43 L 5 -35 M 5 -43 L -5 -35", WHITE, 2.6),
    ),
)
SAILOR = person(
    "fair-skin",
    WHITE,
    Part(SHORTS, "navy"),
    dress=(Part("M -13 4 L 13 4 L 0 19 Z", "navy"),),
    head=(
        Part(SHORT_HAIR, "sailor-hair"),
        Part("M -20 -31 L -26 -43 Q 0 -54 26 -43 L 20 -31 Q 0 -36 -20 -31 Z", WHITE),
        stroke("M -20 -33 Q 0 -38 20 -33", "navy", 4),
    ),
)
