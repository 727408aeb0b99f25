"""The table of card families. Code outside `planks` and `ferry` asks here instead of testing the kind."""

from dataclasses import fields
from typing import Any

from core.errors import BadInput
from generator.family import Family
from generator.ferry.family import FerryFamily
from generator.planks.family import PlankFamily
from generator.request import Request, check_choice

FAMILIES: tuple[Family, ...] = (PlankFamily(), FerryFamily())
_BY_KIND = {kind: family for family in FAMILIES for kind in family.kinds}
_DEFAULTS = {wish.name: wish.default for family in FAMILIES for wish in fields(family.request_type)}


def family_for(kind: str | None) -> Family:
    """With no kind, the first family."""
    check_choice("kind", kind, list(_BY_KIND))
    return _BY_KIND[kind] if kind else FAMILIES[0]


def request_for(**wishes: Any) -> Request:
    """The request of the family that `kind` names. Other families' wishes may be given, but only unset."""
    family = family_for(wishes.get("kind"))
    own = {wish.name for wish in fields(family.request_type)}
    for name in wishes.keys() - own - set(family.ignored_wishes):
        if wishes[name] != _DEFAULTS[name]:
            raise BadInput(family.refusal())
    return family.request_type(**{name: value for name, value in wishes.items() if name in own})
