"""How a refusal names each wish of a clash."""

from collections import Counter
from collections.abc import Sequence

from core.card import Point
from core.kit import Kit
from core.language import tr, tr_count, translatable
from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.labels import labels_of
from core.words import listed_or
from generator.planks.order import PlankOrder

_BOARDS = {
    "crossing": translatable("a crossing on a {width} by {height} board with planks of length {lengths}"),
    "rescue": translatable("a rescue on a {width} by {height} board with planks of length {lengths}"),
}
_HEX_BOARDS = {
    "crossing": translatable("a crossing on a {width} by {height} hex board with planks of length {lengths}"),
    "rescue": translatable("a rescue on a {width} by {height} hex board with planks of length {lengths}"),
}
_FIGURES = {
    "start": translatable("the hiker at {hole}"),
    "goal": translatable("the goal at {hole}"),
    "cat": translatable("the cat at {hole}"),
}


def board(order: PlankOrder, lengths: Sequence[int]) -> str:
    width, height = order.board.width, order.board.height
    boards = _HEX_BOARDS if order.board.is_hex else _BOARDS
    return tr(boards[order.kind], width=width, height=height, lengths=listed_or(map(str, lengths)))


def box(planks: Counter[int]) -> str:
    return tr("only the planks {lengths}", lengths=",".join(map(str, sorted(planks.elements()))))


def kit_stumps(kit: Kit) -> str:
    return tr_count("the {kit} kit's {count} stump", "the {kit} kit's {count} stumps", kit.stumps, kit=kit.word)


def kit_hollow(kit: Kit) -> str:
    return tr_count(
        "the {kit} kit's {count} hollow stump", "the {kit} kit's {count} hollow stumps", kit.hollow, kit=kit.word
    )


def kit_board(kit: Kit) -> str:
    return tr("the {kit} kit's {width} by {height} board", kit=kit.word, width=kit.width, height=kit.height)


def stumps(fewest: int, most: int) -> str:
    if fewest == most:
        return tr_count("{count} stump", "{count} stumps", most)
    return tr("{fewest} to {most} stumps", fewest=fewest, most=most)


def plank(card: PlankCard, place: Plank) -> str:
    one, other = labels_of(card).ends(place)
    return tr("the plank between {one} and {other}", one=one, other=other)


def figure(card: PlankCard, name: str, hole: Point) -> str:
    label = labels_of(card).hole(hole)
    if name == "goal" and card.is_rescue:
        return tr("the cat's home at {hole}", hole=label)
    return tr(_FIGURES[name], hole=label)
