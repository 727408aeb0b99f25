"""The set of figures, and which one a traveller gets. A name that we don't know gets a token with its initial."""

import re
import zlib

from core.ferry.cast import characters
from core.ferry.groups import stem_of
from core.ferry.traveller import Traveller
from core.language import current_language
from editor.art import creatures, people, trades
from editor.art.pen import INK, WHITE, Pen
from editor.art.sprite import Sprite, draw_sprite

TOKEN = "token"
"""A traveller's `figure` that asks for the token, whatever the name."""

_PEOPLE: dict[str, Sprite] = {
    "farmer": people.FARMER,
    "shepherd": people.SHEPHERD,
    "granny": people.GRANNY,
    "man": people.MAN,
    "woman": people.WOMAN,
    "boy": people.BOY,
    "girl": people.GIRL,
    "child": trades.CHILD,
    "baby": trades.BABY,
    "pirate": people.PIRATE,
    "sailor": people.SAILOR,
    "captain": trades.CAPTAIN,
    "knight": trades.KNIGHT,
    "squire": trades.SQUIRE,
    "officer": trades.OFFICER,
    "guard": trades.GUARD,
    "thief": trades.THIEF,
    "cook": trades.COOK,
    "guide": trades.GUIDE,
    "scout": trades.SCOUT,
}
FIGURES: dict[str, Sprite] = _PEOPLE | {
    "wolf": creatures.WOLF,
    "fox": creatures.FOX,
    "dog": creatures.DOG,
    "cat": creatures.CAT,
    "goat": creatures.GOAT,
    "sheep": creatures.SHEEP,
    "goose": creatures.GOOSE,
    "hen": creatures.HEN,
    "duck": creatures.DUCK,
    "rabbit": creatures.RABBIT,
    "mouse": creatures.MOUSE,
    "monkey": creatures.MONKEY,
    "cabbage": creatures.CABBAGE,
    "carrot": creatures.CARROT,
    "corn": creatures.CORN,
    "cheese": creatures.CHEESE,
    "crate": creatures.CRATE,
    "treasure": creatures.TREASURE,
}
_ALSO_CALLED = {
    "man": "father dad husband uncle",
    "woman": "mother mum mom wife aunt",
    "boy": "son brother",
    "girl": "daughter sister",
    "thief": "robber bandit burglar",
    "officer": "policeman policewoman",
    "cook": "chef",
    "granny": "grandma grandmother",
    "sheep": "lamb",
    "hen": "chicken",
    "corn": "grain",
    "crate": "box chest",
}
_BY_WORD = {word: figure for figure, words in _ALSO_CALLED.items() for word in words.split()}
_BY_WORD |= {figure: figure for figure in FIGURES}
_TOKEN_COLOURS = ("band-1", "band-2", "band-3", "band-4", "band-5", "band-6", "band-7", "band-8")


def figure_name(traveller: Traveller) -> str | None:
    """The figure that was chosen, or that the name stands for. None for the token."""
    if traveller.figure == TOKEN:
        return None
    if traveller.figure in _BY_WORD:
        return _BY_WORD[traveller.figure]
    stem = stem_of(traveller.name).casefold()
    for english, character in characters(current_language()).items():
        if character.name.casefold() == stem:
            return _BY_WORD.get(english.lower())
    words = re.findall(r"[^\W\d]+(?:['’]\w*)?", stem)
    if not words:
        return None
    # "Old Goat" is a goat and "Farmer Giles" a farmer, but "Goat food" is no goat.
    first, last = _BY_WORD.get(words[0]), _BY_WORD.get(words[-1])
    return last or (first if first in _PEOPLE else None)


def initial_of(name: str) -> str:
    """A name of one letter keeps its case: the literature pairs A with a."""
    letters = [letter for letter in name if letter.isalnum()] or list(name.strip()) or ["?"]
    return letters[0] if len(stem_of(name)) == 1 else letters[0].upper()


def draw_figure(pen: Pen, traveller: Traveller, x: float, y: float, size: float) -> None:
    """`size` high, centred on a point. Namesakes look the same."""
    if figure := figure_name(traveller):
        draw_sprite(pen, FIGURES[figure], x, y, size)
        return
    colour = _TOKEN_COLOURS[
        zlib.crc32(stem_of(traveller.name).casefold().encode(errors="replace")) % len(_TOKEN_COLOURS)
    ]
    with pen.at(x, y, size):
        pen.shape("M -0.15 0.05 Q -0.16 0.32 -0.3 0.42 Q 0 0.54 0.3 0.42 Q 0.16 0.32 0.15 0.05 Z", colour, INK, 0.024)
        pen.disc(0, -0.14, 0.32, colour, INK, 0.024)
        pen.disc(0, -0.14, 0.235, WHITE)
        pen.label(0, -0.14, initial_of(traveller.name), 0.34, width=0.44)
