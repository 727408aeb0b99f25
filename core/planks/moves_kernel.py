"""The hiker's reach and the legal moves, compiled. `rules.py` is the readable statement.

A position is a row of numbers: the first hole of the hiker's reach, the cat's hole, and the place of each plank. Bit
sets range over the planks (at most 12), never over holes or places, so one code path serves every size of board.
A friend who moves has the cat's column, since no card has both.
"""

from core.limits import MAX_PLANKS
from core.planks.layout_kernel import RESTS, STARTS, WINS, Layout, cross, ends_of
from core.search.compiler import helper, inlined, lowest_bit
from core.search.structs import Int8s, Int16s, Int32s, Struct

# The columns of a row
HIKER, CAT, PLACES = range(3)
FRIEND = CAT
BOTH_MOVERS = 1 << HIKER | 1 << FRIEND
_MOST_DIRECTIONS = 6
MOST_MOVES = MAX_PLANKS * _MOST_DIRECTIONS * (MAX_PLANKS + 1) + 2 * MAX_PLANKS  # from one position, with room to spare


class Notes(Struct):
    """How the planks of one position lie. Between `note_planks` and `erase_planks`, it is that position's alone."""

    code: int  # the hash of their places
    shadow: int  # of them all together
    touching: Int16s  # by hole: the planks that end on it
    joined: Int16s  # by plank: the planks that share a stump with it
    near_end: Int16s  # by plank
    end_flags: Int8s  # by plank: the flags of its two stumps
    gaps: Int16s  # the places to which a plank might be carried
    of_length: Int16s  # by length: the planks. It holds for a whole search
    reached: Int8s  # by hole: the movers who have got there, in any position of the search


class MoveList(Struct):
    """The moves from a run of positions. When the cat walks, plank 0 is said to move to its own place."""

    room: int
    count: int
    positions: int
    moves_end: Int32s  # by position of the run: where its moves end
    # By move: which plank goes where, and the position that results
    plank: Int16s
    place: Int16s
    hiker: Int16s
    cat: Int16s
    flags: Int8s
    code: Int32s


@inlined
def note_planks(layout: Layout, notes: Notes, row: Int16s) -> None:
    code = shadow = 0
    for plank in range(layout.planks):
        place = row[PLACES + plank]
        near, far = ends_of(layout, place)
        notes.touching[near] |= 1 << plank
        notes.touching[far] |= 1 << plank
        code ^= layout.geometry.place_codes[place]
        shadow |= layout.shadow[place]
    notes.code, notes.shadow = code, shadow
    for plank in range(layout.planks):
        near, far = ends_of(layout, row[PLACES + plank])
        notes.joined[plank] = notes.touching[near] | notes.touching[far]
        notes.near_end[plank] = near
        notes.end_flags[plank] = layout.flags[near] | layout.flags[far]


@inlined
def erase_planks(layout: Layout, notes: Notes, row: Int16s) -> None:
    for plank in range(layout.planks):
        near, far = ends_of(layout, row[PLACES + plank])
        notes.touching[near] = notes.touching[far] = 0


@inlined
def _spread(notes: Notes, planks: int, lifted: int, first_hole: int, flags: int) -> tuple[int, int, int]:
    """Add all that is joined to these planks, but not through the lifted one: the planks, first hole and flags."""
    todo = planks & ~lifted
    seen = todo | lifted
    while todo:
        plank = lowest_bit(todo)
        first_hole = min(first_hole, notes.near_end[plank])
        flags |= notes.end_flags[plank]
        fresh = notes.joined[plank] & ~seen
        seen |= fresh
        todo = _without_lowest(todo) | fresh
    return seen & ~lifted, first_hole, flags


@inlined
def _without_lowest(bits: int) -> int:
    return bits & (bits - 1)


@inlined
def reach_from(layout: Layout, notes: Notes, stump: int) -> tuple[int, int, int]:
    """The planks that can be walked to from a stump; and the first hole and the flags of all those stumps."""
    return _spread(notes, notes.touching[stump], 0, stump, layout.flags[stump])


@inlined
def cat_flags(layout: Layout, cat: int) -> int:
    return WINS if layout.is_rescue and cat == layout.goal else 0


@inlined
def meeting_flags(hiker: int, friend: int, hiker_flags: int, friend_flags: int) -> int:
    """Of a position where the friend moves. A card can start from it only if the friend can walk to the goal."""
    if hiker == friend:
        return WINS
    return hiker_flags & STARTS if friend_flags & WINS else 0


@inlined
def code_of(layout: Layout, places_code: int, hiker: int, cat: int) -> int:
    """A position's hash. It does not depend on the order of the planks."""
    return int(places_code ^ layout.geometry.hiker_codes[hiker] ^ layout.geometry.cat_codes[cat])


@inlined
def _add_move(moves: MoveList, plank: int, place: int, hiker: int, cat: int, flags: int, code: int) -> None:
    move = moves.count
    moves.plank[move], moves.place[move] = plank, place
    moves.hiker[move], moves.cat[move], moves.flags[move], moves.code[move] = hiker, cat, flags, code
    moves.count += 1


@inlined
def _add_carries_to(layout: Layout, notes: Notes, row: Int16s, place: int, in_reach: int, moves: MoveList) -> None:
    """Each plank in reach that has the right length may go there, if no other plank crosses the place."""
    planks = in_reach & notes.of_length[layout.length[place]]
    if layout.shadow[place] & notes.shadow:
        for plank in range(layout.planks):
            if cross(layout, place, row[PLACES + plank]):
                planks &= 1 << plank
    near, far = ends_of(layout, place)
    codes, cat = layout.geometry.place_codes, row[CAT]
    touching = notes.touching[near] | notes.touching[far]
    own_flags = layout.flags[near] | layout.flags[far] | cat_flags(layout, cat)
    while planks:
        plank, planks = lowest_bit(planks), _without_lowest(planks)
        _, hiker, flags = _spread(notes, touching, 1 << plank, near, own_flags)
        places_code = notes.code ^ codes[row[PLACES + plank]] ^ codes[place]
        _add_move(moves, plank, place, hiker, cat, flags, code_of(layout, places_code, hiker, cat))


@inlined
def _list_gaps(layout: Layout, notes: Notes, row: Int16s, mover: int, in_reach: int) -> int:
    """Note each empty place at a stump in reach that a plank in reach would fit. Returns how many there are.

    Most of a search's time goes on branches that the processor guesses wrong. So this uses `&` for `and`, and writes
    down every place, but counts only those that will do.
    """
    count, todo = 0, in_reach
    while todo:
        plank, todo = lowest_bit(todo), _without_lowest(todo)
        one_end, other_end = ends_of(layout, row[PLACES + plank])
        notes.reached[one_end] |= 1 << mover
        notes.reached[other_end] |= 1 << mover
        directions = _directions_to_try(layout, notes, one_end, plank)
        directions |= _directions_to_try(layout, notes, other_end, plank) << _MOST_DIRECTIONS
        while directions:
            bit, directions = lowest_bit(directions), _without_lowest(directions)
            stump = one_end if bit < _MOST_DIRECTIONS else other_end
            direction = bit if bit < _MOST_DIRECTIONS else bit - _MOST_DIRECTIONS
            place = layout.place_along[direction * layout.geometry.holes + stump]
            near, far = ends_of(layout, place)
            is_empty = notes.touching[near] & notes.touching[far] == 0
            is_new = (stump == near) | (notes.touching[near] & in_reach == 0)  # else it is listed from its near end
            is_fitted = notes.of_length[layout.length[place]] & in_reach != 0
            notes.gaps[count] = place
            count += is_empty & is_new & is_fitted
    return count


@inlined
def _directions_to_try(layout: Layout, notes: Notes, stump: int, plank: int) -> int:
    """None, if the stump has been tried as the end of an earlier plank."""
    is_first = lowest_bit(notes.touching[stump]) == plank
    return int(layout.open_directions[stump] * is_first)


@inlined
def _add_cat_walks(layout: Layout, notes: Notes, row: Int16s, hiker_flags: int, moves: MoveList) -> None:
    hiker, cat = row[HIKER], row[CAT]
    todo, _, _ = reach_from(layout, notes, cat)
    while todo:
        plank, todo = lowest_bit(todo), _without_lowest(todo)
        for stump in ends_of(layout, row[PLACES + plank]):
            if stump != cat and layout.flags[stump] & RESTS and lowest_bit(notes.touching[stump]) == plank:
                flags = hiker_flags | cat_flags(layout, stump)
                _add_move(moves, 0, row[PLACES], hiker, stump, flags, code_of(layout, notes.code, hiker, stump))


@helper
def _stand_both(layout: Layout, notes: Notes, row: Int16s, mover: int, moves: MoveList, first_move: int) -> None:
    """These moves were listed as if the mover were a hiker alone. Put both the hiker and the friend into them."""
    other = row[FRIEND if mover == HIKER else HIKER]
    others_planks, _, others_flags = reach_from(layout, notes, other)
    for move in range(first_move, moves.count):
        near, far = ends_of(layout, moves.place[move])
        meets = (near == other) | (far == other) | ((notes.touching[near] | notes.touching[far]) & others_planks != 0)
        moved = moves.hiker[move]
        places_code = code_of(layout, moves.code[move], moved, row[CAT])  # a second XOR takes the figures out
        hiker, friend, hiker_flags, friend_flags = moved, moved if meets else other, moves.flags[move], others_flags
        if mover == FRIEND:
            hiker, friend, hiker_flags, friend_flags = friend, hiker, friend_flags, hiker_flags
        moves.hiker[move], moves.cat[move] = hiker, friend
        moves.flags[move] = meeting_flags(hiker, friend, hiker_flags, friend_flags)
        moves.code[move] = code_of(layout, places_code, hiker, friend)


@inlined
def row_at(layout: Layout, rows: Int16s, position: int) -> Int16s:
    return rows[position * (PLACES + layout.planks) :]


@helper
def list_moves(layout: Layout, notes: Notes, rows: Int16s, positions: int, moves: MoveList) -> None:
    """List the moves from so many rows, or from as many of them as there is room for."""
    moves.count = moves.positions = 0
    while moves.positions < positions and moves.count + MOST_MOVES <= moves.room:
        row = row_at(layout, rows, moves.positions)
        note_planks(layout, notes, row)
        movers = 0 if layout.friend_moves and row[HIKER] == row[FRIEND] else layout.movers
        while movers:
            mover, movers = lowest_bit(movers), _without_lowest(movers)
            first_move = moves.count
            in_reach, _, flags = reach_from(layout, notes, row[mover])
            for gap in range(_list_gaps(layout, notes, row, mover, in_reach)):
                _add_carries_to(layout, notes, row, notes.gaps[gap], in_reach, moves)
            if layout.is_rescue:
                _add_cat_walks(layout, notes, row, flags, moves)
            elif layout.friend_moves:
                _stand_both(layout, notes, row, mover, moves, first_move)
        erase_planks(layout, notes, row)
        moves.moves_end[moves.positions] = moves.count
        moves.positions += 1
