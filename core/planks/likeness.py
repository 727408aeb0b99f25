"""When two plank cards are really one."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from core.planks.board import reading_order
from core.planks.card import PlankCard
from core.planks.edits import mapped, then_shifted
from core.planks.rules import PlankPuzzle
from core.search.outcome import Budget

LEAST_HOLES_APART = 4


def layout_key(card: PlankCard) -> Hashable:
    """Equal for mirror images, shifts and later positions of one card (and for a few other pairs)."""
    board = card.board
    # A friend who moves leaves the goal behind, so it is no landmark.
    mark = None if card.friend_moves else card.goal or board.holes[0]
    return card.kind, card.friend_moves, board.pattern(card.stumps, mark), board.lengths(card.planks)


def _laid_over(card: PlankCard, other: PlankCard) -> Iterator[PlankCard]:
    """Each mirror image of a card, shifted so that its first stump is on that of the `other`."""
    board = other.board
    for image in card.board.mirror_images():
        first_stumps = (min(stumps, key=reading_order) for stumps in (map(image, card.stumps), other.stumps))
        laid = mapped(card, then_shifted(board, image, *board.shift_between(*first_stumps)), board)
        if (len(laid.stumps), len(laid.rocks)) == (len(card.stumps), len(card.rocks)):
            yield laid
            if card.friend_moves:
                yield replace(laid, start=laid.goal, goal=laid.start)


def _setting(card: PlankCard) -> Hashable:
    """All that no move changes."""
    goal = None if card.friend_moves else card.goal
    return card.kind, card.grid, card.stumps, card.rocks, goal, card.resting_places() if card.is_rescue else None


def same_puzzle(first: PlankCard, second: PlankCard, budget: Budget = Budget()) -> bool:
    """Whether one valid card is a mirror image, a shift or another position of the other."""
    from core.planks.search import PlankSearch

    if first.grid != second.grid:
        return False
    starts = {PlankPuzzle(image).first for image in _laid_over(second, first) if _setting(image) == _setting(first)}
    if not starts or PlankPuzzle(first).first in starts:
        return bool(starts)
    graph = PlankSearch(first, budget).graph()
    return any(graph.position(index) in starts for index in range(len(graph.to_win)))


def holes_apart(first: PlankCard, second: PlankCard) -> int:
    """In how many holes two cards differ, with the second mirrored if that brings them closer."""
    mirror = frozenset(map(second.board.mirrored, second.stumps))
    return min(len(first.stumps ^ second.stumps), len(first.stumps ^ mirror))
