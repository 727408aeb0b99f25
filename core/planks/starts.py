"""The other ways in which a card's planks could start on its stumps."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations, islice

from core.card import Point
from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.edits import starting_at
from core.planks.moves import Position
from core.planks.rules import obstacle, position_of, walks_from
from core.search.outcome import Budget

_MOST_POSITIONS = 100_000


def _placings(
    card: PlankCard, wanted: list[tuple[int, int]], laid: tuple[Plank, ...] = ()
) -> Iterator[tuple[Plank, ...]]:
    """Every choice of places for so many planks of each length. Some may cross."""
    if not wanted:
        yield laid
        return
    (length, number), *rest = wanted
    for chosen in combinations([place for place in card.places() if card.board.length(place) == length], number):
        yield from _placings(card, rest, laid + chosen)


def starts_of(card: PlankCard, budget: Budget) -> Iterator[tuple[int, PlankCard]]:
    """Each solvable start with its length, the card's own cluster first. A hiker who starts on a shore stays on it."""
    from core.planks.search import PlankSearch

    assert card.start is not None
    shore = card.board.shore_of(card.start)

    def may_start(stump: Point) -> bool:
        return not shore or stump in shore

    seen: set[Position] = set()
    others = _placings(card, list(Counter(card.board.lengths(card.planks)).items()))
    for planks in islice(chain([card.planks], others), _MOST_POSITIONS):
        budget.check_cancelled()
        if any(obstacle(card, plank, planks[:index]) for index, plank in enumerate(planks)):
            continue
        for hiker in filter(may_start, dict.fromkeys((card.start, *chain(*planks)))):
            first = position_of(planks, hiker, card.cat, card.goal if card.friend_moves else None)
            if first in seen:
                continue
            # One search measures every position that this one can be turned into.
            graph = PlankSearch(starting_at(card, first, hiker), budget).graph()
            for index, length in enumerate(graph.to_win):
                seen.add(position := graph.position(index))
                stumps = list(filter(may_start, walks_from(position.hiker, position.planks))) if length > 0 else []
                has_friend_at_goal = not position.friend or card.goal in walks_from(position.friend, position.planks)
                if stumps and position.cat == card.cat and has_friend_at_goal:
                    yield length, starting_at(card, position, card.start if card.start in stumps else min(stumps))
            if len(seen) > _MOST_POSITIONS:
                return
