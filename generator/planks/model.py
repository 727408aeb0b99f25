"""The CP-SAT model of a plank card's layout.

It holds only what every answer to the order must satisfy, so that "infeasible" is a proof. What merely makes a
good first layout is added on top, in `layouts.py`.
"""

import random
from collections import defaultdict
from collections.abc import Collection
from math import comb
from typing import Any

from ortools.sat.python import cp_model

from core.card import Point
from core.language import tr, tr_count
from core.limits import MAX_PLANKS
from core.planks.card import FIGURES, Plank, PlankCard, holes_under, plank_length
from core.planks.labels import labels_of
from generator.planks import wish_words as words
from generator.planks.order import PlankOrder
from generator.sat import Sat, Wish, with_wishes

Var = cp_model.IntVar


class LayoutModel:
    def __init__(self, order: PlankOrder) -> None:
        self.order, self.model = order, cp_model.CpModel()
        self.wishes: list[Wish] = []
        self.lengths = sorted(length for length in order.box | order.pinned_lengths if length)
        self.stump = self._variables(order.holes)
        self.hollow = self._variables(order.holes)
        self.figure = {figure: self._variables(order.holes_for(figure)) for figure in FIGURES}
        gaps = [
            ((x, y), end)
            for x, y in order.holes
            for length in self.lengths
            for end in ((x + length, y), (x, y + length))
            if end in self.stump
        ]
        self.place, self.plank, self.on_route = ({gap: self.model.new_bool_var("") for gap in gaps} for _ in range(3))
        self.step: dict[tuple[Point, Point], Var] = {}
        self.off_route = self._variables(order.holes)
        self.stump_count, self.plank_count = sum(self.stump.values()), sum(self.plank.values())
        self.route_steps = sum(self.on_route.values())
        # Only gaps of these lengths are in the model, so no clash of this wish holds without them.
        self._board_wish = self._wish(words.board(order, self.lengths))
        self._lay_pieces()
        self._stand_figures()
        self._join_a_route()
        self._fit_the_box()
        self._allow_the_length()
        self._shape_stumps()
        self._keep_pins()
        if order.is_rescue:
            self._follow_the_cat_rule()

    def of_length(self, variables: dict[Plank, Var], length: int) -> cp_model.LinearExpr:
        return cp_model.LinearExpr.sum([var for gap, var in variables.items() if plank_length(gap) == length])

    def planks_at(self, hole: Point) -> list[Var]:
        return [var for gap, var in self.plank.items() if hole in gap]

    def card(self, answer: Sat) -> PlankCard:
        def chosen(variables: dict[Point, Var]) -> list[Point]:
            return [hole for hole, var in variables.items() if answer.true(var)]

        start, goal, cat = (next(iter(chosen(self.figure[figure])), None) for figure in FIGURES)
        return PlankCard(
            kind=self.order.kind,
            width=self.order.width,
            height=self.order.height,
            stumps=frozenset(chosen(self.stump)),
            hollow=frozenset(chosen(self.hollow)),
            planks=tuple(gap for gap, var in self.plank.items() if answer.true(var)),
            start=start,
            goal=goal,
            cat=cat,
            cat_rests=not self.order.is_rescue or self.order.cat_rule != "one-walk",
        )

    def admits(self, card: PlankCard) -> bool:
        """Whether a finished card satisfies every constraint."""
        model = with_wishes(self.model, self.wishes)
        pieces: tuple[tuple[dict[Any, Var], Collection[Any]], ...] = (
            (self.stump, card.stumps),
            (self.hollow, card.hollow),
            (self.plank, card.planks),
            *((self.figure[figure], {point}) for figure, point in card.figures().items()),
        )
        for variables, chosen in pieces:
            if not set(chosen) <= variables.keys():
                return False
            model.add_bool_and([var if key in chosen else ~var for key, var in variables.items()])
        return Sat(model, 5.0, random.Random(0)).solved

    def _variables(self, holes: list[Point]) -> dict[Point, Var]:
        return {hole: self.model.new_bool_var("") for hole in holes}

    def _wish(self, text: str, *holes: Point) -> Var:
        self.wishes.append(Wish(text, self.model.new_bool_var(""), holes))
        return self.wishes[-1].literal

    def _lay_pieces(self) -> None:
        model = self.model
        over: dict[Point, list[Var]] = defaultdict(list)
        for gap, place in self.place.items():
            under = holes_under(gap)
            needs = [self.stump[gap[0]], self.stump[gap[1]], *(~self.stump[hole] for hole in under)]
            model.add_bool_and(needs).only_enforce_if(place)
            model.add_bool_or([place, *(~need for need in needs)])
            model.add_implication(self.plank[gap], place)
            model.add_implication(self.on_route[gap], place)
            for hole in under:
                over[hole].append(self.plank[gap])
        for planks in over.values():
            model.add_at_most_one(planks)
        for hole, hollow in self.hollow.items():
            model.add_implication(hollow, self.stump[hole])
            if not self.order.is_rescue and hole not in self.order.pinned.hollow:
                model.add_bool_or([~hollow])
        model.add(self.plank_count <= MAX_PLANKS)

    def _stand_figures(self) -> None:
        for figure in FIGURES if self.order.is_rescue else ("start", "goal"):
            self.model.add_at_most_one(self.figure[figure].values())
            self.model.add_bool_or(list(self.figure[figure].values())).only_enforce_if(self._board_wish)
            footing = self.hollow if self.order.is_rescue and figure != "start" else self.stump
            for hole, var in self.figure[figure].items():
                self.model.add_implication(var, footing[hole])
        # Only a cat that can walk straight home needs nothing of the hiker.
        if not self.order.is_rescue or self.order.lengths[0] > 1:
            for hole, start in self.figure["start"].items():
                self.model.add_bool_or(self.planks_at(hole)).only_enforce_if(start)

    def _join_a_route(self) -> None:
        """Whoever travels, the hiker or the cat, has a way to the goal over places that planks can fill."""
        number = {hole: index for index, hole in enumerate(self.order.holes, 1)}
        sources = self.figure["cat" if self.order.is_rescue else "start"]
        arcs: list[tuple[int, int, cp_model.LiteralT]] = [(0, 0, ~self._board_wish)]
        arcs += [(0, number[hole], var) for hole, var in sources.items()]
        arcs += [(number[hole], 0, var) for hole, var in self.figure["goal"].items()]
        arcs += [(number[hole], number[hole], var) for hole, var in self.off_route.items()]
        for (a, b), used in self.on_route.items():
            self.step[a, b], self.step[b, a] = self.model.new_bool_var(""), self.model.new_bool_var("")
            self.model.add_exactly_one([self.step[a, b], self.step[b, a], ~used])
            arcs += [(number[a], number[b], self.step[a, b]), (number[b], number[a], self.step[b, a])]
        self.model.add_circuit(arcs)
        self.model.add(self.route_steps >= 1).only_enforce_if(self._board_wish)
        for length in self.lengths:
            present = self.model.new_bool_var("")
            self.model.add(self.of_length(self.plank, length) >= 1).only_enforce_if(present)
            self.model.add(self.of_length(self.on_route, length) == 0).only_enforce_if(~present)

    def _fit_the_box(self) -> None:
        order, kit = self.order, self.order.kit
        box = self._wish(words.box(order.box))
        for length in self.lengths:
            self.model.add(self.of_length(self.plank, length) <= order.box[length]).only_enforce_if(box)
        if kit:
            stumps = self._wish(words.kit_stumps(kit))
            self.model.add(self.stump_count <= kit.stumps).only_enforce_if(stumps)
            hollow = self._wish(words.kit_hollow(kit))
            self.model.add(sum(self.hollow.values()) <= kit.hollow).only_enforce_if(hollow)
            if order.width > kit.width or order.height > kit.height:
                board = self._wish(words.kit_board(kit))
                self.model.add_bool_or([~board, ~self._board_wish])

    def _allow_the_length(self) -> None:
        fewest, most = self.order.lengths[0], self.order.lengths[-1]
        wish = self._wish(words.moves(fewest, most))
        # Each step of the route holds a plank at some time, and a move brings a plank to one new place.
        self.model.add(self.route_steps <= self.plank_count + most - self.order.is_rescue).only_enforce_if(wish)
        if fewest > self.order.is_rescue:
            self._keep_unjoined(wish)
        # A shortest solution never repeats a position, and few stumps allow few positions.
        planks = min((self.order.box | self.order.pinned_lengths).total(), MAX_PLANKS)
        too_few = 0
        while _most_positions(too_few + 1, planks, self.order.is_rescue) <= fewest and too_few <= len(self.order.holes):
            too_few += 1
        self.model.add(self.stump_count > too_few).only_enforce_if(wish)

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

    def _shape_stumps(self) -> None:
        order, request = self.order, self.order.request
        if request.stumps:
            fewest, most = request.stumps
            wish = self._wish(words.stumps(fewest, most))
            ceiling = len(order.holes) + 1
            self.model.add_linear_constraint(
                self.stump_count, min(fewest, ceiling), min(most, ceiling)
            ).only_enforce_if(wish)
        if request.symmetry != "none":
            wish = self._wish(tr("mirror symmetry") if request.symmetry == "mirror" else tr("half-turn symmetry"))
            for hole, stump in self.stump.items():
                self.model.add_bool_or([~wish, ~stump, self.stump[order.twin(hole)]])
        if request.bare_shores:
            wish = self._wish(tr("bare shores"))
            for hole in order.near_shore + order.far_shore:
                figures = [self.figure[figure][hole] for figure in FIGURES if hole in self.figure[figure]]
                self.model.add_bool_or([~wish, ~self.stump[hole], *figures])

    def _keep_pins(self) -> None:
        pinned, labels = self.order.pinned, labels_of(self.order.pinned)

        def pin(text: str, holes: tuple[Point, ...], *literals: cp_model.LiteralT | None) -> None:
            # A piece that has no variable could stand on no card at all.
            needs = [False if literal is None else literal for literal in literals]
            self.model.add_bool_and(needs).only_enforce_if(self._wish(text, *holes))

        for hole in sorted(pinned.stumps):
            if hole in pinned.hollow:
                pin(tr("the hollow stump at {hole}", hole=labels.hole(hole)), (hole,), self.hollow.get(hole))
            else:
                solid = ~self.hollow[hole] if hole in self.hollow else None
                pin(tr("the stump at {hole}", hole=labels.hole(hole)), (hole,), self.stump.get(hole), solid)
        for plank in pinned.planks:
            pin(words.plank(pinned, plank), plank, self.plank.get(plank))
        for figure, hole in pinned.figures().items():
            pin(words.figure(pinned, figure, hole), (hole,), self.figure[figure].get(hole))
        for hole in sorted(pinned.pins.water & self.stump.keys()):
            pin(tr("water at {hole}", hole=labels.hole(hole)), (hole,), ~self.stump[hole])

    def _follow_the_cat_rule(self) -> None:
        order, model = self.order, self.model
        hollows = sum(self.hollow.values())
        if order.request.hollow is not None:
            wish = self._wish(tr_count("{count} hollow stump", "{count} hollow stumps", order.request.hollow))
            model.add(hollows == min(order.request.hollow, len(order.holes) + 1)).only_enforce_if(wish)
        if order.cat_rule == "needs-rest":
            model.add(hollows >= 3).only_enforce_if(self._wish(tr("a cat that needs a rest")))
        if order.cat_rule == "one-walk":
            wish = self._wish(tr("a cat that goes home in one walk"))
            for length in self.lengths:
                model.add(self.of_length(self.on_route, length) <= self.of_length(self.plank, length)).only_enforce_if(
                    wish
                )
            for hole in set(order.holes) - order.pinned.hollow:
                figures = [self.figure[figure][hole] for figure in ("goal", "cat") if hole in self.figure[figure]]
                model.add_bool_or([~wish, ~self.hollow[hole], *figures])


def _most_positions(stumps: int, planks: int, rescue: bool) -> int:
    """An upper bound on the positions of any card with this many stumps and at most this many planks."""
    # Every row or column with a stump in it has one place fewer than it has stumps.
    lines = min(rows + -(-stumps // rows) for rows in range(1, stumps + 1))
    places = max(0, 2 * stumps - lines)
    # The hiker is in the group of one of the planks, and the cat on one of the stumps.
    return max(comb(places, used) * used for used in range(planks + 1)) * (stumps if rescue else 1)
