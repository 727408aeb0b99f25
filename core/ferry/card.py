"""A ferry card."""

from dataclasses import dataclass, replace
from typing import Self

from core.card import Card
from core.errors import BadInput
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
TICKS = 1_000_000
"""Times are added and compared as whole numbers of millionths."""
LONGEST_TIME = 1_000_000

NEAR, ISLAND, FAR = LANDINGS = ("near", "island", "far")
"""Where the boat may tie up."""
EVERYWHERE, IN_THE_BOAT, ON_LAND = SCOPES = ("everywhere", "boat", "banks")
"""Where a rule holds. The island counts as a bank."""
MUST_STOP, MAY_STOP = ISLANDS = ("stop", "optional")

Names = tuple[str, ...]


@dataclass(frozen=True)
class Traveller:
    """`figure` names the drawing; left empty, the name chooses one.

    `time` is how long they take to cross. One who `starts` on the "far" bank must end on the "near" one.
    `plural` is what the card calls Pirate 1, Pirate 2 and Pirate 3 together; any one of them may give it.
    """

    name: str
    rows: bool = False
    weight: float = 0
    figure: str = ""
    time: float | None = None
    starts: str = NEAR
    plural: str = ""

    def __post_init__(self) -> None:
        check_choice(self.starts, (NEAR, FAR))

    @property
    def ticks(self) -> int:
        return TICKS if self.time is None else round(self.time * TICKS)


def _settle(rule: "Rule", *lists_of_names: str) -> None:
    check_choice(rule.where, SCOPES)
    for attribute in lists_of_names:
        object.__setattr__(rule, attribute, tuple(getattr(rule, attribute)))


@dataclass(frozen=True)
class Conflict:
    """The two in `pair` may not be together unless one of `unless` is there.

    Two or more `groups` may stand in place of the pair: then someone of each may not be together.
    Every rule holds `where` it says: "everywhere", in the "boat" or on the "banks".
    Its `wording`, if it has one, is printed in place of ours.
    """

    pair: Names = ()
    unless: Names = ()
    groups: tuple[Names, ...] = ()
    where: str = EVERYWHERE
    wording: str = ""

    def __post_init__(self) -> None:
        _settle(self, "pair", "unless")
        groups = tuple(map(tuple, self.groups))
        if self.pair and groups:
            raise BadInput(tr("a conflict has a pair or groups, not both"))
        if [len(group) for group in groups] == [1, 1]:  # one spelling, and the one that format 1 holds
            object.__setattr__(self, "pair", groups[0] + groups[1])
            groups = ()
        object.__setattr__(self, "groups", groups)

    @property
    def sides(self) -> tuple[Names, ...]:
        """The groups, with a pair as two groups of one."""
        return self.groups or tuple((name,) for name in self.pair)

    @property
    def names(self) -> Names:
        return (*(name for side in self.sides for name in side), *self.unless)


@dataclass(frozen=True)
class Outnumber:
    """`group` may not outnumber `may_not_outnumber` wherever one of the latter is. With `or_equal`, a tie loses."""

    group: Names
    may_not_outnumber: Names
    or_equal: bool = False
    where: str = EVERYWHERE
    wording: str = ""

    def __post_init__(self) -> None:
        _settle(self, "group", "may_not_outnumber")

    @property
    def sides(self) -> tuple[Names, ...]:
        return self.group, self.may_not_outnumber

    @property
    def names(self) -> Names:
        return self.group + self.may_not_outnumber


@dataclass(frozen=True)
class Escort:
    """Wherever one of `who` is, one of `by` is too."""

    who: Names
    by: Names
    where: str = EVERYWHERE
    wording: str = ""

    def __post_init__(self) -> None:
        _settle(self, "who", "by")

    @property
    def sides(self) -> tuple[Names, ...]:
        return self.who, self.by

    @property
    def names(self) -> Names:
        return self.who + self.by


Rule = Conflict | Outnumber | Escort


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
        for name in ("travellers", "conflicts", "outnumber", "escorts"):
            object.__setattr__(self, name, tuple(getattr(self, name)))
        check_count(len(self.travellers), MAX_TRAVELLERS, "travellers")
        check_count(len(self.rules), MAX_RULES, "rules")

    def as_judged(self) -> Self:
        return replace(super().as_judged(), story="")

    @property
    def names(self) -> Names:
        return tuple(traveller.name for traveller in self.travellers)

    @property
    def rules(self) -> tuple[Rule, ...]:
        return (*self.conflicts, *self.outnumber, *self.escorts)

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


def classic_card() -> FerryCard:
    return FerryCard(
        title="Wolf, goat and cabbage",
        travellers=(Traveller("Farmer", rows=True), Traveller("Wolf"), Traveller("Goat"), Traveller("Cabbage")),
        conflicts=(Conflict(("Wolf", "Goat"), ("Farmer",)), Conflict(("Goat", "Cabbage"), ("Farmer",))),
    )
