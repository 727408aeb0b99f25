"""Measuring a plank card for the choice of a set. `standards.py` says what is made of each trait and count."""

from contextlib import suppress

from core.analysis.effort import effort_of
from core.errors import SearchLimit
from core.planks.card import PlankCard
from core.planks.decoys import tempting_stumps
from core.planks.profile import profile_from
from core.planks.solutions import Waypoint
from core.search.outcome import Budget
from generator.compose.candidate import Candidate, Stretch
from generator.planks.request import PlankRequest
from generator.planks.stretches import stretches_of

_LEAST_EFFORT_FOR_A_MOVE = 3


def candidate_of(card: PlankCard, request: PlankRequest, budget: Budget) -> Candidate:
    """A card that is too large to measure is known by its length and its pieces alone."""
    board, effort = card.board, effort_of(card, budget)
    features = {"planks": board.lengths(card.planks), "start": card.start, "goal": card.goal}
    traits = {"fewer-planks"} if request.planks and features["planks"] != request.planks else set()
    with suppress(SearchLimit):
        if first := _first_waypoint(card, budget):
            profile = profile_from(card, first, budget)
            is_bridged = not card.is_rescue and any(hole in board.far_shore for hole in first.reach)
            found = {
                "padded": profile.padded,
                "dry-or-bridged": profile.dry_moves or is_bridged,
                "plank-on-a-shore": any(map(board.is_along_a_shore, card.planks)),
                "self-solving": effort < _LEAST_EFFORT_FOR_A_MOVE * profile.moves,
                "decoy": card.decoys and card.decoys & tempting_stumps(card, profile.path),
            }
            traits |= {*profile.tricks, *(trait for trait, has_it in found.items() if has_it)}
            counts = {"repeats": profile.repeats, "forced": profile.moves - profile.choices, "dry": profile.dry_moves}
            return Candidate(card, effort, frozenset(traits), counts, features, stretches_of(card, first))
    return Candidate(card, effort, frozenset(traits), features=features)


def stretches_in(card: PlankCard, budget: Budget) -> tuple[Stretch, ...]:
    with suppress(SearchLimit):
        if first := _first_waypoint(card, budget):
            return stretches_of(card, first)
    return ()


def _first_waypoint(card: PlankCard, budget: Budget) -> Waypoint | None:
    from core.planks.search import PlankSearch

    return PlankSearch(card, budget).first_waypoint()
