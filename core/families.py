"""The table of card families. Code outside `planks` and `ferry` asks here instead of testing the kind."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, Protocol

from core.card import Card, Problem
from core.ferry.card import FERRY_BANDS, FerryCard
from core.ferry.faults import ferry_faults
from core.ferry.likeness import cast_key, same_cast
from core.ferry.quality import ferry_flaws, seats_needed
from core.ferry.rules import Banks, FerryPuzzle
from core.formats.kits import bundled_kit
from core.kit import Bands, Kit, solutions_allowed
from core.planks.card import Plank, PlankCard
from core.planks.faults import kit_misfits, plank_faults
from core.planks.labels import labels_of
from core.planks.likeness import LEAST_HOLES_APART, holes_apart, layout_key, same_puzzle
from core.planks.moves import Position
from core.planks.quality import Slack, find_slack, slack_flaws
from core.planks.rules import PlankPuzzle
from core.puzzle import AnyPuzzle
from core.search.graph import Graph, plain_graph
from core.search.outcome import Budget, Outcome
from core.words import counted, listed


@dataclass(frozen=True)
class Quality:
    """Where a solvable card falls short of a good one."""

    flaws: tuple[Problem, ...] = ()
    slack: Slack = field(default_factory=Slack)


class Search(Protocol):
    def solve(self, position: Any = None, explore: bool = False) -> Outcome: ...


class Family(Protocol):
    """All but `faults`, `misfits` and `bands` need a card without faults."""

    move_word: str
    move_separator: str
    backward_words: str

    def faults(self, card: Any) -> list[Problem]: ...
    def misfits(self, card: Any, kit: Kit) -> list[Problem]: ...
    def bands(self, kit: Kit | None) -> Bands: ...
    def puzzle(self, card: Any) -> AnyPuzzle: ...
    def search(self, card: Any, budget: Budget) -> Search: ...
    def graph(self, card: Any, budget: Budget) -> Graph: ...
    def quality(self, card: Any, moves: int, ways: int, bands: Bands, budget: Budget) -> Quality: ...
    def why_unsolvable(self, card: Any, outcome: Outcome, budget: Budget) -> str: ...
    def twin_key(self, card: Any) -> Hashable: ...
    def twins(self, first: Any, second: Any, budget: Budget) -> bool: ...
    def look_alike(self, first: Any, second: Any) -> bool: ...
    def goes_backward(self, card: Any, before: Any, after: Any) -> bool: ...


class PlankFamily:
    move_word, move_separator = "move", " "
    backward_words = "Moves that carry a plank away from the goal"
    faults = staticmethod(plank_faults)
    misfits = staticmethod(kit_misfits)
    twin_key = staticmethod(layout_key)
    twins = staticmethod(same_puzzle)

    def bands(self, kit: Kit | None) -> Bands:
        return (kit or bundled_kit("classic")).bands

    def puzzle(self, card: PlankCard) -> AnyPuzzle:
        return PlankPuzzle(card)

    def search(self, card: PlankCard, budget: Budget) -> Search:
        from core.planks.search import PlankSearch

        return PlankSearch(card, budget)

    def graph(self, card: PlankCard, budget: Budget) -> Graph:
        from core.planks.search import PlankSearch

        return PlankSearch(card, budget).graph()

    def quality(self, card: PlankCard, moves: int, ways: int, bands: Bands, budget: Budget) -> Quality:
        if moves == 0:
            return Quality((Problem("The card is won before the first move."),))
        slack = find_slack(card, moves, budget)
        flaws = slack_flaws(card, slack)
        if ways > (most := solutions_allowed(bands, moves)):
            flaws.append(Problem(f"{ways:,} shortest solutions; a good card of this length has at most {most}."))
        return Quality(tuple(flaws), slack)

    def why_unsolvable(self, card: PlankCard, outcome: Outcome, budget: Budget) -> str:
        assert card.goal is not None
        if not outcome.reached:
            return ""
        if len(outcome.reached) == 1:
            return "No plank touches the hiker's stump."
        x, y = card.cat or card.goal
        away = {stump: abs(stump[0] - x) + abs(stump[1] - y) for stump in outcome.reached}
        nearest = sorted(labels_of(card).hole(stump) for stump in away if away[stump] == min(away.values()))
        extent = f"The hiker can reach {len(away)} of the {len(card.stumps)} stumps"
        if card.cat in outcome.reached:
            return f"{extent}, the island too, but the planks never make a way home for the cat."
        return f"{extent}, and gets no nearer to the {'cat' if card.cat else 'goal'} than {listed(nearest[:4], 'or')}."

    def look_alike(self, first: PlankCard, second: PlankCard) -> bool:
        return holes_apart(first, second) < LEAST_HOLES_APART

    def goes_backward(self, card: PlankCard, before: Position, after: Position) -> bool:
        """Whether the move carries a plank away from the goal, or in a rescue away from the cat."""
        x, y = before.cat or card.goal or (0, 0)

        def away(planks: frozenset[Plank]) -> int:
            return sum(abs(a[0] + b[0] - 2 * x) + abs(a[1] + b[1] - 2 * y) for a, b in planks)

        return away(after.planks) > away(before.planks)


class FerryFamily:
    move_word, move_separator = "crossing", ", "
    backward_words = "Crossings that take a passenger back"
    faults = staticmethod(ferry_faults)
    twin_key = staticmethod(cast_key)
    twins = staticmethod(same_cast)

    def misfits(self, card: FerryCard, kit: Kit) -> list[Problem]:
        return []  # ferry cards need nothing from the box

    def bands(self, kit: Kit | None) -> Bands:
        return FERRY_BANDS

    def puzzle(self, card: FerryCard) -> AnyPuzzle:
        return FerryPuzzle(card)

    def search(self, card: FerryCard, budget: Budget) -> Search:
        from core.ferry.search import FerrySearch

        return FerrySearch(card, budget)

    def graph(self, card: FerryCard, budget: Budget) -> Graph:
        return plain_graph(FerryPuzzle(card), budget)

    def quality(self, card: FerryCard, moves: int, ways: int, bands: Bands, budget: Budget) -> Quality:
        return Quality(tuple(ferry_flaws(card, moves, budget)))

    def why_unsolvable(self, card: FerryCard, outcome: Outcome, budget: Budget) -> str:
        seats = seats_needed(card, budget)
        return f"With {counted(seats, 'seat')} it could be solved." if seats else "No number of seats would help."

    def look_alike(self, first: FerryCard, second: FerryCard) -> bool:
        return False  # one rule more or less makes another puzzle

    def goes_backward(self, card: FerryCard, before: Banks, after: Banks) -> bool:
        """Whether the boat takes back more than its rower."""
        return len(before.across - after.across) > 1


_PLANKS = PlankFamily()
FAMILIES: dict[str, Family] = {"crossing": _PLANKS, "rescue": _PLANKS, "ferry": FerryFamily()}


def family_of(card: Card) -> Family:
    return FAMILIES[card.kind]
