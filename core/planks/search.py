"""Runs the plank kernel: growing its tables, keeping to the budget and reading back the answer."""

import threading
from array import array
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from core.card import Point
from core.planks import kernel
from core.planks.card import Plank, PlankCard
from core.planks.moves import Move, Position
from core.planks.profile import profile_from
from core.planks.relay import advance_in_relay
from core.planks.solutions import Waypoint, move_between, waypoints_from
from core.profile import Profile
from core.search.graph import Graph
from core.search.outcome import Budget, Outcome

_SMALL_SEARCH = 16_000
_STEPS_BETWEEN_CHECKS = 20_000
_EDGES_PER_POSITION = 24
_MOST_STAGES = 50_000
_per_thread = threading.local()


def hole_id(width: int, point: Point) -> int:
    return point[1] * width + point[0]


def hole_point(width: int, hole: int) -> Point:
    return (hole % width, hole // width)


def place_id(width: int, plank: Plank) -> int:
    return 2 * hole_id(width, plank[0]) + (plank[0][0] == plank[1][0])


def place_plank(board: kernel.Board, place: int) -> Plank:
    width = int(board.shape[kernel.WIDTH])
    return (hole_point(width, place >> 1), hole_point(width, int(board.far_end[place])))


class PlankSearch:
    """Searches one valid card, whole or with a piece taken out."""

    def __init__(self, card: PlankCard, budget: Budget = Budget()) -> None:
        assert card.start is not None and card.goal is not None
        self.card, self.budget = card, budget
        self._start = Position(frozenset(card.planks), card.start, card.cat)
        self._large_search: kernel.Store | None = None
        self._planks: dict[int, Plank] = {}
        self._board = board = kernel.new_board()
        board.shape[:] = (card.width, card.height, 0, self._hole(card.goal) if card.is_rescue else -1)
        for stump in card.stumps:
            board.grid[self._hole(stump)] = kernel.STUMP
        if card.is_rescue:
            for stump in card.resting_places():
                board.grid[self._hole(stump)] |= kernel.RESTS
        else:
            board.grid[self._hole(card.goal)] |= kernel.WINS
        kernel.find_places(board)
        self._row = self._row_of(self._start.planks, self._start)

    def solve(self, position: Position | None = None, explore: bool = False) -> Outcome:
        row = self._row if position is None else self._row_of(position.planks, position)
        limbs = 1
        while True:
            store = self._run(row, kernel.EXPLORE if explore else kernel.ALL_SHORTEST, kernel.NO_BOUND, limbs)
            if store is None:
                return Outcome("limit", positions=self.budget.max_positions)
            count, win = int(store.tally[kernel.COUNT]), int(store.tally[kernel.FIRST_WIN])
            if win < 0:
                holes = np.flatnonzero(store.reached[: self.card.width * self.card.height]).tolist()
                reached = frozenset(hole_point(self.card.width, hole) for hole in holes)
                return Outcome("unsolvable", positions=count, reached=reached)
            if not store.tally[kernel.OVERFLOW]:
                if position is None and store is not _small_store():
                    self._large_search = store  # so that `first_waypoint` need not do it again
                return Outcome("solved", self._path(store, win), _ways_to_win(store, limbs), count)
            del store
            limbs *= 2

    def length(self, within: int = kernel.NO_BOUND) -> int | None:
        """The fewest moves, or None if there is no solution of at most `within`. May raise SearchLimit."""
        return self._length(self._row, within)

    def length_without_plank(self, plank: Plank, within: int) -> int | None:
        return self._length(self._row_of(self._start.planks - {plank}, self._start), within)

    def length_without_stump(self, stump: Point, within: int) -> int | None:
        return self._length_without_flag(stump, kernel.STUMP, within)

    def length_without_rest(self, stump: Point, within: int) -> int | None:
        return self._length_without_flag(stump, kernel.RESTS, within)

    def graph(self) -> Graph:
        store = self._run(self._row, kernel.GRAPH, kernel.NO_BOUND, 0)
        if store is None:
            raise self.budget.exceeded()
        facts = store.facts[: store.tally[kernel.COUNT]]
        link_starts = array("i", [0])
        link_starts.frombytes(facts[:, kernel.EDGES_END].tobytes())
        links = array("i", store.edges[: store.tally[kernel.EDGES]].tobytes())
        wins = np.flatnonzero(facts[:, kernel.MARKS] & kernel.WINS).tolist()
        rows = self._rows(store).copy()
        return Graph(link_starts, links, wins, lambda index: self._position(rows[index].tolist()))

    def profile(self) -> Profile | None:
        first = self.first_waypoint()
        return None if first is None else profile_from(self.card, first, self.budget)

    def first_waypoint(self) -> Waypoint | None:
        """The start of all the shortest solutions, or None if there is none. May raise SearchLimit."""
        store = self._large_search or self._run(self._row, kernel.ALL_SHORTEST, kernel.NO_BOUND, 0)
        self._large_search = None
        if store is None:
            raise self.budget.exceeded()
        return None if store.tally[kernel.FIRST_WIN] < 0 else self._traced_back(store)

    def _traced_back(self, store: kernel.Store) -> Waypoint:
        """Moves are reversible, so the waypoints are found by stepping from the nearest wins to ever lower depths."""
        count = int(store.tally[kernel.COUNT])
        if count + kernel.MOST_SUCCESSORS > len(store.facts):
            store = _grown(store, count, len(self.card.planks), 0, False)
        rows, depths = self._rows(store), store.facts[:, kernel.DEPTH]
        nearer: dict[int, list[int]] = {index: [] for index in _nearest_wins(store).tolist()}
        trail: list[tuple[Position, int, list[int]]] = []
        while nearer:
            if len(trail) + len(nearer) > _MOST_STAGES:
                raise Budget(_MOST_STAGES).exceeded()
            earlier: dict[int, list[int]] = {}
            for index, following in nearer.items():
                self.budget.check_cancelled()
                neighbours = self._neighbours(store, index)
                for neighbour in neighbours[depths[neighbours] < depths[index]].tolist():
                    earlier.setdefault(neighbour, []).append(len(trail))
                trail.append((self._position(rows[index].tolist()), len(neighbours), following))
            nearer = earlier
        return waypoints_from(trail)

    def _neighbours(self, store: kernel.Store, index: int) -> kernel.Array:
        """Expand one position of a finished search again. Positions that this finds are not kept."""
        tally = store.tally
        count = int(tally[kernel.COUNT])
        tally[kernel.HEAD], tally[kernel.EDGES], tally[kernel.LIMBS] = index, 0, 0
        tally[kernel.MODE], tally[kernel.BOUND] = kernel.GRAPH, kernel.NO_BOUND
        kernel.advance(self._board, store, 1, count)
        if tally[kernel.COUNT] > count:
            store.table[store.facts[count : tally[kernel.COUNT], kernel.SLOT]] = 0
            tally[kernel.COUNT] = count
        return store.edges[: tally[kernel.EDGES]]

    def _length_without_flag(self, stump: Point, flag: int, within: int) -> int | None:
        hole = self._hole(stump)
        before = self._board.grid[hole]
        self._board.grid[hole] = before & (0xFF ^ flag)
        kernel.find_places(self._board)
        try:
            return self.length(within)
        finally:
            self._board.grid[hole] = before
            kernel.find_places(self._board)

    def _length(self, row: kernel.Array, within: int) -> int | None:
        store = self._run(row, kernel.ANY_WIN, within, 0)
        if store is None:
            raise self.budget.exceeded()
        win = store.tally[kernel.FIRST_WIN]
        return None if win < 0 else int(store.facts[win, kernel.DEPTH])

    def _run(self, row: kernel.Array, mode: int, bound: int, limbs: int) -> kernel.Store | None:
        """The finished search, good until this thread's next one; None if it passed the budget."""
        planks, most = len(row) - 2, self.budget.max_positions
        self._board.shape[kernel.PLANKS] = planks
        room = _SMALL_SEARCH
        store = _small_store() if limbs <= 1 else kernel.new_store(room, planks, limbs)
        kernel.begin(self._board, store, row, mode, bound, limbs)
        while True:
            self.budget.check_cancelled()
            if room == _SMALL_SEARCH:
                state = kernel.advance(self._board, store, _STEPS_BETWEEN_CHECKS, min(room, most))
            else:
                state = advance_in_relay(self._board, store, min(room, most), self.budget)
            if store.tally[kernel.COUNT] > most:
                return None
            if state == kernel.DONE:
                return store
            if state == kernel.FULL:
                if room >= most:
                    return None
                room = min(room * (12 if room < 2_000_000 else 3), most)
                store = _grown(store, room, planks, limbs, mode == kernel.GRAPH)

    def _hole(self, point: Point) -> int:
        return hole_id(self.card.width, point)

    def _row_of(self, planks: Iterable[Plank], figures: Position) -> kernel.Array:
        places = sorted(place_id(self.card.width, plank) for plank in planks)
        return np.array([*places, self._hole(figures.hiker), self._hole(figures.cat or (0, 0))], np.int16)

    def _rows(self, store: kernel.Store) -> kernel.Array:
        stride = int(self._board.shape[kernel.PLANKS]) + 2
        return store.rows[: store.tally[kernel.COUNT] * stride].reshape(-1, stride)

    def _position(self, row: list[int]) -> Position:
        width = self.card.width
        *places, hiker, cat = row
        for place in places:
            if place not in self._planks:
                self._planks[place] = place_plank(self._board, place)
        planks = frozenset(map(self._planks.__getitem__, places))
        return Position(planks, hole_point(width, hiker), hole_point(width, cat) if self.card.cat else None)

    def _path(self, store: kernel.Store, win: int) -> tuple[Move, ...]:
        chain = [win]
        while chain[-1] > 0:
            chain.append(int(store.facts[chain[-1], kernel.PARENT]))
        positions = map(self._position, self._rows(store)[chain[::-1]].tolist())
        return tuple(move_between(before, after) for before, after in pairwise(positions))


def _small_store() -> kernel.Store:
    """Most searches take microseconds, so each thread keeps one set of tables."""
    if not hasattr(_per_thread, "store"):
        _per_thread.store = kernel.new_store(_SMALL_SEARCH, edges=_SMALL_SEARCH * _EDGES_PER_POSITION)
    store: kernel.Store = _per_thread.store
    return store


def _grown(old: kernel.Store, room: int, planks: int, limbs: int, with_edges: bool) -> kernel.Store:
    new = kernel.new_store(room, planks, limbs, room * _EDGES_PER_POSITION if with_edges else 0)
    count, edges = old.tally[kernel.COUNT], old.tally[kernel.EDGES]
    new.tally[:], new.notes[:], new.reached[:] = old.tally, old.notes, old.reached
    new.rows[: count * (planks + 2)] = old.rows[: count * (planks + 2)]
    new.facts[:count] = old.facts[:count]
    new.ways[: count * limbs] = old.ways[: count * limbs]
    new.edges[:edges] = old.edges[:edges]
    kernel.rehash(old.table, new)
    return new


def _nearest_wins(store: kernel.Store) -> kernel.Array:
    first = int(store.tally[kernel.FIRST_WIN])
    facts = store.facts[first : store.tally[kernel.COUNT]]
    is_nearest_win = (facts[:, kernel.DEPTH] == facts[0, kernel.DEPTH]) & (facts[:, kernel.MARKS] & kernel.WINS != 0)
    return first + np.flatnonzero(is_nearest_win)


def _ways_to_win(store: kernel.Store, limbs: int) -> int:
    ways = store.ways[: store.tally[kernel.COUNT] * limbs].reshape(-1, limbs)[_nearest_wins(store)].tolist()
    return sum(part << (kernel.LIMB_BITS * limb) for parts in ways for limb, part in enumerate(parts))
