"""What a playtest needs of the plank family."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from core.card import Point
from core.family import Playing
from core.formats.fields import Fields, as_point, one_of
from core.planks.card import PlankCard
from core.planks.hints import plank_hints
from core.planks.moves import Carry, CatWalk, Move
from core.planks.records import PLANK

_SHARE_KEPT = 0.7


def _rules_only(card: PlankCard) -> PlankCard:
    return replace(card.bare(), decoys=frozenset())


def _read_step(card: PlankCard, step: Fields) -> Move:
    if step.need("piece", one_of(("plank", "cat"))) == "cat":
        return CatWalk(step.need("from", as_point), step.need("to", as_point))
    return Carry(step.need("from", PLANK.read), step.need("to", PLANK.read))


def _resembles(first: PlankCard, second: PlankCard) -> bool:
    """Most stumps are where they were, perhaps after the card was mirrored or resized."""
    return any(
        len(first.stumps & stumps) >= _SHARE_KEPT * max(len(first.stumps), len(stumps))
        for stumps in _views(second, first)
    )


def _views(card: PlankCard, onto: PlankCard) -> Iterator[set[Point]]:
    wider, higher = onto.width - card.width, onto.height - card.height
    for right, down in product({0, wider}, {0, higher}):
        yield {(x + right, y + down) for x, y in card.stumps}
    yield {(card.width - 1 - x, y) for x, y in card.stumps}
    yield {(x, card.height - 1 - y) for x, y in card.stumps}


PLANK_PLAYING = Playing(_rules_only, _resembles, _read_step, plank_hints)
