"""The ferry cards that are one small edit away from a card, each with the edit in words."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from core.ferry import edits
from core.ferry.card import MAY_STOP, MUST_STOP, RULE_FIELDS, FerryCard
from core.ferry.faults import ferry_faults
from core.ferry.groups import group_name, named, namesakes, stem_of
from core.ferry.likeness import cast_key
from core.ferry.quality import loosened
from core.ferry.rules.rule import SCOPES
from core.ferry.sentences import island_sentence, load_sentence, rule_sentence
from core.ferry.traveller import FAR, NEAR, Names
from core.language import tr, tr_count
from core.limits import MAX_RULES, MAX_TRAVELLERS

Edit = tuple[str, FerryCard]


def small_edits(card: FerryCard) -> Iterator[Edit]:
    """Valid cards only, and one of those that differ just in which look-alike was chosen."""
    seen = {cast_key(card)}
    for kind in (_dropped_rules, _boat_edits, _rower_edits, _changed_rules, _start_edits, _cast_edits, _added_rules):
        for words, changed in kind(card):
            if not ferry_faults(changed) and (key := cast_key(changed)) not in seen:
                seen.add(key)
                yield words, changed


def _dropped_rules(card: FerryCard) -> Iterator[Edit]:
    for sentence, without in loosened(card):
        yield tr("Drop the rule: {rule}", rule=sentence), without


def _boat_edits(card: FerryCard) -> Iterator[Edit]:
    for seats in (card.capacity - 1, card.capacity + 1):
        if card.timed:
            words = tr("Let {count} cross the bridge at a time.", count=seats)
        else:
            words = tr_count("Give the boat {count} seat.", "Give the boat {count} seats.", seats)
        yield words, replace(card, capacity=seats)
    if card.load_limit is not None:
        for limit in _nearest_loads(card, card.load_limit):
            changed = replace(card, load_limit=limit)
            yield tr("Change the rule to: {rule}", rule=load_sentence(changed)), changed
    for island in (MAY_STOP, MUST_STOP):
        changed = replace(card, island=island)
        if card.island is None:
            yield tr("Add an island: {rule}", rule=island_sentence(changed)), changed
        else:
            yield tr("Change the rule to: {rule}", rule=island_sentence(changed)), changed


def _nearest_loads(card: FerryCard, limit: float) -> list[float]:
    """The limits that let the next heavier crew sail, and that keep the heaviest one ashore."""
    weights = [traveller.weight for traveller in card.travellers]
    sizes = range(1, min(card.capacity, len(weights)) + 1)
    loads = sorted({round(sum(crew), 6) for size in sizes for crew in combinations(weights, size)})
    allowed = [load for load in loads if load <= limit]
    heavier = [load for load in loads if load > limit]
    limits = heavier[:1]
    if len(allowed) > 1:
        limits.append(allowed[-2])
    return limits


def _rower_edits(card: FerryCard) -> Iterator[Edit]:
    for index, traveller in enumerate(card.travellers):
        name = named(traveller.name)
        if card.timed and traveller.rows:
            words = tr("{name:The} can no longer carry the torch.", name=name)
        elif card.timed:
            words = tr("{name:The} may carry the torch.", name=name)
        elif traveller.rows:
            words = tr("{name:The} can no longer row.", name=name)
        else:
            words = tr("{name:The} may row.", name=name)
        yield words, edits.with_traveller(card, index, replace(traveller, rows=not traveller.rows))


def _groups(card: FerryCard) -> list[Names]:
    """Namesakes stay together: a rule about Son 1 but not Son 2 would seem arbitrary."""
    return list(dict.fromkeys(tuple(namesakes(card, name)) for name in card.names))


def _start_edits(card: FerryCard) -> Iterator[Edit]:
    for group in _groups(card):
        bank = FAR if card.starting_on(FAR).isdisjoint(group) else NEAR
        moved = tuple(replace(one, starts=bank) if one.name in group else one for one in card.travellers)
        if bank == FAR:
            words = tr("Start on the far bank: {names:the}.", names=group_name(card, group))
        else:
            words = tr("Start on the near bank: {names:the}.", names=group_name(card, group))
        yield words, replace(card, travellers=moved)


def _changed_rules(card: FerryCard) -> Iterator[Edit]:
    for rule in card.rules:
        if rule.wording:
            continue
        moved = (rule.holding(where) for where in SCOPES if where != rule.where)
        for changed in (*moved, *rule.variations()):
            words = tr("Change the rule to: {rule}", rule=rule_sentence(card, changed))
            yield words, edits.with_rule(card, changed, instead_of=rule)


def _added_rules(card: FerryCard) -> Iterator[Edit]:
    if len(card.rules) == MAX_RULES:
        return
    for kind in RULE_FIELDS.values():
        for rule in kind.proposals(_groups(card)):
            yield tr("Add the rule: {rule}", rule=rule_sentence(card, rule)), edits.with_rule(card, rule)


def _cast_edits(card: FerryCard) -> Iterator[Edit]:
    for index, name in enumerate(card.names):
        yield tr("Leave {name:the} out.", name=named(name)), edits.without_traveller(card, index)
        if len(card.travellers) < MAX_TRAVELLERS:
            more = edits.with_several(card, index, len(namesakes(card, name)) + 1)
            yield tr("Add one more: {name}.", name=named(stem_of(name))), more
