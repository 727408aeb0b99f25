"""Old river puzzles, retold with the characters of this project. They are in English; see `translation.py`."""

import functools
from dataclasses import replace

from core.ferry.card import MAY_STOP, FerryCard, classic_card
from core.ferry.groups import numbered
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.outnumber import Outnumber
from core.ferry.traveller import Traveller
from core.language import translatable

SHY = translatable("A squire can't be with any knight unless the knight with the squire's own number is there.")
"""The one own wording among these cards. It stands for a rule about each squire."""


def _crews(size: int, seats: int, rowers: int) -> FerryCard:
    sailors, pirates = numbered("Sailor", size), numbered("Pirate", size)
    cast = tuple(Traveller(name, at < rowers) for crew in (sailors, pirates) for at, name in enumerate(crew))
    return FerryCard(capacity=seats, travellers=cast, outnumber=(Outnumber(pirates, sailors),))


def _small_boat(*grown_ups: str) -> FerryCard:
    weights = dict.fromkeys(grown_ups, 60) | {"Boy": 30, "Girl": 30}
    return FerryCard(load_limit=60, travellers=tuple(Traveller(name, True, weight) for name, weight in weights.items()))


def _knights(count: int) -> FerryCard:
    knights, squires = numbered("Knight", count), numbered("Squire", count)
    rules = tuple(
        Conflict(groups=((squire,), tuple(other for other in knights if other != own)), unless=(own,), wording=SHY)
        for squire, own in zip(squires, knights, strict=True)
    )
    return FerryCard(travellers=tuple(Traveller(name, True) for name in knights + squires), conflicts=rules)


def _bridge(times: dict[str, int]) -> FerryCard:
    return FerryCard(travellers=tuple(Traveller(name, True, time=time) for name, time in times.items()))


def _farmyard() -> FerryCard:
    crates, lambs = numbered("Crate", 2), numbered("Lamb", 2)
    robbed = ("Shepherd", "Farmer", *lambs, *crates)
    rowers = ("Shepherd", "Farmer", "Officer")
    return FerryCard(
        travellers=tuple(Traveller(name, name in rowers) for name in (*robbed, "Officer", "Thief")),
        conflicts=(
            Conflict(groups=(("Thief",), robbed), unless=("Officer",)),
            Conflict(groups=(("Shepherd",), crates), unless=("Farmer",)),
            Conflict(groups=(("Farmer",), lambs), unless=("Shepherd",)),
        ),
    )


@functools.cache
def traditional_cards() -> tuple[FerryCard, ...]:
    """The classic card first. Their notes have their usual names, by which a search finds them."""
    told = (
        (
            classic_card(),
            translatable("Wolf, goat and cabbage"),
            translatable("Also known as: fox, goose and bag of beans; fox, chicken and corn (or grain)."),
            translatable(
                "The wolf has an eye on the goat, and the goat on the cabbage. Only the farmer can stop them."
            ),
        ),
        (
            _bridge({"Girl": 1, "Boy": 2, "Farmer": 5, "Granny": 10}),
            translatable("The Bridge and the Torch"),
            translatable("Also known as: the bridge and torch problem; the midnight train; the flashlight puzzle."),
            translatable("It is night, the bridge is narrow, and there is only one torch."),
        ),
        (
            _small_boat("Mother", "Father"),
            translatable("A Very Small Boat"),
            translatable("Also known as: two adults and two children; Alcuin's heavy man and woman."),
            translatable("A grown-up weighs as much as both children together."),
        ),
        (
            _crews(3, seats=2, rowers=3),
            translatable("Pirates and Sailors"),
            translatable("Also known as: missionaries and cannibals; hobbits and orcs."),
            translatable("Pirates attack any sailors that they outnumber."),
        ),
        (
            _knights(3),
            translatable("Three Shy Squires"),
            translatable("Also known as: the jealous husbands; three couples; brothers and sisters."),
            translatable("Each squire is shy of other knights, unless their own knight is there."),
        ),
        (
            _crews(5, seats=3, rowers=5),
            translatable("All Hands Aboard"),
            translatable("Also known as: five missionaries and five cannibals."),
            translatable("Five pirates and five sailors must share one small boat."),
        ),
        (
            _small_boat("Farmer", "Shepherd", "Granny"),
            translatable("The Young Ferrymen"),
            translatable("Also known as: the soldiers and the two boys."),
            translatable("Two children offer to get three grown-ups across."),
        ),
        (
            _crews(3, seats=2, rowers=1),
            translatable("Only Two Can Row"),
            translatable("Also known as: missionaries and cannibals, with one rower on each side."),
            translatable("Just one pirate and one sailor know what to do with an oar."),
        ),
        (
            replace(_knights(4), island=MAY_STOP),
            translatable("Four Knights and an Island"),
            translatable("Also known as: four jealous husbands and an island; four couples."),
            translatable("Four shy squires and their knights would never get across, were it not for the island."),
        ),
        (
            _farmyard(),
            translatable("Lambs, Crates and a Thief"),
            translatable("Also known as: the Japanese river IQ test; the family, the policeman and the thief."),
            translatable(
                "The officer watches the thief. The shepherd won't leave his lambs with the farmer, "
                "nor the farmer his crates with the shepherd."
            ),
        ),
    )
    return tuple(replace(card, title=title, notes=notes, story=story) for card, title, notes, story in told)
