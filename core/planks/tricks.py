"""The tricks of plank cards. A card needs a trick if every shortest solution uses it.

Each trick is a watcher, which follows one solution move by move. It says whether the move completes the trick, and
what it must remember for later. It remembers only what a later move can make matter: solutions that meet at a position
with the same memory are then followed as one, so that millions of them cost little.
"""

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from core.errors import BadInput
from core.language import tr, translatable
from core.planks.card import Plank, PlankCard, holes_under, steps_between
from core.planks.moves import Carry, CatWalk, Move
from core.planks.solutions import Stage
from core.search.outcome import Budget

MOST_WATCHED = 300_000
_RETREAT_DISTANCE = 2

Places = frozenset[Plank]


class Step(NamedTuple):
    """One move of a shortest solution."""

    card: PlankCard
    first: Stage
    before: Stage
    move: Move
    after: Stage


@dataclass(frozen=True)
class Trick:
    """`watch` takes a step and its memory, at first `blank`. It returns whether it saw the trick, and a new memory."""

    name: str
    title: str
    meaning: str
    watch: Callable[[Step, Any], tuple[bool, Any]]
    blank: Any = None
    kinds: tuple[str, ...] = ("crossing", "rescue")


def _carry(step: Step, memory: None) -> tuple[bool, None]:
    move = step.move
    return isinstance(move, Carry) and set(move.source).isdisjoint(move.target), memory


def _fetch(step: Step, memory: None) -> tuple[bool, None]:
    """Until one is fetched, the planks that were out of reach all lie where they began."""
    move, first = step.move, step.first
    if not isinstance(move, Carry):
        return False, memory
    return move.source in first.position.planks and first.reach.isdisjoint(move.source), memory


def _put_back(step: Step, emptied: Places) -> tuple[bool, Places]:
    move = step.move
    if not isinstance(move, Carry):
        return False, emptied
    return move.target in emptied, (emptied | {move.source}) & step.after.laid_later


def _unblock(step: Step, unblocked: Places) -> tuple[bool, Places]:
    move = step.move
    if not isinstance(move, Carry):
        return False, unblocked
    later = step.after.laid_later
    return move.target in unblocked, (unblocked & later) | {place for place in later if _cross(place, move.source)}


def _retreat(step: Step, nearest_yet: int | None) -> tuple[bool, int]:
    if nearest_yet is None:
        nearest_yet = _distance_to_aim(step.card, step.before)
    distance = _distance_to_aim(step.card, step.after)
    return distance >= nearest_yet + _RETREAT_DISTANCE, min(distance, nearest_yet)


def _come_back(step: Step, memory: tuple[Places, Places]) -> tuple[bool, tuple[Places, Places]]:
    move, after = step.move, step.after
    if not isinstance(move, Carry):
        return False, memory
    laid, left_behind = memory
    laid = ((laid - {move.source}) | {move.target}) & after.lifted_later
    out_of_reach = {plank for plank in laid if after.reach.isdisjoint(plank)}
    return move.source in left_behind, (laid, (left_behind | out_of_reach) & laid)


def _rest(step: Step, memory: None) -> tuple[bool, None]:
    return isinstance(step.move, CatWalk) and step.move.target != step.card.goal, memory


TRICKS = {
    trick.name: trick
    for trick in (
        Trick(
            "carry",
            translatable("Carry"),
            translatable("Carry a plank over other planks, and lay it somewhere new."),
            _carry,
        ),
        Trick(
            "fetch",
            translatable("Fetch"),
            translatable("Go and get a plank that is out of reach at the start."),
            _fetch,
        ),
        Trick(
            "put-back",
            translatable("Put back"),
            translatable("Lay a plank where one was taken away earlier."),
            _put_back,
            blank=frozenset(),
        ),
        Trick(
            "unblock",
            translatable("Unblock"),
            translatable("Take a plank out of the way, so that another can lie across its place."),
            _unblock,
            blank=frozenset(),
        ),
        Trick(
            "retreat",
            translatable("Retreat"),
            translatable("Give up ground, and go well back from where you want to be."),
            _retreat,
        ),
        Trick(
            "come-back",
            translatable("Come back"),
            translatable("Leave a plank behind, and come back for it later."),
            _come_back,
            blank=(frozenset(), frozenset()),
        ),
        Trick(
            "rest",
            translatable("Rest"),
            translatable("Let the cat stop on a hollow stump on its way home."),
            _rest,
            kinds=("rescue",),
        ),
    )
}


def trick_named(name: str) -> Trick:
    trick = TRICKS.get(name.strip().lower().replace("_", "-").replace(" ", "-"))
    if trick is None:
        choices = ", ".join(TRICKS)
        raise BadInput(tr('there is no trick "{name}"; the choices are {choices}', name=name[:40], choices=choices))
    return trick


def needed_tricks(
    card: PlankCard, first: Stage, budget: Budget = Budget(), among: Iterable[str] = TRICKS
) -> tuple[str, ...]:
    """The names of the tricks that no shortest solution from `first` avoids. May raise SearchLimit."""
    tricks = (TRICKS[name] for name in among)
    return tuple(
        trick.name for trick in tricks if card.kind in trick.kinds and not _can_avoid(trick, card, first, budget)
    )


def _can_avoid(trick: Trick, card: PlankCard, first: Stage, budget: Budget) -> bool:
    todo = [(first, trick.blank)]
    seen = set(todo)
    while todo:
        stage, memory = todo.pop()
        if not stage.onward:
            return True
        for move, after in stage.onward:
            used, remembered = trick.watch(Step(card, first, stage, move, after), memory)
            if not used and (after, remembered) not in seen:
                seen.add((after, remembered))
                todo.append((after, remembered))
        budget.check_cancelled()
        if len(seen) > MOST_WATCHED:
            raise Budget(MOST_WATCHED).exceeded()
    return False


@functools.lru_cache(maxsize=50_000)
def _cross(one: Plank, other: Plank) -> bool:
    return one != other and not set(holes_under(one)).isdisjoint(holes_under(other))


def _distance_to_aim(card: PlankCard, stage: Stage) -> int:
    """Rows plus columns from the nearest stump in reach to the goal, or in a rescue to the cat."""
    aim = stage.position.cat or card.goal
    assert aim is not None
    return min(steps_between(stump, aim) for stump in stage.reach)
