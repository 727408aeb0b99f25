"""The characters that ferry cards are made of. Their rules are ones that a child would guess."""

from dataclasses import dataclass, field, replace

from core.ferry.card import Conflict, FerryCard, Outnumber, Traveller

GROWN_UPS = ("Farmer", "Shepherd", "Granny")
PIRATES = ("Pirate 1", "Pirate 2", "Pirate 3", "Pirate 4")
SAILORS = ("Sailor 1", "Sailor 2", "Sailor 3", "Sailor 4")
WEIGHTS = {
    "Farmer": 80, "Shepherd": 70, "Granny": 60, "Boy": 30, "Girl": 30, "Monkey": 20,
    **dict.fromkeys(PIRATES, 80), **dict.fromkeys(SAILORS, 70),
    "Wolf": 50, "Fox": 20, "Dog": 30, "Cat": 10, "Goat": 40, "Sheep": 40, "Goose": 10, "Rabbit": 10, "Mouse": 10,
    "Cabbage": 10, "Carrot": 10, "Corn": 20, "Cheese": 10,
}  # fmt: skip
NAMES = tuple(WEIGHTS)
MAY_ROW = (*GROWN_UPS, "Boy", "Girl", "Monkey", *PIRATES, *SAILORS)
LOAD_LIMITS = tuple(range(60, 170, 10))
SEATS = (2, 3)

_TROUBLE = {
    "Wolf": ("Goat", "Sheep", "Goose", "Rabbit"),
    "Fox": ("Goose", "Rabbit", "Mouse"),
    "Dog": ("Cat", "Fox", "Rabbit", "Cheese"),
    "Cat": ("Mouse",),
    "Goat": ("Cabbage", "Carrot", "Corn"),
    "Sheep": ("Cabbage",),
    "Goose": ("Corn",),
    "Rabbit": ("Carrot", "Cabbage"),
    "Mouse": ("Cheese", "Corn"),
    "Monkey": ("Corn", "Cat"),
    "Boy": ("Girl", "Wolf"),
    "Girl": ("Wolf",),
}
PAIRS = tuple((first, second) for first, others in _TROUBLE.items() for second in others)


def may_guard(pair: tuple[str, str]) -> tuple[str, ...]:
    if "Wolf" in pair:
        return (*GROWN_UPS, "Dog")
    return GROWN_UPS if "Boy" in pair else (*GROWN_UPS, "Boy", "Girl")


@dataclass(frozen=True)
class Story:
    """A choice from the world. Whatever concerns someone outside the cast is ignored."""

    cast: frozenset[str]
    rowers: frozenset[str]
    seats: int
    guards: dict[tuple[str, str], frozenset[str]] = field(default_factory=dict)
    load_limit: int | None = None

    def with_guards(self, pair: tuple[str, str], guards: frozenset[str]) -> "Story":
        return replace(self, guards=self.guards | {pair: guards})

    def card(self) -> FerryCard:
        def present(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(name for name in names if name in self.cast)

        weighed = self.load_limit is not None
        conflicts = [
            Conflict(pair, tuple(name for name in present(may_guard(pair)) if name in self.guards[pair]))
            for pair in PAIRS
            if self.guards.get(pair) and self.cast.issuperset(pair)
        ]
        pirates, sailors = present(PIRATES), present(SAILORS)
        return FerryCard(
            capacity=self.seats,
            load_limit=self.load_limit,
            travellers=tuple(Traveller(name, name in self.rowers, WEIGHTS[name] * weighed) for name in present(NAMES)),
            conflicts=tuple(conflict for conflict in conflicts if conflict.unless),
            outnumber=(Outnumber(pirates, sailors),) if pirates and sailors else (),
        )
