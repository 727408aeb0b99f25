"""Small helpers for messages."""

import difflib
import unicodedata
from collections.abc import Collection, Iterable

from core.errors import BadInput
from core.grammar import Noun, OwnName, filled, forms_of, in_form
from core.language import number_text, tr, tr_as


def listed(items: Iterable[str]) -> str:
    """'a', 'a and b', 'a, b and c'."""
    # Translators: the end of a list. {others} is one item, or several with commas. Variants may follow for the ways
    # in which {last} begins: "{others} y {last} | i, hi: {others} e {last}".
    return _joined_in_every_form(tr("{others} and {last}"), list(items))


def listed_or(items: Iterable[str]) -> str:
    """'a', 'a or b', 'a, b or c'."""
    return _joined_in_every_form(tr("{others} or {last}"), list(items))


def listed_nor(items: Iterable[str]) -> str:
    """As `listed_or`, for the end of a sentence that denies something of each."""
    return _joined_in_every_form(tr_as("after a denial", "{others} or {last}"), list(items))


def _joined_in_every_form(ending: str, items: list[str]) -> str:
    forms = {form for item in items for form in forms_of(item)}
    inflected = {form: _joined(ending, [in_form(item, form) for item in items]) for form in forms}
    if items and isinstance(items[0], OwnName):
        return OwnName(_joined(ending, items), inflected)
    return Noun(_joined(ending, items), inflected) if forms else _joined(ending, items)


def _joined(ending: str, items: list[str]) -> str:
    *others, last = items or [""]
    return filled(ending, {"others": ", ".join(others), "last": last}) if others else last


def time_text(time: float) -> str:
    """Times are told as minutes."""
    if time == 1:
        return tr("1 minute")
    return tr("{number} minutes", number=number_text(time))


def in_reading_order(name: str) -> str:
    """A name that is written from right to left, wrapped so that it turns no arrow or sign beside it around."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return f"\u200e\u2068{name}\u2069\u200e"
    return name


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def suggestion(wrong: str, choices: Iterable[str]) -> str:
    """The end of a message about a mistyped word."""
    options = list(dict.fromkeys(choices))
    folded = [option.casefold() for option in options]
    nearest = difflib.get_close_matches(wrong[:80].casefold(), folded, n=1, cutoff=0.55)
    meant = [option for option in options if option.casefold() in nearest]
    if len(meant) == 1:  # of two that differ only in case, neither is the likelier
        return tr('did you mean "{word}"?', word=meant[0])
    if options:
        return tr("the choices are {words}", words=listed(options))
    return tr("there are none to choose from")


def check_choice(word: str, choices: Collection[str]) -> None:
    if word not in choices:
        typed = shortened(str(word), 40)
        raise BadInput(tr('"{word}" is unknown; {advice}', word=typed, advice=suggestion(typed, choices)))
