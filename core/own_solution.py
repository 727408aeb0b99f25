"""The solution that a designer means, held against the card as it is now."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from core.card import Card, Problem
from core.errors import BadInput, IllegalMove, MalformedMove
from core.families import family_of
from core.language import number_text, tr
from core.puzzle import AnyPuzzle, Replay, cost_of, replay


def played_out(card: Card, code: str) -> Replay:
    """Solution code that wins a valid card. Raises IllegalMove or MalformedMove."""
    game = replay(family_of(card).puzzle(card), code)
    if not game.won:
        raise IllegalMove(tr("The moves can be played, but the card is not won at the end."))
    return game


def working_solution(card: Card) -> Replay:
    """The designer's own, on a valid card. Raises BadInput if it no longer wins."""
    try:
        return played_out(card, card.own_solution)
    except (IllegalMove, MalformedMove) as error:
        raise BadInput(tr("Your solution no longer works. {reason}", reason=error)) from None


def code_of(card: Card, moves: Iterable[Any]) -> str:
    family = family_of(card)
    return family.move_separator.join(map(family.puzzle(card).write, moves))


def abridged(puzzle: AnyPuzzle, moves: Iterable[Any]) -> tuple[Any, ...]:
    """The best win that is made of these moves, in their order, with any of them left out. Empty if there is none."""

    def rank(way: tuple[Any, ...]) -> tuple[float, int]:
        return cost_of(puzzle, way), len(way)

    best_ways: dict[Any, tuple[Any, ...]] = {puzzle.first: ()}
    for move in moves:
        for position, way in list(best_ways.items()):
            with suppress(IllegalMove):
                after, longer = puzzle.apply(position, move), (*way, move)
                best_ways[after] = min(best_ways.get(after, longer), longer, key=rank)
    return min((way for position, way in best_ways.items() if puzzle.won(position)), key=rank, default=())


def own_solution_flaws(card: Card, best_cost: float) -> list[Problem]:
    """For a solvable card: whether its designer's solution still wins, and whether another beats it."""
    if not card.own_solution:
        return []
    try:
        game = working_solution(card)
    except BadInput as error:
        return [Problem(str(error), code="broken-solution")]
    family = family_of(card)
    puzzle = family.puzzle(card)
    own_cost = cost_of(puzzle, game.moves)
    if own_cost <= best_cost:
        return []
    if puzzle.timed:
        times = {"own": number_text(own_cost), "best": number_text(best_cost)}
        message = tr("There is a shortcut: your solution takes a time of {own}, and another takes {best}.", **times)
    else:
        lengths = {"own": family.length_text(len(game.moves)), "best": family.length_text(int(best_cost))}
        message = tr("There is a shortcut: your solution takes {own}, and another takes {best}.", **lengths)
    return [Problem(message, code="shortcut")]
