"""The pieces that ferry cards need: listed, and to cut out."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace

from core.ferry.card import FerryCard
from core.ferry.traveller import Traveller
from core.language import tr, tr_count
from editor.art.blocks import Column, PieceSet
from editor.ferry.art.figures import likeness
from editor.ferry.art.mat import Mat, token

_TOKEN = 20  # millimetres wide


def things_needed(cards: Sequence[FerryCard]) -> list[str]:
    most = max(len(card.travellers) for card in cards)
    things = [tr("a boat")] if not all(card.timed for card in cards) else []
    if any(card.timed for card in cards):
        things.append(tr("a torch"))
    return [*things, tr_count("up to {count} traveller", "up to {count} travellers", most)]


def piece_sets(
    cards: Mapping[int, FerryCard], pitch_of: Callable[[FerryCard], float], column: Column
) -> list[PieceSet]:
    """A river for each landscape, with a boat that fits it, and a token for each different traveller."""
    rivers = [
        _largest([card for card in cards.values() if _landscape(card) == one])
        for one in dict.fromkeys(map(_landscape, cards.values()))
    ]
    width, mats = _mats(rivers, column)
    tokens = {
        (likeness(column.theme, card, one), _signs(card, one)): token(card, one, width, column)
        for card in cards.values()
        for one in card.travellers
    }
    crews = {(card.timed, min(card.capacity, len(card.travellers))): card for card in cards.values()}
    boats = [Mat(card, column.width, width, columns=1).boat() for card in crews.values()]
    rivers_apart = [block for mat in mats for block in (mat.block(named=False), column.space(4))]
    return [
        PieceSet(tr("The river to play on"), rivers_apart),
        PieceSet(tr("The boat and the travellers: use those that your card shows"), [*boats, *tokens.values()]),
    ]


def _landscape(card: FerryCard) -> tuple[bool, bool]:
    return card.timed, card.island is not None


def _largest(cards: Sequence[FerryCard]) -> FerryCard:
    """With as many travellers and seats as any of them."""
    return replace(max(cards, key=lambda card: len(card.travellers)), capacity=max(card.capacity for card in cards))


def _mats(cards: Sequence[FerryCard], column: Column) -> tuple[float, list[Mat]]:
    """The largest width of token with which each river fits on a page, and those rivers."""
    for width in range(_TOKEN, 4, -1):
        mats = [mat for card in cards if (mat := Mat.lowest(card, column.width, width))]
        if len(mats) == len(cards) and all(mat.height < 0.9 * column.height for mat in mats):
            break
    return width, mats


def _signs(card: FerryCard, traveller: Traveller) -> Hashable:
    """All that a token shows beside its figure."""
    weight = None if card.load_limit is None else traveller.weight
    time = traveller.ticks if card.timed else None
    return traveller.name, traveller.rows, traveller.starts, weight, time
