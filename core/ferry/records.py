"""A ferry card's own keys in a file."""

from typing import Any

from core.family import Records
from core.ferry.card import ISLANDS, RULE_FIELDS, FerryCard
from core.ferry.edits import recast
from core.ferry.moves import name_key
from core.ferry.rules.rule import as_name
from core.ferry.traveller import FAR, NEAR, Traveller
from core.formats.fields import Fields
from core.formats.keys import NUMBER, TEXT, TRUTH, WHOLE, WORD, Key, ListOf, Plain, Record, Table, choice


class _Travellers(Table[Traveller]):
    def read(self, typed: Any) -> Traveller:
        return super().read({"name": typed} if isinstance(typed, str) else typed)


TRAVELLER = _Travellers(
    Traveller,
    Key("name", Plain(as_name), needed=True),
    Key("rows", TRUTH),
    Key("weight", NUMBER),
    Key("figure", WORD),
    Key("time", NUMBER, since=2),
    Key("starts", choice(NEAR, FAR), since=2),
    Key("plural", TEXT, since=2),
)
FERRY_CARD = Table(
    FerryCard,
    Key("story", TEXT, since=2),
    Key("capacity", WHOLE, needed=True, always=True),
    Key("load_limit", NUMBER),
    Key("island", choice(*ISLANDS), since=2),
    Key("travellers", ListOf(TRAVELLER), always=True),
    *(Key(field, ListOf(kind.record()), since=kind.SINCE_FORMAT) for field, kind in RULE_FIELDS.items()),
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
