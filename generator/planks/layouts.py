"""First layouts from CP-SAT, for the annealer to refine."""

import functools
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import pairwise

from ortools.sat.python import cp_model

from core.card import Point
from core.planks.board import plank_between
from core.planks.card import PlankCard
from core.planks.faults import plank_faults
from core.planks.likeness import LEAST_HOLES_APART
from generator.planks.model import LayoutModel
from generator.planks.order import PlankOrder
from generator.planks.plan import Plan
from generator.planks.routes import half_turn_route, random_route
from generator.sat import Model, Sat, with_wishes

# On a larger one, stumps that are strewn at random never come to matter in both halves.
_LARGEST_FULL_SYMMETRIC_BOARD = 48

LayoutSource = Callable[[PlankOrder, Plan, random.Random], PlankCard | None]


class _Fit(IntEnum):
    """How much is asked of a layout. Each includes those before it."""

    WISHES = 0
    PIECES = 1  # those of the plan
    SOLVABLE = 2  # likely to be
    PINS_ON_THE_ROUTE = 3


@functools.lru_cache(maxsize=16)
def _model(order: PlankOrder) -> LayoutModel:
    return LayoutModel(order)


def model_for(order: PlankOrder) -> LayoutModel:
    return _model(order.requirements())


def lay_out(order: PlankOrder, plan: Plan, rng: random.Random) -> PlankCard | None:
    """A layout that meets every wish, and as much of the plan as can be had cheaply."""
    fewest_stumps, most_stumps = plan.stumps
    if fewest_stumps > most_stumps:
        return None  # another worker is still proving the clash
    layout = model_for(order)
    work = max(0.05, len(order.holes) / 400)
    for fit in _fits_to_try(order):
        model = _likely_solvable(layout).clone() if fit >= _Fit.SOLVABLE else with_wishes(layout.model, layout.wishes)
        if fit >= _Fit.PIECES:
            _take_pieces(model, layout, plan)
            _keep_apart(model, layout, [card.stumps for card in order.unlike])
        if fit >= _Fit.SOLVABLE:
            _leave_room(model, layout, plan)
        if fit >= _Fit.PINS_ON_THE_ROUTE:
            _use_the_pins(model, layout)
        _suggest(model, layout, plan, rng)
        answer = Sat(model, 20 * work if fit == _Fit.WISHES else work, rng)
        if answer.solved:
            return layout.card_of(answer.true_among(layout.chosen))
    return None


def _fits_to_try(order: PlankOrder) -> list[_Fit]:
    fits = [_Fit.SOLVABLE, _Fit.PIECES, _Fit.WISHES]
    has_pins_to_use = len(order.pinned.stumps) > 2 and not order.request.keep_stumps
    return [_Fit.PINS_ON_THE_ROUTE, *fits] if has_pins_to_use else fits


@functools.lru_cache(maxsize=16)
def layout_as_sketched(order: PlankOrder) -> PlankCard | None:
    """The sketch with its unpinned pieces too, if it is a whole layout that meets the wishes."""
    sketch = order.request.sketch
    if sketch is None or sketch.kind != order.kind or plank_faults(sketch):
        return None
    layout = replace(sketch.bare(), decoys=order.pinned.decoys, cat_rests=order.cat_rule != "one-walk")
    layout = replace(layout, friend_moves=order.request.friend_moves)
    return layout if model_for(order).admits(layout) else None


def _suggest(model: Model, layout: LayoutModel, plan: Plan, rng: random.Random) -> None:
    """A seed alone gives the same layout every time, so hint at a random route and random stumps."""
    order = layout.order
    is_sparse = order.request.symmetry != "none" and len(order.holes) > _LARGEST_FULL_SYMMETRIC_BOARD
    through_the_centre = is_sparse and order.request.symmetry == "rotate" and plan.planks and not order.is_rescue
    route = half_turn_route(order.board, plan, rng) if through_the_centre else []
    route = route or random_route(order, plan, rng)
    steps = set(pairwise(route))
    clear = {hole for a, b in steps for hole in order.board.under(plank_between(a, b))}
    others = [hole for hole in order.board.drilled if hole not in clear and hole not in route]
    wanted = min(rng.randint(*plan.stumps), round(len(order.holes) * 0.4), 12 + 2 * plan.moves) - len(route)
    if is_sparse:
        wanted = plan.stumps[0] // 2 - len(route)
    stumps = {*route, *rng.sample(others, max(0, min(wanted, len(others))))}
    stumps |= set(map(order.partner, stumps)) - clear
    hints = [(var, step in steps) for step, var in layout.step.items()] if route else []
    hints += [(layout.stump[hole], hole in stumps) for hole in rng.sample(order.holes, len(order.holes))]
    model.add_hints(hints)


def _take_pieces(model: Model, layout: LayoutModel, plan: Plan) -> None:
    order = layout.order
    planks = Counter(plan.planks)
    for length in layout.lengths:
        model.add(layout.of_length(layout.plank, length) == planks[length])
    model.add_linear_constraint(layout.stump_count, plan.stumps[0], plan.stumps[1] + order.decoys)
    if order.is_rescue:
        figures = {hole for figure, hole in order.pinned.figures().items() if figure != "start"}
        model.add(sum(layout.hollow.values()) <= 2 + plan.rests + len(order.pinned.hollow - figures))
        model.add(sum(layout.hollow.values()) >= 2 + plan.rests)
        if plan.far_island:
            model.add_bool_and([~var for hole, var in layout.figure["cat"].items() if hole not in order.board.far_half])


def _leave_room(model: Model, layout: LayoutModel, plan: Plan) -> None:
    for length in set(plan.planks):
        # A plank with one place can never move.
        model.add(layout.of_length(layout.place, length) > plan.planks.count(length))
    if layout.order.is_rescue:
        model.add(layout.route_steps <= len(plan.planks) * (1 + plan.rests))


@functools.lru_cache(maxsize=16)
def _likely_solvable(layout: LayoutModel) -> Model:
    """Lay the planks where they can be used: in a chain along the route, from where each mover starts."""
    order, model = layout.order, with_wishes(layout.model, layout.wishes)
    for (a, b), plank in layout.plank.items():
        model.add_bool_or([~plank, ~layout.off_route[a], ~layout.off_route[b]])
    if order.is_rescue:
        for hole, hollow in layout.hollow.items():
            if hole not in order.pinned.hollow:
                model.add_implication(hollow, ~layout.off_route[hole])
    links_at = _chain_from(model, layout, "goal" if order.is_rescue else "start")
    if order.request.friend_moves:
        friends_links_at = _chain_from(model, layout, "goal")
        for hole in order.holes:
            is_hikers = model.new_bool_var("")
            model.add_bool_and([~link for link in friends_links_at[hole]]).only_enforce_if(is_hikers)
            model.add_bool_and([~link for link in links_at[hole]]).only_enforce_if(~is_hikers)
            links_at[hole] += friends_links_at[hole]
        model.add(layout.route_steps > layout.plank_count)
    for (a, b), plank in layout.plank.items():
        if (a, b) not in order.pinned.planks:
            model.add_bool_or([~plank, *links_at[a], *links_at[b]])
    if order.is_rescue:
        for hole, start in layout.figure["start"].items():
            model.add_bool_or([~start, *links_at[hole]])
    return model


def _chain_from(model: Model, layout: LayoutModel, figure: str) -> dict[Point, list[cp_model.IntVar]]:
    """For each hole, its links: planks that lie on the route, in one chain from the end at which this figure is."""
    anchor = layout.figure[figure]
    chained = {gap: model.new_bool_var("") for gap in layout.plank}
    links_at: dict[Point, list[cp_model.IntVar]] = {hole: [] for hole in layout.order.holes}
    for gap, link in chained.items():
        model.add_bool_and([layout.plank[gap], layout.on_route[gap]]).only_enforce_if(link)
        for end in gap:
            links_at[end].append(link)
    for (a, b), link in chained.items():
        for near, far in ((a, b), (b, a)):
            step = layout.step[(far, near) if figure == "goal" else (near, far)]
            before = [other for other in links_at[near] if other is not link]
            model.add_bool_or([~link, ~step, *before, *([anchor[near]] if near in anchor else [])])
    return links_at


def _use_the_pins(model: Model, layout: LayoutModel) -> None:
    """A pinned stump that the route passes is less likely to end up spare."""
    model.add_bool_and([~layout.off_route[hole] for hole in layout.order.pinned.stumps if hole in layout.off_route])


def _keep_apart(model: Model, layout: LayoutModel, others: Sequence[frozenset[Point]]) -> None:
    if layout.order.request.keep_stumps:
        return
    for stumps in others:
        for image in (stumps, set(map(layout.order.board.mirrored, stumps))):
            differences = [1 - var if hole in image else var for hole, var in layout.stump.items()]
            model.add(sum(differences) >= LEAST_HOLES_APART)
