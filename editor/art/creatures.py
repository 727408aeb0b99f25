"""Animals, and the things that they would like to eat."""

from editor.art.pen import INK, WHITE
from editor.art.sprite import Part, Sprite, eyes, limb, pair, stroke

_SMILE = stroke("M 0 -3 L 0 0 Q 4 5 8 1", paired=True)
_WHISKERS = stroke("M 17 -4 L 33 -7 M 17 0 L 32 3", width=1.4, paired=True)
_BUSHY_TAIL = "M 14 40 C 40 48 54 22 42 2 C 38 18 28 22 14 26 Z"
_RUFFED_HEAD = "M 0 -34 C 16 -34 24 -26 26 -16 L 34 -9 L 26 -6 L 29 0 Q 14 12 0 12 Q -14 12 -29 0 L -26 -6 L -34 -9 L -26 -16 C -24 -26 -16 -34 0 -34 Z"


def _seated(fur: str, belly: str, paws: str = "") -> Sprite:
    return (
        Part((0, 25, 20, 22), fur),
        Part((0, 28, 10.5, 15), belly, None),
        pair((11, 44.5, 8.5, 4.8), paws or fur),
    )


CAT = (
    *limb("M 15 40 C 38 44 40 26 35 14", "cat-fur", 6),
    *_seated("cat-fur", "cream", "cream"),
    pair("M 6 -30 L 25 -45 L 27 -17 Z", "cat-fur"),
    pair("M 14 -29 L 22 -37 L 23 -24 Z", "pink", None),
    Part((0, -11, 28, 23), "cat-fur"),
    Part((0, 0, 12, 8.5), "cream", None),
    stroke("M 0 -32 L 0 -24 M 7 -31 L 6 -25", "cat-stripe", 2.6, paired=True),
    *eyes(11, -13, 3.8),
    Part("M -3.4 -6 L 3.4 -6 L 0 -2 Z", "nose", width=1.2),
    _SMILE,
    _WHISKERS,
)
WOLF = (
    Part(_BUSHY_TAIL, "wolf-tail"),
    *_seated("wolf-fur", "wolf-belly"),
    pair("M 6 -31 L 22 -50 L 26 -19 Z", "wolf-tail"),
    pair("M 14 -31 L 20 -40 L 22 -26 Z", "wolf-ear", None),
    Part(_RUFFED_HEAD, "wolf-fur"),
    Part("M 0 -18 C 7 -14 14 -4 13 4 Q 0 19 -13 4 C -14 -4 -7 -14 0 -18 Z", "wolf-belly", width=1.6),
    pair((12.5, -17, 4.6, 4), "wolf-eye"),
    pair((12, -17, 1.9, 2.4), "eye", None),
    stroke("M 6 -21 L 19 -25", width=2.6, paired=True),
    Part((0, -4, 5, 3.6), "eye"),
    Part("M 3.5 4.5 L 8 3.5 L 6 10 Z", WHITE, width=1.2, paired=True),
    stroke("M -9 3 Q 0 7 9 3"),
)
FOX = (
    Part(_BUSHY_TAIL, "fox-fur"),
    Part("M 42 2 C 46 9 47 16 46 22 L 35 16 Q 40 11 42 2 Z", WHITE),
    *_seated("fox-fur", WHITE, "fox-paw"),
    pair("M 5 -31 L 26 -50 L 26 -18 Z", "fox-fur"),
    pair("M 14 -30 L 23 -40 L 22 -25 Z", "fox-paw", None),
    Part(_RUFFED_HEAD, "fox-fur"),
    pair("M 0 10 Q 14 10 26 0 L 23 -7 L 28 -10 C 12 -14 4 -6 0 2 Z", WHITE, None),
    *eyes(11, -16),
    Part((0, 3, 4.2, 3.2), "eye"),
)
DOG = (
    *limb("M 16 36 Q 32 34 33 18", "dog-fur", 6),
    *_seated("dog-fur", "cream"),
    Part("M -15 6 L 15 6 L 14 15 Q 0 19 -14 15 Z", "red"),
    Part((0, -13, 24, 24), "dog-fur"),
    pair("M 14 -34 C 36 -38 41 -8 32 0 C 22 0 22 -20 14 -34 Z", "dog-ear"),
    Part((0, -1, 13, 10), "cream", None),
    Part((0, 6, 4, 5.5), "tongue", width=1.4),
    *eyes(9.5, -17),
    Part((0, -6, 5.2, 3.8), "eye"),
    _SMILE,
)
GOAT = (
    *_seated("goat-fur", WHITE, "hoof"),
    pair("M 5 -29 C 6 -46 18 -54 29 -46 C 19 -46 16 -38 15 -27 Z", "horn"),
    pair("M 15 -24 Q 34 -28 41 -13 Q 24 -9 15 -16 Z", "goat-fur"),
    Part("M -7 8 L 7 8 L 3 19 L 0 26 L -4 18 Z", "goat-beard"),
    Part("M 0 -33 C 24 -33 20 -10 13 3 C 9 14 -9 14 -13 3 C -20 -10 -24 -33 0 -33 Z", "goat-fur"),
    *eyes(9, -16),
    Part("M -4 -3 L 4 -3 L 0 1 Z", "pink", width=1.4),
    stroke("M 0 1 L 0 4 Q 3 7 6 4", paired=True),
)
_FLEECE = ((0, -14), (20, -7), (28, 10), (22, 26), (0, 30))
SHEEP = (
    *limb("M 12 34 L 12 45", "sheep-leg", 5, paired=True),
    *(pair((x, y, 13, 13), "fleece") for x, y in _FLEECE),
    Part((0, 8, 30, 26), "fleece", None),
    pair((20, -13, 10, 5), "sheep-face"),
    Part((0, -5, 15.5, 19), "sheep-face"),
    *(pair((x, y, 7.5, 7), "fleece") for x, y in ((8, -23), (0, -26))),
    *eyes(6.5, -7, 2.8),
    stroke("M 3 2 L 0 5 L 0 8", paired=True),
)
RABBIT = (
    Part((22, 36, 8, 8), WHITE),
    *_seated("rabbit-fur", WHITE),
    pair((10, -31, 7, 18.5), "rabbit-fur"),
    pair((10, -31, 3, 12), "pink", None),
    Part((0, -3, 21, 18), "rabbit-fur"),
    *eyes(9, -6),
    Part("M -3 5 L 3 5 L 3 11 L -3 11 Z", WHITE, width=1.3),
    Part((0, 1, 3, 2.2), "nose", None),
    stroke("M 0 2 Q 3 7 7 4", paired=True),
)
MOUSE = (
    stroke("M 14 42 C 40 48 28 22 44 20", "mouse-tail", 3),
    Part((0, 30, 16, 17), "mouse-fur"),
    pair((9, 46, 7, 3.2), "pink"),
    pair((21, -16, 15, 15), "mouse-fur"),
    pair((21, -16, 9, 9), "pink", None),
    Part("M 0 -16 C 26 -16 22 10 0 19 C -22 10 -26 -16 0 -16 Z", "mouse-fur"),
    *eyes(7.5, 0),
    Part((0, 13, 3.6, 3), "nose"),
    stroke("M 7 11 L 26 9 M 7 14 L 24 18", width=1.3, paired=True),
)
MONKEY = (
    *limb("M 14 40 C 44 46 46 14 33 16", "monkey-fur", 4),
    *_seated("monkey-fur", "monkey-face"),
    pair((25, -13, 9, 9), "monkey-face"),
    Part((0, -13, 24, 23), "monkey-fur"),
    pair((8, -16, 9.5, 10), "monkey-face", None),
    Part((0, -3, 16, 10.5), "monkey-face", None),
    *eyes(8, -16),
    pair((2, -7, 1, 1), INK, None),
    stroke("M -8 -2 Q 0 6 8 -2"),
)
GOOSE = (
    stroke("M -6 34 L -6 47 L 2 47 M 8 34 L 8 47 L 16 47", "goose-leg", 3.6),
    Part("M 26 -37 L 45 -29 L 26 -24 Z", "beak"),
    Part(
        "M -42 2 Q -20 12 6 2 C 12 -6 4 -20 5 -32 C 7 -50 31 -47 29 -28 C 20 -16 34 2 33 16 C 30 44 -36 48 -42 2 Z",
        WHITE,
    ),
    stroke("M -22 16 C -14 32 10 30 14 14"),
    Part((19, -34, 2.6, 2.8), "eye", None),
)
HEN = (
    stroke("M -6 34 L -6 47 L 2 47 M 8 34 L 8 47 L 16 47", "goose-leg", 3.6),
    Part("M 8 -30 C 2 -44 14 -46 16 -39 C 18 -50 30 -46 26 -37 C 36 -40 34 -28 27 -27 Z", "red"),
    Part("M 30 -26 L 44 -19 L 30 -14 Z", "beak"),
    Part((29, -9, 4, 6), "red", width=1.6),
    Part(
        "M -42 -18 Q -26 -16 -20 0 Q -4 4 3 -12 C 4 -40 34 -38 32 -16 C 28 -6 36 4 34 16 C 28 46 -46 52 -42 -18 Z",
        "dog-fur",
    ),
    stroke("M -20 14 C -12 30 10 28 14 10"),
    Part((22, -22, 2.6, 2.8), "eye", None),
)
DUCK = (
    stroke("M -6 36 L -6 47 L 3 47 M 8 36 L 8 47 L 17 47", "goose-leg", 3.6),
    Part("M -42 0 Q -24 12 2 2 L 26 2 C 44 20 28 41 -2 41 C -26 41 -40 26 -42 0 Z", "yellow"),
    Part("M 28 -20 Q 40 -16 48 -17 Q 46 -6 28 -8 Z", "beak"),
    Part((14, -16, 19, 19), "yellow"),
    stroke("M -22 16 C -14 32 8 30 12 16"),
    Part((20, -20, 2.8, 3), "eye", None),
)
CABBAGE = (
    pair("M 0 47 C 34 50 52 22 42 -4 C 26 -8 8 14 0 47 Z", "outer-leaf"),
    Part((0, 10, 32, 33), "cabbage-heart"),
    Part("M -31 0 C -12 -14 20 4 14 42 C -16 48 -36 28 -31 0 Z", "left-leaf"),
    Part("M 32 4 C 10 -2 -8 20 -6 44 C 18 46 35 30 32 4 Z", "right-leaf"),
    stroke(
        "M 3 42 Q 10 22 25 11 M 9 28 L 22 27 M 14 20 L 12 12 M -12 36 Q -14 18 -23 6 M -15 22 L -25 22",
        "leaf-vein",
    ),
    stroke("M -12 -19 Q 8 -18 12 3", "leaf-fold"),
)
CARROT = (
    pair("M 0 -16 C 4 -34 16 -44 24 -40 C 22 -28 12 -20 0 -16 Z", "carrot-leaf"),
    Part("M 0 -16 C -9 -30 -6 -46 0 -50 C 6 -46 9 -30 0 -16 Z", "carrot-top"),
    Part("M 0 -20 C 30 -20 16 16 0 49 C -16 16 -30 -20 0 -20 Z", "carrot"),
    stroke("M -16 -4 L -5 -3 M 14 8 L 4 9 M -10 21 L -2 22", "carrot-ring"),
)
CORN = (
    Part("M 0 -46 C 22 -44 22 10 10 40 L -10 40 C -22 10 -22 -44 0 -46 Z", "corn"),
    stroke("M 5 -44 Q 8 0 4 36 M 0 -32 L 13 -33 M 0 -20 L 16 -21 M 0 -8 L 17 -9 M 0 4 L 16 3", "corn-row", 1.6, True),
    pair("M -2 48 C 26 44 22 12 33 -8 C 10 -2 0 20 -2 48 Z", "husk"),
)
CHEESE = (
    Part("M -42 10 L 18 -20 Q 38 -14 42 4 Z", "cheese-top"),
    Part("M -42 10 L 42 4 L 42 38 L -42 46 Z", "cheese"),
    *(
        Part((x, y, size, size), "cheese-hole", width=1.4)
        for x, y, size in ((-22, 27, 7), (4, 20, 5), (24, 28, 6.5), (-3, 35, 3))
    ),
)
CRATE = (
    Part("M -34 -20 L 34 -20 L 34 47 L -34 47 Z", "light-wood"),
    Part("M -25 -11 L 25 -11 L 25 38 L -25 38 Z", "crate"),
    *limb("M -22 35 L 22 -8", "light-wood", 6),
)
TREASURE = (
    Part("M -36 10 L -33 -18 Q 0 -34 33 -18 L 36 10 Z", "crate"),
    Part("M -32 12 Q -26 -6 -13 -3 Q 0 -16 13 -3 Q 26 -6 32 12 Z", "yellow"),
    pair((13, 4, 5, 3), "yellow"),
    Part("M -38 11 L 38 11 L 35 47 L -35 47 Z", "bark"),
    pair("M 20 11 L 28 11 L 27 47 L 19 47 Z", "yellow"),
    Part("M -7 11 L 7 11 L 7 26 Q 0 33 -7 26 Z", "yellow"),
    stroke("M 0 18 L 0 23", width=3),
)
HOUSE = (
    Part("M -32 -6 L 32 -6 L 32 46 L -32 46 Z", "wall", width=4),
    Part("M -47 2 L 0 -44 L 47 2 Z", "roof", width=4),
    Part("M -14 46 L -14 26 C -14 8 14 8 14 26 L 14 46 Z", "door", width=4),
)
