"""What a player reads about plank cards."""

from collections.abc import Collection

from core.language import tr
from core.planks.card import PlankCard
from editor.art.family import Lesson


def lessons(kinds: Collection[str]) -> list[Lesson]:
    """A rescue is played by the rules of a crossing too."""
    if "rescue" in kinds:
        return [_crossing(), _rescue()]
    return [_crossing()] if "crossing" in kinds else []


def task(card: PlankCard) -> str:
    if not card.is_rescue:
        return tr("Cross to\nyour friend.")
    if card.cat_rests:
        return tr("The cat may rest\non hollow stumps.")
    return tr("The cat goes home\nin one walk.")


def _crossing() -> Lesson:
    lines = (
        tr("Put stumps, planks and the hiker where the card shows them. Help the hiker across to the friend."),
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
    return Lesson("crossing", tr("Crossings"), lines, code)


def _rescue() -> Lesson:
    lines = (
        tr("The cat is stuck on the island. Lay planks so that it can walk home to the little house."),
        tr(
            "The cat walks by itself and is never carried. It stops only on hollow stumps, the ones with a thick "
            "brown border. Each walk is one move."
        ),
        tr("The card says whether the cat may rest on the way while you move planks, or must go home in one walk."),
    )
    return Lesson("rescue", tr("Cat rescues"), lines, tr("(cat) L-3 means: the cat walks from L to 3."))
