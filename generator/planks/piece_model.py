"""The CP-SAT model of a plank card's pieces: where they may lie, and the designer's wishes about them.

Every variable here follows from the layout, so that listing the model's solutions lists each layout once.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar

from ortools.sat.python import cp_model

from core.card import Point
from core.language import tr, tr_count
from core.limits import MAX_PLANKS
from core.planks.board import Plank
from core.planks.card import FIGURES, PlankCard
from core.planks.labels import labels_of
from generator.planks import wish_words as words
from generator.planks.order import PlankOrder
from generator.sat import Model, Wish

Var = cp_model.IntVar
Key = TypeVar("Key")


class PieceModel:
    """Each table has a Boolean for each hole, or for each gap: two holes that one of the planks could join.

    `stump`, `hollow`, `rock`, `figure` and `plank` say where the pieces are. `place` says that a gap has a stump at
    each end and nothing between. Each of the `wishes` has a switch, so that a clash can be found by turning the others
    off.
    """

    def __init__(self, order: PlankOrder) -> None:
        self.order, self.model = order, Model()
        self.wishes: list[Wish] = []
        self.lengths = sorted(length for length in order.box | order.pinned_lengths if length)
        self.stump = self._variables(order.holes)
        self.hollow = self._variables(order.holes)
        own_rocks = order.pinned.rocks.intersection(order.board.water)
        self.rock = self._variables(sorted(own_rocks.union(order.holes_for_rocks)))
        self.figure = {figure: self._variables(order.holes_for(figure)) for figure in FIGURES}
        board = order.board
        gaps = [gap for gap in board.spans if board.length(gap) in self.lengths]
        self._gaps_by_length = {length: [gap for gap in gaps if board.length(gap) == length] for length in self.lengths}
        self.place, self.plank = self._variables(gaps), self._variables(gaps)
        self.stump_count, self.plank_count = sum(self.stump.values()), sum(self.plank.values())
        # Only gaps of these lengths are in the model, so no clash of this wish holds without them.
        self._board_wish = self._wish(words.board(order, self.lengths))
        self._lay_pieces()
        self._lay_rocks()
        self._stand_figures()
        self._fit_the_box()
        self._shape_stumps()
        self._keep_pins()
        if order.is_rescue:
            self._follow_the_cat_rule()

    def of_length(self, variables: dict[Plank, Var], length: int) -> cp_model.LinearExpr:
        return cp_model.LinearExpr.sum([variables[gap] for gap in self._gaps_by_length[length]])

    def planks_at(self, hole: Point) -> list[Var]:
        return [var for gap, var in self.plank.items() if hole in gap]

    @cached_property
    def _pieces(self) -> list[tuple[str, Any, Var]]:
        by_piece: dict[str, dict[Any, Var]] = {"stump": self.stump, "hollow": self.hollow, "plank": self.plank}
        by_piece["rock"] = self.rock
        return [(piece, at, var) for piece, places in (by_piece | self.figure).items() for at, var in places.items()]

    @property
    def chosen(self) -> list[Var]:
        """The variables that make up a layout."""
        return [var for _, _, var in self._pieces]

    def card_of(self, true: Iterable[int]) -> PlankCard:
        """`true` has indexes in `chosen`."""
        places: dict[str, list[Any]] = defaultdict(list)
        for index in true:
            piece, at, _ = self._pieces[index]
            places[piece].append(at)
        start, goal, cat = (next(iter(places[figure]), None) for figure in FIGURES)
        return PlankCard(
            kind=self.order.kind,
            width=self.order.board.width,
            height=self.order.board.height,
            grid=self.order.board.grid,
            missing=self.order.board.missing,
            friend_moves=self.order.request.friend_moves,
            stumps=frozenset(places["stump"]),
            hollow=frozenset(places["hollow"]),
            rocks=frozenset(places["rock"]),
            decoys=self.order.pinned.decoys,
            planks=tuple(places["plank"]),
            start=start,
            goal=goal,
            cat=cat,
            cat_rests=self.order.cat_rule != "one-walk",
        )

    def _variables(self, keys: Iterable[Key]) -> dict[Key, Var]:
        return {key: self.model.new_bool_var("") for key in keys}

    def _wish(self, text: str, *holes: Point) -> Var:
        self.wishes.append(Wish(text, self.model.new_bool_var(""), holes))
        return self.wishes[-1].literal

    def _lay_pieces(self) -> None:
        model, board = self.model, self.order.board
        for gap, place in self.place.items():
            under = board.under(gap)
            needs = [self.stump[gap[0]], self.stump[gap[1]], *(~self.stump[hole] for hole in under)]
            needs += [~self.rock[hole] for hole in under if hole in self.rock]
            model.add_bool_and(needs).only_enforce_if(place)
            model.add_bool_or([place, *(~need for need in needs)])
            model.add_implication(self.plank[gap], place)
        for crossing in board.planks_over.values():
            model.add_at_most_one(self.plank[gap] for gap in crossing if gap in self.plank)
        for hole, hollow in self.hollow.items():
            model.add_implication(hollow, self.stump[hole])
            if not self.order.is_rescue and hole not in self.order.pinned.hollow:
                model.add_bool_or([~hollow])
        model.add(self.plank_count <= MAX_PLANKS)

    def _lay_rocks(self) -> None:
        order, model = self.order, self.model
        for hole, rock in self.rock.items():
            model.add_implication(rock, ~self.stump[hole])
        if order.request.rocks is not None:
            self._rocks_wish = self._wish(tr_count("{count} rock", "{count} rocks", order.rocks))
            rocks = cp_model.LinearExpr.sum(list(self.rock.values()))
            model.add(rocks == order.rocks).only_enforce_if(self._rocks_wish)

    def _stand_figures(self) -> None:
        figures = FIGURES if self.order.is_rescue else ("start", "goal")
        for figure in figures:
            self.model.add_at_most_one(self.figure[figure].values())
            self.model.add_bool_or(list(self.figure[figure].values())).only_enforce_if(self._board_wish)
            footing = self.hollow if self.order.is_rescue and figure != "start" else self.stump
            for hole, var in self.figure[figure].items():
                self.model.add_implication(var, footing[hole])
        # Only a cat that can walk straight home needs nothing of the hiker.
        if not self.order.is_rescue or self.order.lengths[0] > 1:
            for hole, start in self.figure["start"].items():
                self.model.add_bool_or(self.planks_at(hole)).only_enforce_if(start)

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
            if order.board.width > kit.width or order.board.height > kit.height:
                board = self._wish(words.kit_board(kit))
                self.model.add_bool_or([~board, ~self._board_wish])

    def _shape_stumps(self) -> None:
        order, request = self.order, self.order.request
        if missing := sorted(order.board.missing):
            outline = self._wish(tr("the outline of the board"))
            holding = [pieces[hole] for pieces in (self.stump, self.rock) for hole in missing if hole in pieces]
            self.model.add_bool_and([~var for var in holding]).only_enforce_if(outline)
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
                self.model.add_bool_or([~wish, ~stump, self.stump.get(order.image(hole), False)])
        if request.bare_shores:
            wish = self._wish(tr("bare shores"))
            for hole in order.board.near_shore + order.board.far_shore:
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
                needs: list[cp_model.LiteralT | None] = [self.stump.get(hole)]
                if hole in self.order.solid and hole in self.hollow:
                    needs.append(~self.hollow[hole])
                pin(tr("the stump at {hole}", hole=labels.hole(hole)), (hole,), *needs)
        for hole in sorted(pinned.rocks):
            pin(tr("the rock at {hole}", hole=labels.hole(hole)), (hole,), self.rock.get(hole))
        for plank in pinned.planks:
            pin(words.plank(pinned, plank), plank, self.plank.get(plank))
        for figure, hole in pinned.figures().items():
            pin(words.figure(pinned, figure, hole), (hole,), self.figure[figure].get(hole))
        if self.order.request.keep_stumps:
            pin(tr("no stumps but yours"), (), *(~self.stump[hole] for hole in sorted(self.order.no_stump)))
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
            self._one_walk_wish = wish = self._wish(tr("a cat that goes home in one walk"))
            for hole in sorted(set(order.holes) - order.pinned.hollow):
                figures = [self.figure[figure][hole] for figure in ("goal", "cat") if hole in self.figure[figure]]
                model.add_bool_or([~wish, ~self.hollow[hole], *figures])
