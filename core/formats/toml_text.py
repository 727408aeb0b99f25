"""A TOML deck's text: where its cards and comments lie, and how values are spelt."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from core.formats.keys import Record
from core.formats.source import CardText, LooseComments
from core.formats.syntax import TOML_STRING

_TOKEN = rf"(?P<string>{TOML_STRING})|(?P<comment>\#.*)|(?P<opening>[\[{{])|(?P<closing>[\]}}])"
_TOKENS = re.compile(rf"""(?=['"\#\[\]{{}}])(?:{_TOKEN})""")  # the look ahead passes over other text quickly
_TOKENS_AND_CARDS_KEY = re.compile(rf"""(?m)(?P<inline>^[ \t]*+["']?(?i:cards)["']?[ \t]*+=)|{_TOKEN}""")
_DEPTH_CHANGE: dict[str | None, int] = {"opening": 1, "closing": -1}
_HEADER = re.compile(r"""\[\[?[ \t]*+["']?(?P<name>[^\]."']*+)["']?[ \t]*+(?P<after>.)""")


class _Section(NamedTuple):
    """A header line and its keys. The root's `name` is empty."""

    name: str
    begins_a_card: bool
    start: int
    last_token_end: int


@dataclass
class Parts:
    """A file taken apart. Tables that lay among the cards are in the tail."""

    head: str
    cards: list[CardText]
    between: list[LooseComments]
    tail: str


def toml_comments(text: str) -> list[str]:
    return [token[0] for token in _TOKENS.finditer(text) if token["comment"]]


def ended(text: str) -> str:
    return text if text.endswith("\n") or not text else text + "\n"


def _sections(text: str) -> Iterator[_Section]:
    name, begins_a_card, start = "", False, 0
    depth = last_token_end = 0
    for token in _TOKENS.finditer(text):
        kind = token.lastgroup
        if kind == "opening" and depth == 0:
            line_start = text.rfind("\n", 0, token.start()) + 1
            if not text[line_start : token.start()].strip() and (header := _HEADER.match(text, token.start())):
                yield _Section(name, begins_a_card, start, last_token_end)
                name, start = header["name"].strip().lower(), line_start
                begins_a_card = name == "cards" and header["after"] == "]"
        depth += _DEPTH_CHANGE.get(kind, 0)
        if kind != "comment":
            last_token_end = token.end()
    yield _Section(name, begins_a_card, start, last_token_end)


def _gap_lines(text: str, section: _Section, end: int) -> list[str]:
    """The comment lines and blank lines with which a section ends."""
    lines: list[str] = []
    while end > section.last_token_end:
        start = text.rfind("\n", 0, end - 1) + 1
        if start < section.last_token_end or text[start:end].strip()[:1] not in ("", "#"):
            break
        lines.append(text[start:end])
        end = start
    return lines[::-1]


def _split_gap(gap: list[str]) -> tuple[str, str, str]:
    """Who owns the comments between two sections: the one above, neither, or the one below.

    A comment belongs to the section that it touches. The blank lines just above the lower one go with it too.
    """
    below = len(gap)
    while below and gap[below - 1].strip():
        below -= 1
    while below and not gap[below - 1].strip():
        below -= 1
    above = 0
    while above < below and gap[above].strip():
        above += 1
    return "".join(gap[:above]), "".join(gap[above:below]), "".join(gap[below:])


def taken_apart(text: str) -> Parts:
    """The text must be valid TOML."""
    text = ended(text)
    parts, before, loose = Parts("", [], [], ""), "", ""
    for section, following in pairwise([*_sections(text), None]):
        assert section is not None
        end = following.start if following else len(text)
        gap = _gap_lines(text, section, end)
        body = text[section.start : end - sum(map(len, gap))]
        after, next_loose, next_before = _split_gap(gap)
        if section.begins_a_card:
            parts.cards.append(CardText(before, body, after))
            parts.between.append(LooseComments(loose, ""))
        elif section.name == "cards":
            card = parts.cards[-1]
            parts.cards[-1] = CardText(card.before, card.text + card.after + loose + before + body, after)
        elif parts.cards:
            parts.tail += loose + before + body + after
        else:
            parts.head += loose + before + body + after
        loose, before = next_loose, next_before
    if parts.cards:
        parts.tail += loose + before
        parts.head += parts.between[0].above
        parts.between[0] = LooseComments("", "")
    else:
        parts.head += loose + before
    parts.between = [
        LooseComments(loose.above, _comments_of(card)) for loose, card in zip(parts.between, parts.cards, strict=True)
    ]
    return parts


def _comments_of(card: CardText) -> str:
    comments = (card.before + card.after).strip()
    return f"\n{comments}\n" if comments else ""


def without_inline_cards(head: str) -> str:
    """With only its comments in place of `cards = [...]`, which can't stand beside `[[cards]]`."""
    depth, start = 0, None
    for token in _TOKENS_AND_CARDS_KEY.finditer(head):
        if token["inline"] and depth == 0:
            start = token.start()
        depth += _DEPTH_CHANGE.get(token.lastgroup, 0)
        if start is not None and token["closing"] and depth == 0:
            end = head.index("\n", token.end()) + 1
            return head[:start] + comment_lines(toml_comments(head[start:end])) + head[end:]
    return head


def comment_lines(comments: list[str]) -> str:
    return "".join(f"{comment}\n" for comment in comments)


def value_text(value: Any, key: str = "") -> str:
    if key == "map":
        return f"'''\n{value}'''"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + "".join(f"  {value_text(item)},\n" for item in value) + "]"
    if isinstance(value, list):
        return f"[{', '.join(map(value_text, value))}]"
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key_text(name)} = {value_text(item)}" for name, item in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _key_text(key: str) -> str:
    return key if re.fullmatch("[a-z_]+", key) else value_text(key)


def key_lines(record: Record) -> str:
    return "".join(f"{key} = {value_text(value, key)}\n" for key, value in record.items())
