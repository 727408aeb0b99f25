"""Finding English that was left in a translation."""

import functools
import re

from babel.messages.pofile import read_po

from tests.support import ROOT

# These are English whatever a catalogue says.
_PLAINLY_ENGLISH = (
    "the and with your you for of to is by move moves plank planks stump stumps cat boat crossing crossings island "
    "page day date sheet group beginner hints solution solutions puzzles contents farmer goat cabbage minutes draft "
    "deck row column"
)
_FIELD_OR_FORM = re.compile(r"\{[^{}]*\}|\| [\w, ]+:")
_CODE = re.compile(r"\b[A-Z]{2,3}\b")


def english_in(text, language):
    """The words of the text that our English has, and the language's translations don't."""
    return sorted(_words([_CODE.sub(" ", text)]) & _only_english(language))


@functools.cache
def _only_english(language):
    path = ROOT / "core" / "catalogues" / f"{language}.po"
    if not path.exists():  # the made-up language
        return set(_PLAINLY_ENGLISH.split())
    with path.open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    english = _words(text for message in messages for text in _forms(message.id))
    translated = _words(text for message in messages for text in _forms(message.string))
    # Shorter words turn up by chance, where a PDF reader splits a word of turned text.
    return {word for word in english - translated if len(word) > 3} | set(_PLAINLY_ENGLISH.split())


def _forms(text):
    return [text] if isinstance(text, str) else text


def _words(texts):
    return set(re.findall(r"[^\W\d]+", _FIELD_OR_FORM.sub(" ", " ".join(texts)).replace("&", "").lower()))
