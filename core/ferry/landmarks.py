"""The trips and positions of a ferry card's solution, in words. The web page's `ferry/hints.js` foresees the same."""

from collections.abc import Sequence

from core.ferry.card import FerryCard
from core.ferry.groups import all_named
from core.ferry.moves import Banks, Crossing
from core.ferry.puzzle import FerryPuzzle
from core.ferry.traveller import ISLAND, NEAR, Names
from core.hint import Hint
from core.language import tr


def name_move(card: FerryCard, positions: Sequence[Banks], moves: Sequence[Crossing], index: int) -> str:
    """A trip is known by its passengers, or with none by its crew."""
    move = moves[index]
    crew = [one for one in card.travellers if one.name in move.aboard]
    passengers = [one for one in crew if not one.rows]
    names = all_named(tuple(one.name for one in passengers or crew))
    if move.to == ISLAND:
        return tr("Take {names:the} to the island", names=names)
    if move.to == NEAR:
        return tr("Bring {names:the} back", names=names)
    return tr("Take {names:the} across", names=names)


def name_position(card: FerryCard, position: Banks) -> str:
    if not position.far:
        return tr("The far bank is empty.")
    return tr("On the far bank: {names:the}.", names=all_named(_on_the_far_bank(card, position)))


def foresee(card: FerryCard, position: Banks, moves: Sequence[Crossing]) -> Hint[Names]:
    puzzle = FerryPuzzle(card)
    for move in moves:
        position = puzzle.apply(position, move)
    return Hint(name_position(card, position), _on_the_far_bank(card, position))


def _on_the_far_bank(card: FerryCard, position: Banks) -> Names:
    return tuple(name for name in card.names if name in position.far)
