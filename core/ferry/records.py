"""A ferry card's own keys in a file."""

from typing import Any

from core.errors import BadInput
from core.family import Records
from core.ferry.card import FAR, ISLANDS, NEAR, SCOPES, Conflict, Escort, FerryCard, Names, Outnumber, Traveller
from core.ferry.edits import recast
from core.ferry.moves import name_key
from core.formats.fields import Fields, as_text, list_of, pair_of
from core.formats.keys import NUMBER, TEXT, TRUTH, WHOLE, WORD, Key, ListOf, Plain, Record, Table, choice
from core.language import tr, translatable


def _as_name(typed: Any) -> str:
    return as_text(typed).strip()


def _as_names(typed: Any) -> Names:
    return list_of(_as_name)([typed] if isinstance(typed, str) else typed)


class _Travellers(Table[Traveller]):
    def read(self, typed: Any) -> Traveller:
        return super().read({"name": typed} if isinstance(typed, str) else typed)


class _Conflicts(Table[Conflict]):
    def read(self, typed: Any) -> Conflict:
        conflict = super().read(typed)
        if not conflict.sides and Fields(typed).values.get("groups") is None:
            raise BadInput(tr('the key "pair" or "groups" is missing'))
        return conflict

    def write(self, value: Conflict) -> Record:
        return super().write(value) if value.sides else {"groups": []} | super().write(value)

    def format_needed(self, value: Conflict) -> int:
        return super().format_needed(value) if value.sides else 2


NAMES = Plain(_as_names, list)
_OF_EVERY_RULE = (Key("where", choice(*SCOPES), since=2), Key("wording", TEXT, since=2))

TRAVELLER = _Travellers(
    Traveller,
    Key("name", Plain(_as_name), needed=True),
    Key("rows", TRUTH),
    Key("weight", NUMBER),
    Key("figure", WORD),
    Key("time", NUMBER, since=2),
    Key("starts", choice(NEAR, FAR), since=2),
    Key("plural", TEXT, since=2),
)
CONFLICT = _Conflicts(
    Conflict,
    Key("pair", Plain(pair_of(_as_name, translatable("two names")), list)),
    Key("groups", ListOf(NAMES), since=2),
    Key("unless", NAMES),
    *_OF_EVERY_RULE,
)
OUTNUMBER = Table(
    Outnumber,
    Key("group", NAMES, needed=True),
    Key("may_not_outnumber", NAMES, needed=True),
    Key("or_equal", TRUTH, since=2),
    *_OF_EVERY_RULE,
)
ESCORT = Table(Escort, Key("who", NAMES, needed=True), Key("by", NAMES, needed=True), *_OF_EVERY_RULE)
FERRY_CARD = Table(
    FerryCard,
    Key("story", TEXT, since=2),
    Key("capacity", WHOLE, needed=True, always=True),
    Key("load_limit", NUMBER),
    Key("island", choice(*ISLANDS), since=2),
    Key("travellers", ListOf(TRAVELLER), always=True),
    Key("conflicts", ListOf(CONFLICT)),
    Key("outnumber", ListOf(OUTNUMBER)),
    Key("escorts", ListOf(ESCORT), since=2),
)


def _ferry_card(fields: Fields, kind: str, shared: Record) -> FerryCard:
    """A rule may name a traveller in other letter case or another form of its accents, if that leaves no doubt."""
    card = FerryCard(**FERRY_CARD.arguments(fields), **shared)
    meant = {}
    for typed in {name for rule in card.rules for name in rule.names}.difference(card.names):
        alike = tuple(name for name in card.names if name_key(name) == name_key(typed))
        if len(alike) == 1:
            meant[typed] = alike
    return recast(card, card.travellers, meant) if meant else card


FERRY_RECORDS = Records(
    names=FERRY_CARD.names,
    read=_ferry_card,
    write=lambda card, with_map: FERRY_CARD.write(card),
    format_needed=FERRY_CARD.format_needed,
)
