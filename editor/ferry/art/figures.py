"""The set of figures, and which one a traveller gets. A name that we don't know gets a token."""

import functools
import re

from core.ferry.card import FerryCard
from core.ferry.cast import characters, english_name
from core.ferry.groups import stem_of
from core.ferry.moves import name_key
from core.ferry.traveller import Traveller
from core.language import current_language, languages
from editor.art import creatures, people, trades
from editor.art.pen import Pen
from editor.art.sprite import Sprite, draw_own_picture, draw_parts
from editor.art.theme import Theme
from editor.ferry.art.tokens import Token, draw_token, tokens_for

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


def own_picture(theme: Theme, traveller: Traveller) -> str | None:
    """The name under which the designer gave a picture: Clown 2, or else Clown."""
    given = {_as_typed(name): name for name in theme.characters.travellers}
    if not given:
        return None
    return next((given[name] for name in _spellings(traveller.name) if name in given), None)


def _as_typed(name: str) -> str:
    """Letter case counts only in a name of one letter: the literature pairs A with a."""
    return name if len(name) == 1 else name_key(name)


@functools.lru_cache(maxsize=256)
def _spellings(name: str) -> list[str]:
    """With its number and without. A card may be translated, so a goat goes by its name in each language."""
    stem = stem_of(name)
    english = {english_name(stem, language) for language in languages()} - {None}
    stems = [stem, *(characters(language)[str(one)].name for one in english for language in languages())]
    return [_as_typed(one + number) for number in (name.removeprefix(stem), "") for one in stems]


def likeness(theme: Theme, card: FerryCard, traveller: Traveller) -> Token | str:
    """Equal for two travellers if they are drawn alike."""
    if name := own_picture(theme, traveller):
        return f"own {name}"
    return figure_name(traveller) or _token_of(card, traveller)


def _token_of(card: FerryCard, traveller: Traveller) -> Token:
    stems = [stem_of(one.name) for one in card.travellers if not figure_name(one)]
    return tokens_for((*stems, stem_of(traveller.name)))[stem_of(traveller.name)]


def draw_figure(pen: Pen, card: FerryCard, traveller: Traveller, x: float, y: float, size: float) -> None:
    """`size` high, centred on a point. Namesakes look the same."""
    if name := own_picture(pen.theme, traveller):
        draw_own_picture(pen, pen.theme.characters.travellers[name], x, y, size)
    elif figure := figure_name(traveller):
        draw_parts(pen, FIGURES[figure], x, y, size)  # a picture for the hiker is none for a girl in a boat
    else:
        draw_token(pen, _token_of(card, traveller), x, y, size)
