"""Players' names: reading a pasted list, knowing a name again, and taking names out of a deck."""

import re
import unicodedata
from dataclasses import replace

from core.card import Card
from core.deck import Deck
from core.errors import BadInput
from core.language import tr
from core.playtests.results_file import LONGEST_TEXTS
from core.words import shortened

_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_BULLET_OR_NUMBER = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")


def tidy_name(typed: str) -> str:
    """Raises BadInput if there is no name, or a longer one than results can hold."""
    name, most = _single_spaced(typed), LONGEST_TEXTS["nickname"]
    if not name:
        raise BadInput(tr("the name is missing"))
    if len(name) > most:
        raise BadInput(tr('the name "{name}" has more than {most} letters', name=shortened(name), most=most))
    return name


def name_key(name: str) -> str:
    """Equal for one name, whatever its letter case and spacing."""
    return unicodedata.normalize("NFKC", _single_spaced(name)).casefold()


def names_in(text: str) -> tuple[str, ...]:
    """One to a line, or on a single line with commas. Cells from a spreadsheet's row make one name."""
    entries = [line for line in text.splitlines() if _single_spaced(line)]
    if len(entries) == 1:
        entries = re.split("[,;]", entries[0])
    names: dict[str, str] = {}
    for entry in filter(_single_spaced, entries):
        name = tidy_name(_BULLET_OR_NUMBER.sub("", entry))
        if name_key(name) in names:
            raise BadInput(tr('"{name}" is on the list twice; add a letter that tells the two apart', name=name))
        names[name_key(name)] = name
    return tuple(names.values())


def without_names(deck: Deck, comments: bool = False) -> Deck:
    """The deck with no player's name in its results; with `comments`, without those too. The figures stay the same."""

    def nameless(card: Card) -> Card:
        attempts = tuple(replace(one, nickname="", comment="" if comments else one.comment) for one in card.attempts)
        return card if attempts == card.attempts else replace(card, attempts=attempts)

    return replace(deck, cards=tuple(map(nameless, deck.cards)))


def _single_spaced(text: str) -> str:
    return " ".join(_UNSEEN.sub(" ", text).split())
