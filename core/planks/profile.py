"""Measures what the solution of a plank card is like: its tricks, repeats, padding, choices and dry moves."""

from typing import NamedTuple

from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.moves import Carry, Move
from core.planks.solutions import Waypoint
from core.planks.tricks import needed_tricks
from core.profile import Profile
from core.search.outcome import Budget

PADDED_RUN = 4


_Run = tuple[Plank | None, int]
"""The plank that a mover last laid, and how often running they have moved it."""


class _Ending(NamedTuple):
    """Where a part of a solution ends. The two have a run each, or taking turns would hide their repeats."""

    waypoint: Waypoint
    padded: bool = False
    hikers_run: _Run = (None, 0)
    friends_run: _Run = (None, 0)


class _Way(NamedTuple):
    """A part of a solution from the start, and its counts."""

    repeats: int = 0
    dry_moves: int = 0
    choices: int = 0
    last_move: Move | None = None
    earlier: "_Way | None" = None


def profile_of(card: PlankCard, budget: Budget = Budget()) -> Profile | None:
    """None for a valid card that has no solution. May raise SearchLimit."""
    from core.planks.search import PlankSearch

    return PlankSearch(card, budget).profile()


def profile_from(card: PlankCard, first: Waypoint, budget: Budget = Budget()) -> Profile:
    ending, way = _way_to_measure(card, first, budget)
    path, tricks = _path(way), needed_tricks(card, first, budget)
    return Profile(tricks, len(path), way.repeats, ending.padded, way.choices, way.dry_moves, path)


def with_fewest_repeats(card: PlankCard, first: Waypoint, path: tuple[Move, ...], budget: Budget) -> tuple[Move, ...]:
    """This shortest solution, unless another has fewer repeats."""
    _, best = _way_to_measure(card, first, budget)
    return path if _repeats_in(path, first) == best.repeats else _path(best)


def _repeats_in(path: tuple[Move, ...], waypoint: Waypoint) -> int:
    repeats = 0
    last_laid: dict[bool, Plank | None] = {}  # by the hiker, and by the friend
    for move in path:
        by_friend = waypoint.is_by_friend(move)
        repeats += move.source == last_laid.get(by_friend)
        last_laid[by_friend] = move.target if isinstance(move, Carry) else None
        waypoint = dict(waypoint.onward)[move]
    return repeats


def _way_to_measure(card: PlankCard, first: Waypoint, budget: Budget) -> tuple[_Ending, _Way]:
    ways = _ways_to_the_end(card, first, budget)
    ending = min(ways, key=lambda ending: _rank(ending, ways[ending]))
    return ending, ways[ending]


def _ways_to_the_end(card: PlankCard, first: Waypoint, budget: Budget) -> dict[_Ending, _Way]:
    """Move by move, keeping of all the ways that end alike only the one that would be measured."""
    board = card.board
    ways = {_Ending(first): _Way()}
    while next(iter(ways)).waypoint.onward:
        budget.check_cancelled()
        longer: dict[_Ending, _Way] = {}
        for ending, way in ways.items():
            waypoint = ending.waypoint
            ways_back = 0 if waypoint is first else 1
            is_choice = waypoint.legal_moves > len(waypoint.onward) + ways_back
            for move, after in waypoint.onward:
                lifted, laid = (move.source, move.target) if isinstance(move, Carry) else (None, None)
                by_friend = waypoint.is_by_friend(move)
                last_laid, times = ending.friends_run if by_friend else ending.hikers_run
                is_repeat = lifted is not None and lifted == last_laid
                is_dry = laid is not None and board.is_along_a_shore(laid)
                times = min(times + 1, PADDED_RUN) if is_repeat else 1
                runs = (ending.hikers_run, (laid, times)) if by_friend else ((laid, times), ending.friends_run)
                new_ending = _Ending(after, ending.padded or times == PADDED_RUN, *runs)
                new_way = _Way(way.repeats + is_repeat, way.dry_moves + is_dry, way.choices + is_choice, move, way)
                if new_ending not in longer or _rank(new_ending, new_way) < _rank(new_ending, longer[new_ending]):
                    longer[new_ending] = new_way
        ways = longer
    return ways


def _rank(ending: _Ending, way: _Way) -> tuple[int, bool, int, int]:
    """Fewest repeats first. Ties go against the card, so that its figures never depend on which way round it lies."""
    return way.repeats, not ending.padded, -way.dry_moves, way.choices


def _path(way: _Way) -> tuple[Move, ...]:
    moves = []
    while way.last_move is not None and way.earlier is not None:
        moves.append(way.last_move)
        way = way.earlier
    return tuple(reversed(moves))
