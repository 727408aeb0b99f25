"""The characters whose names we know in every language, and their plurals."""

import functools
from collections.abc import Mapping
from typing import NamedTuple

from core.grammar import Noun, noun_from
from core.language import ENGLISH, current_language, speaking, tr_as

_USED_AS_NAMES = ("Granny", "Father", "Mother")
_ONE_OF = {"Officer": "an officer", "Corn": "a sack of corn"}
_WIDER_WORDS = {
    "Child": "Boy Girl Baby Son Daughter Scout Squire",
    "Man": "Farmer Shepherd Father Husband Officer Thief Guard Captain Pirate Sailor Knight Guide Cook",
    "Woman": "Granny Mother Wife",
    "Sheep": "Lamb",
}


class Character(NamedTuple):
    name: str
    plural: str


@functools.cache
def characters(language: str) -> Mapping[str, Character]:
    """By their English names."""
    with speaking(language):
        nouns = {english: map(noun_from, character) for english, character in _characters().items()}
    return {english: Character(*map(str, words)) for english, words in nouns.items()}


@functools.cache
def cast_nouns(language: str, plural: bool) -> Mapping[str, Noun]:
    """The names or the plurals of this language, each with its articles and cases."""
    with speaking(language):
        nouns = [noun_from(character.plural if plural else character.name) for character in _characters().values()]
    if language == ENGLISH:
        nouns = list(map(_with_english_articles, nouns))
    return {str(noun): noun for noun in nouns}


def _with_english_articles(name: str) -> Noun:
    """English has no catalogue to list them."""
    common = name.lower()
    the = name if name in _USED_AS_NAMES else f"the {common}"
    one = _ONE_OF.get(name, f"a {common}")
    return Noun(name, {"common": common, "the": the, "one": one})


def english_name(name: str, language: str) -> str | None:
    """Of the character who has this name in the language."""
    return _english_names(language).get(name)


@functools.cache
def _english_names(language: str) -> Mapping[str, str]:
    return {known.name: english for english, known in characters(language).items()}


def also_describes(word: str, other: str) -> bool:
    """Whether a reader would count the `other` too: a girl is a child, and everyone is a traveller."""
    word, other = (english_name(name, current_language()) or name for name in (word, other))
    return word in (other, "Traveller") or other in _WIDER_WORDS.get(word, "").split()


def translated_name(name: str, source: str) -> str:
    """From the language `source` into the reader's. A name that we don't know stays."""
    english = english_name(name, source)
    return characters(current_language())[english].name if english else name


def _characters() -> dict[str, Character]:
    # Translators: names on ferry cards, with a capital and no article. No two may be the same word.
    # The forms that your sentences ask for may follow: "Lobo | the: el lobo | to: al lobo".
    return {
        "Farmer": Character(tr_as("one traveller", "Farmer"), tr_as("several travellers", "Farmers")),
        "Shepherd": Character(tr_as("one traveller", "Shepherd"), tr_as("several travellers", "Shepherds")),
        "Granny": Character(tr_as("one traveller", "Granny"), tr_as("several travellers", "Grannies")),
        "Man": Character(tr_as("one traveller", "Man"), tr_as("several travellers", "Men")),
        "Woman": Character(tr_as("one traveller", "Woman"), tr_as("several travellers", "Women")),
        "Boy": Character(tr_as("one traveller", "Boy"), tr_as("several travellers", "Boys")),
        "Girl": Character(tr_as("one traveller", "Girl"), tr_as("several travellers", "Girls")),
        "Child": Character(tr_as("one traveller", "Child"), tr_as("several travellers", "Children")),
        "Baby": Character(tr_as("one traveller", "Baby"), tr_as("several travellers", "Babies")),
        "Father": Character(tr_as("one traveller", "Father"), tr_as("several travellers", "Fathers")),
        "Mother": Character(tr_as("one traveller", "Mother"), tr_as("several travellers", "Mothers")),
        "Son": Character(tr_as("one traveller", "Son"), tr_as("several travellers", "Sons")),
        "Daughter": Character(tr_as("one traveller", "Daughter"), tr_as("several travellers", "Daughters")),
        "Husband": Character(tr_as("one traveller", "Husband"), tr_as("several travellers", "Husbands")),
        "Wife": Character(tr_as("one traveller", "Wife"), tr_as("several travellers", "Wives")),
        "Officer": Character(tr_as("one traveller", "Officer"), tr_as("several travellers", "Officers")),
        "Thief": Character(tr_as("one traveller", "Thief"), tr_as("several travellers", "Thieves")),
        "Guard": Character(tr_as("one traveller", "Guard"), tr_as("several travellers", "Guards")),
        "Captain": Character(tr_as("one traveller", "Captain"), tr_as("several travellers", "Captains")),
        "Pirate": Character(tr_as("one traveller", "Pirate"), tr_as("several travellers", "Pirates")),
        "Sailor": Character(tr_as("one traveller", "Sailor"), tr_as("several travellers", "Sailors")),
        "Knight": Character(tr_as("one traveller", "Knight"), tr_as("several travellers", "Knights")),
        "Squire": Character(tr_as("one traveller", "Squire"), tr_as("several travellers", "Squires")),
        "Missionary": Character(tr_as("one traveller", "Missionary"), tr_as("several travellers", "Missionaries")),
        "Cannibal": Character(tr_as("one traveller", "Cannibal"), tr_as("several travellers", "Cannibals")),
        "Guide": Character(tr_as("one traveller", "Guide"), tr_as("several travellers", "Guides")),
        "Scout": Character(tr_as("one traveller", "Scout"), tr_as("several travellers", "Scouts")),
        "Cook": Character(tr_as("one traveller", "Cook"), tr_as("several travellers", "Cooks")),
        "Traveller": Character(tr_as("one traveller", "Traveller"), tr_as("several travellers", "Travellers")),
        "Wolf": Character(tr_as("one traveller", "Wolf"), tr_as("several travellers", "Wolves")),
        "Fox": Character(tr_as("one traveller", "Fox"), tr_as("several travellers", "Foxes")),
        "Dog": Character(tr_as("one traveller", "Dog"), tr_as("several travellers", "Dogs")),
        "Cat": Character(tr_as("one traveller", "Cat"), tr_as("several travellers", "Cats")),
        "Goat": Character(tr_as("one traveller", "Goat"), tr_as("several travellers", "Goats")),
        "Sheep": Character(tr_as("one traveller", "Sheep"), tr_as("several travellers", "Sheep")),
        "Lamb": Character(tr_as("one traveller", "Lamb"), tr_as("several travellers", "Lambs")),
        "Goose": Character(tr_as("one traveller", "Goose"), tr_as("several travellers", "Geese")),
        "Hen": Character(tr_as("one traveller", "Hen"), tr_as("several travellers", "Hens")),
        "Duck": Character(tr_as("one traveller", "Duck"), tr_as("several travellers", "Ducks")),
        "Rabbit": Character(tr_as("one traveller", "Rabbit"), tr_as("several travellers", "Rabbits")),
        "Mouse": Character(tr_as("one traveller", "Mouse"), tr_as("several travellers", "Mice")),
        "Monkey": Character(tr_as("one traveller", "Monkey"), tr_as("several travellers", "Monkeys")),
        "Cabbage": Character(tr_as("one traveller", "Cabbage"), tr_as("several travellers", "Cabbages")),
        "Carrot": Character(tr_as("one traveller", "Carrot"), tr_as("several travellers", "Carrots")),
        "Corn": Character(tr_as("one traveller", "Corn"), tr_as("several travellers", "Sacks of corn")),
        "Cheese": Character(tr_as("one traveller", "Cheese"), tr_as("several travellers", "Cheeses")),
        "Treasure": Character(tr_as("one traveller", "Treasure"), tr_as("several travellers", "Treasures")),
        "Crate": Character(tr_as("one traveller", "Crate"), tr_as("several travellers", "Crates")),
    }
