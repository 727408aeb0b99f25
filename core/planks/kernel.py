"""The compiled breadth-first search of plank positions. `rules.py` is the readable statement.

A hole is y * width + x. A place is 2 * hole for the gap to the right of a stump, and one more for the gap
below it, so ids survive edits to the board. Bit sets range over the planks (at most 12), never over holes or
places, so one code path serves every board size.

A position is a row of `Store.rows`: the place of each plank, the first hole of the hiker's group, the cat.
Its hash is the XOR of one code for each of these, which ignores the order of equal planks. A hit in the table
is always confirmed against the row, so the search is exact.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.limits import MAX_PLANKS, MAX_SIDE
from core.search.compiler import compiled, inlined, lowest_bit, pointer_to, wide

Array = NDArray[Any]

HOLES = MAX_SIDE * MAX_SIDE
MOST_SUCCESSORS = MAX_PLANKS * 4 * (MAX_PLANKS + 1) + 2 * MAX_PLANKS
LIMB_BITS = 32  # counts of solutions have no bound, so they are kept in as many limbs as they need
NO_BOUND = 1 << 30

# Flags in Board.grid. WINS and STARTS are also the marks of a position.
STUMP, RESTS, WINS, STARTS = 1, 2, 4, 8
# Board.shape
WIDTH, HEIGHT, PLANKS, HOME = range(4)
# Columns of Store.facts
PARENT, DEPTH, MARKS, SLOT, EDGES_END, FACTS = range(6)
# Columns of Store.moves: the position that a move leaves, and what it leads to
FROM, CODE, _MOVED, _PLACE, _HIKER, _CAT, _MARKS, MOVE_COLUMNS = range(8)
# Store.tally
HEAD, COUNT, EDGES, FIRST_WIN, BOUND, MODE, LIMBS, OVERFLOW, NEXT_LAYER = range(9)
# Modes: stop at the first win, after the first layer with a win, at the end, or at the end with edges kept.
ANY_WIN, ALL_SHORTEST, EXPLORE, GRAPH = range(4)
# Results of `advance`
DONE, PAUSED, FULL = range(3)

_PLACE_CODE, _HIKER_CODE, _CAT_CODE = np.random.RandomState(1).randint(0, 2**31 - 1, (3, 2 * HOLES)).astype(np.int64)


class Board(NamedTuple):
    shape: Array  # HOME is -1 on a crossing
    grid: Array
    far_end: Array  # by place
    span: Array  # by place; 0 where there is no such place
    around: Array  # by hole: its four places, or -1


class Store(NamedTuple):
    tally: Array
    rows: Array
    facts: Array
    ways: Array  # shortest ways to each position, LIMBS numbers apiece
    table: Array  # hash << 32 | position + 1
    edges: Array
    notes: Array  # about the position being expanded
    moves: Array  # queued, for `arrive`
    reached: Array  # by hole: has the hiker been there?


class View(NamedTuple):
    """A board and a store as plain pointers, for the inner loops. The last seven are the rows of the notes."""

    width: int
    planks: int
    home: int
    slot_mask: int
    grid: Any
    far_end: Any
    span: Any
    around: Any
    tally: Any
    rows: Any
    facts: Any
    ways: Any
    table: Any
    edges: Any
    moves: Any
    reached: Any
    touching: Any  # by hole: the planks that end on it
    covering: Any  # by hole: the plank that passes over it
    held: Any  # by place: does a plank lie there?
    joined: Any  # by plank: the planks that share a stump with it
    first_end: Any  # by plank
    end_marks: Any  # by plank: the flags of its two stumps
    of_length: Any  # by length: the planks


def new_board() -> Board:
    return Board(
        np.zeros(4, np.int64),
        np.zeros(HOLES, np.uint8),
        np.zeros(2 * HOLES, np.int16),
        np.zeros(2 * HOLES, np.int16),
        np.zeros((HOLES, 4), np.int16),
    )


def new_store(positions: int, planks: int = MAX_PLANKS, limbs: int = 1, edges: int = 0) -> Store:
    room = positions + MOST_SUCCESSORS
    return Store(
        np.zeros(9, np.int64),
        np.empty(room * (planks + 2), np.int16),
        np.empty((room, FACTS), np.int32),
        np.empty(room * limbs, np.int64),
        np.zeros(1 << (room * 3 // 2).bit_length(), np.int64),
        np.empty(edges + MOST_SUCCESSORS, np.int32),
        np.zeros((7, 2 * HOLES), np.int16),
        np.empty((MOST_SUCCESSORS, MOVE_COLUMNS), np.int32),
        np.zeros(HOLES, np.uint8),
    )


@compiled
def find_places(board: Board) -> None:
    """Work out the gaps between the stumps in `board.grid`."""
    width, height = board.shape[WIDTH], board.shape[HEIGHT]
    for hole in range(width * height):
        board.span[2 * hole] = board.span[2 * hole + 1] = 0
        for side in range(4):
            board.around[hole, side] = -1
    for down in range(2):
        lines, length = (width, height) if down else (height, width)
        for line in range(lines):
            last, last_step = -1, 0
            for step in range(length):
                hole = step * width + line if down else line * width + step
                if board.grid[hole] & STUMP:
                    if last >= 0:
                        place = 2 * last + down
                        board.far_end[place], board.span[place] = hole, step - last_step
                        board.around[last, down] = board.around[hole, 2 + down] = place
                    last, last_step = hole, step


@inlined
def view_of(board: Board, store: Store) -> View:
    notes = store.notes
    return View(
        board.shape[WIDTH], board.shape[PLANKS], board.shape[HOME], len(store.table) - 1,
        pointer_to(board.grid), pointer_to(board.far_end), pointer_to(board.span), pointer_to(board.around),
        pointer_to(store.tally), pointer_to(store.rows), pointer_to(store.facts), pointer_to(store.ways),
        pointer_to(store.table), pointer_to(store.edges), pointer_to(store.moves), pointer_to(store.reached),
        pointer_to(notes[0]), pointer_to(notes[1]), pointer_to(notes[2]), pointer_to(notes[3]),
        pointer_to(notes[4]), pointer_to(notes[5]), pointer_to(notes[6]),
    )  # fmt: skip


@inlined
def toggle_planks(view: View, at: int) -> int:
    """Enter a position's planks in the notes, or take them out again. Returns their hash."""
    code = 0
    for plank in range(view.planks):
        place = view.rows[at + plank]
        near, far = place >> 1, view.far_end[place]
        view.touching[near] ^= 1 << plank
        view.touching[far] ^= 1 << plank
        view.held[place] ^= 1
        step = view.width if place & 1 else 1
        under = near + step
        while under < far:
            view.covering[under] ^= 1 << plank
            under += step
        code ^= _PLACE_CODE[place]
    return code


@inlined
def _note_joins(view: View, at: int) -> None:
    for plank in range(view.planks):
        place = view.rows[at + plank]
        near, far = place >> 1, view.far_end[place]
        view.joined[plank] = view.touching[near] | view.touching[far]
        view.first_end[plank] = near
        view.end_marks[plank] = view.grid[near] | view.grid[far]


@inlined
def _group(view: View, planks: int, lifted: int, first: int, marks: int) -> tuple[int, int, int]:
    """All planks joined to `planks` but not through `lifted`, their first hole, and their holes' flags."""
    todo = planks & ~lifted
    seen = todo | lifted
    while todo:
        plank = lowest_bit(todo)
        first = min(first, view.first_end[plank])
        marks |= view.end_marks[plank]
        fresh = view.joined[plank] & ~seen
        seen |= fresh
        todo = (todo & (todo - 1)) | fresh
    return seen & ~lifted, first, marks


@compiled
def begin(board: Board, store: Store, start: Array, mode: int, bound: int, limbs: int) -> None:
    """Set up a search from the row `start`, in which the hiker may be on any stump of the group."""
    view = view_of(board, store)
    tally, rows = view.tally, view.rows
    for position in range(tally[COUNT]):
        view.table[view.facts[FACTS * position + SLOT]] = 0
    for hole in range(board.shape[WIDTH] * board.shape[HEIGHT]):
        view.reached[hole] = 0
    for length in range(MAX_SIDE):
        view.of_length[length] = 0
    planks = view.planks
    for plank in range(planks):
        rows[plank] = start[plank]
        view.of_length[view.span[start[plank]]] |= 1 << plank
    hiker, cat = wide(start[planks]), wide(start[planks + 1])
    view.reached[hiker] = 1
    code = toggle_planks(view, wide(0))
    _note_joins(view, wide(0))
    _, first, marks = _group(view, wide(view.touching[hiker]), wide(0), hiker, wide(view.grid[hiker]))
    toggle_planks(view, wide(0))
    if cat == view.home:
        marks |= WINS
    rows[planks], rows[planks + 1] = first, cat
    code ^= _HIKER_CODE[first] ^ _CAT_CODE[cat]
    slot = code & view.slot_mask
    view.table[slot] = code << 32 | 1
    view.facts[PARENT], view.facts[DEPTH], view.facts[MARKS], view.facts[SLOT] = -1, 0, marks, slot
    for limb in range(limbs):
        view.ways[limb] = limb == 0
    tally[HEAD], tally[COUNT], tally[EDGES], tally[OVERFLOW] = 0, 1, 0, 0
    tally[MODE], tally[LIMBS], tally[NEXT_LAYER] = mode, limbs, 0
    tally[FIRST_WIN] = 0 if marks & WINS else -1
    tally[BOUND] = 0 if marks & WINS and mode <= ALL_SHORTEST else bound


@inlined
def _queue(view: View, count: int, code: int, moved: int, place: int, hiker: int, cat: int, marks: int) -> int:
    moves, at = view.moves, MOVE_COLUMNS * count
    moves[at + CODE], moves[at + _MOVED], moves[at + _PLACE] = code, moved, place
    moves[at + _HIKER], moves[at + _CAT], moves[at + _MARKS] = hiker, cat, marks
    return count + 1


@inlined
def arrive(view: View, parent: int, move: int) -> None:
    """Find or add the position after a queued move. For a cat's walk, plank 0 moves to its own place."""
    tally, rows, facts, table, moves = view.tally, view.rows, view.facts, view.table, view.moves
    queued_at = MOVE_COLUMNS * move
    code, moved, place = wide(moves[queued_at + CODE]), moves[queued_at + _MOVED], moves[queued_at + _PLACE]
    hiker, cat, marks = moves[queued_at + _HIKER], moves[queued_at + _CAT], moves[queued_at + _MARKS]
    planks = view.planks
    limbs, stride, depth = tally[LIMBS], planks + 2, facts[FACTS * parent + DEPTH] + 1
    source = rows[parent * stride + moved]
    slot = code & view.slot_mask
    position = -1
    while table[slot]:
        if table[slot] >> 32 == code:
            other = (table[slot] & 0xFFFFFFFF) - 1
            at = other * stride
            same = (rows[at + planks] == hiker) & (rows[at + planks + 1] == cat)
            for plank in range(planks):
                lying = rows[at + plank]
                same &= (lying == place) | ((view.held[lying] != 0) & (lying != source))
            if same:
                position = other
                break
        slot = (slot + 1) & view.slot_mask
    if position < 0:
        position = tally[COUNT]
        tally[COUNT] += 1
        table[slot] = code << 32 | (position + 1)
        at = position * stride
        for plank in range(planks):
            rows[at + plank] = place if plank == moved else rows[parent * stride + plank]
        rows[at + planks], rows[at + planks + 1] = hiker, cat
        facts[FACTS * position + PARENT], facts[FACTS * position + DEPTH] = parent, depth
        facts[FACTS * position + MARKS], facts[FACTS * position + SLOT] = marks, slot
        for limb in range(limbs):
            view.ways[position * limbs + limb] = 0
        if marks & WINS and tally[FIRST_WIN] < 0:
            tally[FIRST_WIN] = position
            if tally[MODE] <= ALL_SHORTEST:
                tally[BOUND] = 0 if tally[MODE] == ANY_WIN else depth
    if position >= tally[NEXT_LAYER]:
        for limb in range(limbs):
            view.ways[position * limbs + limb] += view.ways[parent * limbs + limb]
    if tally[MODE] == GRAPH:
        view.edges[tally[EDGES]] = position
        tally[EDGES] += 1


@inlined
def expand(view: View, position: int, code: int, queued: int) -> int:
    """Queue every move from a position whose planks are in the notes. Returns the new length of the queue."""
    rows, planks = view.rows, view.planks
    at = position * (planks + 2)
    hiker, cat = wide(rows[at + planks]), wide(rows[at + planks + 1])
    _note_joins(view, at)
    in_reach, _, own_marks = _group(view, wide(view.touching[hiker]), wide(0), hiker, wide(view.grid[hiker]))
    cat_marks = WINS if cat == view.home else 0
    todo = in_reach
    while todo:
        plank = lowest_bit(todo)
        todo &= todo - 1
        for end in range(2):
            stump = view.far_end[rows[at + plank]] if end else rows[at + plank] >> 1
            if view.touching[stump] & ((1 << plank) - 1):
                continue  # seen as the end of an earlier plank
            view.reached[stump] = 1
            for side in range(4):
                place = wide(view.around[4 * stump + side])
                if place < 0 or view.held[place]:
                    continue
                fitting = in_reach & view.of_length[view.span[place]]
                near, far = place >> 1, view.far_end[place]
                if not fitting or (side >= 2 and view.touching[near] & in_reach):
                    continue  # with both ends in reach, the near end takes the place
                step = view.width if place & 1 else 1
                under = near + step
                while under < far:
                    if view.covering[under]:
                        fitting &= view.covering[under]  # only the plank in the way can go there
                    under += step
                touching = wide(view.touching[near] | view.touching[far])
                end_marks = wide(view.grid[near] | view.grid[far]) | cat_marks
                while fitting:
                    moved = lowest_bit(fitting)
                    fitting &= fitting - 1
                    _, first, marks = _group(view, touching, 1 << moved, near, end_marks)
                    source = rows[at + moved]
                    after = code ^ _PLACE_CODE[source] ^ _PLACE_CODE[place] ^ _HIKER_CODE[first] ^ _CAT_CODE[cat]
                    queued = _queue(view, queued, after, moved, place, first, cat, marks)
    if view.home >= 0:
        todo, _, _ = _group(view, wide(view.touching[cat]), wide(0), cat, wide(0))
        while todo:
            plank = lowest_bit(todo)
            todo &= todo - 1
            for end in range(2):
                stump = wide(view.far_end[rows[at + plank]]) if end else rows[at + plank] >> 1
                if stump != cat and view.grid[stump] & RESTS and lowest_bit(view.touching[stump]) == plank:
                    marks = own_marks | (WINS if stump == view.home else 0)
                    after = code ^ _HIKER_CODE[hiker] ^ _CAT_CODE[stump]
                    queued = _queue(view, queued, after, wide(0), wide(rows[at]), hiker, stump, marks)
    return queued


@inlined
def next_state(view: View, max_positions: int, max_edges: int) -> int:
    """DONE or FULL, or PAUSED if there is a position to expand and room for what it leads to."""
    tally = view.tally
    if tally[HEAD] == tally[COUNT] or view.facts[FACTS * tally[HEAD] + DEPTH] >= tally[BOUND]:
        return DONE
    if tally[COUNT] > max_positions or tally[EDGES] + MOST_SUCCESSORS > max_edges:
        return FULL
    return PAUSED


@inlined
def open_head(view: View) -> int:
    """The next position to expand, with its count of ways brought back within its limbs."""
    tally, ways, carry = view.tally, view.ways, 0
    position = wide(tally[HEAD])
    if position == tally[NEXT_LAYER]:
        tally[NEXT_LAYER] = tally[COUNT]
    for at in range(position * tally[LIMBS], (position + 1) * tally[LIMBS]):
        total = ways[at] + carry
        ways[at], carry = total & ((1 << LIMB_BITS) - 1), total >> LIMB_BITS
    win = tally[FIRST_WIN]
    if carry and (win < 0 or view.facts[FACTS * position + DEPTH] <= view.facts[FACTS * win + DEPTH]):
        tally[OVERFLOW] = 1
    return position


@inlined
def close_head(view: View) -> None:
    view.facts[FACTS * view.tally[HEAD] + EDGES_END] = view.tally[EDGES]
    view.tally[HEAD] += 1


@compiled
def advance(board: Board, store: Store, steps: int, max_positions: int) -> int:
    """Expand up to `steps` positions, so that the caller can look for Ctrl-C in between."""
    view = view_of(board, store)
    for _ in range(steps):
        state = next_state(view, max_positions, len(store.edges))
        if state != PAUSED:
            return state
        position = open_head(view)
        at = position * (view.planks + 2)
        for move in range(expand(view, position, toggle_planks(view, at), wide(0))):
            arrive(view, position, move)
        toggle_planks(view, at)
        close_head(view)
    return PAUSED


@compiled
def rehash(old_table: Array, store: Store) -> None:
    table = store.table
    for entry in old_table:
        if entry:
            slot = (entry >> 32) & (len(table) - 1)
            while table[slot]:
                slot = (slot + 1) & (len(table) - 1)
            table[slot] = entry
            store.facts[(entry & 0xFFFFFFFF) - 1, SLOT] = slot
