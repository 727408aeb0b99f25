"""Why a ferry card cannot be played yet."""

from collections import Counter
from collections.abc import Iterator

from core.card import Problem
from core.ferry.card import FerryCard
from core.ferry.rules import danger, name_key
from core.words import listed, sentence, suggestion


def ferry_faults(card: FerryCard) -> list[Problem]:
    messages = list(dict.fromkeys([*_cast_faults(card), *_rule_faults(card)]))
    if unsafe := danger(card, set(card.names), "on the near bank"):
        messages.append(f"The start is already unsafe: {unsafe}")
    return [Problem(message) for message in messages]


def _cast_faults(card: FerryCard) -> Iterator[str]:
    if card.capacity < 1:
        yield "The boat needs at least one seat."
    if card.load_limit is not None and card.load_limit < 0:
        yield "The load limit can't be less than nothing."
    if not card.travellers:
        yield "The card needs travellers."
    elif not any(traveller.rows for traveller in card.travellers):
        yield "Nobody can row: the card needs a rower."
    uses = Counter(map(name_key, card.names))
    for number, traveller in enumerate(card.travellers, 1):
        if not name_key(traveller.name):
            yield f"Traveller {number} needs a name."
        elif uses.pop(name_key(traveller.name), 0) > 1:
            yield f'The name "{traveller.name}" is used more than once.'
        if traveller.weight < 0:
            yield f"{traveller.name} can't weigh less than nothing."


def _rule_faults(card: FerryCard) -> Iterator[str]:
    for rule in card.rules:
        for name in rule.names:
            if name not in card.names:
                yield sentence(f'A rule names "{name}", who is not a traveller; {suggestion(name, card.names)}')
    for conflict in card.conflicts:
        if conflict.pair[0] == conflict.pair[1]:
            yield f"A conflict needs two different travellers, not {conflict.pair[0]} twice."
    for outnumber in card.outnumber:
        if not (outnumber.group and outnumber.may_not_outnumber):
            yield "An outnumber rule needs someone in each of its groups."
        if both := sorted(set(outnumber.group) & set(outnumber.may_not_outnumber)):
            yield f"An outnumber rule has {listed(both)} in both of its groups."
