"""Changes to a ferry card that keep its rules consistent. Each returns a new card."""

from collections.abc import Iterable
from dataclasses import replace

from core.errors import BadInput
from core.ferry.card import Conflict, FerryCard, Outnumber, Rule, Traveller
from core.ferry.rules import name_key


def _with_rules(card: FerryCard, rules: Iterable[Rule]) -> FerryCard:
    rules = list(rules)
    return replace(
        card,
        conflicts=tuple(rule for rule in rules if isinstance(rule, Conflict)),
        outnumber=tuple(rule for rule in rules if isinstance(rule, Outnumber)),
    )


def with_rule(card: FerryCard, rule: Rule, instead_of: Rule | None = None) -> FerryCard:
    rules = list(card.rules)
    if instead_of is None:
        rules.append(rule)
    else:
        rules[rules.index(instead_of)] = rule
    return _with_rules(card, rules)


def without_rule(card: FerryCard, rule: Rule) -> FerryCard:
    rules = list(card.rules)
    rules.remove(rule)
    return _with_rules(card, rules)


def _renamed_in_rules(card: FerryCard, old: str, new: str | None) -> FerryCard:
    """With `new` None the name is struck out, and rules that then mean nothing go with it."""
    if old in card.names:
        return card  # a namesake remains, and the rules are theirs

    def swap(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in (new if name == old else name for name in names) if name is not None)

    rules: list[Rule] = []
    for conflict in card.conflicts:
        if len(pair := swap(conflict.pair)) == 2:
            rules.append(Conflict((pair[0], pair[1]), swap(conflict.unless)))
    for rule in card.outnumber:
        if (group := swap(rule.group)) and (others := swap(rule.may_not_outnumber)):
            rules.append(Outnumber(group, others))
    return _with_rules(card, rules)


def with_traveller(card: FerryCard, index: int, traveller: Traveller) -> FerryCard:
    """Replace the traveller at `index`, or add one if that is just past the end."""
    before, after = card.travellers[:index], card.travellers[index + 1 :]
    if not name_key(traveller.name):
        raise BadInput("A traveller needs a name.")
    if any(name_key(other.name) == name_key(traveller.name) for other in before + after):
        raise BadInput(f'There is already a traveller called "{traveller.name}".')
    changed = replace(card, travellers=(*before, traveller, *after))
    return changed if index >= len(card.travellers) else _renamed_in_rules(changed, card.names[index], traveller.name)


def without_traveller(card: FerryCard, index: int) -> FerryCard:
    fewer = replace(card, travellers=card.travellers[:index] + card.travellers[index + 1 :])
    return _renamed_in_rules(fewer, card.names[index], None)
