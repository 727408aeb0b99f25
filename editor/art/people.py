"""The hikers and the other people."""

from editor.art.pen import WHITE
from editor.art.sprite import Part, Sprite, eyes, limb, pair, stroke

_FAIR, _TAN, _BROWN = "#fbd3b0", "#e3a877", "#b9784c"
_SHORT_HAIR = (
    "M -23 -17 C -29 -50 29 -50 23 -17 C 19 -23 16 -27 13 -30 C 4 -23 -10 -24 -16 -28 C -19 -25 -21 -21 -23 -17 Z"
)
_PARTED_HAIR = "M -23 -12 C -31 -52 31 -52 23 -12 C 20 -22 10 -26 2 -32 C -6 -25 -19 -22 -23 -12 Z"
_SKIRT = "M -13 20 L 13 20 L 20 37 Q 0 42 -20 37 Z"
_SHORTS = "M -13 22 L 13 22 L 14 37 L 2 37 L 0 31 L -2 37 L -14 37 Z"
_BEARD = "M -21 -10 C -20 16 20 16 21 -10 C 14 -2 8 -7 0 -7 C -8 -7 -14 -2 -21 -10 Z"


def _person(skin: str, top: str, bottom: Part, behind: Sprite = (), dress: Sprite = (), head: Sprite = ()) -> Sprite:
    return (
        *behind,
        *limb("M 7 34 L 7 43", skin, 5, paired=True),
        pair((9, 45.5, 7.5, 4), "#7a4a28"),
        *limb("M 12 9 Q 21 14 22 24", skin, 5, paired=True),
        bottom,
        Part("M -12 3 L 12 3 L 20 12 L 14 17 L 14 26 L -14 26 L -14 17 L -20 12 Z", top),
        *dress,
        pair((22, -14, 4, 5), skin),
        Part((0, -17, 22.5, 22), skin),
        *eyes(8.5, -15),
        pair((14.5, -8, 3.6, 2.4), "#55f0605a", None),
        *head,
        stroke("M -5.5 -5 Q 0 1 5.5 -5"),
    )


_PACK = (Part("M -19 6 Q -19 0 -12 0 L 12 0 Q 19 0 19 6 L 19 24 L -19 24 Z", "#5f9447"),)
_STRAPS = (stroke("M 8 4 L 8 22", "#4a7538", 3, paired=True),)

BOY = _person(
    _TAN,
    "#e9483d",
    Part(_SHORTS, "#3f6fb5"),
    _PACK,
    _STRAPS,
    (
        Part(_SHORT_HAIR, "#5d3a1e"),
        Part("M -22 -29 C -20 -55 20 -55 22 -29 Q 0 -35 -22 -29 Z", "#2f86d6"),
        Part("M -4 -32 Q 18 -38 35 -27 Q 16 -24 -4 -32 Z", "#ffd23f"),
    ),
)
GIRL = _person(
    _BROWN,
    "#ffd23f",
    Part(_SKIRT, "#9b59c9"),
    (*_PACK, pair((28, -29, 10.5, 10.5), "#4f3222")),
    _STRAPS,
    (Part(_PARTED_HAIR, "#4f3222"), pair((21, -32, 4, 4), "#ff6fa5")),
)
FARMER = _person(
    _FAIR,
    "#e05a47",
    Part("M -13 22 L 13 22 L 13 42 L 2 42 L 0 32 L -2 42 L -13 42 Z", "#4a7fc1"),
    dress=(
        Part("M -8 11 L 8 11 L 10 27 L -10 27 Z", "#4a7fc1"),
        stroke("M 7 11 L 9 4", "#2f5c96", 3, paired=True),
    ),
    head=(
        Part((0, -31, 37, 7.5), "#f3cd67"),
        Part("M -18 -32 C -18 -55 18 -55 18 -32 Q 0 -27 -18 -32 Z", "#f3cd67"),
        stroke("M -17 -35 Q 0 -30 17 -35", "#d1483a", 3.5),
    ),
)
SHEPHERD = _person(
    _TAN,
    "#6a9a55",
    Part("M -14 20 L 14 20 L 17 41 L -17 41 Z", "#6a9a55"),
    limb("M 29 47 L 29 -28 C 29 -46 46 -46 45 -30", "#b9854a", 3),
    head=(Part(_BEARD, "#e8e4dc"), Part("M -23 -24 C -22 -52 22 -52 23 -24 Q 0 -33 -23 -24 Z", "#4e7a3e")),
)
GRANNY = _person(
    _FAIR,
    "#b58ad6",
    Part(_SKIRT, "#7d5aa6"),
    (Part((0, -42, 10, 8), "#dcdce2"),),
    head=(Part(_PARTED_HAIR, "#dcdce2"), Part((8.5, -15, 7, 7), None, width=1.6, paired=True)),
)
MAN = _person(_BROWN, "#39a39a", Part(_SHORTS, "#596273"), head=(Part(_SHORT_HAIR, "#46301f"),))
WOMAN = _person(
    _FAIR,
    "#f08a4b",
    Part(_SKIRT, "#f08a4b"),
    (Part("M -25 -22 C -34 0 -30 10 -14 8 L 14 8 C 30 10 34 0 25 -22 Z", "#b5532a"),),
    head=(Part(_PARTED_HAIR, "#b5532a"),),
)
PIRATE = _person(
    _TAN,
    WHITE,
    Part(_SHORTS, "#54505e"),
    dress=(stroke("M -14 13 L 14 13 M -13 20 L 13 20", "#d8362f", 3.4),),
    head=(
        stroke("M -20 -27 L 22 -10"),
        Part((8.5, -15, 6, 5.6), "#241812"),
        Part("M -36 -26 Q -24 -34 -18 -44 Q 0 -54 18 -44 Q 24 -34 36 -26 Q 0 -32 -36 -26 Z", "#4a4654"),
        stroke("M -5 -43 L 5 -35 M 5 -43 L -5 -35", WHITE, 2.6),
    ),
)
SAILOR = _person(
    _FAIR,
    WHITE,
    Part(_SHORTS, "#2f5fa8"),
    dress=(Part("M -13 4 L 13 4 L 0 19 Z", "#2f5fa8"),),
    head=(
        Part(_SHORT_HAIR, "#c98a3a"),
        Part("M -20 -31 L -26 -43 Q 0 -54 26 -43 L 20 -31 Q 0 -36 -20 -31 Z", WHITE),
        stroke("M -20 -33 Q 0 -38 20 -33", "#2f5fa8", 4),
    ),
)
