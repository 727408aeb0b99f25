"""Why a plank card cannot be played yet, or does not fit its kit."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from core.card import Problem
from core.kit import Kit
from core.planks.card import Plank, PlankCard, holes_under, is_straight, plank_length
from core.planks.labels import labels_of
from core.words import counted, sentence


def plank_faults(card: PlankCard) -> list[Problem]:
    """Every fault at once. A card with none is safe to play and to search."""
    return [*_stump_faults(card), *_figure_faults(card), *_plank_faults(card)]


def _stump_faults(card: PlankCard) -> Iterator[Problem]:
    hole = labels_of(card).hole
    for point in sorted(point for point in card.stumps if not card.holds(point)):
        yield Problem(f"The stump at {hole(point)} is off the board.")
    for point in sorted(card.hollow - card.stumps):
        yield Problem(f"{hole(point)} is marked hollow but holds no stump.", (point,))


def _figure_faults(card: PlankCard) -> Iterator[Problem]:
    hole = labels_of(card).hole
    figures = card.figures()
    if card.start is None:
        yield Problem("The card needs a hiker (start).")
    if card.goal is None:
        yield Problem("The card needs a home for the cat (goal)." if card.is_rescue else "The card needs a goal.")
    if card.is_rescue and card.cat is None:
        yield Problem("The card needs a cat.")
    for figure, point in figures.items():
        subject = f"{card.figure_name(figure)} at {hole(point)}"
        complaints = []
        if not card.holds(point):
            complaints.append("is off the board")
        elif figure == "cat" and not card.is_rescue:
            complaints.append("does not belong on a crossing; make the card a rescue")
        else:
            if point not in card.stumps:
                complaints.append("is not on a stump")
            elif card.is_rescue and figure != "start" and point not in card.hollow:
                complaints.append("must be on a hollow stump")
            if card.is_rescue and figure == "goal" and point[1] != card.height - 1:
                complaints.append("must be on the near shore")
            if figure == "cat" and point[1] in (0, card.height - 1):
                complaints.append("must start out in the water")
        for complaint in complaints:
            yield Problem(sentence(f"{subject} {complaint}"), (point,))


def _plank_faults(card: PlankCard) -> Iterator[Problem]:
    labels = labels_of(card)
    under: dict[Plank, set[tuple[int, int]]] = {}
    for plank, copies in Counter(card.planks).items():
        subject = f"The plank {labels.between(plank)}"
        if not (card.holds(plank[0]) and card.holds(plank[1])):
            yield Problem(f"{subject} is off the board.", plank)
            continue
        if not is_straight(plank):
            yield Problem(f"{subject} must join two holes in one row or column.", plank)
            continue
        under[plank] = set(holes_under(plank))
        if copies > 1:
            yield Problem(f"{subject} lies on another plank.", plank)
        for end in plank:
            if end not in card.stumps:
                yield Problem(f"{subject} has no stump at {labels.hole(end)}.", (end,))
        for point in sorted(under[plank] & card.stumps):
            yield Problem(f"{subject} passes over the stump at {labels.hole(point)}.", (point,))
    for first, second in combinations(under, 2):
        if shared := under[first] & under[second]:
            message = f"The plank {labels.between(first)} crosses the plank {labels.between(second)}."
            yield Problem(message, tuple(sorted(shared)))


def kit_misfits(card: PlankCard, kit: Kit) -> list[Problem]:
    """What the card needs that is not in the box."""
    needs = []
    if card.width > kit.width or card.height > kit.height:
        needs.append((f"a {card.width} by {card.height} board", f"{kit.width} by {kit.height}"))
    if len(card.stumps) > kit.stumps:
        needs.append((counted(len(card.stumps), "stump"), str(kit.stumps)))
    if len(card.hollow) > kit.hollow:
        needs.append((counted(len(card.hollow), "hollow stump"), str(kit.hollow)))
    for length, used in sorted(Counter(map(plank_length, card.planks)).items()):
        if used > kit.planks.count(length):
            needs.append((f"{counted(used, 'plank')} of length {length}", str(kit.planks.count(length))))
    return [Problem(f"The card needs {need}; the {kit.name} kit has {has}.") for need, has in needs]
