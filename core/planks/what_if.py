"""How long would a plank card be after one small change?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from core.card import Point
from core.errors import SearchLimit
from core.planks import edits
from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.faults import plank_faults
from core.progress import counted_off
from core.search.outcome import Budget

Length = int | Literal["unsolvable", "limit"]


@dataclass(frozen=True)
class WhatIf:
    """Either a `hole` gains or loses its stump or rock, or the plank moves to a `place`."""

    card: PlankCard
    length: Length
    hole: Point | None = None
    place: Plank | None = None


def length_of(card: PlankCard, budget: Budget) -> Length:
    from core.planks.search import PlankSearch

    try:
        length = PlankSearch(card, budget).length()
    except SearchLimit:
        return "limit"
    return "unsolvable" if length is None else length


def stump_changes(card: PlankCard) -> Iterator[tuple[Point, PlankCard]]:
    """Every stump that can be added, or taken away with its planks, and still leave a card to solve."""
    for hole in edits.open_water(card):
        yield hole, edits.with_stump(card, hole)
    for stump in sorted(card.stumps.difference(card.figures().values())):
        yield stump, edits.without_stump(card, stump)


def rock_changes(card: PlankCard, adding: bool) -> Iterator[tuple[Point, PlankCard]]:
    for rock in sorted(card.rocks):
        yield rock, edits.without_rock(card, rock)
    for hole in edits.room_for_rocks(card) if adding else ():
        yield hole, edits.with_rock(card, hole)


def plank_changes(card: PlankCard, plank: Plank) -> Iterator[tuple[Plank, PlankCard]]:
    for place in edits.free_places(card, plank):
        if card.board.length(place) == card.board.length(plank):
            yield place, edits.with_plank_moved(card, plank, place)


def what_if(
    card: PlankCard, plank: Plank | None = None, budget: Budget = Budget(), rocks: bool = False
) -> list[WhatIf]:
    """The changes to each hole, and the other places of `plank` if one is given. Nothing for a draft.

    An empty hole gains a stump, or with `rocks` a rock.
    """
    if plank_faults(card):
        return []
    by_hole = [*(() if rocks else stump_changes(card)), *rock_changes(card, adding=rocks)]
    changes = [WhatIf(changed, "limit", hole=hole) for hole, changed in by_hole]
    if plank is not None and plank in card.planks:
        changes += [WhatIf(changed, "limit", place=place) for place, changed in plank_changes(card, plank)]
    return [replace(change, length=length_of(change.card, budget)) for change in counted_off(changes)]
