"""The kinds of rule that a ferry card can have, by the names that a designer asks for them."""

from typing import NamedTuple

from core.ferry.card import FerryCard
from core.ferry.rules.rule import IN_THE_BOAT, ON_LAND
from core.ferry.traveller import FAR
from core.language import translatable

CONFLICT, ESCORT, BOAT_ONLY, WEIGHT, OUTNUMBER = "conflict", "escort", "boat-only", "weight", "outnumber"
FAR_START, TIME, BANKS_ONLY, ISLAND, TIE = "far-start", "time", "banks-only", "island", "tie"


class RuleKind(NamedTuple):
    """Both are translatable."""

    title: str
    meaning: str


RULE_KINDS = {
    CONFLICT: RuleKind(translatable("Conflicts"), translatable("Some can't be together unless a guard is there.")),
    ESCORT: RuleKind(translatable("Escorts"), translatable("Someone must always be with one of their escorts.")),
    BOAT_ONLY: RuleKind(translatable("Only in the boat"), translatable("A rule holds in the boat, but not on land.")),
    WEIGHT: RuleKind(translatable("Weights"), translatable("The boat carries only so much.")),
    OUTNUMBER: RuleKind(translatable("Outnumbering"), translatable("One group may not outnumber another.")),
    FAR_START: RuleKind(
        translatable("Starts on the far bank"),
        translatable("Someone starts on the far bank and must end on the near one."),
    ),
    TIME: RuleKind(
        translatable("Crossing times"), translatable("A bridge at night, which must be crossed in the least time.")
    ),
    TIE: RuleKind(translatable("Ties lose"), translatable("One group may not even match another in number.")),
    BANKS_ONLY: RuleKind(translatable("Only on land"), translatable("A rule holds on land, but not in the boat.")),
    ISLAND: RuleKind(translatable("An island"), translatable("The boat may stop at an island, or must.")),
}


def rule_kinds(card: FerryCard) -> frozenset[str]:
    has = {
        CONFLICT: bool(card.conflicts),
        ESCORT: bool(card.escorts),
        BOAT_ONLY: any(rule.where == IN_THE_BOAT for rule in card.rules),
        WEIGHT: card.load_limit is not None,
        OUTNUMBER: bool(card.outnumber),
        FAR_START: bool(card.starting_on(FAR)),
        TIME: card.timed,
        BANKS_ONLY: any(rule.where == ON_LAND for rule in card.rules),
        ISLAND: card.island is not None,
        TIE: any(rule.or_equal for rule in card.outnumber),
    }
    return frozenset(kind for kind, present in has.items() if present)
