"""TOML and JSON text to plain tables, forgiving what word processors and habit put in.

Mending never touches the inside of a string or a comment, and keeps every character in its place.
"""

import json
import re
import tomllib
from collections.abc import Callable
from typing import Any

from core.errors import BadInput
from core.language import tr
from core.words import shortened

TOML_STRING = "|".join(
    (
        r"'''(?:[^']++|'(?!''))*+'{3,5}",
        r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{3,5}',
        r'"(?:[^"\\\n]++|\\.)*+"',
        r"'[^'\n]*+'",
    )
)
JSON_STRING = r'"(?:[^"\\\n]|\\.)*+"'
JSON_COMMENT = r"//.*|/\*[\s\S]*?(?:\*/|\Z)|\#.*"

_DOUBLES, _SINGLES = '"“”„‟″', "'‘’‚"
_ODD_SPACE = "[\u00a0\u202f\u200b\ufeff\x1a]"
_VALUE_ENDS = rf"(?=(?:[ \t]|{_ODD_SPACE})*+(?:[,:=.\]}}#/\n]|\Z))"
_LONGEST_QUOTE = 5000  # of one with curly marks; it keeps a line full of them from taking quadratic time


def _quoted(marks: str) -> str:
    """Between any two of these marks. One in the middle, as in “the “big” one”, is followed by more words."""
    return rf"[{marks}](?:\\.|[^\\\n]){{0,{_LONGEST_QUOTE}}}?[{marks}]{_VALUE_ENDS}"


_TOML_PIECES = re.compile(
    rf"(?>{TOML_STRING}){_VALUE_ENDS}|\#.*"
    rf"|(?P<long>[{_SINGLES}]{{3}}[\s\S]{{0,{_LONGEST_QUOTE}}}?[{_SINGLES}]{{3}}"
    rf"|[{_DOUBLES}]{{3}}[\s\S]{{0,{_LONGEST_QUOTE}}}?[{_DOUBLES}]{{3}})"
    rf"|(?P<curly>{_quoted(_DOUBLES)}|{_quoted(_SINGLES)})|[{_DOUBLES}{_SINGLES}].*"
    rf"|(?P<truth>\b(?i:true|false)\b(?![ \t]*+=))|(?P<space>{_ODD_SPACE})"
)
_JSON_PIECES = re.compile(
    rf"{JSON_STRING}(?=(?:\s|{_ODD_SPACE})*+(?:[,:\]}}#/]|\Z))|{JSON_COMMENT}|(?P<curly>{_quoted(_DOUBLES)})"
    rf"|[{_DOUBLES}].*|(?P<truth>\b(?i:true|false)\b)|(?P<space>{_ODD_SPACE})"
)
_JSON_COMMENTS = re.compile(rf"{JSON_STRING}|\".*|(?P<blank>{JSON_COMMENT})")
_JSON_LAST_COMMAS = re.compile(rf"{JSON_STRING}|\".*|(?P<blank>,)(?=\s*+[\]}}])")


def _mended(piece: re.Match[str]) -> str:
    text = piece[0]
    if piece.lastgroup in ("long", "curly"):
        marks = 3 if piece.lastgroup == "long" else 1
        quotes = marks * ('"' if text[0] in _DOUBLES else "'")
        return quotes + text[marks:-marks] + quotes
    if piece.lastgroup == "truth":
        return text.lower()
    return " " if piece.lastgroup == "space" else text


def _parse(text: str, loads: Callable[[str], Any], pieces: re.Pattern[str], language: str) -> tuple[Any, str]:
    """The tables, and the text that gave them: the original if it parses, or else the mended one."""
    try:
        try:
            return loads(text), text
        except ValueError:
            mended = pieces.sub(_mended, text)
            return loads(mended), mended
    except ValueError as error:
        lines = text.split("\n")
        place = re.search(r"line (\d+)", str(error))
        line = lines[int(place[1]) - 1].strip() if place and int(place[1]) <= len(lines) else ""
        cause = f"{error}: {shortened(line)}" if line else str(error)
    except RecursionError:
        cause = tr("brackets are nested too deeply")
    raise BadInput(tr("not valid {language}: {cause}", language=language, cause=cause))


def parse_toml(text: str) -> tuple[Any, str]:
    return _parse(text, tomllib.loads, _TOML_PIECES, "TOML")


def parse_json(text: str) -> tuple[Any, str]:
    return _parse(text, _loads_with_comments, _JSON_PIECES, "JSON")


def _loads_with_comments(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except ValueError:
        return json.loads(strict_json(text), object_pairs_hook=_without_repeats)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise BadInput(tr("the key {key} is given twice in one object", key=shortened(json.dumps(key))))
        table[key] = value
    return table


def strict_json(text: str) -> str:
    """With spaces in place of comments and of commas before a closing bracket."""

    def blanked(piece: re.Match[str]) -> str:
        return re.sub(".", " ", piece[0]) if piece["blank"] else piece[0]

    return _JSON_LAST_COMMAS.sub(blanked, _JSON_COMMENTS.sub(blanked, text))


def json_comments(text: str) -> list[str]:
    return [piece[0] for piece in _JSON_COMMENTS.finditer(text) if piece["blank"]]
