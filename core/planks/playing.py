"""What a playtest needs of the plank family."""

from collections.abc import Iterator

from core.family import Outline, Playing
from core.formats.fields import Fields, as_point, one_of
from core.planks.board import plank_between
from core.planks.card import PlankCard
from core.planks.hints import plank_hints
from core.planks.landmarks import foresee, name_move, name_position
from core.planks.moves import Carry, CatWalk, Move
from core.planks.records import PLANK


def _read_step(card: PlankCard, step: Fields) -> Move:
    if step.need("piece", one_of(("plank", "cat"))) == "cat":
        return CatWalk(step.need("from", as_point), step.need("to", as_point))
    return Carry(step.need("from", PLANK.read), step.need("to", PLANK.read))


def _outlines(card: PlankCard) -> Iterator[Iterator[Outline]]:
    board = card.board
    corner = board.near_shore[0]
    pieces = [("hollow" if hole in card.hollow else "stump", hole) for hole in card.stumps]
    pieces += card.figures().items()
    pieces += [("rock", hole) for hole in card.rocks]
    pieces = [(name, hole) for name, hole in pieces if board.holds(hole)]
    planks = [plank for plank in card.planks if all(map(board.holds, plank))]
    kind = card.kind if card.cat_rests else "rescue without rests"
    if card.friend_moves:
        kind += " with a friend who moves"
    if board.is_hex:
        kind += " on a hex board"
    for landmark in (card.start, card.goal, corner):
        origin = landmark if landmark and board.holds(landmark) else corner
        yield (
            frozenset(
                [("kind", kind)]
                + [(name, seen[hole]) for name, hole in pieces]
                + [("plank", plank_between(seen[one], seen[other])) for one, other in planks]
            )
            for seen in board.seen_from(origin)
        )


PLANK_PLAYING = Playing(PlankCard.bare, _outlines, _read_step, plank_hints, name_move, name_position, foresee)
