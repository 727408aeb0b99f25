"""The moves and positions of a plank card's solution, in words. The web page's `planks/hints.js` foresees the same."""

from collections.abc import Sequence

from core.hint import Hint
from core.language import tr
from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.hints import Marks
from core.planks.labels import labels_of
from core.planks.moves import Carry, CatWalk, Move, Position
from core.planks.rules import PlankPuzzle
from core.words import listed


def name_move(card: PlankCard, positions: Sequence[Position], moves: Sequence[Move], index: int) -> str:
    """Of the names that fit, the most surprising."""
    move = moves[index]
    if isinstance(move, CatWalk):
        return tr("Send the cat home") if move.target == card.goal else tr("Let the cat rest")
    board, before, after = card.board, positions[index], positions[index + 1]
    emptied = {earlier.source for earlier in moves[:index] if isinstance(earlier, Carry)}
    laid_later = {later.target for later in moves[index + 1 :] if isinstance(later, Carry)}
    unmoved = before.planks & after.planks
    had, has = unmoved & _in_reach(card, before), unmoved & _in_reach(card, after)
    aim = before.cat or card.goal
    assert aim is not None
    names = (
        (move.target in emptied, tr("Put a plank back")),
        (board.planks_across(move.target) & emptied, tr("Use the cleared gap")),
        (board.planks_across(move.source) & laid_later, tr("Clear the way")),
        (had - has, tr("Leave a plank behind")),
        (has - had, tr("Reach a new plank")),
        (board.distance_of_middle(move.target, aim) > board.distance_of_middle(move.source, aim), tr("Turn back")),
        (board.direction(*move.target) in board.sideways, tr("Step sideways")),
        (set(move.source).isdisjoint(move.target), tr("Carry a plank ahead")),
    )
    return next((name for fits, name in names if fits), tr("Swing a plank round"))


def name_position(card: PlankCard, position: Position) -> str:
    labels = labels_of(card)
    planks = tr("The planks lie at {places}.", places=listed(sorted(map(labels.plank, position.planks))))
    if position.cat is None or position.cat == card.cat:
        return planks
    cat = tr("The cat is on {hole}.", hole=labels.hole(position.cat))
    return f"{planks} {cat}"


def foresee(card: PlankCard, position: Position, moves: Sequence[Move]) -> Hint[Marks]:
    last = moves[-1]
    if isinstance(last, CatWalk):
        return Hint(tr("The cat will walk to the marked stump."), Marks(stump=last.target))
    return Hint(tr("A plank will go in the marked gap. How can you get it there?"), Marks(place=last.target))


def _in_reach(card: PlankCard, position: Position) -> set[Plank]:
    reach = PlankPuzzle(card).reach(position)
    return {plank for plank in position.planks if plank[0] in reach}
