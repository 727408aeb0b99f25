"""Why a ferry card cannot be played yet."""

from collections import Counter
from collections.abc import Iterator

from core.card import Problem
from core.ferry.card import LONGEST_TIME, FerryCard
from core.ferry.moves import spelling
from core.ferry.puzzle import danger
from core.ferry.rules.rule import Rule
from core.ferry.traveller import FAR, NEAR, TICKS, Traveller
from core.language import number_text, tr
from core.words import sentence, suggestion


def ferry_faults(card: FerryCard) -> list[Problem]:
    rule_faults = [fault for rule in card.rules for fault in (*_strangers(card, rule), *rule.faults())]
    messages = [*_cast_faults(card), *rule_faults]
    if not rule_faults:  # a rule with a mistyped guard would be blamed twice
        dangers = (danger(card, card.starting_on(bank), bank) for bank in (NEAR, FAR))
        messages += [tr("The start is already unsafe: {reason}", reason=reason) for reason in dangers if reason]
    return [Problem(message) for message in dict.fromkeys(messages)]


def _cast_faults(card: FerryCard) -> Iterator[str]:
    if card.capacity < 1:
        yield tr("The boat needs at least one seat.")
    if card.load_limit is not None and card.load_limit < 0:
        yield tr("The load limit can't be less than nothing.")
    if not card.travellers:
        yield tr("The card needs travellers.")
    elif not any(traveller.rows for traveller in card.travellers):
        yield tr("Nobody can carry the torch.") if card.timed else tr("Nobody can row: the card needs a rower.")
    uses = Counter(map(spelling, card.names))
    for number, traveller in enumerate(card.travellers, 1):
        if not spelling(traveller.name):
            yield tr("Traveller {number} needs a name.", number=number)
        elif uses.pop(spelling(traveller.name), 0) > 1:
            yield tr('The name "{name}" is used more than once.', name=traveller.name)
        yield from _number_faults(traveller)


def _number_faults(traveller: Traveller) -> Iterator[str]:
    name, time = traveller.name, traveller.time
    if traveller.weight < 0:
        yield tr("{name} can't weigh less than nothing.", name=name)
    if time is None:
        return
    if not time > 0:
        yield tr("The time for {name} must be more than 0, not {time}.", name=name, time=number_text(time))
    elif not 1 / TICKS <= time <= LONGEST_TIME:
        yield tr("The time for {name} must be between a millionth and a million.", name=name)


def _strangers(card: FerryCard, rule: Rule) -> Iterator[str]:
    for name in rule.names:
        if name not in card.names:
            advice = suggestion(name, card.names)
            yield sentence(tr('A rule names "{name}", who is not a traveller; {advice}', name=name, advice=advice))
