"""Cards and decks to and from plain tables: what the TOML and JSON formats share.

The keys that every card has are here; each family's own are in its `records.py`.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from core.card import MARKS, Attempt, Card, card_name
from core.deck import Deck
from core.errors import BadInput
from core.families import FAMILIES, family_for, family_of
from core.formats.fields import Fields, as_text, as_whole, as_word, one_of, table_of
from core.formats.keys import NUMBER, TEXT, TRUTH, WHOLE, WORD, Key, ListOf, Plain, Record, SetOf, Table, choice
from core.formats.kits import find_kit, kit_format_needed, kit_from_record, kit_record
from core.formats.versions import migrated
from core.language import languages, number_text, tr
from core.limits import MAX_CARDS, check_count
from core.progress import counted_off
from core.theme import COLOURS, PLANK_CHARACTERS, DeckTheme


def _as_card_count(typed: Any) -> int:
    count = as_whole(typed)
    if not 1 <= count <= MAX_CARDS:
        raise BadInput(tr("a deck can want from 1 to {most} cards", most=number_text(MAX_CARDS)))
    return count


def _as_language(typed: Any) -> str:
    """Spelt as its catalogue is, such as "pt_BR". One that has no catalogue here is kept."""
    word = as_word(typed)
    return next((code for code in languages() if code.lower() == word), word)


THEME = Table(
    DeckTheme,
    *(Key(name, TEXT) for name in (*COLOURS, "font", "logo", "back", "copyright")),
    Key("band_colours", ListOf(TEXT)),
    Key("blurb", TEXT, since=3),
    Key("bare_fronts", TRUTH, since=3),
    Key("no_notice", TRUTH, since=3),
    *(Key(name, TEXT, since=3) for name in PLANK_CHARACTERS),
    Key("travellers", Plain(table_of(as_text), dict), since=3),
)
DECK = Table(
    Deck,
    Key("title", TEXT),
    Key("author", TEXT),
    Key("notes", TEXT),
    Key("wanted", Plain(_as_card_count), since=2),
    Key("language", Plain(_as_language), since=2),
    Key("own_order", TRUTH, since=3),
    Key("theme", THEME, since=2),
)
ATTEMPT = Table(
    Attempt,
    Key("moves", WHOLE, always=True),
    Key("seconds", WHOLE, always=True),
    Key("hints", WHOLE, always=True),
    Key("won", TRUTH, always=True),
    Key("date", TEXT),
    *(Key(name, WHOLE, since=2) for name in ("undos", "rating")),
    *(Key(name, TEXT, since=2) for name in ("nickname", "comment", "player", "id", "puzzle")),
    Key("reported", WHOLE, since=3),
    Key("log", ListOf(TEXT), since=2),
    Key("times", ListOf(NUMBER), since=2),
)
CARD = Table(
    Card,
    Key("title", TEXT),
    Key("author", TEXT),
    Key("notes", TEXT),
    Key("band", Plain(lambda typed: as_word(typed) or None)),
    Key("placed", TRUTH, since=3),
    Key("moves", WHOLE),
    Key("seed", TEXT),
    Key("tags", ListOf(TEXT), since=2),
    Key("mark", choice(*MARKS), since=2),
    Key("meant", SetOf(WORD), since=2),
    Key("own_solution", TEXT, since=2),
    Key("attempts", ListOf(ATTEMPT)),
)
_SHARE_FOR_CARDS = 0.8
_AFTER_THE_PUZZLE = ("own_solution", "attempts")


def deck_from_record(record: Any, folder: Path | None) -> Deck:
    fields = migrated(record)
    if "bands" in fields.values and "cards" not in fields.values:
        raise BadInput(tr("this is a kit, not a deck"))
    if "rivercross_results" in fields.values:
        raise BadInput(tr("these are a player's results, not a deck; add them to the deck that was played"))
    fields.only(("format", *DECK.names, "kit", "cards"))
    tables = fields.each("cards", lambda table: table)
    check_count(len(tables), MAX_CARDS, "cards")
    cards = tuple(_numbered_cards(tables))
    kit = fields.optional("kit", lambda kit: find_kit(kit, folder) if isinstance(kit, str) else kit_from_record(kit))
    if kit and kit.missing:
        cards = tuple(card.on_board_of(kit) for card in cards)
    return Deck(cards, kit=kit, **DECK.arguments(fields))


def _numbered_cards(tables: tuple[Any, ...]) -> Iterator[Card]:
    for number, table in enumerate(counted_off(tables, 0, _SHARE_FOR_CARDS), 1):
        try:
            yield card_from_record(table)
        except BadInput as error:
            title = table.get("title") if isinstance(table, dict) else None
            raise BadInput(f"{card_name(number, as_text(title) if isinstance(title, str) else '')}: {error}") from None


def deck_header(deck: Deck) -> Record:
    """All of a deck but its cards."""
    header = {"format": format_needed(deck), **DECK.write(deck)}
    if deck.kit:
        header["kit"] = kit_record(deck.kit)
    return header


def format_needed(deck: Deck) -> int:
    """The oldest format that holds the deck, so that as many releases as possible open it."""
    cards = (max(CARD.format_needed(card), family_of(card).records.format_needed(card)) for card in deck.cards)
    return max(DECK.format_needed(deck), kit_format_needed(deck.kit) if deck.kit else 0, max(cards, default=0))


def card_from_record(record: Any) -> Card:
    fields = Fields(record)
    kind = fields.need("kind", one_of(FAMILIES)) if fields.optional("kind", as_word) else ""
    family = FAMILIES[kind] if kind else family_for(fields)
    fields.only(("kind", *CARD.names, *family.records.names))
    return family.records.read(fields, kind, CARD.arguments(fields))


def card_record(card: Card, with_map: bool = False) -> Record:
    shared = CARD.write(card)
    last = {name: shared.pop(name) for name in _AFTER_THE_PUZZLE if name in shared}
    return {"kind": card.kind} | shared | family_of(card).records.write(card, with_map) | last
