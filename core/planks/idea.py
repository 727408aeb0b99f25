"""A designer's idea: some moves in a row of a plank card's solution, and whether another card's solutions have them."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from core.errors import BadInput, IllegalMove
from core.language import tr
from core.own_solution import working_solution
from core.planks import edits
from core.planks.card import PlankCard
from core.planks.faults import plank_faults
from core.planks.moves import Move, Position
from core.planks.rules import PlankPuzzle
from core.planks.solutions import Waypoint
from core.puzzle import Replay, replay
from core.search.outcome import Budget
from core.solving import solve_card

Moves = tuple[Move, ...]

_MOST_MILESTONES_ABREAST = 50  # the designer's own order is always the first


@dataclass(eq=False)
class Milestone:
    """Some of an idea's moves have been made. `onward` has those that may come next."""

    onward: "dict[Move, Milestone]" = field(default_factory=dict)


@dataclass(frozen=True)
class Idea:
    """The `moves` are made from the position `before`. A `compulsory` idea must be in every shortest solution.

    The ways from `start` to `end` are the orders in which the designer's card lets them be made. Most ideas have one.
    """

    before: Position
    moves: Moves
    start: Milestone
    end: Milestone
    compulsory: bool = True


@dataclass(frozen=True)
class Presence:
    """A shortest `solution` that has the idea, or none; and whether all the others have it too."""

    solution: Moves | None
    in_all: bool


def solution_meant(card: PlankCard, budget: Budget) -> Replay:
    """The designer's own solution, or else the shortest that the editor shows. Raises BadInput or SearchLimit."""
    if faults := plank_faults(card):
        raise BadInput(" ".join(fault.message for fault in faults))
    if card.own_solution:
        return working_solution(card)
    result = solve_card(card, None, budget)
    if result.status == "limit":
        raise budget.exceeded()
    if not result.solution:
        raise BadInput(tr("the card has no solution in which to mark an idea"))
    return replay(PlankPuzzle(card), result.solution)


def idea_in(card: PlankCard, solution: Replay, first: int, last: int) -> Idea:
    """The moves from `first` to `last`, counted from 1. Raises BadInput."""
    if not 1 <= first <= last <= len(solution.moves):
        fields = {"first": first, "last": last, "moves": len(solution.moves)}
        raise BadInput(tr("the idea can't be moves {first} to {last}: the solution has moves 1 to {moves}", **fields))
    passed = solution.positions[first - 1 : last + 1]
    if len(set(passed)) < len(passed):
        raise BadInput(tr("the idea goes in a circle, so it can be in no shortest solution"))
    puzzle, moves, start = PlankPuzzle(card), solution.moves[first - 1 : last], Milestone()
    layer = {(passed[0], moves): start}  # by the position, and the moves that are left
    for _ in moves:
        following: dict[tuple[Position, Moves], Milestone] = {}
        for (position, left), milestone in layer.items():
            for move in left:
                with suppress(IllegalMove):
                    at = left.index(move)
                    reached = puzzle.apply(position, move), left[:at] + left[at + 1 :]
                    milestone.onward[move] = following.setdefault(reached, Milestone())
        layer = dict(islice(following.items(), _MOST_MILESTONES_ABREAST))
    return Idea(passed[0], moves, start, layer[passed[-1], ()])


def with_variations(idea: Idea, card: PlankCard, budget: Budget) -> Idea:
    """The idea, or any other moves by which the designer's `card` gets as quickly to the same position, or to a win.

    Such a variation often uses only gaps that the idea needs too, so that no card could close it.
    """
    from core.planks.search import PlankSearch

    first = PlankSearch(edits.starting_at(card, idea.before, idea.before.hiker), budget).first_waypoint()
    if first is None:
        return idea
    start, end = Milestone(), Milestone()
    layer, own = {first: start}, first
    for number, own_move in enumerate(idea.moves, 1):
        if own_move not in dict(own.onward):
            return idea  # it has a shortcut
        own = dict(own.onward)[own_move]
        following: dict[Waypoint, Milestone] = {}
        for waypoint, milestone in layer.items():
            for move, after in waypoint.onward:
                if number < len(idea.moves):
                    milestone.onward[move] = following.setdefault(after, Milestone())
                elif after is own or not after.onward:
                    milestone.onward[move] = end
        layer = following
    return replace(idea, start=start, end=end)


def presence_of(idea: Idea, card: PlankCard, budget: Budget) -> Presence:
    """Follows all the shortest solutions of a valid card at once, so this is a proof. May raise SearchLimit."""
    from core.planks.search import PlankSearch

    start = PlankSearch(card, budget).first_waypoint()
    if start is None:
        return Presence(None, in_all=False)
    # One way for each waypoint and each set of milestones that the way may have come to.
    ways: dict[tuple[Waypoint, frozenset[Milestone]], Moves] = {(start, frozenset([idea.start])): ()}
    while longer := {
        (after, _milestones_after(idea, milestones, move)): (*way, move)
        for (waypoint, milestones), way in ways.items()
        for move, after in waypoint.onward
    }:
        budget.check_cancelled()
        ways = longer
    having = [way for (_, milestones), way in ways.items() if idea.end in milestones]
    in_order = [way for way in having if any(way[at : at + len(idea.moves)] == idea.moves for at in range(len(way)))]
    return Presence(next(iter(in_order or having), None), in_all=len(having) == len(ways))


def _milestones_after(idea: Idea, milestones: frozenset[Milestone], move: Move) -> frozenset[Milestone]:
    if idea.end in milestones:
        return frozenset([idea.end])
    return frozenset([idea.start, *(milestone.onward[move] for milestone in milestones if move in milestone.onward)])
