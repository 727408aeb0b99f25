"""Measuring a plank card for the choice of a set. `standards.py` says what is made of each trait and count."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from core.analysis.effort import effort_of
from core.card import Point
from core.errors import SearchLimit
from core.planks.card import PlankCard
from core.planks.decoys import tempting_stumps
from core.planks.moves import Carry, Move
from core.planks.profile import profile_from
from core.planks.solutions import Waypoint, fewest_moves_by
from core.search.outcome import Budget
from generator.compose.candidate import Candidate, Footprint, Stretch
from generator.planks.request import PlankRequest
from generator.planks.stretches import stretches_of

_FEWEST_MOVES_TO_SHARE = 6
_MOVES_TO_DOUBLE = 30  # a card of this length nearly solves itself if its effort is under twice the length


def candidate_of(card: PlankCard, request: PlankRequest, budget: Budget) -> Candidate:
    """A card that is too large to measure is known by its length and its pieces alone."""
    board, effort = card.board, effort_of(card, budget)
    features = {"planks": board.lengths(card.planks), "start": card.start, "goal": card.goal}
    traits = {"fewer-planks"} if request.planks and features["planks"] != request.planks else set()
    if any(board.is_along_a_shore(plank) and plank not in card.pins.planks for plank in card.planks):
        traits.add("on-sand")
    with suppress(SearchLimit):
        if first := _first_waypoint(card, budget):
            profile = profile_from(card, first, budget)
            is_bridged = not card.is_rescue and any(hole in board.far_shore for hole in first.reach)
            found = {
                "padded": profile.padded,
                "dry-or-bridged": profile.dry_moves or is_bridged,
                "self-solving": effort < profile.moves * (1 + profile.moves / _MOVES_TO_DOUBLE),
                "lopsided": card.friend_moves and profile.moves >= _FEWEST_MOVES_TO_SHARE and _lesser_share(first) < 2,
                "decoy": card.decoys and card.decoys & tempting_stumps(card, profile.path),
            }
            traits |= {*profile.tricks, *(trait for trait, has_it in found.items() if has_it)}
            counts = {"repeats": profile.repeats, "forced": profile.moves - profile.choices, "dry": profile.dry_moves}
            if card.friend_moves:
                counts["uneven"] = profile.moves - 2 * _lesser_share(first)
            stretches, footprints = stretches_of(card, first), _footprints(card, profile.path)
            return Candidate(card, effort, frozenset(traits), counts, features, stretches, footprints)
    return Candidate(card, effort, frozenset(traits), features=features, footprints=_footprints(card, ()))


def _footprints(card: PlankCard, path: Sequence[Move]) -> tuple[Footprint, ...]:
    board = card.board
    carries = [move for move in path if isinstance(move, Carry)]

    def footprint(image: dict[Point, Point]) -> Footprint:
        def bits(holes: Iterable[Point]) -> int:
            return sum(1 << board.number[image[hole]] for hole in holes if image[hole] in board.number)

        return Footprint(bits(card.stumps), frozenset((bits(move.source), bits(move.target)) for move in carries))

    as_it_lies = {stump: stump for stump in card.stumps}
    return footprint(as_it_lies), footprint({stump: board.mirrored(stump) for stump in card.stumps})


def stretches_in(card: PlankCard, budget: Budget) -> tuple[Stretch, ...]:
    with suppress(SearchLimit):
        if first := _first_waypoint(card, budget):
            return stretches_of(card, first)
    return ()


def _lesser_share(first: Waypoint) -> int:
    """The moves of whichever of hiker and friend can get by with fewer."""
    return min(fewest_moves_by(first, friend) for friend in (False, True))


def _first_waypoint(card: PlankCard, budget: Budget) -> Waypoint | None:
    from core.planks.search import PlankSearch

    return PlankSearch(card, budget).first_waypoint()
