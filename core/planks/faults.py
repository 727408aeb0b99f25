"""Why a plank card cannot be played yet, or does not fit its kit."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from core.card import Point, Problem
from core.kit import Kit
from core.language import tr, tr_count, translatable
from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.labels import labels_of

_OFF_THE_BOARD = {
    "start": translatable("The hiker at {hole} is off the board."),
    "goal": translatable("The goal at {hole} is off the board."),
    "home": translatable("The cat's home at {hole} is off the board."),
    "cat": translatable("The cat at {hole} is off the board."),
}
_NOT_ON_A_STUMP = {
    "start": translatable("The hiker at {hole} is not on a stump."),
    "goal": translatable("The goal at {hole} is not on a stump."),
    "home": translatable("The cat's home at {hole} is not on a stump."),
    "cat": translatable("The cat at {hole} is not on a stump."),
}
_NOT_HOLLOW = {
    "home": translatable("The cat's home at {hole} must be on a hollow stump."),
    "cat": translatable("The cat at {hole} must be on a hollow stump."),
}


def plank_faults(card: PlankCard) -> list[Problem]:
    """Every fault at once. A card with none is safe to play and to search."""
    return [*_stump_faults(card), *_rock_faults(card), *_figure_faults(card), *_plank_faults(card)]


def _stump_faults(card: PlankCard) -> Iterator[Problem]:
    hole = labels_of(card).hole
    for point in sorted(card.stumps.difference(card.board.holes)):
        yield Problem(tr("The stump at {hole} is off the board.", hole=hole(point)))
    for point in sorted(card.stumps & card.missing):
        yield Problem(tr("The stump at {hole} stands where the board has no hole.", hole=hole(point)), (point,))
    for point in sorted(card.hollow - card.stumps):
        yield Problem(tr("{hole} is marked hollow but holds no stump.", hole=hole(point)), (point,))


def _rock_faults(card: PlankCard) -> Iterator[Problem]:
    for rock in sorted(card.rocks):
        if complaint := rock_complaint(card, rock):
            yield Problem(complaint, (rock,) if card.holds(rock) else ())
        elif rock in card.stumps:
            yield Problem(tr("{hole} holds both a rock and a stump.", hole=labels_of(card).hole(rock)), (rock,))


def rock_complaint(card: PlankCard, point: Point) -> str | None:
    """Why the board has no room for a rock there, or None if it has."""
    hole = labels_of(card).hole(point)
    if not card.holds(point):
        return tr("The rock at {hole} is off the board.", hole=hole)
    if point in card.missing:
        return tr("The rock at {hole} lies where the board has no hole.", hole=hole)
    if card.board.shore_of(point):
        return tr("The rock at {hole} is on a shore; rocks lie out in the water.", hole=hole)
    return None


def _figure_faults(card: PlankCard) -> Iterator[Problem]:
    if card.friend_moves and card.is_rescue:
        yield Problem(tr("A rescue has no friend; the friend moves only in a crossing."))
    if card.start is None:
        yield Problem(tr("The card needs a hiker (start)."))
    if card.goal is None and card.is_rescue:
        yield Problem(tr("The card needs a home for the cat (goal)."))
    elif card.goal is None:
        yield Problem(tr("The card needs a goal."))
    if card.is_rescue and card.cat is None:
        yield Problem(tr("The card needs a cat."))
    for figure, point in card.figures().items():
        for complaint in _complaints(card, "home" if figure == "goal" and card.is_rescue else figure, point):
            yield Problem(tr(complaint, hole=labels_of(card).hole(point)), (point,))


def _complaints(card: PlankCard, figure: str, point: Point) -> Iterator[str]:
    """Translatable, each with the field {hole}."""
    if not card.holds(point):
        yield _OFF_THE_BOARD[figure]
        return
    if figure == "cat" and not card.is_rescue:
        yield translatable("The cat at {hole} does not belong on a crossing; make the card a rescue.")
        return
    if point not in card.stumps:
        yield _NOT_ON_A_STUMP[figure]
    elif figure in _NOT_HOLLOW and point not in card.hollow:
        yield _NOT_HOLLOW[figure]
    if figure == "home" and point not in card.board.near_shore:
        yield translatable("The cat's home at {hole} must be on the near shore.")
    if figure == "cat" and point not in card.board.water:
        yield translatable("The cat at {hole} must start out in the water.")


def _plank_faults(card: PlankCard) -> Iterator[Problem]:
    labels, board = labels_of(card), card.board

    def fault(message: str, plank: Plank, hole: Point | None = None) -> Problem:
        words = tr(message, between=labels.between(plank), hole=hole and labels.hole(hole))
        return Problem(words, (hole,) if hole else plank)

    for plank, copies in Counter(card.planks).items():
        if not all(map(card.holds, plank)):
            # Translators: {between} is a phrase such as "between 2 and F".
            yield fault(translatable("The plank {between} is off the board."), plank)
            continue
        if not board.is_straight(plank) and board.is_hex:
            yield fault(translatable("The plank {between} must join two holes in one row or diagonal."), plank)
            continue
        if not board.is_straight(plank):
            yield fault(translatable("The plank {between} must join two holes in one row or column."), plank)
            continue
        if copies > 1:
            yield fault(translatable("The plank {between} lies on another plank."), plank)
        for end in plank:
            if end not in card.stumps:
                yield fault(translatable("The plank {between} has no stump at {hole}."), plank, end)
        for point in sorted(card.stumps.intersection(board.under(plank))):
            yield fault(translatable("The plank {between} passes over the stump at {hole}."), plank, point)
        for point in sorted(card.rocks.intersection(board.under(plank))):
            yield fault(translatable("The plank {between} passes over the rock at {hole}."), plank, point)
    for first, second in combinations(dict.fromkeys(card.planks), 2):
        if shared := board.crossing(first, second):
            fields = {"between": labels.between(first), "other": labels.between(second)}
            yield Problem(tr("The plank {between} crosses the plank {other}.", **fields), tuple(sorted(shared)))


def kit_misfits(card: PlankCard, kit: Kit) -> list[Problem]:
    """What the card needs that is not in the box."""
    return [*map(Problem, _needs(card, kit)), *_outline_misfits(card, kit)]


def _outline_misfits(card: PlankCard, kit: Kit) -> Iterator[Problem]:
    if not kit.missing or card.grid != kit.grid or card.width > kit.width or card.height > kit.height:
        return
    board, pieces = kit.board, sorted(filter(card.holds, card.stumps | card.rocks))

    def without_a_hole(corner: Point) -> list[Point]:
        shift = board.shift_between(card.board.near_shore[0], corner)
        return [piece for piece in pieces if not board.has_hole(board.shifted(piece, *shift))]

    # A smaller card may be set up anywhere on the kit's board.
    corners = board.near_shore[:1] if (card.width, card.height) == (kit.width, kit.height) else board.holes
    if not all(map(without_a_hole, corners)):
        return
    for point in without_a_hole(board.near_shore[0]):
        fields = {"hole": labels_of(card).hole(point), "kit": kit.word}
        if point in card.stumps:
            yield Problem(tr("The stump at {hole} stands where the {kit} kit has no hole.", **fields), (point,))
        else:
            yield Problem(tr("The rock at {hole} lies where the {kit} kit has no hole.", **fields), (point,))


def _needs(card: PlankCard, kit: Kit) -> Iterator[str]:
    if card.grid != kit.grid and card.board.is_hex:
        yield tr("The card needs a hex board; the {kit} kit has a square one.", kit=kit.word)
    elif card.grid != kit.grid:
        yield tr("The card needs a square board; the {kit} kit has a hex one.", kit=kit.word)
    elif card.width > kit.width or card.height > kit.height:
        yield tr(
            "The card needs a {width} by {height} board; the {kit} kit has {kit_width} by {kit_height}.",
            width=card.width,
            height=card.height,
            kit=kit.word,
            kit_width=kit.width,
            kit_height=kit.height,
        )
    if len(card.stumps) > kit.stumps:
        yield tr_count(
            "The card needs {count} stump; the {kit} kit has {has}.",
            "The card needs {count} stumps; the {kit} kit has {has}.",
            len(card.stumps),
            kit=kit.word,
            has=kit.stumps,
        )
    if len(card.hollow) > kit.hollow:
        yield tr_count(
            "The card needs {count} hollow stump; the {kit} kit has {has}.",
            "The card needs {count} hollow stumps; the {kit} kit has {has}.",
            len(card.hollow),
            kit=kit.word,
            has=kit.hollow,
        )
    for length, used in Counter(card.board.lengths(card.planks)).items():
        if used > kit.planks.count(length):
            yield tr_count(
                "The card needs {count} plank of length {length}; the {kit} kit has {has}.",
                "The card needs {count} planks of length {length}; the {kit} kit has {has}.",
                used,
                length=length,
                kit=kit.word,
                has=kit.planks.count(length),
            )
