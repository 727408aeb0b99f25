"""The set of figures, and which one a traveller gets."""

import re
import zlib

from core.ferry.card import Traveller
from editor.art import creatures, people
from editor.art.sprite import Sprite

FIGURES: dict[str, Sprite] = {
    "farmer": people.FARMER,
    "shepherd": people.SHEPHERD,
    "granny": people.GRANNY,
    "man": people.MAN,
    "woman": people.WOMAN,
    "boy": people.BOY,
    "girl": people.GIRL,
    "pirate": people.PIRATE,
    "sailor": people.SAILOR,
    "wolf": creatures.WOLF,
    "fox": creatures.FOX,
    "dog": creatures.DOG,
    "cat": creatures.CAT,
    "goat": creatures.GOAT,
    "sheep": creatures.SHEEP,
    "goose": creatures.GOOSE,
    "rabbit": creatures.RABBIT,
    "mouse": creatures.MOUSE,
    "monkey": creatures.MONKEY,
    "cabbage": creatures.CABBAGE,
    "carrot": creatures.CARROT,
    "corn": creatures.CORN,
    "cheese": creatures.CHEESE,
    "crate": creatures.CRATE,
}
_ALSO_CALLED = {
    "man": "father dad husband uncle",
    "woman": "mother mum mom wife aunt",
    "boy": "son brother child",
    "girl": "daughter sister",
    "pirate": "thief robber bandit",
    "sailor": "officer captain guard",
    "granny": "grandma grandmother",
    "sheep": "lamb",
    "goose": "duck hen chicken",
    "corn": "grain beans",
    "crate": "box bag sack chest basket",
}
_BY_WORD = {word: figure for figure, words in _ALSO_CALLED.items() for word in words.split()} | {
    name: name for name in FIGURES
}
_STRANGERS = ("man", "woman", "shepherd", "granny", "sailor", "boy", "girl")


def figure_of(traveller: Traveller) -> Sprite:
    """The figure that was chosen, or that the name suggests. Namesakes with numbers get the same one."""
    words = re.findall(r"[^\W\d]+", traveller.name.casefold())
    for word in (traveller.figure, *reversed(words)):
        if word in _BY_WORD:
            return FIGURES[_BY_WORD[word]]
    return FIGURES[_STRANGERS[zlib.crc32(" ".join(words).encode()) % len(_STRANGERS)]]
