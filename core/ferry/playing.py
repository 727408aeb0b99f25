"""What a playtest needs of the ferry family."""

from collections.abc import Iterator
from dataclasses import replace

from core.errors import BadInput
from core.family import Outline, Playing
from core.ferry.card import FerryCard
from core.ferry.edits import with_rules
from core.ferry.hints import ferry_hints
from core.ferry.landmarks import foresee, name_move, name_position
from core.ferry.moves import Crossing
from core.ferry.traveller import LANDINGS
from core.formats.fields import Fields, as_text, one_of
from core.language import tr
from core.words import shortened, suggestion


def _rules_only(card: FerryCard) -> FerryCard:
    travellers = tuple(replace(traveller, figure="", plural="") for traveller in card.travellers)
    return with_rules(replace(card.bare(), travellers=travellers), (rule.worded("") for rule in card.rules))


def _read_step(card: FerryCard, step: Fields) -> Crossing:
    aboard = frozenset(step.each("aboard", as_text))
    if strangers := sorted(aboard.difference(card.names)):
        name = shortened(strangers[0], 30)
        raise BadInput(tr('Nobody is called "{name}"; {advice}', name=name, advice=suggestion(name, card.names)))
    return Crossing(aboard, step.need("to", one_of(LANDINGS)))


def _outlines(card: FerryCard) -> Iterator[Iterator[Outline]]:
    """A ferry card has no landmarks and can't be turned, so it has only one."""
    plain = _rules_only(card)
    facts = [("boat", repr((card.capacity, card.load_limit and float(card.load_limit), card.island)))]
    for one in plain.travellers:
        traits = (one.name, one.rows, float(one.weight), one.ticks, one.starts)
        facts += [("name", one.name), ("traveller", repr(traits))]
    facts += [("rule", repr(rule)) for rule in plain.rules]
    yield iter([frozenset(facts)])


FERRY_PLAYING = Playing(_rules_only, _outlines, _read_step, ferry_hints, name_move, name_position, foresee)
