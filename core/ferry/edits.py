"""Changes to a ferry card that keep its rules consistent. Each returns a new card."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count, islice
from typing import Any

from core.errors import BadInput, MalformedMove
from core.ferry.card import RULE_FIELDS, FerryCard, field_for
from core.ferry.groups import namesakes, stem_of
from core.ferry.moves import MOVE_SEPARATOR, read_crossings, spelling, write_crossing
from core.ferry.rules.rule import Rule
from core.ferry.traveller import Names, Traveller
from core.language import tr


def with_rules(card: FerryCard, rules: Iterable[Rule]) -> FerryCard:
    """The card with these rules and no others."""
    fields: dict[str, Any] = dict.fromkeys(RULE_FIELDS, ())
    for rule in rules:
        fields[field_for(rule)] += (rule,)
    return replace(card, **fields)


def with_rule(card: FerryCard, rule: Rule, instead_of: Rule | None = None) -> FerryCard:
    rules = list(card.rules)
    if instead_of is None:
        rules.append(rule)
    else:
        rules[rules.index(instead_of)] = rule
    return with_rules(card, rules)


def without_rules(card: FerryCard, unwanted: Iterable[Rule]) -> FerryCard:
    rules = list(card.rules)
    for rule in unwanted:
        rules.remove(rule)
    return with_rules(card, rules)


def without_rule(card: FerryCard, rule: Rule) -> FerryCard:
    return without_rules(card, [rule])


def recast(card: FerryCard, travellers: Iterable[Traveller], new_names: Mapping[str, Names]) -> FerryCard:
    """The card with other travellers. `new_names` replaces names in the rules, and a rule left with nobody goes."""

    def renamed(names: Names) -> Names:
        return tuple(new for name in names for new in new_names.get(name, (name,)))

    rules = []
    for rule in card.rules:
        changed = rule.with_names(renamed)
        if all(changed.sides) or not all(rule.sides):
            rules.append(changed)
    return with_rules(replace(card, travellers=tuple(travellers)), rules)


def _replaced(card: FerryCard, index: int, *new: Traveller) -> FerryCard:
    before, after = card.travellers[:index], card.travellers[index + 1 :]
    new_names = {}
    if index < len(card.travellers) and card.names.count(card.names[index]) == 1:  # else the rules are another's too
        new_names[card.names[index]] = tuple(traveller.name for traveller in new)
    edited = recast(card, (*before, *new, *after), new_names)
    if new_names and new and new[0].name != card.names[index]:
        return replace(edited, own_solution=_solution_renamed(card, index, new[0].name))
    return edited


def _solution_renamed(card: FerryCard, index: int, name: str) -> str:
    """The designer's solution with a traveller's new name. Code that can't be read is left as it was."""
    try:
        crossings = list(read_crossings(card.names, card.own_solution))
    except MalformedMove:
        return card.own_solution
    renamed = {old: old for old in card.names} | {card.names[index]: name}
    moves = (replace(move, aboard=frozenset(renamed[old] for old in move.aboard)) for move in crossings)
    return MOVE_SEPARATOR.join(write_crossing(tuple(renamed.values()), move) for move in moves)


def with_traveller(card: FerryCard, index: int, traveller: Traveller) -> FerryCard:
    """Replace the traveller at `index`, or add one if that is just past the end."""
    if not spelling(traveller.name):
        raise BadInput(tr("A traveller needs a name."))
    if any(at != index and spelling(name) == spelling(traveller.name) for at, name in enumerate(card.names)):
        raise BadInput(tr('There is already a traveller called "{name}".', name=traveller.name))
    return _replaced(card, index, traveller)


def without_traveller(card: FerryCard, index: int) -> FerryCard:
    return _replaced(card, index)


def with_several(card: FerryCard, index: int, total: int) -> FerryCard:
    """ "Three of these": so many namesakes of a traveller, numbered, with the new ones under the same rules."""
    model = card.travellers[index]
    alike = namesakes(card, model.name)
    while len(alike) > max(total, 1):
        card = without_traveller(card, card.names.index(alike.pop()))
    if len(alike) >= total:
        return card
    numbered = (f"{stem_of(model.name)} {number}" for number in count(1))
    free = (name for name in numbered if name not in card.names)
    kept = [] if stem_of(model.name) == model.name else [model.name]
    names = [*kept, *islice(free, total - len(alike) + 1 - len(kept))]
    grown = _replaced(card, index, *(replace(model, name=name) for name in names))
    return _namesakes_together(grown, names[0])


def _namesakes_together(card: FerryCard, name: str) -> FerryCard:
    """With Pirate 4 after Pirate 3, whichever of them it was copied from."""
    alike = namesakes(card, name)
    by_number = sorted(alike, key=lambda other: (len(other), other))
    rank = {other: (card.names.index(alike[0]), at) for at, other in enumerate(by_number)}
    order = sorted(card.travellers, key=lambda one: rank.get(one.name, (card.names.index(one.name), 0)))
    return replace(card, travellers=tuple(order))


def with_plural(card: FerryCard, index: int, plural: str) -> FerryCard:
    """What a traveller and their namesakes are called together."""
    alike = namesakes(card, card.names[index])
    return replace(
        card, travellers=tuple(replace(one, plural=plural) if one.name in alike else one for one in card.travellers)
    )
