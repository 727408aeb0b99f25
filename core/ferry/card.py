"""A ferry card."""

from dataclasses import dataclass

from core.card import Card
from core.errors import BadInput
from core.kit import Band
from core.limits import MAX_RULES, MAX_TRAVELLERS, check_count

FERRY_BANDS = (
    Band("beginner", 3, 7),
    Band("intermediate", 9, 11),
    Band("advanced", 13, 15),
    Band("expert", 17, 21),
)
WEIGHT_TOLERANCE = 1e-9  # 0.1 + 0.2 fits a limit of 0.3


@dataclass(frozen=True)
class Traveller:
    """`figure` names the drawing; left empty, the name chooses one."""

    name: str
    rows: bool = False
    weight: float = 0
    figure: str = ""


@dataclass(frozen=True)
class Conflict:
    """The two in `pair` may not be together unless one of `unless` is there."""

    pair: tuple[str, str]
    unless: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "pair", tuple(self.pair))
        object.__setattr__(self, "unless", tuple(self.unless))

    @property
    def names(self) -> tuple[str, ...]:
        return self.pair + self.unless


@dataclass(frozen=True)
class Outnumber:
    """`group` may not outnumber `may_not_outnumber` wherever at least one of the latter is."""

    group: tuple[str, ...]
    may_not_outnumber: tuple[str, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "group", tuple(self.group))
        object.__setattr__(self, "may_not_outnumber", tuple(self.may_not_outnumber))

    @property
    def names(self) -> tuple[str, ...]:
        return self.group + self.may_not_outnumber


Rule = Conflict | Outnumber


@dataclass(frozen=True, kw_only=True)
class FerryCard(Card):
    kind: str = "ferry"
    capacity: int = 2
    load_limit: float | None = None
    travellers: tuple[Traveller, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    outnumber: tuple[Outnumber, ...] = ()

    def __post_init__(self) -> None:
        if self.kind != "ferry":
            raise BadInput(f'a ferry card is of kind "ferry", not "{self.kind}"')
        for name in ("travellers", "conflicts", "outnumber"):
            object.__setattr__(self, name, tuple(getattr(self, name)))
        check_count(len(self.travellers), MAX_TRAVELLERS, "travellers")
        check_count(len(self.rules), MAX_RULES, "rules")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(traveller.name for traveller in self.travellers)

    @property
    def rules(self) -> tuple[Rule, ...]:
        return (*self.conflicts, *self.outnumber)


def classic_card() -> FerryCard:
    return FerryCard(
        title="Wolf, goat and cabbage",
        travellers=(Traveller("Farmer", rows=True), Traveller("Wolf"), Traveller("Goat"), Traveller("Cabbage")),
        conflicts=(Conflict(("Wolf", "Goat"), ("Farmer",)), Conflict(("Goat", "Cabbage"), ("Farmer",))),
    )
