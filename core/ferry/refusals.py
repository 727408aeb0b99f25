"""Why a crossing is refused, in words. On a timed card the boat is a torch, carried over a bridge."""

from collections.abc import Set

from core.ferry.card import FAR, IN_THE_BOAT, ISLAND, NEAR, Conflict, Escort, FerryCard, Outnumber, Rule
from core.ferry.groups import all_named, group_name, named, someone_of
from core.language import number_text, tr, tr_count


def place_text(card: FerryCard, place: str) -> str:
    """Such as "on the near bank", for the field {where}."""
    if place == IN_THE_BOAT:
        return tr("on the bridge") if card.timed else tr("in the boat")
    if place == ISLAND:
        return tr("on the island")
    return tr("on the far bank") if place == FAR else tr("on the near bank")


def broken(card: FerryCard, rule: Rule, company: Set[str], place: str) -> str:
    where = place_text(card, place)
    present = [[name for name in side if name in company] for side in rule.sides]
    if isinstance(rule, Conflict):
        return _together(card, rule, [side[0] for side in present], where)
    if isinstance(rule, Outnumber):
        return _outnumbered(card, rule, len(present[0]), len(present[1]), where)
    return _unescorted(card, rule, present[0][0], where)


def _together(card: FerryCard, rule: Conflict, foes: list[str], where: str) -> str:
    if not rule.unless:
        # Translators: {where} is a phrase such as "in the boat".
        return tr("{names} would be together {where}.", names=all_named(foes), where=where)
    guards = someone_of(card, rule.unless)
    return tr("{names} would be together {where} without {guards}.", names=all_named(foes), where=where, guards=guards)


def _outnumbered(card: FerryCard, rule: Outnumber, many: int, few: int, where: str) -> str:
    fields = {"group": group_name(card, rule.group), "others": group_name(card, rule.may_not_outnumber), "where": where}
    if many == few:
        # Translators: {group} and {others} are each a name, a plural or a list; avoid a verb that agrees with them.
        return tr("{group} would match {others} {where}, {many} to {few}.", many=many, few=few, **fields)
    return tr("{group} would outnumber {others} {where}, {many} to {few}.", many=many, few=few, **fields)


def _unescorted(card: FerryCard, rule: Escort, name: str, where: str) -> str:
    escorts = someone_of(card, rule.by)
    return tr("{name} would be {where} without {escorts}.", name=named(name), where=where, escorts=escorts)


def wrong_way(card: FerryCard, boat: str, to: str | None) -> str:
    if to is None:
        return tr("Say where to: > for the far bank, < for the near bank, or (island).")
    if to == ISLAND and card.island is None:
        return tr("There is no island on this card.")
    if to != boat:
        return tr("Every trip must begin or end at the island.")
    if card.timed:
        return tr("The torch is {where}.", where=place_text(card, boat))
    if boat == ISLAND:
        return tr("The boat is at the island.")
    return tr("The boat is at the near bank.") if boat == NEAR else tr("The boat is at the far bank.")


def elsewhere(card: FerryCard, absent: Set[str]) -> str:
    names = all_named(name for name in card.names if name in absent)
    if card.island is None:
        return tr_count("{names} is on the other bank.", "{names} are on the other bank.", len(absent), names=names)
    return tr_count("{names} is somewhere else.", "{names} are somewhere else.", len(absent), names=names)


def too_many(card: FerryCard) -> str:
    if card.timed:
        return tr("The bridge holds only {count} at a time.", count=card.capacity)
    return tr_count("The boat has only {count} seat.", "The boat has only {count} seats.", card.capacity)


def no_rower(card: FerryCard) -> str:
    if card.timed:
        return tr("Someone must come who can carry the torch.")
    return tr("The boat needs someone aboard who can row.")


def too_heavy(card: FerryCard, load: float) -> str:
    fields = {"load": number_text(load), "limit": number_text(card.load_limit or 0)}
    if card.timed:
        return tr("Too heavy: the load is {load}, and the bridge carries {limit}.", **fields)
    return tr("Too heavy: the load is {load}, and the boat carries {limit}.", **fields)
