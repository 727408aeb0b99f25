"""Cards and decks to and from plain tables: what the TOML and JSON formats share."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from core.card import Attempt, Card, Point, card_name
from core.deck import Deck
from core.errors import BadInput
from core.ferry.card import Conflict, FerryCard, Outnumber, Traveller
from core.formats.card_map import draw_map, read_map
from core.formats.fields import (
    FORMAT_VERSION,
    Fields,
    as_number,
    as_point,
    as_text,
    as_truth,
    as_whole,
    as_word,
    list_of,
    pair_of,
)
from core.formats.kits import find_kit, kit_from_record, kit_record
from core.limits import MAX_CARDS, check_count
from core.planks.card import FIGURES, Pins, Plank, PlankCard, plank_between
from core.words import suggestion

Record = dict[str, Any]

_DECK_KEYS = ("format", "title", "author", "notes", "kit", "cards")
_CARD_KEYS = ("kind", "title", "author", "notes", "band", "moves", "seed", "attempts")
_PLANK_KEYS = (
    *_CARD_KEYS,
    "map",
    "width",
    "height",
    "stumps",
    "hollow",
    "planks",
    *FIGURES,
    "cat_rests",
    "pins",
)
_FERRY_KEYS = (*_CARD_KEYS, "capacity", "load_limit", "travellers", "conflicts", "outnumber")

_as_plank = pair_of(as_point, "a plank such as [[1, 5], [1, 3]]")


def deck_from_record(record: Any, folder: Path | None) -> Deck:
    fields = Fields(record)
    fields.check_version()
    if "bands" in fields.values and "cards" not in fields.values:
        raise BadInput("this is a kit, not a deck")
    fields.only(_DECK_KEYS)
    tables = fields.each("cards", lambda table: table)
    check_count(len(tables), MAX_CARDS, "cards")
    cards = []
    for number, table in enumerate(tables, 1):
        try:
            cards.append(card_from_record(table))
        except BadInput as error:
            title = table.get("title") if isinstance(table, dict) else None
            raise BadInput(f"{card_name(number, as_text(title) if isinstance(title, str) else '')}: {error}") from None
    kit = fields.optional("kit", lambda kit: find_kit(kit, folder) if isinstance(kit, str) else kit_from_record(kit))
    texts = {key: fields.get(key, as_text, "") for key in ("title", "author", "notes")}
    return Deck(tuple(cards), texts["title"], kit, texts["author"], texts["notes"])


def deck_header(deck: Deck) -> Record:
    texts = {"title": deck.title, "author": deck.author, "notes": deck.notes}
    return _given({"format": FORMAT_VERSION, **texts, "kit": deck.kit and kit_record(deck.kit)})


def card_from_record(record: Any) -> Card:
    fields = Fields(record)
    kind = fields.get("kind", as_word, "ferry" if "travellers" in fields.values else "")
    if kind not in ("", "crossing", "rescue", "ferry"):
        raise BadInput(f'unknown kind "{kind[:40]}"; {suggestion(kind, ("crossing", "rescue", "ferry"))}')
    fields.only(_FERRY_KEYS if kind == "ferry" else _PLANK_KEYS)
    shared = {key: fields.get(key, as_text, "") for key in ("title", "author", "notes", "seed")} | {
        "band": fields.optional("band", as_word) or None,
        "moves": fields.optional("moves", as_whole),
        "attempts": fields.each("attempts", _as_attempt),
    }
    return _ferry_card(fields, shared) if kind == "ferry" else _plank_card(fields, kind, shared)


def card_record(card: Card, with_map: bool = False) -> Record:
    record = _given({key: getattr(card, key) for key in _CARD_KEYS[:-1]})
    if isinstance(card, PlankCard):
        record |= _plank_record(card, with_map)
    elif isinstance(card, FerryCard):
        record |= _ferry_record(card)
    return record | _given({"attempts": [_given(asdict(attempt)) for attempt in card.attempts]})


def _given(record: Record) -> Record:
    return {key: value for key, value in record.items() if value not in (None, "", [], {})}


def _as_attempt(table: Any) -> Attempt:
    fields = Fields(table).only(("moves", "seconds", "hints", "won", "date"))
    moves, seconds, hints = (fields.get(key, as_whole, 0) for key in ("moves", "seconds", "hints"))
    return Attempt(moves, seconds, hints, fields.get("won", as_truth, True), fields.get("date", as_text, ""))


def _plank_card(fields: Fields, kind: str, shared: Record) -> PlankCard:
    drawn = fields.optional("map", lambda text: read_map(as_text(text)))
    if drawn is None:
        drawn = PlankCard(width=fields.need("width", as_whole), height=fields.need("height", as_whole))
    for side in ("width", "height"):
        if fields.get(side, as_whole, getattr(drawn, side)) != getattr(drawn, side):
            raise BadInput(f"{side}: the map's {side} is {getattr(drawn, side)}")
    figures: Record = {}
    for figure in FIGURES:
        figures[figure] = fields.get(figure, as_point, getattr(drawn, figure))
        if getattr(drawn, figure) not in (None, figures[figure]):
            raise BadInput(f"{figure}: the map shows it somewhere else")
    has_home = drawn.goal is not None and drawn.goal in drawn.hollow and drawn.goal[1] == drawn.height - 1
    return PlankCard(
        kind=kind or ("rescue" if figures["cat"] or has_home else "crossing"),
        width=drawn.width,
        height=drawn.height,
        stumps=drawn.stumps.union(fields.each("stumps", as_point)),
        hollow=drawn.hollow.union(fields.each("hollow", as_point)),
        planks=drawn.planks + fields.each("planks", _as_plank),
        cat_rests=fields.get("cat_rests", as_truth, True),
        pins=fields.get("pins", _as_pins, drawn.pins),
        **figures,
        **shared,
    )


def _as_pins(table: Any) -> Pins:
    fields = Fields(table).only(("stumps", "planks", "figures", "water"))
    figures = fields.each("figures", as_word)
    for figure in figures:
        if figure not in FIGURES:
            raise BadInput(f'unknown figure "{figure[:40]}"; {suggestion(figure, FIGURES)}')
    return Pins(
        frozenset(fields.each("stumps", as_point)),
        frozenset(plank_between(*ends) for ends in fields.each("planks", _as_plank)),
        frozenset(figures),
        frozenset(fields.each("water", as_point)),
    )


def _points(points: Iterable[Point]) -> list[list[int]]:
    return [list(point) for point in sorted(points)]


def _planks(planks: Iterable[Plank]) -> list[list[list[int]]]:
    return [_points(plank) for plank in sorted(planks)]


def _plank_record(card: PlankCard, with_map: bool) -> Record:
    record: Record = {"cat_rests": card.cat_rests} if card.is_rescue or not card.cat_rests else {}
    if with_map:
        record["map"], shown = draw_map(card)
    else:
        record |= {"width": card.width, "height": card.height}
        shown = PlankCard(width=card.width, height=card.height)
    record |= {figure: list(point) for figure, point in card.figures().items() if getattr(shown, figure) is None}
    pieces = {
        "stumps": _points(card.stumps - shown.stumps),
        "planks": _planks((Counter(card.planks) - Counter(shown.planks)).elements()),
    }
    pins = card.pins
    pinned = {"stumps": _points(pins.stumps), "planks": _planks(pins.planks), "water": _points(pins.water)}
    extras = {
        "hollow": _points(card.hollow - shown.hollow),
        "pins": _given(pinned | {"figures": sorted(pins.figures)}),
    }
    return record | (_given(pieces) if with_map else pieces) | _given(extras)


def _ferry_card(fields: Fields, shared: Record) -> FerryCard:
    travellers = fields.each("travellers", _as_traveller)
    spelling = {traveller.name.casefold(): traveller.name for traveller in travellers}
    exact = set(spelling.values()) | {traveller.name for traveller in travellers}

    def as_name(value: Any) -> str:
        name = as_text(value).strip()
        return name if name in exact else spelling.get(name.casefold(), name)

    def as_names(value: Any) -> tuple[str, ...]:
        return list_of(as_name)([value] if isinstance(value, str) else value)

    def as_conflict(table: Any) -> Conflict:
        rule = Fields(table).only(("pair", "unless"))
        return Conflict(rule.need("pair", pair_of(as_name, "two names")), rule.get("unless", as_names, ()))

    def as_outnumber(table: Any) -> Outnumber:
        rule = Fields(table).only(("group", "may_not_outnumber"))
        return Outnumber(rule.need("group", as_names), rule.need("may_not_outnumber", as_names))

    return FerryCard(
        capacity=fields.need("capacity", as_whole),
        load_limit=fields.optional("load_limit", as_number),
        travellers=travellers,
        conflicts=fields.each("conflicts", as_conflict),
        outnumber=fields.each("outnumber", as_outnumber),
        **shared,
    )


def _as_traveller(table: Any) -> Traveller:
    fields = Fields({"name": table} if isinstance(table, str) else table).only(("name", "rows", "weight", "figure"))
    return Traveller(
        fields.need("name", as_text).strip(),
        fields.get("rows", as_truth, False),
        fields.get("weight", as_number, 0),
        fields.get("figure", as_word, ""),
    )


def _ferry_record(card: FerryCard) -> Record:
    travellers = [
        {"name": one.name} | {key: value for key, value in asdict(one).items() if value} for one in card.travellers
    ]
    conflicts = [_given({"pair": list(rule.pair), "unless": list(rule.unless)}) for rule in card.conflicts]
    groups = [{"group": list(rule.group), "may_not_outnumber": list(rule.may_not_outnumber)} for rule in card.outnumber]
    boat = _given({"capacity": card.capacity, "load_limit": card.load_limit})
    return boat | {"travellers": travellers} | _given({"conflicts": conflicts, "outnumber": groups})
