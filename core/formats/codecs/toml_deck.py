"""The working format. Saving reuses the text that was read, and patches only the values that changed."""

import json
import re
from collections.abc import Callable
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from core.card import Card
from core.deck import Deck
from core.errors import BadInput
from core.formats.card_map import LEGEND
from core.formats.fields import Fields, plain_key
from core.formats.format import Format
from core.formats.keys import Record
from core.formats.records import card_from_record, card_record, deck_from_record, deck_header
from core.formats.source import Frame, as_typed, remember_texts
from core.formats.syntax import parse_toml
from core.formats.versions import stated_format

_SIGNS = re.compile(r"""(?im)^[ \t]*+(?:\[\[[ \t]*+["']?cards|["']?(?:format|kit|cards)["']?[ \t]*+=)""")
_PATCH_ERRORS = (BadInput, TOMLKitError, ValueError, LookupError)
_LISTS_OF_TABLES = ("travellers", "conflicts", "outnumber", "attempts")
_TOKENS = re.compile(
    r"""(?P<string>'''[\s\S]*?'{3,5}|\"\"\"(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3,5}|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
    r"""|\#.*|^[ \t]*+\[(?P<double>\[)?[ \t]*+["']?(?P<table>[A-Za-z_]\w*+)["']?[ \t]*+(?P<after>[.\]])""",
    re.MULTILINE,
)


def _read(text: str, folder: Path | None) -> tuple[Deck, Frame | None]:
    tables, text = parse_toml(text)
    deck = deck_from_record(tables, folder)
    cuts, tail = _card_starts(text)
    if len(cuts) != len(deck.cards) or ("cards" in Fields(tables).values and not cuts):
        return deck, None
    ends = [*cuts[1:], tail] if cuts else []
    remember_texts("toml", deck.cards, [text[start:end] for start, end in zip(cuts, ends, strict=True)])
    return deck, Frame(text[: cuts[0]] if cuts else text, tail=text[tail:], version=stated_format(Fields(tables)))


def _card_starts(text: str) -> tuple[list[int], int]:
    """Where each card's text begins, and where the cards end. No starts if other tables lie among them."""
    cuts: list[int] = []
    tail, string_end = len(text), 0
    for token in _TOKENS.finditer(text):
        if token["string"]:
            string_end = token.end()
        elif token["table"] and token["table"].lower() != "cards":
            tail = min(tail, token.start()) if cuts else tail
        elif token["double"] and token["after"] == "]":
            if tail < len(text):
                return [], len(text)
            cuts.append(_with_lines_above(text, token.start(), string_end))
    if cuts and tail == len(text) and text.endswith("\n"):
        tail = _with_lines_above(text, tail, max(string_end, cuts[-1]))  # a closing comment is the file's
    return cuts, tail


def _with_lines_above(text: str, start: int, floor: int) -> int:
    """A card owns the comment right above it, and the blank lines above that."""
    for first_character in ("#", ""):
        while start > floor:
            above = text.rfind("\n", 0, start - 1) + 1
            if above < floor or text[above:start].strip()[:1] != first_character:
                break
            start = above
    return start


def _value(value: Any) -> str:
    if isinstance(value, list):
        if value and isinstance(value[0], dict):
            return "[\n" + "".join(f"  {_value(item)},\n" for item in value) + "]"
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, dict):
        keys = (key if re.fullmatch("[a-z_]+", key) else _value(key) for key in value)
        return (
            "{ " + ", ".join(f"{key} = {_value(item)}" for key, item in zip(keys, value.values(), strict=True)) + " }"
        )
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _entry(key: str, value: Any) -> str:
    return f"'''\n{value}'''" if key == "map" else _value(value)


def _lines(record: Record) -> str:
    return "".join(f"{key} = {_entry(key, value)}\n" for key, value in record.items())


def _patched(text: str, old: Record, new: Record, table_in: Callable[[Any], Any]) -> str:
    """`text` with the values that differ between two records changed, and every other line as it was."""
    document = tomlkit.parse(text)
    table = table_in(document)
    spelling = {plain_key(key): key for key in table}
    stale = old.keys() - new.keys()
    if old.get("map") != new.get("map"):
        # The card may have been typed as lists of points.
        stale |= {"width", "height", "stumps", "hollow", "planks", "start", "goal", "cat"} - new.keys()
        old = {key: value for key, value in old.items() if key in spelling}
    for key in stale & spelling.keys():
        del table[spelling[key]]
    for key, value in new.items():
        if old.get(key) == value:
            continue
        if key in _LISTS_OF_TABLES and key in spelling and key in old:
            _patch_list(table[spelling[key]], old[key], value)
        else:
            table[spelling.get(key, key)] = tomlkit.value(_entry(key, value))
    return tomlkit.dumps(document)


def _patch_list(typed: Any, old: list[Record], new: list[Record]) -> None:
    inline = isinstance(typed, tomlkit.items.Array)
    edits = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False).get_opcodes()
    for edit, start, end, new_start, new_end in reversed(edits):
        if edit != "equal":
            for offset, record in enumerate(new[new_start:new_end]):
                typed.insert(end + offset, tomlkit.value(_value(record)) if inline else tomlkit.item(record))
            for index in reversed(range(start, end)):
                del typed[index]


def _card_text(card: Card, header: str) -> str:
    origin = as_typed(card, "toml")
    if origin and origin.card == card and header in origin.text:
        return origin.text
    record = card_record(card, with_map=True)
    if origin and header in origin.text:

        def first_card(document: Any) -> Any:
            return next(iter(document.values()))[0]

        try:
            text = _patched(_ended(origin.text), card_record(origin.card, with_map=True), record, first_card)
            if card_from_record(first_card(parse_toml(text)[0])) == card:
                return text
        except _PATCH_ERRORS:
            pass  # an unusual layout; writing the card afresh is always right
    return f"\n[[{header}]]\n{_lines(record)}"


def _ended(text: str) -> str:
    return text if text.endswith("\n") or not text else text + "\n"


def _framing(frame: Frame, old: Record, new: Record) -> tuple[str, str] | None:
    """The text before and after the cards with the deck's own keys brought up to date, if that can be done."""
    if old == new:
        return frame.head, frame.tail
    try:
        head = _patched(_ended(frame.head), old, new, lambda document: document)
        kit = Fields(parse_toml(head + frame.tail)[0]).values.get("kit")
    except _PATCH_ERRORS:
        return None
    return (head, frame.tail) if old.get("kit") == new.get("kit") or kit == new.get("kit") else None


def _write(deck: Deck) -> str:
    source = deck.source if deck.source and deck.source.format == "toml" else None
    header = deck_header(deck)
    head, tail, spelling = f"# Maps:  {LEGEND}\n{_lines(header)}", "", "cards"
    if source and source.frame:
        typed_header = deck_header(source.deck) | {"format": source.frame.version}
        head, tail = _framing(source.frame, typed_header, header) or (head, tail)
        first = as_typed(source.deck.cards[0], "toml") if source.deck.cards else None
        typed = re.search(r"(?im)^\W*\[\[\W*(cards)", first.text) if first else None
        spelling = typed[1] if typed else spelling
    return "".join(map(_ended, (head, *(_card_text(card, spelling) for card in deck.cards), tail)))


FORMAT = Format(
    "toml",
    "Deck",
    (".toml",),
    2,
    lambda text: not text.lstrip().startswith("<") and bool(_SIGNS.search(text)),
    _read,
    _write,
    holds_all=True,
)
