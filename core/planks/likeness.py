"""When two plank cards are really one."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from core.card import Point
from core.planks.card import PlankCard, plank_length
from core.planks.edits import flipped, mirrored, shifted
from core.planks.rules import PlankPuzzle
from core.search.outcome import Budget

LEAST_HOLES_APART = 4


def layout_key(card: PlankCard) -> Hashable:
    """Equal for mirror images, shifts and later positions of one card (and for a few other pairs)."""
    keys = []
    xs, ys = [x for x, _ in card.stumps] or [0], [y for _, y in card.stumps] or [0]
    goal_x, goal_y = card.goal or (0, 0)
    for sx, x0 in ((1, min(xs)), (-1, max(xs))):
        for sy, y0 in ((1, min(ys)), (-1, max(ys))):
            stumps = sum(1 << (sy * (y - y0) * 20 + sx * (x - x0)) for x, y in card.stumps)
            keys.append((stumps, sx * (goal_x - x0), sy * (goal_y - y0)))
    return card.kind, min(keys), tuple(sorted(map(plank_length, card.planks)))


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
    mirror: frozenset[Point] = frozenset((second.width - 1 - x, y) for x, y in second.stumps)
    return min(len(first.stumps ^ second.stumps), len(first.stumps ^ mirror))
