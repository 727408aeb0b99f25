"""JSON objects and lists that can be edited and still give back their layout and comments."""

import json
import re
from collections.abc import Iterator, MutableMapping, MutableSequence
from dataclasses import dataclass
from typing import Any

from core.formats.syntax import JSON_COMMENT, strict_json

_GAP = re.compile(rf"(?:\s++|{JSON_COMMENT})*+")
_REST_OF_LINE = re.compile(rf"(?:(?:[ \t]++|{JSON_COMMENT})*+\n)?")
# It only finds where a value ends. The hook drops each table, so a long list of cards is not held a second time.
_DECODER = json.JSONDecoder(object_hook=lambda table: None)


@dataclass
class Entry:
    """An item of a list, or with a `key` (up to its colon and spaces) of an object. `after` is the rest of its line."""

    before: str
    key: str
    value: "str | Brackets"
    after: str
    name: str = ""

    def opened(self) -> "str | Brackets":
        if isinstance(self.value, str) and self.value[0] in "[{":
            self.value = brackets(self.value)
        return self.value


@dataclass
class Brackets:
    opening: str
    entries: list[Entry]
    closing: str

    def __str__(self) -> str:
        return self.opening + "".join(joined(self.entries)) + self.closing

    def __len__(self) -> int:
        return len(self.entries)

    def _add(self, index: int, key: str, value: str, name: str = "") -> None:
        """Spaced like its neighbour."""
        neighbour = self.entries[min(index, len(self.entries) - 1)] if self.entries else Entry("", "", "", "")
        before, after = spacing_like(neighbour.before, neighbour.after)
        self.entries.insert(index, Entry(before, key, value, after, name))


class JsonList(Brackets, MutableSequence[Any]):
    def __getitem__(self, index: Any) -> Any:
        return self.entries[index].opened()

    def __setitem__(self, index: Any, value: Any) -> None:
        self.entries[index].value = value

    def __delitem__(self, index: Any) -> None:
        del self.entries[index]

    def insert(self, index: int, value: str) -> None:
        self._add(index, "", value)


class JsonObject(Brackets, MutableMapping[str, Any]):
    def __iter__(self) -> Iterator[str]:
        return (entry.name for entry in self.entries)

    def __getitem__(self, name: str) -> Any:
        return {entry.name: entry for entry in self.entries}[name].opened()

    def __setitem__(self, name: str, value: str) -> None:
        names = list(self)
        if name in names:
            self.entries[names.index(name)].value = value
        else:
            last = names.index("cards") if "cards" in names else len(names)  # a deck's own keys come first
            self._add(last, f"{json.dumps(name)}: ", value, name)

    def __delitem__(self, name: str) -> None:
        del self.entries[list(self).index(name)]


def spacing_like(before: str, after: str) -> tuple[str, str]:
    """The spaces before and after an entry that stands like another."""
    if not after:
        return " ", ""
    last_line = before.rpartition("\n")[2]
    return last_line[: len(last_line) - len(last_line.lstrip())], "\n"


def joined(entries: list[Entry]) -> Iterator[str]:
    for number, entry in enumerate(entries, 1):
        comma = "," if number < len(entries) else ""
        yield f"{entry.before}{entry.key}{entry.value}{comma}{entry.after}"


def brackets(text: str) -> JsonList | JsonObject:
    """Valid text, which may have comments, taken apart one level deep."""
    try:
        return _taken_apart(text, text)
    except ValueError:
        return _taken_apart(text, strict_json(text))


def _taken_apart(text: str, strict: str) -> JsonList | JsonObject:
    def past(pattern: re.Pattern[str], start: int, within: str = text) -> int:
        match = pattern.match(within, start)
        return match.end() if match else start

    bracket = past(_GAP, 0)
    is_object = text[bracket] == "{"
    opening = text[: past(_REST_OF_LINE, bracket + 1)]
    at = past(_GAP, len(opening))
    before, entries = text[len(opening) : at], []
    while text[at] not in "]}":
        name, start = "", at
        if is_object:
            name, key_end = _DECODER.raw_decode(strict, at)
            start = past(_GAP, past(_GAP, key_end) + len(":"))
        _, end = _DECODER.raw_decode(strict, start)
        following = past(_GAP, end)
        gap = text[end:following]
        if text[following] == ",":
            comma, following = following, past(_GAP, following + 1)
            gap += text[comma + 1 : following]
        line_end = past(_REST_OF_LINE, 0, gap)
        entries.append(Entry(before, text[at:start], text[start:end], gap[:line_end], name))
        before, at = gap[line_end:], following
    return (JsonObject if is_object else JsonList)(opening, entries, before + text[at:])
