"""What a playtest needs of the ferry family."""

from dataclasses import replace

from core.errors import BadInput
from core.family import Playing
from core.ferry.card import LANDINGS, FerryCard
from core.ferry.hints import ferry_hints
from core.ferry.moves import Crossing
from core.formats.fields import Fields, as_text, one_of
from core.language import tr
from core.words import shortened, suggestion


def _rules_only(card: FerryCard) -> FerryCard:
    return replace(
        card.bare(),
        travellers=tuple(replace(traveller, figure="", plural="") for traveller in card.travellers),
        conflicts=tuple(replace(rule, wording="") for rule in card.conflicts),
        outnumber=tuple(replace(rule, wording="") for rule in card.outnumber),
        escorts=tuple(replace(rule, wording="") for rule in card.escorts),
    )


def _read_step(card: FerryCard, step: Fields) -> Crossing:
    aboard = frozenset(step.each("aboard", as_text))
    if strangers := sorted(aboard.difference(card.names)):
        name = shortened(strangers[0], 30)
        raise BadInput(tr('Nobody is called "{name}"; {advice}', name=name, advice=suggestion(name, card.names)))
    return Crossing(aboard, step.need("to", one_of(LANDINGS)))


def _resembles(first: FerryCard, second: FerryCard) -> bool:
    """Most of the cast is the same."""
    return 2 * len(set(first.names) & set(second.names)) > max(len(first.names), len(second.names))


FERRY_PLAYING = Playing(_rules_only, _resembles, _read_step, ferry_hints)
