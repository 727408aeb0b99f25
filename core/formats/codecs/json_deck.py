"""The deck for game engines and scripts: one card a line. Saving patches only the values that changed."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.card import Card
from core.deck import Deck
from core.formats.fields import Fields, plain_key
from core.formats.format import Format
from core.formats.json_text import Entry, JsonList, JsonObject, brackets, joined, spacing_like
from core.formats.keys import Record
from core.formats.patching import PATCH_ERRORS, lost_comments, patch_table, states_header, typed_header
from core.formats.planks_code import is_a_list_of_codes
from core.formats.records import card_from_record, card_record, deck_from_record, deck_header
from core.formats.source import CardText, DeckText, LooseComments, Source, comments_between, origin_in, with_origins
from core.formats.syntax import JSON_COMMENT, json_comments, parse_json
from core.formats.versions import fits_format, stated_format
from core.language import translatable
from core.progress import counted_off

_OPENING = re.compile(r"(?:\s++|(?://|#).*+|/\*[\s\S]*?\*/)*+(?:\{|\[(?:\s++|//.*+|/\*[\s\S]*?\*/)*+\{)")
_BLANK_LINES = re.compile(rf"{JSON_COMMENT}|(?P<blank>^[ \t]*+\n)", re.MULTILINE)
_SPACING = ("  ", "\n")


def _recognises(text: str) -> bool:
    return bool(_OPENING.match(text)) and not is_a_list_of_codes(text)


def _read(text: str, folder: Path | None) -> tuple[Deck, DeckText | None]:
    tables, text = parse_json(text)
    if isinstance(tables, list) or "kind" in tables:  # cards pasted without their deck
        deck = deck_from_record({"cards": tables if isinstance(tables, list) else [tables]}, folder)
        return deck, _fresh_deck_text(deck_header(deck), json_comments(text))
    deck, fields = deck_from_record(tables, folder), Fields(tables)
    if fields.values.get("cards") is None:
        return deck, _fresh_deck_text(deck_header(deck), json_comments(text))
    head, entries, tail = _around_the_cards(_as_object(text))
    texts, between = [], []
    for entry in entries:
        loose_end = max((line.end() for line in _BLANK_LINES.finditer(entry.before) if line["blank"]), default=0)
        if not entry.before.strip():
            loose_end = 0  # mere spacing moves with its card
        loose, before = entry.before[:loose_end], entry.before[loose_end:]
        texts.append(CardText(before, str(entry.value), entry.after))
        between.append(LooseComments(loose, f"{before.rstrip()}\n\n" if before.strip() else ""))
    deck = with_origins(deck, "json", stated_format(fields), texts)
    return deck, DeckText(head, tail, stated_format(fields), tuple(between))


def _as_object(text: str) -> JsonObject:
    root = brackets(text)
    assert isinstance(root, JsonObject)
    return root


def _around_the_cards(root: JsonObject) -> tuple[str, list[Entry], str]:
    cards: JsonList = next(root[key] for key in root if plain_key(key) == "cards")
    entries, cards.entries = cards.entries, []
    cards.opening += "\0"  # marks where the cards were: no text file holds this character
    head, _, tail = str(root).partition("\0")
    return head, entries, tail


def _spelt(container: Any, key: str, value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _lines(comments: list[str], indent: str = "") -> str:
    return "".join(f"{indent}{comment}\n" for comment in comments)


def _fresh_deck_text(header: Record, comments: list[str]) -> DeckText:
    keys = json.dumps(header, ensure_ascii=False).removesuffix("}")
    return DeckText(f'{_lines(comments)}{keys}, "cards": [\n', "]}\n", header["format"])


def _updated_deck_text(source: Source, deck_text: DeckText, header: Record) -> DeckText:
    """The text before and after the cards, with the deck's own keys brought up to date."""
    old, typed = typed_header(source, deck_text, header), deck_text.head + deck_text.tail
    if old == header:
        return deck_text
    with suppress(*PATCH_ERRORS):
        root = _as_object(typed)
        patch_table(root, old, header, _spelt)
        head, _, tail = _around_the_cards(root)
        if states_header(parse_json(head + tail)[0], header, source.folder):
            lost = lost_comments(json_comments(typed), json_comments(head + tail))
            return DeckText(_lines(lost) + head, tail, header["format"])
    return _fresh_deck_text(header, json_comments(typed))


def _patched(text: str, old: Card, new: Card) -> str | None:
    with suppress(*PATCH_ERRORS):
        table = _as_object(text)
        patch_table(table, card_record(old), card_record(new), _spelt)
        if card_from_record(parse_json(str(table))[0]) == new:
            return str(table)
    return None


def _entry(card: Card, spacing: tuple[str, str], version: int) -> Entry:
    origin = origin_in(card, "json")
    if origin is None:
        return Entry(spacing[0], "", json.dumps(card_record(card), ensure_ascii=False), spacing[1])
    before, old_text, after = origin.lines
    text = old_text if origin.card == card else _patched(old_text, origin.card, card)
    if text is None or (version < origin.version and not fits_format(parse_json(text)[0], version)):
        text = json.dumps(card_record(card), ensure_ascii=False)
    if text != old_text:
        before = _lines(lost_comments(json_comments(old_text), json_comments(text)), spacing[0]) + before
    return Entry(before, "", text, after)


def _write(deck: Deck) -> str:
    header, source = deck_header(deck), deck.source
    deck_text, spacing = _fresh_deck_text(header, []), _SPACING
    if source and source.format == "json" and source.deck_text:
        deck_text = _updated_deck_text(source, source.deck_text, header)
        if source.deck.cards and (first := origin_in(source.deck.cards[0], "json")):
            spacing = spacing_like(first.lines.before, first.lines.after)
    *above, at_the_end = comments_between(deck, "json")
    lines = joined([_entry(card, spacing, header["format"]) for card in counted_off(deck.cards)])
    cards = "".join(comments + line for comments, line in zip(above, lines, strict=True))
    return deck_text.head + cards + at_the_end + deck_text.tail


FORMAT = Format(
    "json",
    translatable("Deck as JSON"),
    (".json",),
    1,
    _recognises,
    _read,
    _write,
    holds_all=True,
    card_spacing=_SPACING,
)
