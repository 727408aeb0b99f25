"""Articles and cases. All that is known about a language other than English stands in its catalogue.

A translated name may list its forms, "Lobo | the: el lobo | to: al lobo", and a sentence asks for one:
"Lleva {name:to}." A capital, as in {name:The}, begins the form with a capital.
"""

import re
from collections.abc import Callable, Mapping
from typing import Self

_FIELD = re.compile(r"\{(\w+)(?::(\w+))?\}")


class Noun(str):
    """The bare name, which also knows its other forms."""

    forms: Mapping[str, str]

    def __new__(cls, bare: str, forms: Mapping[str, str] | None = None) -> Self:
        noun = super().__new__(cls, bare)
        noun.forms = forms or {}
        return noun


class OwnName(Noun):
    """It begins with a name as the designer spelled it. A capital could make it another traveller's."""


def variants(translation: str) -> tuple[str, dict[str, str]]:
    """The usual text of "usual | label: other | label: another", and the others by their labels."""
    usual, *others = translation.split(" | ")
    labelled = (other.partition(":") for other in others)
    return usual.strip(), {label.strip(): text.strip() for label, _, text in labelled}


def noun_from(translation: str, /, **fields: object) -> Noun:
    bare, forms = variants(translation)
    return Noun(filled(bare, fields), {form: filled(text, fields) for form, text in forms.items()})


def forms_of(word: object) -> Mapping[str, str]:
    return word.forms if isinstance(word, Noun) else {}


def in_form(word: object, form: str) -> str:
    """A word that lacks the form stays bare."""
    text = forms_of(word).get(form.lower(), str(word))
    if form[:1].isupper() and not isinstance(word, OwnName):
        return text[:1].upper() + text[1:]
    return text


def filled(message: str, fields: Mapping[str, object]) -> str:
    """A message may list variants for the ways in which its last field begins."""
    if not fields:
        return message
    if " | " in message:
        name, form = _FIELD.findall(variants(message)[0])[-1]
        message = _variant_before(message, in_form(fields[name], form))
    return _FIELD.sub(lambda field: in_form(fields[field[1]], field[2] or ""), message)


def _variant_before(translation: str, word: str) -> str:
    """Of "{others} y {last} | i, hi: {others} e {last}", the variant for the longest beginning that the word has."""
    return _longest_fitting(translation, word.lower().startswith)


def variant_after(translation: str, word: str) -> str:
    """Of "{name} | e, el, er: {name}n", the variant for the longest ending that the word has."""
    return _longest_fitting(translation, word.lower().endswith)


def _longest_fitting(translation: str, fits: Callable[[str], bool]) -> str:
    usual, others = variants(translation)
    by_letters = {letters.strip(): text for label, text in others.items() for letters in label.split(",")}
    fitting = list(filter(fits, by_letters))
    return by_letters[max(fitting, key=len)] if fitting else usual
