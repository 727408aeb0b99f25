"""Old river puzzles, retold with the characters of this project."""

from dataclasses import replace

from core.ferry.card import Conflict, FerryCard, Outnumber, Traveller, classic_card


def _crews(size: int, seats: int, rowers: int, title: str, notes: str) -> FerryCard:
    pirates, sailors = ([f"{name} {number}" for number in range(1, size + 1)] for name in ("Pirate", "Sailor"))
    return FerryCard(
        title=title,
        notes=notes,
        capacity=seats,
        travellers=tuple(Traveller(name, at < rowers) for crew in (sailors, pirates) for at, name in enumerate(crew)),
        outnumber=(Outnumber(tuple(pirates), tuple(sailors)),),
    )


def _heavy(grown_ups: tuple[str, ...], title: str, notes: str) -> FerryCard:
    cast = (
        *(Traveller(name, True, 60) for name in grown_ups),
        Traveller("Boy", True, 30),
        Traveller("Girl", True, 30),
    )
    return FerryCard(title=title, notes=notes, load_limit=60, travellers=cast)


def _shy_pets() -> FerryCard:
    owners = {"Monkey": "Sailor", "Dog": "Farmer", "Cat": "Granny"}
    return FerryCard(
        title="Three Shy Pets",
        notes="Each pet is shy of strangers unless its own person is there. Luckily, they have all learnt to row.",
        travellers=tuple(Traveller(name, True) for name in (*owners.values(), *owners)),
        conflicts=tuple(
            Conflict((pet, stranger), (owner,))
            for pet, owner in owners.items()
            for stranger in owners.values()
            if stranger != owner
        ),
    )


def traditional_cards() -> list[FerryCard]:
    return [
        replace(classic_card(), notes="The wolf has an eye on the goat, and the goat has an eye on the cabbage."),
        _heavy(("Mother", "Father"), "A Very Small Boat", "The boat holds one grown-up, or both children."),
        _crews(3, 2, 3, "Pirates and Sailors", "The pirates behave as long as they aren't in the majority."),
        _shy_pets(),
        _crews(5, 3, 5, "All Hands Aboard", "More pirates and more sailors, but one more seat."),
        _heavy(
            ("Farmer", "Shepherd", "Granny"),
            "The Young Ferrymen",
            "Two children offer to get three grown-ups across.",
        ),
        _crews(3, 2, 1, "Only Two Can Row", "Just one pirate and one sailor know what to do with an oar."),
    ]
