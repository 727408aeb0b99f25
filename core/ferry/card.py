"""A ferry card."""

from dataclasses import dataclass
from typing import Any

from core.card import Card
from core.errors import BadInput
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.escort import Escort
from core.ferry.rules.outnumber import Outnumber
from core.ferry.rules.rule import Rule
from core.ferry.traveller import FAR, ISLAND, NEAR, Names, Traveller
from core.kit import Band
from core.language import tr
from core.limits import MAX_RULES, MAX_TRAVELLERS, check_count
from core.words import check_choice

FERRY_BANDS = (
    Band("beginner", 3, 7),
    Band("intermediate", 8, 11),
    Band("advanced", 12, 15),
    Band("expert", 16, 21),
)
WEIGHT_TOLERANCE = 1e-9  # 0.1 + 0.2 fits a limit of 0.3
LONGEST_TIME = 1_000_000

MUST_STOP, MAY_STOP = ISLANDS = ("stop", "optional")

RULE_FIELDS: dict[str, type[Rule]] = {"conflicts": Conflict, "outnumber": Outnumber, "escorts": Escort}
"""Every kind of rule, by the field of the card that holds it. That is also its key in a file."""


@dataclass(frozen=True, kw_only=True)
class FerryCard(Card):
    """With `island` "stop" every trip begins or ends there; with "optional" the boat may also go straight across."""

    kind: str = "ferry"
    capacity: int = 2
    load_limit: float | None = None
    travellers: tuple[Traveller, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    outnumber: tuple[Outnumber, ...] = ()
    escorts: tuple[Escort, ...] = ()
    island: str | None = None
    story: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice(self.kind, ("ferry",))
        if self.island is not None:
            check_choice(self.island, ISLANDS)
        object.__setattr__(self, "travellers", tuple(self.travellers))
        for field, kind in RULE_FIELDS.items():
            rules = tuple(getattr(self, field))
            object.__setattr__(self, field, rules)
            for rule in rules:
                if not isinstance(rule, kind):
                    given = type(rule).__name__
                    raise BadInput(tr('"{key}" holds no rule of the kind {kind}', key=field, kind=given))
        check_count(len(self.travellers), MAX_TRAVELLERS, "travellers")
        check_count(len(self.rules), MAX_RULES, "rules")

    def _beside_the_verdict(self) -> dict[str, Any]:
        return dict(super()._beside_the_verdict(), story="")

    @property
    def names(self) -> Names:
        return tuple(traveller.name for traveller in self.travellers)

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(rule for field in RULE_FIELDS for rule in getattr(self, field))

    @property
    def timed(self) -> bool:
        """Whether the best solution is the quickest. Such a card is a bridge, and its boat a torch."""
        return any(traveller.time is not None for traveller in self.travellers)

    def starting_on(self, bank: str) -> frozenset[str]:
        return frozenset(traveller.name for traveller in self.travellers if traveller.starts == bank)

    def landings_from(self, landing: str) -> tuple[str, ...]:
        """Where one trip may take the boat."""
        if landing == ISLAND:
            return FAR, NEAR
        other_bank = FAR if landing == NEAR else NEAR
        return {None: (other_bank,), MUST_STOP: (ISLAND,), MAY_STOP: (other_bank, ISLAND)}[self.island]


def field_for(rule: Rule) -> str:
    """The field of a card in which this rule belongs."""
    for field, kind in RULE_FIELDS.items():
        if isinstance(rule, kind):
            return field
    raise BadInput(tr("ferry cards have no rule of the kind {kind}", kind=type(rule).__name__))


def classic_card() -> FerryCard:
    return FerryCard(
        title="Wolf, goat and cabbage",
        travellers=(Traveller("Farmer", rows=True), Traveller("Wolf"), Traveller("Goat"), Traveller("Cabbage")),
        conflicts=(Conflict(("Wolf", "Goat"), ("Farmer",)), Conflict(("Goat", "Cabbage"), ("Farmer",))),
    )
