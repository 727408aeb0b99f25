"""The page's modules as one script, and the words in it in the reader's language."""

import functools
import io
import re
from pathlib import Path

from babel import Locale
from babel.messages.extract import extract

from core.language import ENGLISH, TEST_LANGUAGE, current_language, message_for_count, tr

SOURCE = Path(__file__).resolve().parent / "source"

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
_TYPES = re.compile(r"^ */\*\*.*?\*/\n", re.MULTILINE | re.DOTALL)
_SAMPLE_COUNTS = range(200)


@functools.cache
def joined_script(entry: str) -> str:
    """An expression that runs a module after all that it imports, and gives what it exports.

    Modules may use only `import { names } from "./file.js"` and `export` before a declaration, and no cycles.
    """
    bodies: dict[str, str] = {}

    def add(path: Path) -> str:
        name = path.resolve().relative_to(SOURCE).as_posix()
        if name not in bodies:
            text = _TYPES.sub("", path.read_text(encoding="utf-8"))
            exported = ", ".join(match[2] for match in _EXPORT.finditer(text))
            text = _IMPORT.sub(lambda match: f'const {match[1]} = modules["{add(path.parent / match[2])}"];\n', text)
            body = _EXPORT.sub(r"\1", text)
            bodies[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n'
        return name

    add(SOURCE / entry)
    return (
        f'(() => {{\n"use strict";\nconst modules = {{}};\n{"".join(bodies.values())}return modules["{entry}"];\n}})()'
    )


def page_locale() -> str:
    """As browsers write it: pt-BR."""
    return ENGLISH if current_language() == TEST_LANGUAGE else current_language().replace("_", "-")


def page_words(entry: str) -> dict[str, str | dict[str, str]]:
    """Each message of the script with its translation; for a count, with one for each of the language's plurals."""
    if current_language() == ENGLISH:
        return {}
    plural_form = Locale.parse(page_locale(), sep="-").plural_form
    samples = {plural_form(count): count for count in reversed(_SAMPLE_COUNTS)}
    words: dict[str, str | dict[str, str]] = {}
    for message in _messages(entry):
        if isinstance(message, str):
            words[message] = tr(message)
            continue
        singular, plural = message
        words[singular] = {form: message_for_count(singular, plural, count) for form, count in samples.items()}
    return words


@functools.cache
def _messages(entry: str) -> list[str | tuple[str, ...]]:
    found = extract("javascript", io.BytesIO(joined_script(entry).encode()), {"tr": None, "trCount": (1, 2)})
    return [message for _, message, _, _ in found]
