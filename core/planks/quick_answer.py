"""The answer for a small plank card, by the plain search, in less time than the kernel takes to load.

Of several shortest solutions the kernel finds the first, in the order in which it tries moves. So does this.
"""

from collections.abc import Iterator
from dataclasses import replace

from core.card import Point
from core.planks.board import Board, Plank, reading_order
from core.planks.card import PlankCard
from core.planks.moves import Carry, CatWalk, Move
from core.planks.profile import profile_from, with_fewest_repeats
from core.planks.rules import PlankPuzzle
from core.planks.solutions import Waypoint, distinct_solutions, waypoints_from
from core.profile import Profile
from core.search.outcome import Budget, Outcome
from core.search.plain import plain_trail


def quick_answer(card: PlankCard, budget: Budget) -> tuple[Outcome, Profile] | None:
    """None if the card has no solution. May raise SearchLimit."""
    outcome, trail = plain_trail(PlankPuzzle(card), budget)
    if not trail:
        return None
    first = waypoints_from(trail)
    path = with_fewest_repeats(card, first, tuple(_kernels_choice(card, first)), budget)
    distinct = distinct_solutions(first) if card.friend_moves else None
    return replace(outcome, path=path, distinct=distinct), profile_from(card, first, budget)


def _kernels_choice(card: PlankCard, waypoint: Waypoint) -> Iterator[Move]:
    board = card.board
    # The kernel lists the planks in reading order at the start, and each keeps its turn when it is moved.
    planks = sorted(card.planks, key=lambda plank: (board.number[_ends(plank)[0]], board.direction(*_ends(plank))))
    while waypoint.onward:
        turns = [_turn(board, planks, waypoint, move) for move, _ in waypoint.onward]
        move, waypoint = waypoint.onward[turns.index(min(turns))]
        if isinstance(move, Carry):
            planks[planks.index(move.source)] = move.target
        yield move


def _turn(board: Board, planks: list[Plank], waypoint: Waypoint, move: Move) -> tuple[int, ...]:
    """Carries come stump by stump, then by direction, then by plank. The cat's or friend's moves come last."""
    stumps = [end for plank in planks for end in _ends(plank)]
    if isinstance(move, CatWalk):
        return 1, stumps.index(move.target)
    laid_from, laid_to = _ends(move.target)
    by_friend = waypoint.is_by_friend(move)
    if laid_from not in waypoint.reach_of(by_friend):
        laid_from, laid_to = laid_to, laid_from
    return by_friend, stumps.index(laid_from), board.direction(laid_from, laid_to), planks.index(move.source)


def _ends(plank: Plank) -> list[Point]:
    return sorted(plank, key=reading_order)
