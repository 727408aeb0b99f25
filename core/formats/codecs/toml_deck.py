"""The working format. Saving reuses the text that was read, and patches only the values that changed."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.card import Card
from core.deck import Deck
from core.formats.card_map import legend_for
from core.formats.fields import Fields, plain_key
from core.formats.format import Format
from core.formats.keys import Record
from core.formats.patching import PATCH_ERRORS, lost_comments, patch_table, states_header, typed_header
from core.formats.planks_code import is_a_list_of_codes
from core.formats.records import card_from_record, card_record, deck_from_record, deck_header
from core.formats.source import DeckText, Source, comments_between, origin_in, with_origins
from core.formats.syntax import parse_toml
from core.formats.toml_text import (
    comment_lines,
    ended,
    key_lines,
    taken_apart,
    toml_comments,
    value_text,
    without_inline_cards,
)
from core.formats.versions import fits_format, stated_format
from core.language import translatable
from core.planks.records import BOARD_KEYS
from core.progress import counted_off

_SIGNS = re.compile(r"""(?im)^[ \t]*+(?:\[\[[ \t]*+["']?cards|["']?(?:format|kit|cards)["']?[ \t]*+=)""")
_BLANK_LINE = "\n"
_CARDS_GO_HERE = "[[the-cards-go-here]]\n"


def _recognises(text: str) -> bool:
    return not text.lstrip().startswith("<") and bool(_SIGNS.search(text)) and not is_a_list_of_codes(text)


def _read(text: str, folder: Path | None) -> tuple[Deck, DeckText | None]:
    tables, text = parse_toml(text)
    deck = deck_from_record(tables, folder)
    parts = taken_apart(text)
    version = stated_format(Fields(tables))
    if parts.cards:
        deck = with_origins(deck, "toml", version, parts.cards)
    return deck, DeckText(parts.head, parts.tail, version, tuple(parts.between))


def _patched(text: str, old: Record, new: Record, table_in: Callable[[Any], Any]) -> str:
    """`text` with the values that differ between two records changed, and every other line as it was."""
    import tomlkit  # slow to import, and only an edit needs it

    def spelt(container: Any, key: str, value: Any) -> Any:
        if isinstance(container, tomlkit.items.AoT):
            return tomlkit.item(value)
        return tomlkit.value(value_text(value, key))

    try:
        document = tomlkit.parse(text)
        table = table_in(document)
        if old.get("map") != new.get("map"):
            # The board may have been typed as points, which the map now replaces.
            typed_keys = set(map(plain_key, table))
            old = {key: value for key, value in old.items() if key in typed_keys or key not in BOARD_KEYS}
            old |= dict.fromkeys(typed_keys.intersection(BOARD_KEYS))
        patch_table(table, old, new, spelt)
        return tomlkit.dumps(document)
    except tomlkit.exceptions.TOMLKitError as error:
        raise ValueError(error) from None


def _only_card(tables: Any) -> Any:
    return next(iter(tables.values()))[0]


def _patched_card(text: str, old: Card, new: Card) -> str | None:
    with suppress(*PATCH_ERRORS):
        text = _patched(text, card_record(old, with_map=True), card_record(new, with_map=True), _only_card)
        if card_from_record(_only_card(parse_toml(text)[0])) == new:
            return ended(text)
    return None  # an unusual layout; writing the card afresh is always right


def _fresh_card(card: Card, spelling: str) -> str:
    return f"[[{spelling}]]\n{key_lines(card_record(card, with_map=True))}"


def _spelling(card_text: str) -> str:
    """TOML tells `[[Cards]]` from `[[cards]]`, so one file must keep to one of them."""
    match = re.search("(?i)cards", card_text)
    return match[0] if match else "cards"


def _card_text(card: Card, spelling: str, version: int) -> str:
    origin = origin_in(card, "toml")
    if origin is None:
        return _BLANK_LINE + _fresh_card(card, spelling)
    before, old_text, after = origin.lines
    text = old_text if origin.card == card else _patched_card(old_text, origin.card, card)
    if text and version < origin.version and not fits_format(_only_card(parse_toml(text)[0]), version):
        text = None
    if text is None or _spelling(text) != spelling:
        text = _fresh_card(card, spelling)
    if text != old_text:
        header, _, keys = text.partition("\n")
        text = f"{header}\n{comment_lines(lost_comments(toml_comments(old_text), toml_comments(text)))}{keys}"
    return before + text + after


def _updated_deck_text(source: Source, deck_text: DeckText, header: Record, has_cards: bool) -> tuple[str, str]:
    """The text before and after the cards, with the deck's own keys brought up to date."""
    head = without_inline_cards(deck_text.head) if has_cards or source.deck.cards else deck_text.head
    old = typed_header(source, deck_text, header)
    if old == header:
        return head, deck_text.tail
    comments = toml_comments(head + deck_text.tail)
    with suppress(*PATCH_ERRORS):
        patched = _patched(head + _CARDS_GO_HERE + deck_text.tail, old, header, lambda document: document)
        head, _, tail = patched.rpartition(_CARDS_GO_HERE)
        if states_header(parse_toml(head + tail)[0], header, source.folder):
            return head, ended(tail) + _set_apart(lost_comments(comments, toml_comments(head + tail)))
    return comment_lines(comments) + key_lines(header), ""


def _set_apart(comments: list[str]) -> str:
    return f"\n{comment_lines(comments)}" if comments else ""


def _write(deck: Deck) -> str:
    header, source = deck_header(deck), deck.source
    head, tail = f"# Maps:  {legend_for(deck.cards)}\n{key_lines(header)}", ""
    spelling = "cards"
    if source and source.format == "toml" and source.deck_text:
        head, tail = _updated_deck_text(source, source.deck_text, header, bool(deck.cards))
        if source.deck.cards and (first := origin_in(source.deck.cards[0], "toml")):
            spelling = _spelling(first.lines.text)
    if not deck.cards and not _SIGNS.search(head):
        head = key_lines({"format": header["format"]}) + head  # or it would not be known for a deck
    *above, at_the_end = comments_between(deck, "toml")
    texts = [ended(head)]
    for comments, card in zip(above, counted_off(deck.cards), strict=True):
        text = _card_text(card, spelling, header["format"])
        blank_line = _BLANK_LINE if comments and not text.startswith("\n") else ""
        texts += [comments, blank_line, text]
    return "".join([*texts, at_the_end, tail])


FORMAT = Format(
    "toml",
    translatable("Deck"),
    (".toml",),
    2,
    _recognises,
    _read,
    _write,
    holds_all=True,
    card_spacing=(_BLANK_LINE, ""),
)
