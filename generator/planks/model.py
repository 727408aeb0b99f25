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
from core.limits import MAX_PLANKS
from core.planks.card import FIGURES, Plank, PlankCard, holes_under, plank_length
from core.planks.labels import labels_of
from core.words import counted, listed
from generator.planks.brief import Brief
from generator.sat import Sat, Wish, with_wishes

Var = cp_model.IntVar


class LayoutModel:
    def __init__(self, brief: Brief) -> None:
        self.brief, self.model = brief, cp_model.CpModel()
        self.wishes: list[Wish] = []
        self.lengths = sorted(length for length in brief.box | brief.pinned_lengths if length)
        self.stump = self._variables(brief.holes)
        self.hollow = self._variables(brief.holes)
        self.figure = {figure: self._variables(brief.holes_for(figure)) for figure in FIGURES}
        gaps = [
            ((x, y), end)
            for x, y in brief.holes
            for length in self.lengths
            for end in ((x + length, y), (x, y + length))
            if end in self.stump
        ]
        self.place, self.plank, self.on_route = ({gap: self.model.new_bool_var("") for gap in gaps} for _ in range(3))
        self.step: dict[tuple[Point, Point], Var] = {}
        self.off_route = self._variables(brief.holes)
        self.stump_count, self.plank_count = sum(self.stump.values()), sum(self.plank.values())
        self.route_steps = sum(self.on_route.values())
        # Only gaps of these lengths are in the model, so no clash of this wish holds without them.
        board = f"a {brief.order.kind} on a {brief.width} by {brief.height} board"
        self._board_wish = self._wish(f"{board} with planks of length {listed(map(str, self.lengths), 'or')}")
        self._lay_pieces()
        self._stand_figures()
        self._join_a_route()
        self._fit_the_box()
        self._allow_the_length()
        self._shape_stumps()
        self._keep_pins()
        if brief.rescue:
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
            kind=self.brief.order.kind,
            width=self.brief.width,
            height=self.brief.height,
            stumps=frozenset(chosen(self.stump)),
            hollow=frozenset(chosen(self.hollow)),
            planks=tuple(gap for gap, var in self.plank.items() if answer.true(var)),
            start=start,
            goal=goal,
            cat=cat,
            cat_rests=not self.brief.rescue or self.brief.order.cat_rule != "one-walk",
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

    def _wish(self, words: str, *holes: Point) -> Var:
        self.wishes.append(Wish(words, self.model.new_bool_var(""), holes))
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
            if not self.brief.rescue and hole not in self.brief.pinned.hollow:
                model.add_bool_or([~hollow])
        model.add(self.plank_count <= MAX_PLANKS)

    def _stand_figures(self) -> None:
        for figure in FIGURES if self.brief.rescue else FIGURES[:2]:
            self.model.add_at_most_one(self.figure[figure].values())
            self.model.add_bool_or(list(self.figure[figure].values())).only_enforce_if(self._board_wish)
            footing = self.hollow if self.brief.rescue and figure != "start" else self.stump
            for hole, var in self.figure[figure].items():
                self.model.add_implication(var, footing[hole])
        # Only a cat that can walk straight home needs nothing of the hiker.
        if not self.brief.rescue or self.brief.order.lengths[0] > 1:
            for hole, start in self.figure["start"].items():
                self.model.add_bool_or(self.planks_at(hole)).only_enforce_if(start)

    def _join_a_route(self) -> None:
        """Whoever travels, the hiker or the cat, has a way to the goal over places that planks can fill."""
        number = {hole: index for index, hole in enumerate(self.brief.holes, 1)}
        sources = self.figure["cat" if self.brief.rescue else "start"]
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
        brief, kit = self.brief, self.brief.kit
        box = self._wish(f"only the planks {','.join(map(str, sorted(brief.box.elements())))}")
        for length in self.lengths:
            self.model.add(self.of_length(self.plank, length) <= brief.box[length]).only_enforce_if(box)
        if kit:
            stumps = self._wish(f"the {kit.name} kit's {counted(kit.stumps, 'stump')}")
            self.model.add(self.stump_count <= kit.stumps).only_enforce_if(stumps)
            hollow = self._wish(f"the {kit.name} kit's {counted(kit.hollow, 'hollow stump')}")
            self.model.add(sum(self.hollow.values()) <= kit.hollow).only_enforce_if(hollow)
            if brief.width > kit.width or brief.height > kit.height:
                board = self._wish(f"the {kit.name} kit's {kit.width} by {kit.height} board")
                self.model.add_bool_or([~board, ~self._board_wish])

    def _allow_the_length(self) -> None:
        fewest, most = self.brief.order.lengths[0], self.brief.order.lengths[-1]
        wish = self._wish(counted(most, "move") if fewest == most else f"{fewest} to {most} moves")
        # Each step of the route holds a plank at some time, and a move brings a plank to one new place.
        self.model.add(self.route_steps <= self.plank_count + most - self.brief.rescue).only_enforce_if(wish)
        if fewest > self.brief.rescue:
            self._keep_unjoined(wish)
        # A shortest solution never repeats a position, and few stumps allow few positions.
        planks = min((self.brief.box | self.brief.pinned_lengths).total(), MAX_PLANKS)
        too_few = 0
        while _most_positions(too_few + 1, planks, self.brief.rescue) <= fewest and too_few <= len(self.brief.holes):
            too_few += 1
        self.model.add(self.stump_count > too_few).only_enforce_if(wish)

    def _keep_unjoined(self, wish: Var) -> None:
        """Pinned planks may not already lead to the goal: the stumps split into two sides that none of them joins."""
        pinned = [plank for plank in self.brief.pinned.planks if plank in self.plank]
        side = self._variables(self.brief.holes if pinned else [])
        for a, b in pinned:
            self.model.add(side[a] == side[b]).only_enforce_if(self.plank[a, b])
        for figure, near in (("cat" if self.brief.rescue else "start", True), ("goal", False)):
            for hole, var in self.figure[figure].items() if pinned else ():
                self.model.add_bool_or([~wish, ~var, side[hole] if near else ~side[hole]])

    def _shape_stumps(self) -> None:
        brief, request = self.brief, self.brief.request
        if request.stumps:
            fewest, most = request.stumps
            wish = self._wish(counted(most, "stump") if fewest == most else f"{fewest} to {most} stumps")
            ceiling = len(brief.holes) + 1
            self.model.add_linear_constraint(
                self.stump_count, min(fewest, ceiling), min(most, ceiling)
            ).only_enforce_if(wish)
        if request.symmetry != "none":
            wish = self._wish("mirror symmetry" if request.symmetry == "mirror" else "half-turn symmetry")
            for hole, stump in self.stump.items():
                self.model.add_bool_or([~wish, ~stump, self.stump[brief.twin(hole)]])
        if request.bare_shores:
            wish = self._wish("bare shores")
            for hole in brief.near_shore + brief.far_shore:
                figures = [self.figure[figure][hole] for figure in FIGURES if hole in self.figure[figure]]
                self.model.add_bool_or([~wish, ~self.stump[hole], *figures])

    def _keep_pins(self) -> None:
        pinned, labels = self.brief.pinned, labels_of(self.brief.pinned)

        def pin(words: str, holes: tuple[Point, ...], *literals: cp_model.LiteralT | None) -> None:
            # A piece that has no variable could stand on no card at all.
            needs = [False if literal is None else literal for literal in literals]
            self.model.add_bool_and(needs).only_enforce_if(self._wish(words, *holes))

        for hole in sorted(pinned.stumps):
            if hole in pinned.hollow:
                pin(f"the hollow stump at {labels.hole(hole)}", (hole,), self.hollow.get(hole))
            else:
                solid = ~self.hollow[hole] if hole in self.hollow else None
                pin(f"the stump at {labels.hole(hole)}", (hole,), self.stump.get(hole), solid)
        for plank in pinned.planks:
            pin(f"the plank {labels.between(plank)}", plank, self.plank.get(plank))
        for figure, hole in pinned.figures().items():
            pin(f"{pinned.figure_name(figure)} at {labels.hole(hole)}", (hole,), self.figure[figure].get(hole))
        for hole in sorted(pinned.pins.water & self.stump.keys()):
            pin(f"water at {labels.hole(hole)}", (hole,), ~self.stump[hole])

    def _follow_the_cat_rule(self) -> None:
        brief, model = self.brief, self.model
        hollows = sum(self.hollow.values())
        if brief.request.hollow is not None:
            wish = self._wish(counted(brief.request.hollow, "hollow stump"))
            model.add(hollows == min(brief.request.hollow, len(brief.holes) + 1)).only_enforce_if(wish)
        if brief.order.cat_rule == "needs-rest":
            model.add(hollows >= 3).only_enforce_if(self._wish("a cat that needs a rest"))
        if brief.order.cat_rule == "one-walk":
            wish = self._wish("a cat that goes home in one walk")
            for length in self.lengths:
                model.add(self.of_length(self.on_route, length) <= self.of_length(self.plank, length)).only_enforce_if(
                    wish
                )
            for hole in set(brief.holes) - brief.pinned.hollow:
                figures = [self.figure[figure][hole] for figure in ("goal", "cat") if hole in self.figure[figure]]
                model.add_bool_or([~wish, ~self.hollow[hole], *figures])


def _most_positions(stumps: int, planks: int, rescue: bool) -> int:
    """An upper bound on the positions of any card with this many stumps and at most this many planks."""
    # Every row or column with a stump in it has one place fewer than it has stumps.
    lines = min(rows + -(-stumps // rows) for rows in range(1, stumps + 1))
    places = max(0, 2 * stumps - lines)
    # The hiker is in the group of one of the planks, and the cat on one of the stumps.
    return max(comb(places, used) * used for used in range(planks + 1)) * (stumps if rescue else 1)
