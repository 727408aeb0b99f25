"""The language in which words reach a reader, and the functions that every such word goes through.

Messages are whole sentences with named fields: `tr("There is no stump at {hole}.", hole=label)`.
"""

import functools
import gettext
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from core.errors import BadInput
from core.grammar import filled

CATALOGUES = Path(__file__).parent / "catalogues"
ENGLISH = "en"
TEST_LANGUAGE = "xx"
"""Made up: it brackets and accents every message, so that plain English on a page was missed."""

_FIELD_OR_MARKUP = re.compile(r"(\{[^{}]*\}|<[^<>]*>|&\w+;|&\w)")
_ACCENTED = str.maketrans("aeiouyAEIOUY", "àéîöûýÀÉÎÖÛÝ")

_process_language = ENGLISH
_spoken_here: ContextVar[str | None] = ContextVar("language", default=None)


def languages() -> tuple[str, ...]:
    """The codes of the real languages, English first."""
    return (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po")))


def language_named(name: str) -> str:
    """The nearest catalogue's code for a name such as "de", "de_AT" or "pt-BR". Raises BadInput if there is none."""
    if name == ENGLISH:
        return ENGLISH
    wanted = _subtags(name)
    related = [code for code in (*languages(), TEST_LANGUAGE) if _subtags(code)[0] == wanted[0]]
    if not related:
        choices = ", ".join(languages())
        raise BadInput(tr('there is no language "{name}"; the choices are {choices}', name=name[:40], choices=choices))
    # For pt_PT, "pt" is nearer than "pt_BR".
    return min(related, key=lambda code: len(set(_subtags(code)) ^ set(wanted)))


def _subtags(name: str) -> list[str]:
    return re.split("[-_.]", name.strip().lower())


def current_language() -> str:
    return _spoken_here.get() or _process_language


def set_language(name: str) -> None:
    """The language of the whole process, on every thread."""
    global _process_language
    _process_language = language_named(name)


@contextmanager
def speaking(name: str | None) -> Iterator[None]:
    """Another language for one piece of work on this thread, such as printing a deck. No name changes nothing."""
    token = _spoken_here.set(language_named(name) if name else _spoken_here.get())
    try:
        yield
    finally:
        _spoken_here.reset(token)


def tr(message: str, /, **fields: object) -> str:
    return filled(_translations(current_language()).gettext(message), fields) if message else ""


def tr_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which fills the field {count}."""
    return filled(message_for_count(singular, plural, count), {"count": number_text(count), **fields})


def message_for_count(singular: str, plural: str, count: int) -> str:
    """The translation that suits `count`, with its fields still open."""
    return _translations(current_language()).ngettext(singular, plural, count)


def tr_as(context: str, message: str, /, **fields: object) -> str:
    """For English that is one word in two senses: `tr_as("tool", "Home")`."""
    return filled(_translations(current_language()).pgettext(context, message), fields)


def retranslated(text: str, messages: Iterable[str], source: str, /, **fields: tuple[str, str]) -> str | None:
    """If `text` is one of the `messages` in the language `source`, that message in the reader's language.

    Each field is a pair: its word in `source`, and its word for the reader.
    """
    with speaking(source):
        there = {name: words[0] for name, words in fields.items()}
        message = next((message for message in messages if tr(message, **there) == text), None)
    return tr(message, **{name: words[1] for name, words in fields.items()}) if message else None


def translatable(message: str) -> str:
    """Puts a constant in the catalogue. Pass it through `tr` when it is shown: the language may change."""
    return message


def number_text(number: float) -> str:
    """A number with the reader's own marks for thousands and decimals."""
    language = current_language()
    if language in (ENGLISH, TEST_LANGUAGE):
        return f"{number:,}" if isinstance(number, int) else f"{number:,.12g}"
    from babel.numbers import format_decimal

    exact = number if isinstance(number, int) else f"{number:.12g}"
    return format_decimal(exact, locale=language, decimal_quantization=False)


@functools.cache
def _translations(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    if language == TEST_LANGUAGE:
        return _MadeUp()
    # Compiled on the way in, so that a checkout needs no build step and holds no binary catalogue.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with (CATALOGUES / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


class _MadeUp(gettext.NullTranslations):
    def gettext(self, message: str) -> str:
        parts = _FIELD_OR_MARKUP.split(message)
        accented = (part if _FIELD_OR_MARKUP.fullmatch(part) else part.translate(_ACCENTED) for part in parts)
        return f"«{''.join(accented)}»"

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)
