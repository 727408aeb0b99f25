"""The wishes for ferry cards."""

from dataclasses import dataclass

from core.ferry import rule_kinds as kinds
from core.ferry.card import FERRY_BANDS
from core.ferry.rule_kinds import RULE_KINDS
from core.kit import Bands
from core.language import tr
from core.limits import MAX_RULES, MAX_TRAVELLERS
from core.words import listed_or
from generator.request import ImpossibleRequest, Request, check_between, check_choice

KERNELS = "ferry"
USUAL_TRAVELLERS, USUAL_RULES = 8, 4
BASIC_KINDS = (kinds.CONFLICT, kinds.ESCORT, kinds.OUTNUMBER)
"""Every card has one of these, or the boat's limits alone would make its length."""
EVEN_KINDS = (kinds.FAR_START, kinds.ISLAND)
"""Without one of these, the boat ends on the far bank after an odd number of crossings."""
BUILT_ON = {kinds.BOAT_ONLY: kinds.CONFLICT, kinds.BANKS_ONLY: kinds.CONFLICT, kinds.TIE: kinds.OUTNUMBER}
FEWEST_TRAVELLERS = 3


@dataclass(frozen=True, kw_only=True)
class FerryRequest(Request):
    """`max_solutions` counts distinct solutions. A limit that is left out has its usual value, which may give."""

    kind: str | None = "ferry"
    rules: tuple[str, ...] = ()
    without_rules: tuple[str, ...] = ()
    max_travellers: int | None = None
    max_rules: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        for wish in ("rules", "without_rules"):
            names = {name.strip().lower() for name in getattr(self, wish)}
            for name in sorted(names):
                check_choice(tr("kind of rule"), name, list(RULE_KINDS))
            object.__setattr__(self, wish, tuple(name for name in RULE_KINDS if name in names))
        check_between("max travellers", self.max_travellers, FEWEST_TRAVELLERS, MAX_TRAVELLERS)
        check_between("max rules", self.max_rules, 1, MAX_RULES)

    @property
    def kinds(self) -> tuple[str, ...]:
        return ("ferry",)

    @property
    def bands(self) -> Bands:
        return FERRY_BANDS

    @property
    def needed(self) -> frozenset[str]:
        """The kinds of rule that every card has."""
        return with_foundations(frozenset(self.rules))

    @property
    def permitted(self) -> frozenset[str]:
        """The kinds of rule that a card may have."""
        left_out = set(self.without_rules)
        return frozenset(kind for kind in RULE_KINDS if left_out.isdisjoint(with_foundations(frozenset([kind]))))

    def refuse_clashes(self) -> None:
        for kind in self.rules:
            for left_out in sorted(with_foundations(frozenset([kind])).intersection(self.without_rules)):
                wishes = tr("with {rule}", rule=kind), tr("without {rule}", rule=left_out)
                raise ImpossibleRequest(tr("these wishes clash: {wishes}", wishes=", ".join(wishes)), wishes)
        if self.permitted.isdisjoint(BASIC_KINDS):
            raise ImpossibleRequest(tr("a ferry card needs a rule; allow {rules}", rules=listed_or(BASIC_KINDS)))


def with_foundations(rule_kinds: frozenset[str]) -> frozenset[str]:
    """With those that they are varieties of."""
    return rule_kinds | {BUILT_ON[kind] for kind in rule_kinds if kind in BUILT_ON}
