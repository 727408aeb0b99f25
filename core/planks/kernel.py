"""The compiled breadth-first search of plank positions, and the walk back from its wins.

Positions are numbered in the order found. A hit in the hash table is always confirmed against the position's row, so
the search is exact. `advance` and `walk_back` work for so many steps and return, so that Python can look for Ctrl-C.

A *meeting* is a win where the friend moves. It has no moves, so the edges that lead to it are kept, and turned round.
"""

from core.limits import MAX_SIDE
from core.planks.layout_kernel import WINS, Layout, copy, fill
from core.planks.moves_kernel import (
    CAT,
    FRIEND,
    HIKER,
    MOST_MOVES,
    PLACES,
    MoveList,
    Notes,
    cat_flags,
    code_of,
    erase_planks,
    list_moves,
    meeting_flags,
    note_planks,
    reach_from,
    row_at,
)
from core.search.compiler import compiled, helper, inlined
from core.search.structs import Floats, Int8s, Int16s, Int32s, Int64s, Struct, prefetch

NO_BOUND = 1 << 30
NOWHERE = -1  # in place of a position
# Modes: stop at the first win, after the first layer with a win, at the end, or at the end with the edges kept.
ANY_WIN, ALL_SHORTEST, EXPLORE, GRAPH = range(4)
# Results of `advance` and `walk_back`
DONE, PAUSED, FULL = range(3)

# A large search waits on memory, so it asks early: for a move's slot in the table, then for the row in that slot.
_SLOTS_AHEAD, _ROWS_AHEAD = 24, 12


class Search(Struct):
    layout: Layout
    notes: Notes
    moves: MoveList
    start: Int16s  # a row, in which the hiker may be on any stump of the reach
    mode: int
    bound: int  # no position is expanded at this depth
    most_positions: int
    most_edges: int
    # How far it has got
    count: int
    expanded: int
    edge_count: int
    meeting_edges: int  # room is kept for as many edges back
    first_win: int
    # By position
    rows: Int16s
    parent: Int32s
    depth: Int32s
    flags: Int8s
    slot: Int32s
    edges_start: Int32s
    edges_end: Int32s
    edges: Int32s  # the positions that each leads to
    table: Int64s  # by slot: 0, or a position's hash in the high half and its number plus one in the low
    slot_mask: int
    held: Int8s  # by place: whether a plank lies there, in the position whose moves are being made
    # What `walk_back` finds
    trail: Int32s  # the positions that it has come to, the wins first
    trail_length: int
    walked: int
    to_win: Int32s  # by position: the fewest moves, or -1 off the trail
    ways: Floats  # by position: its shortest solutions
    legal_moves: Int16s  # by position, unless the mode is GRAPH


@inlined
def row_of(search: Search, position: int) -> Int16s:
    return row_at(search.layout, search.rows, position)


@compiled
def begin(search: Search, mode: int, bound: int) -> None:
    """Forget the last search, and make `search.start` the first position of a new one."""
    layout, notes, row = search.layout, search.notes, search.rows
    for position in range(search.count):
        search.table[search.slot[position]] = 0
    search.mode, search.bound, search.first_win = mode, bound, NOWHERE
    search.count = search.expanded = search.edge_count = search.meeting_edges = search.trail_length = 0
    copy(search.start, row, PLACES + layout.planks)
    fill(notes.reached, layout.geometry.holes, 0)
    notes.reached[row[HIKER]] = 1 << HIKER
    fill(notes.of_length, MAX_SIDE, 0)
    for plank in range(layout.planks):
        notes.of_length[layout.length[row[PLACES + plank]]] |= 1 << plank
    note_planks(layout, notes, row)
    _, row[HIKER], flags = reach_from(layout, notes, row[HIKER])
    if layout.friend_moves:
        notes.reached[row[FRIEND]] |= 1 << FRIEND
        _, row[FRIEND], friend_flags = reach_from(layout, notes, row[FRIEND])
        flags = meeting_flags(row[HIKER], row[FRIEND], flags, friend_flags)
    erase_planks(layout, notes, row)
    code = code_of(layout, notes.code, row[HIKER], row[CAT])
    _add_position(search, code, code & search.slot_mask, NOWHERE, 0, flags | cat_flags(layout, row[CAT]))


@inlined
def _add_position(search: Search, code: int, slot: int, parent: int, depth: int, flags: int) -> None:
    position = search.count
    search.count += 1
    search.table[slot] = code << 32 | (position + 1)
    search.parent[position], search.depth[position] = parent, depth
    search.flags[position], search.slot[position] = flags, slot
    if flags & WINS and search.first_win == NOWHERE:
        search.first_win = position
        if search.mode == ANY_WIN:
            search.bound = 0
        elif search.mode == ALL_SHORTEST:
            search.bound = depth


@inlined
def _position_in(search: Search, slot: int) -> int:
    """NOWHERE if the slot is empty."""
    return int((search.table[slot] & 0xFFFFFFFF) - 1)


@inlined
def _hold_planks(search: Search, row: Int16s, held: bool) -> None:
    for plank in range(search.layout.planks):
        search.held[row[PLACES + plank]] = held


@inlined
def _slot_after(search: Search, row: Int16s, moves: MoveList, move: int) -> int:
    """The slot of the position after a move from this row, whose planks are held; or the empty slot for it."""
    code, source, target = moves.code[move], row[PLACES + moves.plank[move]], moves.place[move]
    slot = code & search.slot_mask
    while search.table[slot]:
        if search.table[slot] >> 32 == code:
            other = row_of(search, _position_in(search, slot))
            # With `and` and `or`, the processor would have branches to guess.
            same = (other[HIKER] == moves.hiker[move]) & (other[CAT] == moves.cat[move])
            for plank in range(search.layout.planks):
                place = other[PLACES + plank]
                same &= (place == target) | ((search.held[place] != 0) & (place != source))
            if same:
                break
        slot = (slot + 1) & search.slot_mask
    return int(slot)


@inlined
def _make_move(search: Search, parent: int, moves: MoveList, move: int) -> None:
    row = row_of(search, parent)
    slot = _slot_after(search, row, moves, move)
    if not search.table[slot]:
        after = row_of(search, search.count)
        copy(row[PLACES:], after[PLACES:], search.layout.planks)
        after[HIKER], after[CAT] = moves.hiker[move], moves.cat[move]
        after[PLACES + moves.plank[move]] = moves.place[move]
        _add_position(search, moves.code[move], slot, parent, search.depth[parent] + 1, moves.flags[move])
    meets = search.layout.friend_moves != 0 and moves.flags[move] & WINS != 0
    if search.mode == GRAPH or meets:
        search.edges[search.edge_count] = _position_in(search, slot)
        search.edge_count += 1
        search.meeting_edges += meets


@inlined
def _fetch_ahead(search: Search, moves: MoveList, move: int) -> None:
    prefetch(search.table, moves.code[move + _SLOTS_AHEAD] & search.slot_mask)
    prefetch(row_of(search, _position_in(search, moves.code[move + _ROWS_AHEAD] & search.slot_mask)), 0)


@inlined
def _state(search: Search) -> int:
    """PAUSED if there is a position to expand, and room for what it leads to."""
    if search.expanded == search.count or search.depth[search.expanded] >= search.bound:
        return DONE
    edges_needed = search.edge_count + search.meeting_edges + MOST_MOVES
    if search.count > search.most_positions or edges_needed > search.most_edges:
        return FULL
    return PAUSED


@inlined
def _make_moves(search: Search, moves: MoveList) -> None:
    """Expand the next positions, whose moves these are."""
    move = 0
    for listed in range(moves.positions):
        if _state(search) != PAUSED:
            return
        position = search.expanded
        search.edges_start[position] = search.edge_count
        _hold_planks(search, row_of(search, position), True)
        while move < moves.moves_end[listed]:
            if move + _SLOTS_AHEAD < moves.count:
                _fetch_ahead(search, moves, move)
            _make_move(search, position, moves, move)
            move += 1
        _hold_planks(search, row_of(search, position), False)
        search.edges_end[position] = search.edge_count
        search.expanded += 1


@compiled
def advance(search: Search, steps: int) -> int:
    """Expand up to `steps` more positions."""
    last = search.expanded + steps
    while _state(search) == PAUSED and search.expanded < last:
        waiting = min(search.count, last) - search.expanded
        list_moves(search.layout, search.notes, row_of(search, search.expanded), waiting, search.moves)
        _make_moves(search, search.moves)
    return _state(search)


@compiled
def list_moves_from(search: Search, first: int, last: int, moves: MoveList) -> None:
    """The first half of `advance`, for `relay.py`. The second half writes nothing that this reads."""
    list_moves(search.layout, search.notes, row_of(search, first), last - first, moves)


@compiled
def make_listed_moves(search: Search, moves: MoveList) -> int:
    _make_moves(search, moves)
    return _state(search)


@compiled
def rehash(search: Search, old: Search) -> None:
    """Enter the positions of a search that was full in the table of its larger copy."""
    for old_slot in range(old.slot_mask + 1):
        entry = old.table[old_slot]
        if entry:
            slot = (entry >> 32) & search.slot_mask
            while search.table[slot]:
                slot = (slot + 1) & search.slot_mask
            search.table[slot] = entry
            search.slot[_position_in(search, slot)] = slot


@inlined
def _add_to_trail(search: Search, position: int, to_win: int, ways: float) -> None:
    search.to_win[position], search.ways[position] = to_win, ways
    search.trail[search.trail_length] = position
    search.trail_length += 1


@inlined
def _find_edges_to_start(search: Search, position: int) -> None:
    """List a position's moves again, and keep as its edges those that lead nearer the start."""
    row, moves = row_of(search, position), search.moves
    list_moves(search.layout, search.notes, row, 1, moves)
    search.legal_moves[position], search.edges_start[position] = moves.count, search.edge_count
    _hold_planks(search, row, True)
    for move in range(moves.count):
        other = _position_in(search, _slot_after(search, row, moves, move))
        if other != NOWHERE and search.depth[other] < search.depth[position]:
            search.edges[search.edge_count] = other
            search.edge_count += 1
    _hold_planks(search, row, False)
    search.edges_end[position] = search.edge_count


@helper
def _link_meetings_back(search: Search) -> None:
    """Give each meeting its edges: in GRAPH mode to all that lead to it, and otherwise to those nearer the start."""
    sizes = search.to_win  # it is not yet in use
    fill(sizes, search.count, 0)
    for edge in range(search.edge_count):
        sizes[search.edges[edge]] += 1
    for meeting in range(search.count):
        if search.flags[meeting] & WINS:
            search.edges_start[meeting] = search.edges_end[meeting] = search.edge_count
            search.edge_count += sizes[meeting]
    for position in range(search.expanded):
        for edge in range(search.edges_start[position], search.edges_end[position]):
            other = search.edges[edge]
            if search.flags[other] & WINS and (search.mode == GRAPH or search.depth[position] < search.depth[other]):
                search.edges[search.edges_end[other]] = position
                search.edges_end[other] += 1


@compiled
def walk_back(search: Search, steps: int) -> int:
    """Measure up to `steps` more positions of a finished search that has a win. Moves are reversible, so it can.

    In GRAPH mode it comes to every position. Otherwise it keeps to the shortest solutions, and ends at the start.
    """
    if not search.trail_length:
        search.walked = 0
        if search.layout.friend_moves:
            _link_meetings_back(search)
        fill(search.to_win, search.count, -1)
        deepest = NO_BOUND if search.mode == GRAPH else search.depth[search.first_win]
        for position in range(search.first_win, search.count):
            if search.flags[position] & WINS and search.depth[position] <= deepest:
                _add_to_trail(search, position, 0, 1.0)
    for _ in range(steps):
        if search.walked == search.trail_length:
            return DONE
        position = search.trail[search.walked]
        is_meeting = search.layout.friend_moves != 0 and search.to_win[position] == 0
        if search.mode != GRAPH and not is_meeting:
            if search.edge_count + MOST_MOVES > search.most_edges:
                return FULL
            _find_edges_to_start(search, position)
        for edge in range(search.edges_start[position], search.edges_end[position]):
            other = search.edges[edge]
            if search.to_win[other] < 0:
                _add_to_trail(search, other, search.to_win[position] + 1, 0.0)
            if search.to_win[other] > search.to_win[position]:
                search.ways[other] += search.ways[position]
        search.walked += 1
    return PAUSED
