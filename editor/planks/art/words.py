"""What a player reads about plank cards."""

from collections.abc import Collection, Sequence

from core.language import tr, tr_count
from core.planks.card import Plank, PlankCard
from core.planks.hints import plank_hints
from core.planks.labels import labels_of
from core.planks.moves import CatWalk, Move, write_move
from editor.art.family import Lesson, SolutionStep
from editor.planks.art import examples


def lessons(kinds: Collection[str]) -> list[Lesson]:
    """A rescue is played by the rules of a crossing too."""
    if "rescue" in kinds:
        return [_crossing(), _rescue()]
    return [_crossing()] if "crossing" in kinds else []


def task(card: PlankCard) -> str:
    if not card.is_rescue:
        return tr("Cross to your friend.")
    if card.cat_rests:
        return tr("The cat may rest on hollow stumps.")
    return tr("The cat goes home in one walk.")


def fine_print(cards: Sequence[PlankCard]) -> list[str]:
    return [tr("A dashed edge shows where a plank starts. Its dots tell how long it is.")]


def stand_ins() -> str:
    return tr(
        "Cut a strip of paper for each plank, and use a coin for the hiker. Or move the planks in your head. "
        "Write your moves on the lines."
    )


def reminder(card: PlankCard) -> str:
    """Enough of the rules for a worksheet to stand alone."""
    planks = tr(
        "Walk only on planks. Lift a plank that you can reach, and lay it from your stump to another, where it fits "
        "exactly. Planks never cross. A dashed edge shows where each plank starts. "
        "Write each move as two pairs of stumps: where the plank was, and where it goes, like 2F-FH."
    )
    if not card.is_rescue:
        return planks
    cat = tr("The cat stops only on stumps with a thick border. Its walk is a move: write where it starts and stops.")
    return f"{planks} {cat}"


def goal(card: PlankCard) -> str:
    """The task in full."""
    return " ".join((tr("Make a way home for the cat."), task(card))) if card.is_rescue else task(card)


def aim(moves: int | None) -> str:
    return tr_count("Can you do it in {count} move?", "Can you do it in {count} moves?", moves) if moves else ""


def move_text(card: PlankCard, move: Move) -> str:
    labels = labels_of(card)
    if isinstance(move, CatWalk):
        return tr("(cat) {source}-{target}", source=labels.hole(move.source), target=labels.hole(move.target))
    return write_move(labels, move)


def hints(card: PlankCard, steps: Sequence[SolutionStep]) -> list[str]:
    """The aim, the piece and the move. Paper has no marks, so the holes are named."""
    labels, first = labels_of(card), steps[0].move
    aim, *_ = plank_hints(card, steps[0].before, [step.move for step in steps])

    def ends(plank: Plank) -> dict[str, str]:
        return dict(zip(("one", "other"), labels.ends(plank), strict=True))

    if aim.marks.plank:
        idea = tr("You will need the plank between {one} and {other}. Find a way to it.", **ends(aim.marks.plank))
    elif aim.marks.place:
        idea = tr("The last plank will go between {one} and {other}.", **ends(aim.marks.place))
    elif aim.marks.stump:
        idea = tr("The cat will need to rest on {hole}.", hole=labels.hole(aim.marks.stump))
    else:
        idea = aim.words
    if isinstance(first, CatWalk):
        return [idea, tr("First, the cat walks to {hole}.", hole=labels.hole(first.target))]
    piece = tr("First, pick up the plank between {one} and {other}.", **ends(first.source))
    return [idea, piece, tr("Lay it between {one} and {other}.", **ends(first.target))]


def _crossing() -> Lesson:
    lines = (
        tr("Help the hiker across the river to the friend."),
        tr("The hiker walks along planks, from stump to stump. No jumping or paddling, not even along the shore."),
        tr(
            "The hiker may lift a plank that ends on their stump, carry it over the other planks, and lay it down "
            "with one end on the stump where they stand. One plank at a time!"
        ),
        tr(
            "A plank must fit exactly between two stumps in one row or column. It can't pass over a stump, and it "
            "can't cross another plank."
        ),
        tr("Lifting and laying one plank is one move. Walking is free."),
    )
    code = tr("2F-FH means: move the plank that lies between 2 and F so that it lies between F and H.")
    return Lesson("crossing", tr("Crossings"), lines, code, examples.CROSSING)


def _rescue() -> Lesson:
    lines = (
        tr("The cat is stuck on the island. Lay planks so that it can walk home to the little house."),
        tr(
            "The cat walks by itself and is never carried. It stops only on hollow stumps, the ones with a thick "
            "dark border. Each walk is one move."
        ),
        tr("Each puzzle says whether the cat may rest on the way while you move planks, or must go home in one walk."),
    )
    code = tr("(cat) L-3 means: the cat walks from L to 3.")
    return Lesson("rescue", tr("Cat rescues"), lines, code, examples.RESCUE)
