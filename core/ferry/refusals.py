"""Why a crossing is refused, in words. On a timed card the boat is a torch, carried over a bridge."""

from collections.abc import Set

from core.ferry.card import FerryCard
from core.ferry.groups import all_named
from core.ferry.rules.rule import IN_THE_BOAT, Rule
from core.ferry.traveller import FAR, ISLAND, NEAR
from core.language import number_text, tr, tr_count


def place_text(card: FerryCard, place: str) -> str:
    """Such as "on the near bank", for the field {where}."""
    if place == IN_THE_BOAT:
        return tr("on the bridge") if card.timed else tr("in the boat")
    if place == ISLAND:
        return tr("on the island")
    return tr("on the far bank") if place == FAR else tr("on the near bank")


def broken(card: FerryCard, rule: Rule, company: Set[str], place: str) -> str:
    return rule.refusal(card, company, place_text(card, place))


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
        return tr_count(
            "{names:The} is on the other bank.", "{names:The} are on the other bank.", len(absent), names=names
        )
    return tr_count("{names:The} is somewhere else.", "{names:The} are somewhere else.", len(absent), names=names)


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
