"""The deck for game engines and scripts: one card a line."""

import json
import re
from pathlib import Path

from core.card import Card
from core.deck import Deck
from core.formats.fields import Fields, plain_key
from core.formats.format import Format
from core.formats.records import card_record, deck_from_record, deck_header
from core.formats.source import Frame, as_typed, remember_texts
from core.formats.syntax import parse_json
from core.formats.versions import stated_format

_OPENING = re.compile(r"(?:\s++|(?://|#).*+|/\*[\s\S]*?\*/)*+(?:\{|\[\s*+\{)")
_PUNCTUATION = re.compile(r"[\s,:]*")


def _read(text: str, folder: Path | None) -> tuple[Deck, Frame | None]:
    tables, text = parse_json(text)
    if isinstance(tables, list) or "kind" in tables:  # cards pasted without their deck
        return deck_from_record({"cards": tables if isinstance(tables, list) else [tables]}, folder), None
    deck = deck_from_record(tables, folder)
    if not deck.cards:
        return deck, None
    spans = _card_spans(text)
    remember_texts("json", deck.cards, [text[start:end] for start, end in spans])
    between = text[spans[0][1] : spans[1][0]] if len(spans) > 1 else ",\n  "
    return deck, Frame(text[: spans[0][0]], between, text[spans[-1][1] :], stated_format(Fields(tables)))


def _card_spans(text: str) -> list[tuple[int, int]]:
    decoder = json.JSONDecoder()

    def next_value(at: int) -> int:
        gap = _PUNCTUATION.match(text, at)
        return gap.end() if gap else at

    key, at = decoder.raw_decode(text, next_value(text.index("{") + 1))
    while plain_key(key) != "cards":
        _, at = decoder.raw_decode(text, next_value(at))
        key, at = decoder.raw_decode(text, next_value(at))
    spans = []
    at = next_value(next_value(at) + 1)
    while text[at] != "]":
        _, end = decoder.raw_decode(text, at)
        spans.append((at, end))
        at = next_value(end)
    return spans


def _card_text(card: Card) -> str:
    typed = as_typed(card, "json")
    if typed and typed.card == card:
        return typed.text
    return json.dumps(card_record(card), ensure_ascii=False)


def _write(deck: Deck) -> str:
    header, source = deck_header(deck), deck.source
    frame = Frame(json.dumps(header, ensure_ascii=False)[:-1] + ', "cards": [\n  ', ",\n  ", "\n]}\n")
    typed = source.frame if source and source.format == "json" else None
    if source and typed and deck_header(source.deck) | {"format": typed.version} == header:
        frame = typed
    return frame.head + frame.between.join(map(_card_text, deck.cards)) + frame.tail


FORMAT = Format("json", "Deck as JSON", (".json",), 1, lambda text: bool(_OPENING.match(text)), _read, _write, True)
