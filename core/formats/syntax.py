"""TOML and JSON text to plain tables, forgiving what word processors and habit put in."""

import json
import re
import tomllib
from collections.abc import Callable
from typing import Any

from core.errors import BadInput
from core.formats.text import unprocessed
from core.words import shortened

_JSON_STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
_JSON_COMMENT = re.compile(_JSON_STRING + r"|//.*|/\*[\s\S]*?(?:\*/|\Z)|(?m:^[ \t]*#.*)")
_JSON_LAST_COMMA = re.compile(_JSON_STRING + r"|,(?=\s*+[\]}])")
_TOML_TRUTH = re.compile(r"(?i)(=[ \t]*)(true|false)(?=[ \t]*(?:[,}#]|$))", re.MULTILINE)


def _parse(text: str, loads: Callable[[str], Any], mend: Callable[[str], str], language: str) -> tuple[Any, str]:
    """The tables, and the text that gave them: the original if it parses, or else the mended one."""
    try:
        try:
            return loads(text), text
        except ValueError:
            text = mend(text)
            return loads(text), text
    except ValueError as error:
        lines = text.split("\n")
        place = re.search(r"line (\d+)", str(error))
        line = lines[int(place[1]) - 1].strip() if place and int(place[1]) <= len(lines) else ""
        raise BadInput(f"not valid {language}: {error}" + (f": {shortened(line)}" if line else "")) from None
    except RecursionError:
        raise BadInput(f"not valid {language}: brackets are nested too deeply") from None


def parse_toml(text: str) -> tuple[Any, str]:
    def mend(text: str) -> str:
        return _TOML_TRUTH.sub(lambda match: match[0].lower(), unprocessed(text))

    return _parse(text, tomllib.loads, mend, "TOML")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise BadInput(f"the key {shortened(json.dumps(key))} is given twice in one object")
        table[key] = value
    return table


def parse_json(text: str) -> tuple[Any, str]:
    def mend(text: str) -> str:
        text = text if '"' in text else unprocessed(text)
        text = _JSON_COMMENT.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)
        text = _JSON_LAST_COMMA.sub(lambda match: match[1] or "", text)
        try:
            json.loads(text)
        except ValueError:
            return unprocessed(text)
        return text

    return _parse(text, lambda text: json.loads(text, object_pairs_hook=_without_repeats), mend, "JSON")
