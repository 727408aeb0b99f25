"""Format numbers, and the one step by which a file of any of them is brought up to date."""

from typing import Any

from core.errors import BadInput
from core.formats.fields import Fields, as_number, plain_key
from core.language import tr

FIRST_FORMAT = 1
NEWEST_FORMAT = 3
_FIRST_CARD_KEYS = frozenset(
    "kind title author notes band moves seed attempts seconds hints won date map width height stumps hollow planks "
    "start goal cat cat_rests pins figures water capacity load_limit travellers name rows weight figure conflicts "
    "pair unless outnumber group may_not_outnumber".split()
)
_THIRD_CARD_KEYS = frozenset(["grid", "rocks", "missing", "friend_moves", "placed"])


def stated_format(fields: Fields) -> int:
    number = fields.get("format", as_number, FIRST_FORMAT)
    if number > NEWEST_FORMAT:
        message = tr(
            "this file is in format {number}, from a newer rivercross; this one reads up to format {newest}. "
            "Update rivercross to open it",
            number=f"{number:g}",
            newest=NEWEST_FORMAT,
        )
        raise BadInput(message)
    if number not in range(FIRST_FORMAT, NEWEST_FORMAT + 1):
        raise BadInput(tr("there is no format {number}; write format = 1", number=f"{number:g}"))
    return int(number)


def fits_format(typed: Any, number: int) -> bool:
    """Whether a card as typed has no newer key, not even one that only spells out its default."""
    if number == FIRST_FORMAT:
        return _fits_first_format(typed)
    return _THIRD_CARD_KEYS.isdisjoint(map(plain_key, typed))


def _fits_first_format(typed: Any) -> bool:
    if isinstance(typed, dict):
        return all(plain_key(key) in _FIRST_CARD_KEYS and _fits_first_format(value) for key, value in typed.items())
    return not isinstance(typed, list) or all(map(_fits_first_format, typed))


def migrated(table: Any) -> Fields:
    """The top table of a deck or kit as the newest format would state it, less its number.

    Formats 2 and 3 only add keys, so nothing is rewritten. A format that renames or drops a key does it here.
    """
    fields = Fields(table)
    stated_format(fields)  # before any key is looked at: a newer file has keys that we have never heard of
    fields.values.pop("format", None)
    return fields
