"""The cards that are one small edit away from a valid plank card."""

from collections.abc import Iterator
from dataclasses import replace

from core.kit import Kit
from core.language import tr
from core.limits import MAX_PLANKS
from core.planks import edits
from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.faults import kit_misfits
from core.planks.labels import labels_of

_LONGEST_PLANK_WITHOUT_A_KIT = 3


def keeps_pins(card: PlankCard, changed: PlankCard) -> bool:
    return changed.pins == card.pins and all(
        getattr(card, name) == getattr(changed, name) for name in card.pins.figures
    )


def small_edits(card: PlankCard, kit: Kit | None, last_resort: bool = False) -> Iterator[tuple[str, PlankCard]]:
    """Each edit as a sentence, and the card after it. They stay within the kit and the pins."""
    misfits = len(kit_misfits(card, kit)) if kit else 0
    # No box has rocks, so they are a last resort, unless the designer uses them already.
    rock_edits = _rock_edits(card) if card.rocks or last_resort else ()
    for edit, after in (*_stump_edits(card), *_plank_edits(card, kit), *rock_edits):
        if keeps_pins(card, after) and (kit is None or len(kit_misfits(after, kit)) <= misfits):
            yield edit, after


def _stump_edits(card: PlankCard) -> Iterator[tuple[str, PlankCard]]:
    hole = labels_of(card).hole
    for point in edits.open_water(card):
        yield tr("Add a stump at {hole}.", hole=hole(point)), edits.with_stump(card, point)
    for stump in sorted(card.stumps - card.occupied()):
        yield tr("Take away the stump at {hole}.", hole=hole(stump)), edits.without_stump(card, stump)
    if card.is_rescue:
        for stump in sorted(card.resting_places() - {card.cat, card.goal} - card.pins.stumps):
            yield tr("Make the stump at {hole} solid.", hole=hole(stump)), replace(card, hollow=card.hollow - {stump})


def _rock_edits(card: PlankCard) -> Iterator[tuple[str, PlankCard]]:
    """A rock is added only where it bars a gap."""
    hole = labels_of(card).hole
    for rock in sorted(card.rocks):
        yield tr("Take away the rock at {hole}.", hole=hole(rock)), edits.without_rock(card, rock)
    in_a_gap = {point for place in card.places() for point in card.board.under(place)}
    for point in edits.room_for_rocks(card):
        if point in in_a_gap:
            yield tr("Add a rock at {hole}.", hole=hole(point)), edits.with_rock(card, point)


def _plank_edits(card: PlankCard, kit: Kit | None) -> Iterator[tuple[str, PlankCard]]:
    def named(plank: Plank) -> str:
        return "–".join(labels_of(card).ends(plank))

    for plank in card.planks:
        for place in edits.free_places(card, plank):
            if card.board.length(place) == card.board.length(plank):
                edit = tr("Move the plank {plank} to {place}.", plank=named(plank), place=named(place))
                yield edit, edits.with_plank_moved(card, plank, place)
        yield tr("Take away the plank {plank}.", plank=named(plank)), edits.without_plank(card, plank)
    if len(card.planks) < MAX_PLANKS:
        for place in edits.free_places(card):
            if kit or card.board.length(place) <= _LONGEST_PLANK_WITHOUT_A_KIT:
                yield tr("Add a plank at {place}.", place=named(place)), edits.with_plank(card, place)
