"""The drawings and tables that the web page needs for a plank card. One unit is the distance between holes."""

import zlib
from functools import cache, partial
from typing import Any

from PySide6.QtCore import QRectF

from core.limits import MAX_SIDE
from core.planks.board import Board, Holes
from core.planks.card import PlankCard
from editor.art import creatures
from editor.art.sprite import draw_sprite
from editor.art.theme import Theme
from editor.art.web import Drawings, WebLook
from editor.art.wood import Pose, draw_plank, draw_stump
from editor.planks.art.board import draw_islet
from editor.planks.art.lagoon import draw_bed, has_bed, spots_between_holes
from editor.planks.art.rocks import draw_rock

_ALL_THE_RIVER = QRectF(-60, 0, 120, MAX_SIDE)
_COLUMNS_OF_SCENERY = 7  # to each side of the board
_CAT_THINGS: Drawings = {
    "islet": draw_islet,
    "cat": partial(draw_sprite, sprite=creatures.CAT, x=0, y=0, size=1),
    "house": partial(draw_sprite, sprite=creatures.HOUSE, x=0, y=0, size=1),
}


def web_look(card: PlankCard, theme: Theme) -> WebLook:
    drawings: Drawings = {}
    for length in card.board.lengths(card.planks):
        drawings[f"plank-{length}"] = partial(draw_plank, pose=Pose(0, 0, 0), length=length)
    if card.hollow:
        drawings["hollow-stump"] = partial(draw_stump, x=0, y=0, hollow=True)
    if card.rocks:
        drawings["rock"] = partial(draw_rock, x=0, y=0)
    if has_bed(card.board):
        drawings[_bed_name(card.board)] = partial(draw_bed, board=card.board, rect=_ALL_THE_RIVER)
    if card.is_rescue:
        drawings |= _CAT_THINGS
    return WebLook(drawings, shared=_tables(card.board))


@cache
def _tables(board: Board) -> dict[str, Any]:
    """See `Look` in the page's planks/board.js."""
    labels = [board.column_and_row(hole) for hole in board.holes]
    wet = spots_between_holes(board, -1 - _COLUMNS_OF_SCENERY, board.width + _COLUMNS_OF_SCENERY)
    return {
        "points": board.holes,
        "centres": [board.centre(hole) for hole in board.holes],
        "labels": [(column + 1, row) for column, row in labels],
        "rays": [[_numbers(board, ray) for ray in board.rays[hole][: board.axes]] for hole in board.holes],
        "extent": board.extent,
        "missing": _numbers(board, tuple(sorted(board.missing))),
        "bed": _bed_name(board) if has_bed(board) else None,
        "wet": [(round(x, 2), round(y, 2)) for x, y in wet],
    }


def _bed_name(board: Board) -> str:
    return f"bed-{zlib.crc32(repr((board.grid, board.drilled)).encode()):x}"


def _numbers(board: Board, holes: Holes) -> list[int]:
    return [board.number[hole] for hole in holes]
