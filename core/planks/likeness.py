"""When two plank cards are really one."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from core.planks.card import PlankCard
from core.planks.edits import flipped, mirrored, shifted
from core.planks.rules import PlankPuzzle
from core.search.outcome import Budget

LEAST_HOLES_APART = 4


def layout_key(card: PlankCard) -> Hashable:
    """Equal for mirror images, shifts and later positions of one card (and for a few other pairs)."""
    board = card.board
    return card.kind, board.pattern(card.stumps, card.goal or board.holes[0]), board.lengths(card.planks)


def _images(card: PlankCard) -> Iterator[PlankCard]:
    for image in (card, mirrored(card), flipped(card), flipped(mirrored(card))):
        yield shifted(image, -min(x for x, _ in image.stumps), -min(y for _, y in image.stumps))


def same_puzzle(first: PlankCard, second: PlankCard, budget: Budget = Budget()) -> bool:
    """Whether one valid card is a mirror image, a shift or another position of the other."""
    from core.planks.search import PlankSearch

    def setting(card: PlankCard) -> Hashable:
        return card.kind, card.stumps, card.goal, card.resting_places() if card.is_rescue else None

    home = next(_images(first))
    starts = {PlankPuzzle(image).first for image in _images(second) if setting(image) == setting(home)}
    if not starts or PlankPuzzle(home).first in starts:
        return bool(starts)
    graph = PlankSearch(replace(home, origin=None), budget).graph()
    return any(graph.position(index) in starts for index in range(len(graph.to_win)))


def holes_apart(first: PlankCard, second: PlankCard) -> int:
    """In how many holes two cards differ, with the second mirrored if that brings them closer."""
    mirror = frozenset(map(second.board.mirrored, second.stumps))
    return min(len(first.stumps ^ second.stumps), len(first.stumps ^ mirror))
