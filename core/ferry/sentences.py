"""A ferry card's rules in plain words."""

from collections.abc import Sequence

from core.ferry.card import Conflict, FerryCard, Rule
from core.words import counted, listed


def group_name(card: FerryCard, names: Sequence[str]) -> str:
    """'Pirates' for Pirate 1, Pirate 2 and Pirate 3 if they are all the pirates; otherwise the names."""
    stem = names[0].rstrip("0123456789") if names else ""
    alike = {name for name in card.names if name.startswith(stem) and name[len(stem) :].isdigit()}
    if len(names) < 2 or not stem.strip() or alike != set(names):
        return listed(names)
    stem = stem.strip()
    if stem.endswith("y") and stem[-2:-1] not in "aeiou":
        return stem[:-1] + "ies"
    irregular = {"Sheep": "Sheep", "Wolf": "Wolves", "Mouse": "Mice", "Goose": "Geese", "Child": "Children"}
    return irregular.get(stem, stem + ("es" if stem.endswith(("s", "x", "ch", "sh")) else "s"))


def _conflict_sentence(first: str, others: Sequence[str], guards: Sequence[str]) -> str:
    if guards:
        return f"{first} can't be with {listed(others, 'or')} unless {listed(guards, 'or')} is there."
    return f"{first} can never be with {listed(others, 'or')}."


def rule_sentence(card: FerryCard, rule: Rule) -> str:
    if isinstance(rule, Conflict):
        return _conflict_sentence(rule.pair[0], rule.pair[1:], rule.unless)
    return f"{group_name(card, rule.group)} may never outnumber {group_name(card, rule.may_not_outnumber)}."


def boat_sentences(card: FerryCard) -> list[str]:
    load = "" if card.load_limit is None else f" and carries a weight of {card.load_limit:g} at most"
    rowers = [traveller.name for traveller in card.travellers if traveller.rows]
    others = [traveller.name for traveller in card.travellers if not traveller.rows]
    if not rowers:
        who = "Nobody can row."
    elif not others:
        who = "Everyone can row."
    elif len(others) + 1 < len(rowers):
        who = f"Everyone but {listed(others)} can row."
    else:
        who = f"Only {group_name(card, rowers)} can row."
    return [f"The boat has {counted(card.capacity, 'seat')}{load}.", who]


def card_sentences(card: FerryCard) -> list[str]:
    """All the rules, with conflicts that share a traveller and guards told in one sentence."""
    foes: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for conflict in card.conflicts:
        foes.setdefault((conflict.pair[0], conflict.unless), []).append(conflict.pair[1])
    conflicts = [_conflict_sentence(first, others, guards) for (first, guards), others in foes.items()]
    return [*boat_sentences(card), *conflicts, *(rule_sentence(card, rule) for rule in card.outnumber)]
