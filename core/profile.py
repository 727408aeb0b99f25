"""What a card's solution is like, beyond its length."""

from dataclasses import dataclass, field
from typing import Any

from core.card import Problem
from core.language import tr, tr_count

_LONG_ENOUGH_TO_JUDGE = 6


@dataclass(frozen=True)
class Profile:
    """`tricks` are those that every shortest solution uses. The counts are of the moves in `path`.

    `path` is the shortest solution with the fewest repeats. Where several have as few, it is the least flattering.
    """

    tricks: tuple[str, ...]
    moves: int
    repeats: int
    padded: bool
    choices: int
    dry_moves: int
    path: tuple[Any, ...] = field(repr=False)


def filler_notes(profile: Profile) -> list[Problem]:
    """Advice where much of a card's length is filler. One card may stray further than a whole deck should."""
    notes, moves = [], profile.moves
    is_long = moves >= _LONG_ENOUGH_TO_JUDGE
    if profile.padded:
        notes.append(Problem(tr("The card is padded: one plank is moved four times running."), code="padded"))
    elif is_long and profile.repeats > moves / 3:
        message = tr_count(
            "{count} of the {moves} moves lifts the plank that was just laid.",
            "{count} of the {moves} moves lift the plank that was just laid.",
            profile.repeats,
            moves=moves,
        )
        notes.append(Problem(message, code="repeats"))
    if is_long and profile.choices < moves / 2:
        message = tr_count(
            "The card nearly solves itself: {count} of the {moves} moves leaves no way to go wrong.",
            "The card nearly solves itself: {count} of the {moves} moves leave no way to go wrong.",
            moves - profile.choices,
            moves=moves,
        )
        notes.append(Problem(message, code="few-choices"))
    if profile.dry_moves > moves / 3:
        message = tr_count(
            "{count} of the {moves} moves lays a plank on dry sand.",
            "{count} of the {moves} moves lay a plank on dry sand.",
            profile.dry_moves,
            moves=moves,
        )
        notes.append(Problem(message, code="dry-moves"))
    return notes
