"""Breadth-first search on the readable rules: slow, but it needs no compiler and is plainly right."""

from typing import Any

from core.puzzle import AnyPuzzle
from core.search.outcome import Budget, Outcome


def plain_search(puzzle: AnyPuzzle, start: Any, budget: Budget = Budget(), explore: bool = False) -> Outcome:
    came_from: dict[Any, tuple[Any, Any] | None] = {start: None}
    layer = {start: 1}
    wins: dict[Any, int] = {}
    while layer:
        wins = wins or {position: ways for position, ways in layer.items() if puzzle.won(position)}
        if wins and not explore:
            break
        following: dict[Any, int] = {}
        for position, ways in layer.items():
            budget.check_cancelled()
            for move in puzzle.moves(position):
                after = puzzle.apply(position, move)
                if after in following:
                    following[after] += ways
                elif after not in came_from:
                    came_from[after] = (position, move)
                    following[after] = ways
            if len(came_from) > budget.max_positions:
                return Outcome("limit", positions=len(came_from))
        layer = following
    if not wins:
        return Outcome("unsolvable", positions=len(came_from))
    path = []
    step = came_from[next(iter(wins))]
    while step is not None:
        path.append(step[1])
        step = came_from[step[0]]
    return Outcome("solved", tuple(reversed(path)), sum(wins.values()), len(came_from))
