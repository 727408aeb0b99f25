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
Marked = frozenset[tuple[Plank, bool]]
"""Places, each with whether it was the friend who laid a plank there, or cleared the way to it."""


class Leg(NamedTuple):
    """One move of a shortest solution, from one waypoint to the next."""

    card: PlankCard
    first: Waypoint
    before: Waypoint
    move: Move
    after: Waypoint
    by_friend: bool


@dataclass(frozen=True)
class Trick:
    """`watch` takes a leg and its memory, at first `blank`. It returns whether it saw the trick, and a new memory."""

    name: str
    title: str
    meaning: str
    watch: Callable[[Leg, Any], tuple[bool, Any]]
    blank: Any = None
    kinds: tuple[str, ...] = ("crossing", "rescue")
    takes_two: bool = False

    def is_for(self, kind: str, friend_moves: bool) -> bool:
        return kind in self.kinds and (friend_moves or not self.takes_two)


def _carry(leg: Leg, memory: None) -> tuple[bool, None]:
    move = leg.move
    return isinstance(move, Carry) and set(move.source).isdisjoint(move.target), memory


def _fetch(leg: Leg, memory: None) -> tuple[bool, None]:
    """Until one is fetched, the planks that were out of reach all lie where they began."""
    move, first = leg.move, leg.first
    if not isinstance(move, Carry):
        return False, memory
    was_in_reach = move.source[0] in first.reach or move.source[0] in first.friend_reach
    return move.source in first.position.planks and not was_in_reach, memory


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


def _come_back(leg: Leg, memory: tuple[Marked, Marked]) -> tuple[bool, tuple[Marked, Marked]]:
    move, after = leg.move, leg.after
    if not isinstance(move, Carry):
        return False, memory
    laid, left_behind = memory
    laid = _laid_after(move, leg, laid)
    out_of_reach = {(plank, by_friend) for plank, by_friend in laid if plank[0] not in after.reach_of(by_friend)}
    return (move.source, leg.by_friend) in left_behind, (laid, (left_behind | out_of_reach) & laid)


def _hand_over(leg: Leg, laid: Marked) -> tuple[bool, Marked]:
    assert isinstance(leg.move, Carry)
    return (leg.move.source, not leg.by_friend) in laid, _laid_after(leg.move, leg, laid)


def _make_way(leg: Leg, unblocked: Marked) -> tuple[bool, Marked]:
    move, later = leg.move, leg.after.laid_later
    assert isinstance(move, Carry)
    freed = {(place, leg.by_friend) for place in leg.card.board.planks_across(move.source)}
    return (move.target, not leg.by_friend) in unblocked, frozenset(one for one in unblocked | freed if one[0] in later)


def _laid_after(move: Carry, leg: Leg, laid: Marked) -> Marked:
    to_be_lifted = leg.after.lifted_later - {move.source}
    return frozenset([one for one in (*laid, (move.target, leg.by_friend)) if one[0] in to_be_lifted])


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
        Trick(
            "hand-over",
            translatable("Hand over"),
            translatable("One of the two leaves a plank, and the other picks it up."),
            _hand_over,
            blank=frozenset(),
            kinds=("crossing",),
            takes_two=True,
        ),
        Trick(
            "make-way",
            translatable("Make way"),
            translatable("One of the two takes a plank away, so that the other can lay one across its place."),
            _make_way,
            blank=frozenset(),
            kinds=("crossing",),
            takes_two=True,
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
    tricks = (TRICKS[name] for name in among if TRICKS[name].is_for(card.kind, card.friend_moves))
    return tuple(trick.name for trick in tricks if not _can_avoid(trick, legs, first, budget))


def _legs_from(card: PlankCard, first: Waypoint) -> dict[Waypoint, list[Leg]]:
    legs = {}
    todo = [first]
    while todo:
        before = todo.pop()
        if before not in legs:
            legs[before] = [
                Leg(card, first, before, move, after, before.is_by_friend(move)) for move, after in before.onward
            ]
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
    """From the nearest stump in reach to the goal; in a rescue to the cat; or to the reach of a friend who moves."""
    if waypoint.friend_reach:
        return min(card.board.distances[stump][other] for stump in waypoint.reach for other in waypoint.friend_reach)
    aim = waypoint.position.cat or card.goal
    assert aim is not None
    distance_to = card.board.distances_to(aim)
    return min([distance_to[stump] for stump in waypoint.reach])
