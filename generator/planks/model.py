"""The CP-SAT model of a plank card's layout.

It holds only what every answer to the order must satisfy, so that "infeasible" is a proof. What merely makes a
good first layout is added on top, in `layouts.py`.
"""

import random
from collections.abc import Collection
from math import comb
from typing import Any

from ortools.sat.python import cp_model

from core.card import Point
from core.language import tr, tr_count
from core.limits import MAX_PLANKS
from core.planks.card import PlankCard
from generator.planks.order import PlankOrder
from generator.planks.piece_model import PieceModel, Var
from generator.request import moves_text
from generator.sat import Sat, with_wishes


class LayoutModel(PieceModel):
    """The pieces, with a route over them and what the length demands.

    The route is a chain of places to the goal. `on_route` has a Boolean for each gap, `off_route` for each hole, and
    `step` for each gap in each direction.
    """

    def __init__(self, order: PlankOrder) -> None:
        super().__init__(order)
        self.on_route, self.off_route = self._variables(self.place), self._variables(order.holes)
        self.step: dict[tuple[Point, Point], Var] = {}
        self.route_steps = sum(self.on_route.values())
        self._join_a_route()
        self._allow_the_length()
        self._put_rocks_in_the_way()
        if order.request.friend_moves:
            self._give_both_a_move()
        if order.cat_rule == "one-walk":
            for length in self.lengths:
                enough = self.of_length(self.on_route, length) <= self.of_length(self.plank, length)
                self.model.add(enough).only_enforce_if(self._one_walk_wish)

    def admits(self, card: PlankCard) -> bool:
        """Whether a finished card satisfies every constraint."""
        model = with_wishes(self.model, self.wishes)
        pieces: tuple[tuple[dict[Any, Var], Collection[Any]], ...] = (
            (self.stump, card.stumps),
            (self.hollow, card.hollow),
            (self.rock, card.rocks),
            (self.plank, card.planks),
            *((self.figure[figure], {point}) for figure, point in card.figures().items()),
        )
        for variables, chosen in pieces:
            if not set(chosen) <= variables.keys():
                return False
            model.add_bool_and([var if key in chosen else ~var for key, var in variables.items()])
        return Sat(model, 5.0, random.Random(0)).solved

    def _join_a_route(self) -> None:
        """Whoever travels, the hiker or the cat, has a way to the goal over places that planks can fill."""
        number = {hole: index for index, hole in enumerate(self.order.holes, 1)}
        sources = self.figure["cat" if self.order.is_rescue else "start"]
        arcs: list[tuple[int, int, cp_model.LiteralT]] = [(0, 0, ~self._board_wish)]
        arcs += [(0, number[hole], var) for hole, var in sources.items()]
        arcs += [(number[hole], 0, var) for hole, var in self.figure["goal"].items()]
        arcs += [(number[hole], number[hole], var) for hole, var in self.off_route.items()]
        for (a, b), used in self.on_route.items():
            self.model.add_implication(used, self.place[a, b])
            self.step[a, b], self.step[b, a] = self.model.new_bool_var(""), self.model.new_bool_var("")
            self.model.add_exactly_one([self.step[a, b], self.step[b, a], ~used])
            arcs += [(number[a], number[b], self.step[a, b]), (number[b], number[a], self.step[b, a])]
        self.model.add_circuit(arcs)
        self.model.add(self.route_steps >= 1).only_enforce_if(self._board_wish)
        for length in self.lengths:
            present = self.model.new_bool_var("")
            self.model.add(self.of_length(self.plank, length) >= 1).only_enforce_if(present)
            self.model.add(self.of_length(self.on_route, length) == 0).only_enforce_if(~present)

    def _put_rocks_in_the_way(self) -> None:
        """A rock matters only where it is all that lies in a gap between two stumps."""
        board = self.order.board
        for hole in self.order.holes_for_rocks:
            barred = self._variables(gap for gap in board.planks_over[hole] if gap in self.place)
            for gap, is_barred in barred.items():
                others = [other for other in board.under(gap) if other != hole]
                clear = [~pieces[other] for pieces in (self.stump, self.rock) for other in others if other in pieces]
                self.model.add_bool_and([self.stump[gap[0]], self.stump[gap[1]], *clear]).only_enforce_if(is_barred)
            needs = self.model.add_bool_or([~self.rock[hole], *barred.values()])
            needs.only_enforce_if([self._rocks_wish, self._board_wish])

    def _allow_the_length(self) -> None:
        fewest, most = self.order.lengths[0], self.order.lengths[-1]
        self._length_wish = wish = self._wish(moves_text(fewest, most))
        cat_walks = 1 if self.order.is_rescue else 0  # at least; such a move lays no plank
        # Each step of the route holds a plank at some time, and a move brings a plank to one new place.
        self.model.add(self.route_steps <= self.plank_count + most - cat_walks).only_enforce_if(wish)
        if fewest > cat_walks:
            self._keep_unjoined(wish)
        # A shortest solution never repeats a position, and few stumps allow few positions.
        too_few = 0
        while _most_positions(self.order, too_few + 1) <= fewest and too_few <= len(self.order.holes):
            too_few += 1
        self.model.add(self.stump_count > too_few).only_enforce_if(wish)
        if decoys := self.order.request.decoys:
            room = self._wish(tr_count("{count} decoy", "{count} decoys", decoys))
            self.model.add(self.stump_count > too_few + decoys).only_enforce_if([wish, room])

    def _give_both_a_move(self) -> None:
        """The friend can move only with a plank of their own, since the hiker's first plank to them wins."""
        wish = self._wish(tr("a friend who moves too"))
        for hole, goal in self.figure["goal"].items():
            self.model.add_bool_or(self.planks_at(hole)).only_enforce_if([wish, goal])
        self.model.add(self.plank_count >= 2).only_enforce_if(wish)
        if self.order.lengths[-1] < 2:
            self.model.add_bool_or([~wish, ~self._length_wish])

    def _keep_unjoined(self, wish: Var) -> None:
        """Pinned planks may not already lead to the goal: the stumps split into two sides that none of them joins."""
        pinned = [plank for plank in self.order.pinned.planks if plank in self.plank]
        if not pinned:
            return
        side = self._variables(self.order.holes)
        for a, b in pinned:
            self.model.add(side[a] == side[b]).only_enforce_if(self.plank[a, b])
        for figure, near in (("cat" if self.order.is_rescue else "start", True), ("goal", False)):
            for hole, var in self.figure[figure].items():
                self.model.add_bool_or([~wish, ~var, side[hole] if near else ~side[hole]])


def _most_positions(order: PlankOrder, stumps: int) -> int:
    """An upper bound on the positions of any card with this many stumps and the order's planks."""
    planks = min((order.box | order.pinned_lengths).total(), MAX_PLANKS)
    places = order.board.most_places(stumps)
    # The hiker is in the group of one of the planks, and the cat or a friend who moves on one of the stumps.
    others = stumps if order.is_rescue or order.request.friend_moves else 1
    return max(comb(places, used) * used for used in range(planks + 1)) * others
