"""The pieces that ferry cards need: listed, and to cut out."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from core.ferry.card import FerryCard, Traveller
from core.language import tr, tr_count
from editor.art.blocks import Block, PieceSet, cut_out
from editor.art.pen import Pen
from editor.ferry.art.scene import draw_boat, draw_traveller

_TRAVELLER_SIZE = 19.0


def things_needed(cards: Sequence[FerryCard]) -> list[str]:
    most = max(len(card.travellers) for card in cards)
    return [tr("a boat"), tr_count("up to {count} traveller", "up to {count} travellers", most)]


def piece_sets(cards: Mapping[int, FerryCard], pitch_of: Callable[[FerryCard], float]) -> list[PieceSet]:
    return [PieceSet(tr("The boat and the travellers"), ferry_pieces(list(cards.values())))]


def ferry_pieces(cards: Sequence[FerryCard]) -> list[Block]:
    """A boat, and everyone who is on any of the cards. Who rows and what they weigh is on each card."""
    cast = {one.name: Traveller(one.name, figure=one.figure) for card in cards for one in card.travellers}

    def traveller(one: Traveller, pen: Pen, x: float, y: float) -> None:
        draw_traveller(pen, FerryCard(), one, (x, y - 0.14 * _TRAVELLER_SIZE), _TRAVELLER_SIZE)

    def boat(pen: Pen, x: float, y: float) -> None:
        with pen.at(x, y - 5, 26):
            draw_boat(pen, 0, 0, 2.6, 0)

    width, height = 1.18 * _TRAVELLER_SIZE, 1.42 * _TRAVELLER_SIZE
    return [
        cut_out(72, height, boat),
        *(cut_out(width, height, partial(traveller, one)) for one in cast.values()),
    ]
