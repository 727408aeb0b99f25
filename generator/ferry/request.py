"""The wishes for ferry cards."""

from dataclasses import dataclass, replace

from core.ferry import rule_kinds as kinds
from core.ferry.card import FERRY_BANDS
from core.ferry.rule_kinds import RULE_KINDS
from core.kit import Bands
from core.language import tr, tr_count
from core.limits import MAX_RULES, MAX_TRAVELLERS
from core.words import listed_or
from generator.request import ImpossibleRequest, Request, check_between, check_choice

KERNELS = "ferry"
USUAL_TRAVELLERS, USUAL_RULES = 8, 4
BASIC_KINDS = (kinds.CONFLICT, kinds.ESCORT, kinds.OUTNUMBER)
"""Every card has one of these, or the boat's limits alone would make its length."""
EVEN_KINDS = (kinds.FAR_START, kinds.ISLAND)
"""Without one of these, the boat ends on the far bank after an odd number of crossings."""
_VARIETY_OF = {kinds.BOAT_ONLY: kinds.CONFLICT, kinds.BANKS_ONLY: kinds.CONFLICT, kinds.TIE: kinds.OUTNUMBER}
FEWEST_TRAVELLERS = 3


@dataclass(frozen=True, kw_only=True)
class FerryRequest(Request):
    """`max_solutions` counts distinct solutions. A limit that is left out starts at its usual value."""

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

    @property
    def fewest_rules(self) -> int:
        """How many rules it takes to have every needed kind. A load limit is one, but can't be the only one."""
        needed = self.needed
        conflicts = max(kinds.CONFLICT in needed, len(needed & {kinds.BOAT_ONLY, kinds.BANKS_ONLY}))
        others = len(needed & {kinds.ESCORT, kinds.OUTNUMBER})
        return max(1, conflicts + others) + (kinds.WEIGHT in needed)

    def refuse_clashes(self) -> None:
        for kind in self.rules:
            for left_out in sorted(with_foundations(frozenset([kind])).intersection(self.without_rules)):
                raise _clash(tr("with {rule}", rule=kind), tr("without {rule}", rule=left_out))
        if self.max_rules is not None and self.fewest_rules > self.max_rules:
            raise self._too_few_rules(self.max_rules)
        if self.permitted.isdisjoint(BASIC_KINDS):
            raise ImpossibleRequest(tr("a ferry card needs a rule; allow {rules}", rules=listed_or(BASIC_KINDS)))

    def _too_few_rules(self, most: int) -> ImpossibleRequest:
        """It names only the wishes that make the clash."""
        blamed = self.rules
        for kind in self.rules:
            without = tuple(other for other in blamed if other != kind)
            if replace(self, rules=without).fewest_rules > most:
                blamed = without
        limit = tr_count("at most {count} rule", "at most {count} rules", most)
        return _clash(*(tr("with {rule}", rule=kind) for kind in blamed), limit)


def _clash(*wishes: str) -> ImpossibleRequest:
    return ImpossibleRequest(tr("these wishes clash: {wishes}", wishes=", ".join(wishes)), wishes)


def with_foundations(rule_kinds: frozenset[str]) -> frozenset[str]:
    """These kinds, and those that they are varieties of: a tie needs an outnumber rule."""
    return rule_kinds | {_VARIETY_OF[kind] for kind in rule_kinds if kind in _VARIETY_OF}
