"""Turns boards and cards into the numbers that the kernels read, and back."""

import functools
import random
from collections.abc import Iterable

import numpy as np

from core.card import Point
from core.limits import MAX_PLANKS, MAX_SIDE
from core.planks.board import Board, Plank, plank_between, reading_order
from core.planks.card import PlankCard
from core.planks.kernel import Search
from core.planks.layout_kernel import NO_HOLE, RESTS, ROCK, STUMP, WINS, Geometry, Layout, find_places
from core.planks.moves_kernel import BOTH_MOVERS, HIKER, MOST_MOVES, PLACES, MoveList, Notes
from core.search.structs import Int16s, Int32s

_MOST_HOLES = MAX_SIDE * MAX_SIDE
_MOST_PLACES = 3 * _MOST_HOLES
_MOVES_LISTED_AT_ONCE = 500


@functools.lru_cache(maxsize=64)
def geometry_of(board: Board) -> Geometry:
    holes = len(board.holes)
    rays = np.full((2 * board.axes, holes, MAX_SIDE), NO_HOLE, np.int16)
    for hole, number in board.number.items():
        for direction, ray in enumerate(board.rays[hole]):
            rays[direction, number, : len(ray)] = [board.number[ahead] for ahead in ray]
    rng = random.Random(1)

    def codes(count: int) -> Int32s:
        return np.array([rng.getrandbits(31) for _ in range(count)], np.int32)

    return Geometry(
        holes=holes,
        axes=board.axes,
        rays=rays,
        near_end=np.tile(np.arange(holes, dtype=np.int16), board.axes),
        axis=np.repeat(np.arange(board.axes, dtype=np.int8), holes),
        place_codes=codes(board.axes * holes),
        hiker_codes=codes(holes),
        cat_codes=codes(holes),
    )


def place_number(board: Board, plank: Plank) -> int:
    near, far = sorted(plank, key=reading_order)
    return board.direction(near, far) * len(board.holes) + board.number[near]


def plank_at(board: Board, layout: Layout, place: int) -> Plank:
    return plank_between(board.holes[layout.geometry.near_end[place]], board.holes[layout.far_end[place]])


def layout_of(card: PlankCard) -> Layout:
    assert card.goal is not None
    board = card.board
    holes, places = len(board.holes), board.axes * len(board.holes)
    flags = [STUMP if hole in card.stumps else 0 for hole in board.holes]
    for rock in card.rocks:
        flags[board.number[rock]] = ROCK
    if card.is_rescue:
        for stump in card.resting_places():
            flags[board.number[stump]] |= RESTS
    else:
        flags[board.number[card.goal]] |= WINS
    layout = Layout(
        geometry=geometry_of(board),
        flags=np.array(flags, np.int8),
        planks=len(card.planks),
        plank_lengths=sum(1 << length for length in set(board.lengths(card.planks))),
        goal=board.number[card.goal],
        is_rescue=card.is_rescue,
        friend_moves=card.friend_moves,
        movers=BOTH_MOVERS if card.friend_moves else 1 << HIKER,
        length=np.empty(places, np.int8),
        far_end=np.zeros(places, np.int16),
        shadow=np.zeros(places, np.int64),
        open_directions=np.empty(holes, np.int16),
        place_along=np.empty(2 * places, np.int16),
    )
    find_places(layout)
    return layout


def row_for(board: Board, planks: Iterable[Plank], hiker: Point, cat_or_friend: Point | None) -> Int16s:
    """The planks go in the order of their near ends, which decides which of several shortest solutions is named."""
    places = [place_number(board, plank) for plank in planks]
    places.sort(key=lambda place: (place % len(board.holes), place))
    return np.array([board.number[hiker], board.number[cat_or_friend] if cat_or_friend else 0, *places], np.int16)


def first_row(card: PlankCard) -> Int16s:
    assert card.start is not None
    return row_for(card.board, card.planks, card.start, card.goal if card.friend_moves else card.cat)


def new_search(positions: int, edges: int, planks: int = MAX_PLANKS) -> Search:
    """With room for so much, on any board. It has yet to be given a layout and a start."""
    room = positions + MOST_MOVES
    slots = 1 << (room * 3 // 2).bit_length()
    return Search(
        notes=_new_notes(),
        moves=new_move_list(_MOVES_LISTED_AT_ONCE),
        most_positions=positions,
        most_edges=edges + MOST_MOVES,
        rows=np.empty(room * (PLACES + planks), np.int16),
        parent=np.empty(room, np.int32),
        depth=np.empty(room, np.int32),
        flags=np.empty(room, np.int8),
        slot=np.empty(room, np.int32),
        edges_start=np.empty(room, np.int32),
        edges_end=np.empty(room, np.int32),
        edges=np.empty(edges + MOST_MOVES, np.int32),
        table=np.zeros(slots, np.int64),
        slot_mask=slots - 1,
        held=np.zeros(_MOST_PLACES, np.int8),
        trail=np.empty(room, np.int32),
        to_win=np.empty(room, np.int32),
        ways=np.empty(room, np.float64),
        legal_moves=np.empty(room, np.int16),
    )


def _new_notes() -> Notes:
    return Notes(
        touching=np.zeros(_MOST_HOLES, np.int16),
        joined=np.empty(MAX_PLANKS, np.int16),
        near_end=np.empty(MAX_PLANKS, np.int16),
        end_flags=np.empty(MAX_PLANKS, np.int8),
        gaps=np.empty(MOST_MOVES, np.int16),
        of_length=np.empty(MAX_SIDE, np.int16),
        reached=np.empty(_MOST_HOLES, np.int8),
    )


def new_move_list(moves: int) -> MoveList:
    room = moves + MOST_MOVES
    return MoveList(
        room=room,
        moves_end=np.empty(room, np.int32),
        plank=np.empty(room, np.int16),
        place=np.empty(room, np.int16),
        hiker=np.empty(room, np.int16),
        cat=np.empty(room, np.int16),
        flags=np.empty(room, np.int8),
        code=np.empty(room, np.int32),
    )
