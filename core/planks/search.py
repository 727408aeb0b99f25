"""Runs the plank kernel: growing its tables, keeping to the budget and reading back the answer."""

import threading
from array import array
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

import numpy as np

from core.card import Point
from core.errors import SearchLimit
from core.planks import kernel
from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.kernel import Search
from core.planks.layout_kernel import RESTS, ROCK, STUMP, WINS, find_places
from core.planks.moves import Move, Position
from core.planks.moves_kernel import BOTH_MOVERS, FRIEND, HIKER, PLACES
from core.planks.packing import first_row, layout_of, new_search, place_number, plank_at, row_for
from core.planks.profile import profile_from, with_fewest_repeats
from core.planks.relay import advance_in_relay
from core.planks.solutions import Waypoint, distinct_solutions, move_between, waypoints_from
from core.profile import Profile
from core.search.graph import Graph, Routes
from core.search.outcome import Budget, Outcome
from core.search.structs import Int16s

_SMALL_SEARCH = 16_000
_STEPS_BETWEEN_CHECKS = 20_000
_EDGES_PER_POSITION = 24
_MOST_WAYPOINTS = 50_000
_LARGEST_EXACT_FLOAT = 2**53
_per_thread = threading.local()


class PlankSearch:
    """Searches one valid card, whole or with a piece taken out."""

    def __init__(self, card: PlankCard, budget: Budget = Budget()) -> None:
        self.card, self.budget = card, budget
        self._board = card.board
        self._layout = layout_of(card)
        self._start = first_row(card)
        self._walked_back: Search | None = None
        self._first_waypoint: Waypoint | None = None
        self._planks: dict[int, Plank] = {}

    def solve(self, position: Position | None = None, explore: bool = False) -> Outcome:
        start = self._start
        if position is not None:
            start = row_for(self._board, position.planks, position.hiker, position.cat or position.friend)
        search = self._run(start, kernel.EXPLORE if explore else kernel.ALL_SHORTEST)
        if search is None:
            return Outcome("limit", positions=self.budget.max_positions)
        if search.first_win == kernel.NOWHERE:
            reached, friend_reached = (self._reached_by(mover, search) for mover in (HIKER, FRIEND))
            return Outcome("unsolvable", positions=search.count, reached=reached, friend_reached=friend_reached)
        self._walk_back(search)
        path, ways, positions, distinct = self._path(search), self._ways_to_win(search), search.count, None
        if position is None:
            self._walked_back = search  # so that `first_waypoint` need not search again
            distinct = self._distinct_solutions()
        return Outcome("solved", path, ways, positions, distinct=distinct)

    def length(self, within: int = kernel.NO_BOUND) -> int | None:
        """The fewest moves, or None if there is no solution of at most `within`. May raise SearchLimit."""
        return self._length(self._start, within)

    def length_without_plank(self, plank: Plank, within: int) -> int | None:
        column = self._start.tolist().index(place_number(self._board, plank), PLACES)
        return self._length(np.delete(self._start, column), within)

    def length_without_stump(self, stump: Point, within: int) -> int | None:
        return self._length_without_flag(stump, STUMP, within)

    def length_without_rest(self, stump: Point, within: int) -> int | None:
        return self._length_without_flag(stump, RESTS, within)

    def length_without_rock(self, rock: Point, within: int) -> int | None:
        return self._length_without_flag(rock, ROCK, within)

    def length_without_mover(self, mover: str, within: int) -> int | None:
        """Of a card where the friend moves, if the "hiker" or the "friend" only waits."""
        self._layout.movers = 1 << (FRIEND if mover == "hiker" else HIKER)
        try:
            return self.length(within)
        finally:
            self._layout.movers = BOTH_MOVERS

    def graph(self) -> Graph:
        search = self._finished(self._start, kernel.GRAPH)
        if self.card.friend_moves and search.first_win != kernel.NOWHERE:
            self._walk_back(search)  # for the edges back from the meetings
        return self._graph_of(search)

    def routes(self) -> Routes | None:
        """None if the card has no solution. May raise SearchLimit."""
        search = self._finished(self._start, kernel.GRAPH)
        if search.first_win == kernel.NOWHERE:
            return None
        self._walk_back(search)
        count = search.count
        return Routes(self._graph_of(search), search.to_win[:count].tolist(), search.ways[:count].tolist())

    def profile(self) -> Profile | None:
        first = self.first_waypoint()
        return None if first is None else profile_from(self.card, first, self.budget)

    def solution_to_show(self, outcome: Outcome) -> tuple[Move, ...]:
        with suppress(SearchLimit):
            if outcome.ways > 1 and (first := self.first_waypoint()):
                return with_fewest_repeats(self.card, first, outcome.path, self.budget)
        return outcome.path

    def first_waypoint(self) -> Waypoint | None:
        """The start of all the shortest solutions, or None if there is none. May raise SearchLimit."""
        self._first_waypoint = self._first_waypoint or self._find_waypoints()
        return self._first_waypoint

    def _graph_of(self, search: Search) -> Graph:
        link_starts, links = _links(search)
        wins = np.flatnonzero(search.flags[: search.count] & WINS).tolist()
        rows = _rows(search).copy()
        return Graph(link_starts, links, wins, lambda index: self._position(rows[index].tolist()))

    def _distinct_solutions(self) -> int | None:
        """None if the friend waits, or if there are too many to count."""
        with suppress(SearchLimit):
            if self.card.friend_moves and (first := self.first_waypoint()):
                return distinct_solutions(first)
        return None

    def _reached_by(self, mover: int, search: Search) -> frozenset[Point]:
        holes = self._board.holes
        return frozenset(holes[hole] for hole in np.flatnonzero(search.notes.reached[: len(holes)] & 1 << mover))

    def _find_waypoints(self) -> Waypoint | None:
        search = self._walked_back
        if search is None or search.layout is not self._layout:  # another card has had this thread's tables since
            search = self._finished(self._start, kernel.ALL_SHORTEST)
            if search.first_win == kernel.NOWHERE:
                return None
            self._walk_back(search)
        if search.trail_length > _MOST_WAYPOINTS:
            raise Budget(_MOST_WAYPOINTS).exceeded()
        self._walked_back = None  # only now, so that a second caller is refused without a second search
        trail = search.trail[: search.trail_length]
        nearer_the_win: dict[int, list[int]] = {position: [] for position in trail.tolist()}
        for index, (_, earlier) in enumerate(self._steps_back(search)):
            for position in earlier:
                nearer_the_win[position].append(index)
        positions = map(self._position, _rows(search)[trail].tolist())
        legal_moves = search.legal_moves[trail].tolist()
        return waypoints_from(list(zip(positions, legal_moves, nearer_the_win.values(), strict=True)))

    def _length_without_flag(self, stump: Point, flag: int, within: int) -> int | None:
        flags, hole = self._layout.flags, self._board.number[stump]
        before = flags[hole]
        flags[hole] = before & ~flag
        find_places(self._layout)
        try:
            return self.length(within)
        finally:
            flags[hole] = before
            find_places(self._layout)

    def _length(self, start: Int16s, within: int) -> int | None:
        search = self._finished(start, kernel.ANY_WIN, within)
        return None if search.first_win == kernel.NOWHERE else int(search.depth[search.first_win])

    def _finished(self, start: Int16s, mode: int, bound: int = kernel.NO_BOUND) -> Search:
        search = self._run(start, mode, bound)
        if search is None:
            raise self.budget.exceeded()
        return search

    def _run(self, start: Int16s, mode: int, bound: int = kernel.NO_BOUND) -> Search | None:
        """The finished search, good until this thread's next one; None if it passed the budget."""
        most, self._walked_back = self.budget.max_positions, None
        self._layout.planks = len(start) - PLACES
        search = _small_search()
        search.layout, search.start, search.most_positions = self._layout, start, min(_SMALL_SEARCH, most)
        kernel.begin(search, mode, bound)
        while True:
            self.budget.check_cancelled()
            if search.count <= _SMALL_SEARCH:
                state = kernel.advance(search, _STEPS_BETWEEN_CHECKS)
            else:
                state = advance_in_relay(search, self.budget)
            if search.count > most:
                return None
            if state == kernel.DONE:
                return search
            if state == kernel.FULL and search.count > search.most_positions:
                growth = 12 if search.most_positions < 2_000_000 else 3
                search = _grown(search, min(growth * search.most_positions, most))
            elif state == kernel.FULL:
                _double_edges(search)

    def _walk_back(self, search: Search) -> None:
        while (state := kernel.walk_back(search, _STEPS_BETWEEN_CHECKS)) != kernel.DONE:
            self.budget.check_cancelled()
            if state == kernel.FULL:
                _double_edges(search)

    def _steps_back(self, search: Search) -> Iterator[tuple[int, list[int]]]:
        """Each position of the trail, with those from which a shortest solution comes to it."""
        trail = search.trail[: search.trail_length]
        starts, ends = search.edges_start[trail].tolist(), search.edges_end[trail].tolist()
        edges = search.edges[: search.edge_count].tolist()
        for position, start, end in zip(trail.tolist(), starts, ends, strict=True):
            self.budget.check_cancelled()
            yield position, edges[start:end]

    def _ways_to_win(self, search: Search) -> int:
        """The kernel counts in floats, so a huge number is counted again."""
        if search.ways[0] < _LARGEST_EXACT_FLOAT:
            return int(search.ways[0])
        ways: dict[int, int] = {}
        for position, earlier in self._steps_back(search):
            for other in earlier:
                ways[other] = ways.get(other, 0) + ways.get(position, 1)  # only a win has no count yet
        return ways[0]

    def _position(self, row: list[int]) -> Position:
        hiker, other, *places = row
        for place in places:
            if place not in self._planks:
                self._planks[place] = plank_at(self._board, self._layout, place)
        planks, holes = frozenset([self._planks[place] for place in places]), self._board.holes
        if self.card.friend_moves:
            return Position(planks, holes[hiker], friend=holes[other])
        return Position(planks, holes[hiker], holes[other] if self.card.cat else None)

    def _path(self, search: Search) -> tuple[Move, ...]:
        chain = [search.first_win]
        while chain[-1] > 0:
            chain.append(int(search.parent[chain[-1]]))
        positions = map(self._position, _rows(search)[chain[::-1]].tolist())
        return tuple(move_between(before, after) for before, after in pairwise(positions))


def _rows(search: Search) -> Int16s:
    columns = PLACES + search.layout.planks
    return search.rows[: search.count * columns].reshape(-1, columns)


def _links(search: Search) -> "tuple[array[int], array[int]]":
    """The edges of one position after another. In the search, those of the meetings come last."""
    starts = search.edges_start[: search.count]
    sizes = search.edges_end[: search.count] - starts
    new_ends = np.cumsum(sizes, dtype=np.int32)
    shifts = np.repeat(starts - (new_ends - sizes), sizes)
    links = search.edges[np.arange(len(shifts), dtype=np.int32) + shifts]
    return array("i", [0]) + array("i", new_ends.tobytes()), array("i", links.tobytes())


def _small_search() -> Search:
    """Most searches take microseconds, so each thread keeps one set of tables."""
    if not hasattr(_per_thread, "search"):
        _per_thread.search = new_search(_SMALL_SEARCH, _SMALL_SEARCH * _EDGES_PER_POSITION)
    search: Search = _per_thread.search
    return search


def _grown(old: Search, positions: int) -> Search:
    edges = positions * _EDGES_PER_POSITION if old.mode == kernel.GRAPH else 0
    new = new_search(positions, max(edges, old.most_edges), old.layout.planks)
    new.layout, new.notes, new.mode, new.bound = old.layout, old.notes, old.mode, old.bound
    new.count, new.expanded, new.edge_count, new.first_win = old.count, old.expanded, old.edge_count, old.first_win
    new.meeting_edges = old.meeting_edges
    new.rows[: _rows(old).size] = _rows(old).ravel()
    new.edges[: old.edge_count] = old.edges[: old.edge_count]
    for by_position in ("parent", "depth", "flags", "edges_start", "edges_end"):
        getattr(new, by_position)[: old.count] = getattr(old, by_position)[: old.count]
    kernel.rehash(new, old)
    return new


def _double_edges(search: Search) -> None:
    search.most_edges *= 2
    search.edges = np.resize(search.edges, search.most_edges)
