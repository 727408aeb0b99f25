"""A plank card's hint: the aim, the piece and the move. The web page's `planks/hints.js` gives the same."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.card import Point
from core.hint import Hint
from core.language import tr
from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.moves import Carry, CatWalk, Move, Position
from core.planks.rules import mover_of


@dataclass(frozen=True)
class Marks:
    """A plank where it lies now, a place for one, and a stump."""

    plank: Plank | None = None
    place: Plank | None = None
    stump: Point | None = None


def plank_hints(card: PlankCard, position: Position, path: Sequence[Move]) -> tuple[Hint[Marks], ...]:
    move = path[0]
    if isinstance(move, CatWalk):
        return (
            Hint(tr("The planks are fine as they are, for now."), Marks()),
            Hint(tr("It is the cat's turn."), Marks(stump=move.source)),
            Hint(tr("Send the cat to the marked stump."), Marks(stump=move.target)),
        )
    pick_up = tr("Pick up the marked plank.")
    if mover_of(position, move.source) == "friend":
        pick_up = tr("It is the friend's turn. Pick up the marked plank.")
    return (
        _aim(card, position, path),
        Hint(pick_up, Marks(move.source)),
        Hint(tr("Lay the marked plank in the marked gap."), Marks(move.source, move.target)),
    )


def _aim(card: PlankCard, position: Position, path: Sequence[Move]) -> Hint[Marks]:
    """The first thing on the way that is out of reach now: a plank to fetch, a stop for the cat, or the last gap."""
    for move in path:
        if isinstance(move, CatWalk):
            if move.target != card.goal:
                return Hint(tr("The cat will need to rest on the marked stump."), Marks(stump=move.target))
        elif move.source in position.planks and not mover_of(position, move.source):
            return Hint(_needed(card, move.source, position), Marks(move.source))
    carries = [move for move in path if isinstance(move, Carry)]
    if len(carries) == 1:
        return Hint(tr("One plank in the right place will do it."), Marks())
    words = tr("The last plank will go in the marked gap. How can you get it there?")
    return Hint(words, Marks(place=carries[-1].target))


def _needed(card: PlankCard, plank: Plank, position: Position) -> str:
    length, others = card.board.length(plank), card.board.lengths(position.planks - {plank})
    if length > max(others):
        return tr("You will need the long plank. Find a way to it.")
    if length < min(others):
        return tr("You will need the short plank. Find a way to it.")
    return tr("You will need the marked plank. Find a way to it.")
