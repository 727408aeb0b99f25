"""The tricks of plank cards. A card needs a trick if every shortest solution uses it.

Each trick is a watcher, which follows one solution move by move. It says whether the move completes the trick, and
what it must remember for later. It remembers only what a later move can make matter: solutions that meet at a position
with the same memory are then followed as one, so that millions of them cost little.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from core.errors import BadInput
from core.language import tr, translatable
from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.moves import Carry, CatWalk, Move
from core.planks.solutions import Waypoint
from core.search.outcome import Budget

MOST_WATCHED = 300_000
_RETREAT_DISTANCE = 2

Places = frozenset[Plank]


class Leg(NamedTuple):
    """One move of a shortest solution, from one waypoint to the next."""

    card: PlankCard
    first: Waypoint
    before: Waypoint
    move: Move
    after: Waypoint


@dataclass(frozen=True)
class Trick:
    """`watch` takes a leg and its memory, at first `blank`. It returns whether it saw the trick, and a new memory."""

    name: str
    title: str
    meaning: str
    watch: Callable[[Leg, Any], tuple[bool, Any]]
    blank: Any = None
    kinds: tuple[str, ...] = ("crossing", "rescue")


def _carry(leg: Leg, memory: None) -> tuple[bool, None]:
    move = leg.move
    return isinstance(move, Carry) and set(move.source).isdisjoint(move.target), memory


def _fetch(leg: Leg, memory: None) -> tuple[bool, None]:
    """Until one is fetched, the planks that were out of reach all lie where they began."""
    move, first = leg.move, leg.first
    if not isinstance(move, Carry):
        return False, memory
    return move.source in first.position.planks and move.source[0] not in first.reach, memory


def _put_back(leg: Leg, emptied: Places) -> tuple[bool, Places]:
    move = leg.move
    if not isinstance(move, Carry):
        return False, emptied
    return move.target in emptied, (emptied | {move.source}) & leg.after.laid_later


def _unblock(leg: Leg, unblocked: Places) -> tuple[bool, Places]:
    move = leg.move
    if not isinstance(move, Carry):
        return False, unblocked
    freed = leg.card.board.planks_across(move.source)
    return move.target in unblocked, (unblocked | freed) & leg.after.laid_later


def _retreat(leg: Leg, nearest_yet: int | None) -> tuple[bool, int]:
    if nearest_yet is None:
        nearest_yet = _distance_to_aim(leg.card, leg.before)
    distance = _distance_to_aim(leg.card, leg.after)
    return distance >= nearest_yet + _RETREAT_DISTANCE, min(distance, nearest_yet)


def _come_back(leg: Leg, memory: tuple[Places, Places]) -> tuple[bool, tuple[Places, Places]]:
    move, after = leg.move, leg.after
    if not isinstance(move, Carry):
        return False, memory
    laid, left_behind = memory
    laid = ((laid - {move.source}) | {move.target}) & after.lifted_later
    out_of_reach = {plank for plank in laid if plank[0] not in after.reach}
    return move.source in left_behind, (laid, (left_behind | out_of_reach) & laid)


def _rest(leg: Leg, memory: None) -> tuple[bool, None]:
    return isinstance(leg.move, CatWalk) and leg.move.target != leg.card.goal, memory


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
    card: PlankCard, first: Waypoint, budget: Budget = Budget(), among: Iterable[str] = TRICKS
) -> tuple[str, ...]:
    """The names of the tricks that no shortest solution from `first` avoids. May raise SearchLimit."""
    legs = _legs_from(card, first)
    tricks = (TRICKS[name] for name in among)
    return tuple(
        trick.name for trick in tricks if card.kind in trick.kinds and not _can_avoid(trick, legs, first, budget)
    )


def _legs_from(card: PlankCard, first: Waypoint) -> dict[Waypoint, list[Leg]]:
    legs = {}
    todo = [first]
    while todo:
        before = todo.pop()
        if before not in legs:
            legs[before] = [Leg(card, first, before, move, after) for move, after in before.onward]
            todo += [after for _, after in before.onward]
    return legs


def _can_avoid(trick: Trick, legs: dict[Waypoint, list[Leg]], first: Waypoint, budget: Budget) -> bool:
    todo = [(first, trick.blank)]
    seen = set(todo)
    while todo:
        waypoint, memory = todo.pop()
        if not waypoint.onward:
            return True
        for leg in legs[waypoint]:
            used, remembered = trick.watch(leg, memory)
            state = (leg.after, remembered)
            if not used and state not in seen:
                seen.add(state)
                todo.append(state)
        if len(seen) > MOST_WATCHED:
            raise Budget(MOST_WATCHED).exceeded()
        budget.check_cancelled()
    return False


def _distance_to_aim(card: PlankCard, waypoint: Waypoint) -> int:
    """From the nearest stump in reach to the goal, or in a rescue to the cat."""
    aim = waypoint.position.cat or card.goal
    assert aim is not None
    distance_to = card.board.distances_to(aim)
    return min([distance_to[stump] for stump in waypoint.reach])
