"""A card's crux: the move of its solution at which the simulated player most often goes wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from core.analysis.effort import MOST_POSITIONS, Simulation, simulate
from core.card import Card
from core.errors import SearchLimit
from core.families import family_of
from core.language import number_text, tr
from core.search.graph import Graph
from core.search.outcome import Budget

QUICK_CRUX_POSITIONS = 20_000


@dataclass(frozen=True)
class Crux:
    """`number` counts the solution's moves from 1. `moves_left` counts the crux itself and the moves after it."""

    number: int
    moves_left: int
    name: str

    @property
    def words(self) -> str:
        # Translators: {name} says what the move does, such as "Clear the way".
        return tr("Move {number}: {name}", name=self.name, number=self.number)


@dataclass(frozen=True)
class Difficulty:
    """A card has no crux if the player can't go wrong."""

    effort: float
    crux: Crux | None

    @property
    def sentences(self) -> list[str]:
        # Translators: effort is the mean number of moves that a simulated player makes.
        effort = tr("Effort: a simulated player needs {number} moves.", number=number_text(round(self.effort, 1)))
        if self.crux is None:
            return [effort]
        # Translators: the crux is the hardest move. {name} is such as "Clear the way".
        return [effort, tr("The crux is move {number}: {name}.", number=self.crux.number, name=self.crux.name)]


def difficulty_of(card: Card, budget: Budget = Budget(MOST_POSITIONS)) -> Difficulty | None:
    """None if a valid card is unsolvable, or too large to tell."""
    try:
        graph = family_of(card).graph(card, budget)
    except SearchLimit:
        return None
    if not graph.wins:
        return None
    simulation = simulate(graph, budget)
    return Difficulty(simulation.effort, crux_in(card, graph, simulation, budget))


def crux_of(card: Card, budget: Budget = Budget()) -> Crux | None:
    """For hints and pictures, which should not wait for a large card."""
    difficulty = difficulty_of(card, replace(budget, max_positions=min(budget.max_positions, QUICK_CRUX_POSITIONS)))
    return difficulty.crux if difficulty else None


def crux_in(card: Card, graph: Graph, simulation: Simulation, budget: Budget) -> Crux | None:
    """It is a move of the solution that the solver names, since that is the one which is shown and printed."""
    family = family_of(card)
    search = family.search(card, budget)
    moves = search.solution_to_show(search.solve())
    path = path_of(card, graph, moves)
    slips = [simulation.slips[position] for position in path[:-1]]
    if not any(slips):
        return None
    index = slips.index(max(slips))
    name = family.playing.name_move(card, [graph.position(position) for position in path], moves, index)
    return Crux(index + 1, len(moves) - index, name)


def path_of(card: Card, graph: Graph, moves: Sequence[Any]) -> list[int]:
    """The numbers in the graph of the start, and of the position after each move."""
    puzzle, path = family_of(card).puzzle(card), [0]
    for move in moves:
        after = puzzle.apply(graph.position(path[-1]), move)
        path.append(next(there for there in graph.links_from(path[-1]) if graph.position(there) == after))
    return path
