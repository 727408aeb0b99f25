"""A ferry card's own keys in a file."""

from dataclasses import asdict
from typing import Any

from core.family import Records
from core.ferry.card import Conflict, FerryCard, Outnumber, Traveller
from core.formats.fields import Fields, as_number, as_text, as_truth, as_whole, as_word, list_of, pair_of
from core.formats.keys import Record, without_blanks


def _ferry_card(fields: Fields, kind: str, shared: Record) -> FerryCard:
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


def _ferry_record(card: FerryCard, with_map: bool) -> Record:
    travellers = [
        {"name": one.name} | {key: value for key, value in asdict(one).items() if value} for one in card.travellers
    ]
    conflicts = [without_blanks({"pair": list(rule.pair), "unless": list(rule.unless)}) for rule in card.conflicts]
    groups = [{"group": list(rule.group), "may_not_outnumber": list(rule.may_not_outnumber)} for rule in card.outnumber]
    boat = without_blanks({"capacity": card.capacity, "load_limit": card.load_limit})
    return boat | {"travellers": travellers} | without_blanks({"conflicts": conflicts, "outnumber": groups})


FERRY_RECORDS = Records(
    names=("capacity", "load_limit", "travellers", "conflicts", "outnumber"),
    read=_ferry_card,
    write=_ferry_record,
    format_needed=lambda card: 1,
)
